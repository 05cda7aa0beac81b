"""An intrigue scene: pressure each round, and what investigations and montages change."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, NonNegativeInt

from rules.core.actions import Play
from rules.core.references import NOBODY
from rules.sigmata.characters.character import SceneState
from rules.sigmata.intrigue.agendas import Agenda, contest_effects, contests, decide_contests, is_decided, open_contests
from rules.sigmata.scenes.scene import Cast, Scene, TargetEffect

IntrigueStyle = Literal["plain", "argument", "investigation", "montage"]
INTRIGUE_STYLES: dict[IntrigueStyle, str] = {
    "plain": "Fulfil the agendas before the pressure tells.",
    "argument": "The characters back competing agendas, once every player agrees to abide by the outcome.",
    "investigation": "Agendas hide findings, and perhaps only some of them matter.",
    "montage": "Long work told in glimpses, with a day to each round.",
}
REMARK_LENGTH = 500

Remark = Annotated[str, Field(max_length=REMARK_LENGTH), AfterValidator(str.strip)]


class Intrigue(Scene):
    kind: Literal["intrigue"] = "intrigue"
    pressure: NonNegativeInt
    style: IntrigueStyle = "plain"
    crisis: str = ""
    agendas: list[Agenda] = []
    only_some: bool = False
    """Only the required agendas are needed. The table knows this much, but not which they are."""

    @property
    def when(self) -> str:
        return f"day {self.round}" if self.style == "montage" else super().when

    @property
    def can_compete(self) -> bool:
        """Whether a new agenda could compete with the last."""
        return bool(self.agendas) and not is_decided(contests(self.agendas)[-1])

    def standing(self, agenda: Agenda) -> Literal["open", "locked", "fulfilled", "defeated"]:
        contest = next(contest for contest in contests(self.agendas) if agenda in contest)
        if not is_decided(contest):
            return "open" if contest in open_contests(self.agendas) else "locked"
        return "fulfilled" if len(contest) == 1 or agenda.prevailed else "defeated"

    def update_only_some(self) -> None:
        self.only_some = len({agenda.required for agenda in self.agendas}) > 1

    def as_players_see(self) -> Self:
        agendas = [
            each.model_copy(update={"required": False, "finding": each.finding if each.found else ""})
            for each in self.agendas
        ]
        return self.model_copy(update={"agendas": agendas})

    def lacks(self) -> str | None:
        if self.style == "argument" and all(agenda.link != "competing" for agenda in self.agendas):
            return "two agendas that compete, with /scene agenda and its “link”"
        return None if self.agendas else "an agenda, with /scene agenda"

    def add_round_danger(self, cast: Cast, play: Play) -> None:
        for character in cast:
            character.add_danger(self.pressure, play, "pressure")

    def hit_effects(self, cast: Cast, in_scene: SceneState) -> Iterator[TargetEffect]:
        for contest in open_contests(self.agendas):
            yield from contest_effects(contest)

    def goal_met(self, cast: Cast) -> bool:
        needed = (c for c in contests(self.agendas) if not self.only_some or any(agenda.required for agenda in c))
        return all(is_decided(contest) for contest in needed)

    def report_changes(self, cast: Cast, play: Play) -> None:
        for agenda in self.agendas:
            if agenda.finding and not agenda.found and self.standing(agenda) == "fulfilled":
                agenda.found = True
                play.note(f"What {agenda.title} turns up:")
                play.quote(agenda.finding, by=NOBODY)

    def close_round(self, play: Play) -> None:
        decide_contests(self.agendas, play)
