"""The rules as one record."""

from dataclasses import dataclass

from rules.any_game.actions import SheetAction
from rules.any_game.buttons import extras
from rules.any_game.characters.transfers import ROSTER
from rules.any_game.state import State, Stats, view
from rules.any_game.stats.numbers_and_tracks import LARGEST, Amount, countable
from rules.core.events import GMS, TABLE, only
from rules.core.fields import YES_NO, Field
from rules.core.game import Rules
from rules.core.transfers.game import with_transfers


@dataclass
class _StatField:
    """A stat, as the attribute that a field reads and sets."""

    stats: Stats
    name: str

    @property
    def amount(self) -> Amount | None:
        return countable(self.stats[self.name])

    @property
    def value(self) -> int | str:
        return self.amount.number if self.amount and self.amount.most is None else self.stats[self.name]

    @value.setter
    def value(self, number: int) -> None:
        assert self.amount
        self.stats[self.name] = str(self.amount.at(number))

    @property
    def values(self) -> range | None:
        if not self.amount:
            return None
        return range(-LARGEST, LARGEST + 1) if self.amount.most is None else range(self.amount.most + 1)


def fields(state: State, channel: int | None) -> dict[str, Field]:
    found = {}
    for who, character in state.everyone.items():
        public, private = (TABLE, only(character.player, gms=True)) if character.player else (GMS, GMS)
        if character.player:
            found[f"characters.{who}.retired"] = Field(character, "retired", YES_NO)
        for name in character.all_stats:
            stat = _StatField(character.holder_of(name), name)
            audience = private if name in character.private else public
            found[f"characters.{who}.stats.{name}"] = Field(stat, "value", stat.values, audience, "Use /stat set.")
    return found


def forget(state: State, person: int) -> None:
    state.characters = {name: each for name, each in state.characters.items() if each.player != person}


_OWN_RULES = Rules(SheetAction.game, "Any game", State, lambda *_: (), fields, view, forget=forget, extras=extras)
RULES = with_transfers(_OWN_RULES, ROSTER)
