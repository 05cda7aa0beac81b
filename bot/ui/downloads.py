"""Handing a person a file."""

import asyncio
import io
import re
import zipfile

import discord

from rules.core.errors import RuleError

LARGEST = 10 * 1024 * 1024  # Discord's limit


class Upload(discord.File):
    def __init__(self, content: bytes, filename: str, description: str | None = None) -> None:
        super().__init__(io.BytesIO(content), filename, description=description)

    def close(self) -> None:
        super().close()
        del self.fp.close  # discord.py leaves the buffer holding itself, so pictures would pile up between collections


async def as_file(name: str, ending: str, content: bytes, unnamed: str = "repeater") -> discord.File:
    """Zipped, if it would otherwise be too large to send."""
    filename = (re.sub(r"\W+", "-", name.lower()).strip("-") or unnamed) + ending
    if len(content) > LARGEST:
        filename, content = f"{filename}.zip", await asyncio.to_thread(zipped, filename, content)
    if len(content) > LARGEST:
        raise RuleError(f"Even zipped, that is more than the {LARGEST // 2**20} MB that Discord will carry.")
    return Upload(content, filename)


def zipped(filename: str, content: bytes) -> bytes:
    with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(filename, content)
    return out.getvalue()
