"""The five Downtime Actions. The table is told a cover story, and the GMs the truth."""

from abc import abstractmethod
from collections.abc import Iterator
from functools import partial
from typing import Annotated, ClassVar

from rules.core.actions import Play
from rules.core.decisions import Decision, Option, Steps, choose
from rules.core.errors import RuleError
from rules.core.events import GMS
from rules.core.forms import form
from rules.core.inputs import Input
from rules.core.names import Prose, Title, find, spell
from rules.the_signal.actions import CharacterAction, Context, able
from rules.the_signal.buttons import ON_CASE_BOARD
from rules.the_signal.characters.character import Character, Memo, not_blank
from rules.the_signal.harm.track_and_penalty import shift_harm
from rules.the_signal.pull_strings.clues import arrangers_player, briefing, take_clue
from rules.the_signal.pull_strings.contacts import own_contacts, set_contact
from rules.the_signal.pull_strings.standing_and_favours import change_resource
from rules.the_signal.rolls.gm_answers import put_question
from rules.the_signal.state import Question, State

NOT_DOWNTIME = "That is for downtime, which begins when a GM ends the chapter."


class DowntimeAction(CharacterAction):
    title: ClassVar[str]
    purpose: ClassVar[str]
    done_in_secret = True

    cover: Annotated[Prose, Input("What the table sees you doing")]
    truth: Annotated[Prose, Input("What only the GMs read")] = ""

    @staticmethod
    def obstacle(state: State, character: Character) -> str:
        if not state.downtime:
            return NOT_DOWNTIME
        return f"{character.name} has taken this downtime's action." if character.took_downtime else ""

    def act(self, state: State, character: Character, play: Play) -> None:
        character.took_downtime = True
        play.headline(f"{character.name}'s downtime")
        play.quote(not_blank(self.cover, "what they appear to be doing"))
        play.headline(f"{character.name}'s real downtime: {self.title}", to=character.player_and_gms)
        play.quote(self.truth, to=character.player_and_gms)
        self.effect(state, character, play)

    @abstractmethod
    def effect(self, state: State, character: Character, play: Play) -> None: ...


class Recover(DowntimeAction):
    title = "Recover"
    purpose = "to clear a step of harm"

    def effect(self, state: State, character: Character, play: Play) -> None:
        if character.harm == "none":
            raise RuleError(f"{character.name} has no harm to Recover from.")
        play.change(shift_harm(character, -1), character.player_and_gms)


class Dig(DowntimeAction):
    title = "Dig"
    purpose = "for an answer or a clue"

    question: Annotated[Memo, Input("A question about the last case")] = ""
    outcome: Annotated[str | None, Input("An outcome to get a clue about", lambda c: c.state.outcomes)] = None

    def effect(self, state: State, character: Character, play: Play) -> None:
        if bool(self.question) == bool(self.outcome):
            raise RuleError("Dig for one thing: give either a question or an outcome.")
        asked = Question(id=play.id, character=character.name, about=self.title, text=self.question, private=True)
        if self.outcome:
            title = spell(self.outcome, state.outcomes, "an outcome on the case board")
            asked.text, asked.clue = f"Who arranged “{title}”?", take_clue(state.outcomes[title], character.name)
        play.note(asked.text, to=character.player_and_gms, by=character.player)
        if asked.clue:
            play.note(briefing(asked.clue), to=GMS, by=arrangers_player(state, asked.clue))
        put_question(state, asked, play)


class Cultivate(DowntimeAction):
    title = "Cultivate"
    purpose = "to gain a contact or deepen one"

    contact: Annotated[Title, Input("Someone new, or a contact to deepen", own_contacts, free=True)]

    def effect(self, state: State, character: Character, play: Play) -> None:
        contacts = state.dossiers[character.name].contacts
        if (known := find(self.contact, contacts)) and contacts[known].reach == "significant":
            raise RuleError(f"{known} already handles Significant requests, and no contact goes further.")
        set_contact(state, character, self.contact, "significant" if known else "minor", play)


class FileReport(DowntimeAction):
    title = "File a report"
    purpose = "for 1 Standing"

    def effect(self, state: State, character: Character, play: Play) -> None:
        change_resource(state, character, "standing", 1, play)


class BeUseful(DowntimeAction):
    title = "Make yourself useful"
    purpose = "for 1 Favour"

    def effect(self, state: State, character: Character, play: Play) -> None:
        change_resource(state, character, "favours", 1, play)


DOWNTIME_ACTIONS: dict[str, type[DowntimeAction]] = {
    "recover": Recover,
    "dig": Dig,
    "cultivate": Cultivate,
    "report": FileReport,
    "useful": BeUseful,
}


def decisions(context: Context) -> Iterator[Decision]:
    suggests = "It is downtime. You may take one action, under a cover story."
    for character in able(context, DowntimeAction.obstacle):
        key, label = f"downtime {character.name}", f"Downtime: {character.name}"
        steps = partial(_downtime, context, character)
        yield Decision(key, label, [character.player], steps, suggests=suggests, layout=ON_CASE_BOARD)


def _downtime(context: Context, character: Character) -> Steps:
    actions = (each for each in DOWNTIME_ACTIONS.values() if each is not Recover or character.harm != "none")
    branches = (
        Option(form(each, context, each.title, who=character.name), each.title, each.purpose) for each in actions
    )
    return choose("What are you really doing? The table reads only your cover story.", branches)
