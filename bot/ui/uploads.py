"""Bytes as a file to send."""

import io

import discord


class Upload(discord.File):
    def __init__(self, content: bytes, filename: str, description: str | None = None) -> None:
        super().__init__(io.BytesIO(content), filename, description=description)

    def close(self) -> None:
        super().close()
        del self.fp.close  # discord.py leaves the buffer holding itself, so pictures would pile up between collections
