"""Logs that say where something failed, and never what anyone wrote."""

import logging
import traceback
from types import TracebackType

import discord

from db.errors import StorageError

_ExcInfo = tuple[type[BaseException], BaseException, TracebackType | None] | tuple[None, None, None]


class RedactingFormatter(logging.Formatter):
    """An error's own text can quote a secret, or an address with a token in it, so only its kind is kept."""

    def formatException(self, ei: _ExcInfo) -> str:  # noqa: N802
        parts, error = [], ei[1]
        while error:
            said = f": {error}" if isinstance(error, StorageError | discord.HTTPException) else ""
            parts.append("".join(traceback.format_tb(error.__traceback__)) + type(error).__name__ + said)
            error = error.__cause__
        return "\nwhich caused:\n".join(reversed(parts))


def start_logging() -> None:
    formatter = RedactingFormatter("%(asctime)s %(levelname)s %(name)s: %(message)s")
    discord.utils.setup_logging(formatter=formatter)
    logging.getLogger("alembic").setLevel(logging.WARNING)
