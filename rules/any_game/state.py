"""Characters and their stats."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import AfterValidator, BaseModel, Field

from rules.any_game.stats.numbers_and_tracks import amount_of
from rules.core.actions import Roller
from rules.core.errors import RuleError
from rules.core.events import GMS, TABLE, Audience, Viewer, only
from rules.core.names import NAME_LENGTH, PROSE_LENGTH, Name, tidy, unaccented
from rules.core.table import Table
from rules.core.transfers.state import HasTransfers

MOST_STATS = 100
MOST_CHARACTERS = 200
"""And as many NPCs."""


def _stat_name(typed: str) -> str:
    if not any(map(str.isalpha, name := tidy(typed))) or ":" in name:
        raise RuleError("A stat's name needs a letter, and cannot contain a colon.")
    return name


StatName = Annotated[str, Field(max_length=NAME_LENGTH), AfterValidator(_stat_name)]
Stats = dict[str, str]
"""Values by name, in the sheet's order. One with no value is a heading."""


def as_line(name: str, value: str) -> str:
    return f"{name}: {value}".strip()


def as_lines(stats: Mapping[str, str]) -> str:
    return "\n".join(as_line(*each) for each in stats.items())


class Character(BaseModel):
    name: Name
    player: int | None
    """None for an NPC."""
    stats: Stats = {}
    private: Stats = {}
    retired: bool = False

    @property
    def all_stats(self) -> Stats:
        return self.stats | self.private

    @property
    def for_dice(self) -> dict[str, int | str]:
        values = {name: value for name, value in self.all_stats.items() if value}
        return {name: amount.in_a_roll if (amount := amount_of(value)) else value for name, value in values.items()}

    def holder_of(self, stat: str) -> Stats:
        return self.private if stat in self.private else self.stats

    def audience(self, table: Table, *, private: bool = False) -> Audience:
        """Who is told of a change to their public stats, or their private ones."""
        if self.player is not None and not private:
            return TABLE
        return only(self.player, gms=True) if self.player in table.people else GMS

    def check_size(self) -> None:
        if len(self.all_stats) > MOST_STATS:
            raise RuleError(f"There is room for {MOST_STATS} stats on a sheet at most.")
        for stats in (self.stats, self.private):
            if (length := len(as_lines(stats))) > PROSE_LENGTH:  # so that it fits the form that edits it
                raise RuleError(f"A sheet holds {PROSE_LENGTH} characters at most, and that would make {length}.")


class State(HasTransfers):
    characters: dict[str, Character] = {}
    npcs: dict[str, Character] = {}
    """Kept apart, since refusing a player an NPC's name would show that there is one."""

    @property
    def everyone(self) -> dict[str, Character]:
        """By what to type for them."""
        taken = set(map(unaccented, self.characters))
        npcs = {f"{name} (NPC)" if unaccented(name) in taken else name: each for name, each in self.npcs.items()}
        return self.characters | npcs

    @property
    def in_play(self) -> dict[str, Character]:
        return {name: each for name, each in self.everyone.items() if not each.retired}


def view(state: State, viewer: Viewer) -> State:
    if viewer.gm:
        return state
    characters = {
        name: each.model_copy(update={"private": {}}) if each.private and each.player != viewer.id else each
        for name, each in state.characters.items()
    }
    return state.model_copy(update={"characters": characters, "npcs": {}})


def rollers(state: State) -> list[Roller]:
    return [Roller(name, each.player, each.for_dice, each.private) for name, each in state.in_play.items()]
