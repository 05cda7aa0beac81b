"""Starting and ending a chapter."""

from collections.abc import Iterator
from typing import Annotated

from rules.core.actions import Play
from rules.core.decisions import Decision
from rules.core.errors import RuleError
from rules.core.events import GMS, Ping
from rules.core.forms import form
from rules.core.inputs import Input
from rules.core.names import Prose, Title, join
from rules.the_signal.actions import Context, SignalAction, able, cast
from rules.the_signal.buttons import gm_tool
from rules.the_signal.chapters.downtime_actions import DowntimeAction
from rules.the_signal.loyalties.orders import orders_due, orders_overdue
from rules.the_signal.rolls.results import take_as_rolled, waiting_rolls
from rules.the_signal.state import State


class StartChapter(SignalAction):
    seat = "gm"

    title: Annotated[Title, Input("Its title")]
    text: Annotated[Prose, Input("How it opens")] = ""

    def apply(self, state: State, play: Play) -> None:
        if state.in_chapter:
            raise RuleError(f"Chapter {state.chapter} is under way. End it first with /chapter end.")
        state.chapter, state.title, state.downtime = state.chapter + 1, self.title, False
        play.headline(f"Chapter {state.chapter}: {self.title}", "good")
        play.quote(self.text)
        playing = state.cast(play.table)
        _tell_everyone(state, "Orders to write", [each.name for each in playing if orders_due(state, each)], play)
        if late := [each.name for each in playing if orders_overdue(state, each)]:
            play.note(f"Earlier orders to close first, from /desk: {', '.join(late)}.", to=GMS)


class EndChapter(SignalAction):
    seat = "gm"

    text: Annotated[Prose, Input("How it closes")] = ""

    def apply(self, state: State, play: Play) -> None:
        if not state.in_chapter:
            raise RuleError("No chapter is under way. Begin one with /chapter start.")
        state.downtime = True
        play.headline(f"Chapter {state.chapter} ends")
        play.quote(self.text)
        play.note("Until the next one, each character may take one Downtime Action.")
        play.note("To rewrite a tag or add one, press Develop in /turn.")
        for character in state.characters.values():
            dossier = state.dossiers[character.name]
            character.helper = character.call = dossier.offer = None
            character.took_downtime = dossier.developed = False
        for roll in waiting_rolls(state):
            take_as_rolled(state, roll, play)
        play.place = None
        holding = [each.name for each in state.cast(play.table) if state.dossiers[each.name].orders]
        _tell_everyone(state, "Orders still open", holding, play)
        if unannounced := dict.fromkeys(each.character for each in state.desk.betrayals):
            play.note(f"Trust losses still to announce, from /desk: {', '.join(unannounced)}.", to=GMS)


def _tell_everyone(state: State, reminder: str, names: list[str], play: Play) -> None:
    play.tell(Ping(tuple(each.player for each in state.cast(play.table))))
    # Told even when it names nobody, or the form of the GM's reply would show that there is a mole.
    play.note(f"{reminder}: {', '.join(names) or 'none'}.", to=GMS)


def extras(context: Context) -> Iterator[Decision]:
    if context.state.in_chapter:
        yield gm_tool(context, "End the chapter", form(EndChapter, context, f"End chapter {context.state.chapter}"))
        return
    idle = [each.name for each in able(context, DowntimeAction.obstacle)]
    about = f"This ends downtime, unused by {join(idle)}." if idle else ""
    suggests = "When everyone is ready, start a chapter." if cast(context) else ""
    yield gm_tool(context, "Start a chapter", form(StartChapter, context, "A new chapter", about), suggests=suggests)
