"""Notes, speakers and their images, which a campaign stores beside its state."""

from typing import Literal, NamedTuple

from sqlalchemy import bindparam, delete, insert, select, update

from db import tables
from db.database import Database, Write

Kind = Literal["note", "voice"]
"""A speaker is stored as a “voice”."""

_saved, _image = tables.table(tables.NoteOrSpeaker), tables.table(tables.Image)
_s, _i = _saved.c, _image.c
_of_kind = (_s.campaign_id == bindparam("campaign")) & (_s.kind == bindparam("of"))
_ALL = select(_s.data).where(_of_kind).order_by(_s.id)
_SAVE = tables.upsert(tables.NoteOrSpeaker)
_DROP = delete(_saved).where(_of_kind, _s.id == bindparam("which"))
_one_image = (_i.campaign_id == bindparam("campaign")) & (_i.id == bindparam("which"))
_IMAGE = select(_i.content, _i.url, _i.message_id).where(_one_image)
_HOST = update(_image).where(_one_image).values(url=bindparam("at"), message_id=bindparam("message"))
_UNHOST = (
    update(_image)
    .where(_i.campaign_id == bindparam("campaign"), _i.message_id == bindparam("message"))
    .values(url=None, message_id=None)
)


class Image(NamedTuple):
    content: bytes
    url: str | None
    """Where Discord has a copy, once it has been posted."""
    message_id: int | None
    """The post that holds that copy."""


async def load(db: Database, campaign: int, kind: Kind) -> list[str]:
    return await db.column(_ALL, campaign=campaign, of=kind)


def drop(campaign: int, kind: Kind, which: int) -> Write:
    return _DROP, [{"campaign": campaign, "of": kind, "which": which}]


def save(campaign: int, kind: Kind, which: int, data: str) -> Write:
    return _SAVE, [{"campaign_id": campaign, "kind": kind, "id": which, "data": data}]


async def image(db: Database, campaign: int, which: int) -> Image | None:
    return next((Image._make(row) for row in await db.read(_IMAGE, campaign=campaign, which=which)), None)


def add_image(campaign: int, which: int, content: bytes) -> Write:
    return insert(_image), [{"campaign_id": campaign, "id": which, "content": content}]


def drop_image(campaign: int, which: int | None) -> Write:
    return delete(_image).where(_one_image), [{"campaign": campaign, "which": which}] if which else []


def host_image(campaign: int, which: int, url: str, message: int) -> Write:
    return _HOST, [{"campaign": campaign, "which": which, "at": url, "message": message}]


def unhost_image(campaign: int, message: int) -> Write:
    return _UNHOST, [{"campaign": campaign, "message": message}]
