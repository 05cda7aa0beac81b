"""Everything that a campaign of THE SIGNAL remembers."""

import re
from typing import Literal

from pydantic import BaseModel

from rules.core.errors import RuleError
from rules.core.names import pick
from rules.core.table import Table
from rules.core.transfers.state import HasTransfers
from rules.the_signal.characters.character import Character, Dossier, Size
from rules.the_signal.house_rules import HouseRules
from rules.the_signal.moves import MOVES, MoveKey
from rules.the_signal.moves.assist import who_bears_the_consequences
from rules.the_signal.moves.listen import best_two
from rules.the_signal.moves.move import Result, Tier
from rules.the_signal.rolls.modifiers import Modifier, modifiers_from
from rules.the_signal.rolls.tiers import tier_of
from rules.the_signal.trust.pool import STARTING_TRUST

ConsentKind = Literal["expose", "conflict", "frame", "death"]

COMMISSION, FACTION = "The Commission", "My faction"


class Roll(BaseModel):
    id: int
    character: str
    move: MoveKey
    faces: list[int]
    tags: list[str]
    harm: bool
    helper: str | None
    channel: int | None
    token: int = 0
    proposer: int | None = None
    stands: bool = False
    """Whether its consequences have been applied."""
    picked: dict[str, list[str]] = {}

    @property
    def modifiers(self) -> list[Modifier]:
        return modifiers_from(self.tags, self.helper, self.token, harm=self.harm)

    @property
    def total(self) -> int:
        return best_two(self.faces) + sum(each.amount for each in self.modifiers)

    @property
    def tier(self) -> Tier:
        return tier_of(self.total)

    @property
    def result(self) -> Result:
        return MOVES[self.move].results[self.tier]

    @property
    def title(self) -> str:
        return f"{self.character}: {MOVES[self.move].title}"

    @property
    def involved(self) -> list[str]:
        return who_bears_the_consequences(self.character, self.helper)

    @property
    def picks_left(self) -> dict[str, int]:
        choosers = self.involved if MOVES[self.move].kind == "costs" else [self.character]
        left = {name: self.result.picks - len(self.picked.get(name, [])) for name in choosers}
        return {name: n for name, n in left.items() if n > 0 and self.stands}


class Outcome(BaseModel):
    """Something that the table saw arranged. Players know only `credited`."""

    credited: str | None = None
    arranger: str | None = None
    truth: str = ""
    planted: str = ""


class Question(BaseModel):
    """Something for a GM to answer."""

    id: int
    character: str
    about: str
    text: str
    channel: int | None = None
    outcome_of: int | None = None
    """The roll whose result left this open."""
    private: bool = False
    clue: Outcome | None = None
    """What a Dig wants a clue about, with the false one if this Dig gets it."""

    @property
    def parts(self) -> list[str]:
        """Each of the questions or choices that were picked together."""
        return [self.text] if self.private else re.split(r"\n(?=• )", self.text)


class Request(BaseModel):
    """Strings pulled and paid for, which a GM has yet to answer."""

    id: int
    character: str
    source: str
    size: Size
    want: str
    credit: bool
    clue: str
    frame: str | None
    frame_agreed: bool = False


class Consent(BaseModel):
    id: int
    kind: ConsentKind
    asker: str | None
    """None when a GM asks."""
    asked: str
    text: str


class Betrayal(BaseModel):
    """An act against the team whose loss of Trust has yet to be announced."""

    id: int
    character: str
    text: str


class Desk(BaseModel):
    """What only the GMs see."""

    requests: list[Request] = []
    consents: list[Consent] = []
    betrayals: list[Betrayal] = []
    revelations: dict[int, str] = {}
    briefed: dict[str, int] = {}
    """The last chapter for which each character's orders were dealt with."""

    def awaits_consent(self, request: Request) -> bool:
        """Whether the player whom it would frame has been asked, and has yet to answer."""
        return any(each.id == request.id for each in self.consents)


class State(HasTransfers):
    characters: dict[str, Character] = {}
    dossiers: dict[str, Dossier] = {}
    trust: int = STARTING_TRUST
    chapter: int = 0
    title: str = ""
    downtime: bool = False
    rolls: list[Roll] = []
    """Those with something left to decide, and each character's latest. Oldest first."""
    questions: list[Question] = []
    outcomes: dict[str, Outcome] = {}
    leads: dict[str, int] = {}
    """Each with the person who pinned it."""
    desk: Desk = Desk()
    house: HouseRules = HouseRules()

    @property
    def active(self) -> list[Character]:
        return [each for each in self.characters.values() if each.status == "active"]

    @property
    def loyal(self) -> list[Character]:
        return [each for each in self.active if self.dossiers[each.name].loyalty]

    @property
    def in_chapter(self) -> bool:
        return self.chapter > 0 and not self.downtime

    @property
    def coming_chapter(self) -> int:
        """The one under way, or else the next."""
        return self.chapter if self.in_chapter else self.chapter + 1

    def cast(self, table: Table) -> list[Character]:
        """The active characters whose players still have a seat."""
        return [each for each in self.active if each.player in table.people]

    def played_by(self, player: int) -> list[Character]:
        return [each for each in self.active if each.player == player]

    def in_play(self, typed: str, table: Table) -> Character:
        character = pick(typed, self.characters, "a character in this campaign")
        if character.status != "active":
            raise RuleError(f"{character.name} is {character.status}.")
        if character.player not in table.people:
            raise RuleError(f"{character.name}'s player has left the table. A GM can use /character transfer.")
        return character
