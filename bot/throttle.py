"""A limit on how fast one person can use the bot."""

from cachetools import TTLCache

from bot.time import now
from rules.core.errors import RuleError
from rules.core.time import MINUTE


class Throttle:
    def __init__(self, per_minute: int) -> None:
        self._per_minute = per_minute
        self._used: TTLCache[tuple[int, int], int] = TTLCache(100_000, MINUTE)

    def count(self, person: int) -> None:
        key = person, now() // MINUTE
        self._used[key] = used = self._used.get(key, 0) + 1
        if 0 < self._per_minute < used:
            raise RuleError(f"That is more than {self._per_minute} commands in a minute. Wait a moment, and try again.")
