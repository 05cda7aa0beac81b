"""The five Downtime Actions. The table is told a cover story, and the GMs the truth."""

from abc import abstractmethod
from typing import ClassVar

from rules.core.actions import Play
from rules.core.errors import RuleError
from rules.core.events import GMS
from rules.core.names import Prose, Title, find, spell
from rules.the_signal import questions
from rules.the_signal.acting import CharacterAction
from rules.the_signal.character import Character, Memo, written
from rules.the_signal.contacts import set_contact
from rules.the_signal.state import Outcome, Question, State
from rules.the_signal.tracks import pay, shift_harm

NOT_DOWNTIME = "That is for downtime, which begins when a GM ends the chapter."


def no_downtime_action(state: State, character: Character) -> str:
    if not state.downtime:
        return NOT_DOWNTIME
    return f"{character.name} has taken this downtime's action." if character.took_downtime else ""


class DowntimeAction(CharacterAction):
    title: ClassVar[str]
    purpose: ClassVar[str]

    cover: Prose
    truth: Prose = ""

    def obstacle(self, state: State, character: Character) -> str:
        return no_downtime_action(state, character)

    def act(self, state: State, character: Character, play: Play) -> None:
        character.took_downtime = True
        play.headline(f"{character.name}'s downtime")
        play.quote(written(self.cover, "what they appear to be doing"))
        play.headline(f"{character.name}'s real downtime: {self.title}", to=character.confidants)
        play.quote(self.truth, to=character.confidants)
        self.effect(state, character, play)

    @abstractmethod
    def effect(self, state: State, character: Character, play: Play) -> None: ...


class Recover(DowntimeAction):
    title = "Recover"
    purpose = "to clear a step of harm"

    def effect(self, state: State, character: Character, play: Play) -> None:
        if character.harm == "none":
            raise RuleError(f"{character.name} has no harm to Recover from.")
        play.change(shift_harm(character, -1), character.confidants)


class Dig(DowntimeAction):
    title = "Dig"
    purpose = "for an answer or a clue"

    question: Memo = ""
    outcome: str | None = None

    def effect(self, state: State, character: Character, play: Play) -> None:
        if bool(self.question) == bool(self.outcome):
            raise RuleError("Dig for one thing: give either a question or an outcome.")
        asked = Question(id=play.id, character=character.name, about=self.title, text=self.question, private=True)
        if self.outcome:
            title = spell(self.outcome, state.outcomes, "an outcome on the case board")
            outcome = state.outcomes[title]
            asked.text, asked.clue = f"Who arranged “{title}”?", outcome.model_copy()
            # The false clue goes to the first who Digs, unless they planted it.
            (asked.clue if outcome.arranger == character.name else outcome).planted = ""
        play.note(asked.text, to=character.confidants)
        if asked.clue:
            play.note(briefing(asked.clue), to=GMS)
        questions.put(state, asked, play)


def briefing(outcome: Outcome) -> str:
    """For a GM who is to give a clue."""
    clue = f"This clue is the false one that was paid for: {outcome.planted}"
    return f"{outcome.truth}\n{clue if outcome.planted else 'This clue must be true.'}"


class Cultivate(DowntimeAction):
    title = "Cultivate"
    purpose = "to gain a contact or deepen one"

    contact: Title

    def effect(self, state: State, character: Character, play: Play) -> None:
        contacts = state.dossiers[character.name].contacts
        if (known := find(self.contact, contacts)) and contacts[known].reach == "significant":
            raise RuleError(f"{known} already handles Significant requests, and no contact goes further.")
        set_contact(state, character, self.contact, "significant" if known else "minor", play)


class FileReport(DowntimeAction):
    title = "File a report"
    purpose = "for 1 Standing"

    def effect(self, state: State, character: Character, play: Play) -> None:
        pay(state, character, "standing", 1, play)


class BeUseful(DowntimeAction):
    title = "Make yourself useful"
    purpose = "for 1 Favour"

    def effect(self, state: State, character: Character, play: Play) -> None:
        pay(state, character, "favours", 1, play)
