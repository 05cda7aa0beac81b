"""/gm: reading and correcting any field."""

from collections.abc import Iterable

from discord import app_commands

from bot.client import Interaction
from bot.ui.options import Named, options
from bot.ui.post import Post
from bot.ui.text import bold, escape
from bot.visit import Visit
from rules.core.actions import require
from rules.core.decisions import Option
from rules.core.fields import Correct, Field
from rules.core.names import fold, pick, spell

group = app_commands.Group(name="gm", description="The GM's tools")


def _fields(visit: Visit) -> dict[str, Field]:
    require("gm", visit.table, visit.viewer.id)
    return {name: field for name, (_, field) in visit.campaign.fields(visit.channel).items()}


def values(field: Field) -> Iterable[str]:
    return map(str, field.values or ())


async def correct(visit: Visit, name: str, value: str) -> None:
    require("gm", visit.table, visit.viewer.id)
    rules, _ = pick(name, visit.campaign.fields(visit.channel), "a field")
    await visit.act(Correct(of=rules.key, fields=rules.fields, name=name, value=value))


@group.command(description="GM: read a field, or all those that start the same way")
@options(field=Named("Such as scene.dial", lambda visit: (Option(n, n, f.text) for n, f in _fields(visit).items())))
async def show(interaction: Interaction, field: str) -> None:
    visit = await Visit.of(interaction, "gm")
    fields = _fields(visit)
    family = [name for name in fields if fold(name).startswith(f"{fold(field).rstrip('.')}.")]
    names = family or [spell(field, fields, "a field")]
    await visit.show(Post(text="\n".join(f"{escape(name)} = {bold(fields[name].text)}" for name in names)))


@group.command(name="set", description="GM: correct a field. Whoever can see it is told")
@options(
    field=Named("Such as scene.dial", lambda v: (Option(n, n, f.text) for n, f in _fields(v).items() if f.values)),
    value=Named("Its new value", lambda visit: values(pick(visit.typed("field"), _fields(visit), "a field"))),
)
async def set_(interaction: Interaction, field: str, value: str) -> None:
    await correct(await Visit.of(interaction, "gm"), field, value)
