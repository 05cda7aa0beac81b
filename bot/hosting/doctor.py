"""Checks that a host can run before anything else. They change nothing."""

import os
import shutil
from datetime import UTC, datetime
from pathlib import Path

import discord

from bot.client import invite_link
from bot.hosting.serve import NO_INTENT, CannotRunError, logging_in, may_read_posts
from bot.settings import Settings
from db import schema
from db.engines import file_of
from db.errors import StorageError
from db.integrity import damage_in
from rules.core.names import count

LEAST_FREE = 100 * 2**20


async def examine(settings: Settings) -> list[tuple[bool, str]]:
    """Whether each check passed, and what it found."""
    findings = [(True, "The settings can be read.")]
    for check in (_database, _backups, _token):
        try:
            findings.append((True, await check(settings)))
        except (CannotRunError, StorageError) as error:
            findings.append((False, str(error)))
    return findings


def _check_disk(path: Path) -> None:
    nearest = next(each for each in (path, *path.absolute().parents) if each.exists())
    if not os.access(nearest, os.W_OK):
        raise StorageError(f"I may not write to {nearest}.")
    if (free := shutil.disk_usage(nearest).free) < LEAST_FREE:
        raise StorageError(f"The disk of {nearest} has only {free // 2**20} MB free.")


async def _database(settings: Settings) -> str:
    if file := file_of(settings.database):
        _check_disk(file)
        if not file.exists():
            return f"The database will be made at {file}."
        if damage := await damage_in(file):
            raise StorageError(f"The database at {file} is damaged ({damage.what}). {await settings.backups.remedy()}")
    current = await schema.revision(settings.database) == schema.revisions()[0]
    where = file or settings.database.render_as_string()
    return f"The database at {where} is sound{'' if current else ', and will be migrated at the next start'}."


async def _backups(settings: Settings) -> str:
    backups = settings.backups
    _check_disk(backups.folder)
    if not (taken := backups.taken()):
        return f"Backups go to {backups.folder}. There are none yet."
    at, newest = taken[-1]
    if damage := await damage_in(newest):
        raise StorageError(
            f"The newest backup, {newest}, is damaged ({damage.what}). Take another with: repeater backup"
        )
    age = count((datetime.now(UTC) - at).days, "day")
    return f"Backups go to {backups.folder}. The newest is sound, and {age} old."


async def _token(settings: Settings) -> str:
    async with discord.Client(intents=discord.Intents.none()) as client:
        with logging_in(settings):
            await client.login(settings.token)
        if settings.message_content and not may_read_posts(client):
            raise CannotRunError(NO_INTENT)
        return f"Discord knows the token as {client.user}. Invite it with {invite_link(client)}"
