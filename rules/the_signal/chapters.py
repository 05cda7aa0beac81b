"""Starting and ending a chapter."""

from rules.core.actions import Play
from rules.core.errors import RuleError
from rules.core.events import GMS, Ping
from rules.core.names import Prose, Title
from rules.the_signal import rolls
from rules.the_signal.acting import SignalAction
from rules.the_signal.loyalties import orders_due
from rules.the_signal.state import State


class StartChapter(SignalAction):
    seat = "gm"

    title: Title
    text: Prose = ""

    def apply(self, state: State, play: Play) -> None:
        if state.in_chapter:
            raise RuleError(f"Chapter {state.chapter} is under way. End it first with /chapter end.")
        state.chapter, state.title, state.downtime = state.chapter + 1, self.title, False
        play.headline(f"Chapter {state.chapter}: {self.title}", "good")
        play.quote(self.text)
        _tell_everyone(state, "Orders to write", [c.name for c in state.active if orders_due(state, c)], play)
        if late := [c.name for c in state.active if (o := state.dossiers[c.name].orders) and o.chapter < state.chapter]:
            play.note(f"Earlier orders to close first, from /desk: {', '.join(late)}.", to=GMS)


class EndChapter(SignalAction):
    seat = "gm"

    text: Prose = ""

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
        for roll in rolls.waiting(state):
            rolls.show(roll, play, "as rolled")
            rolls.stand(state, roll, play)
        play.place = None
        holding = [each.name for each in state.active if state.dossiers[each.name].orders]
        _tell_everyone(state, "Orders still open", holding, play)
        if unannounced := dict.fromkeys(each.character for each in state.desk.betrayals):
            play.note(f"Trust losses still to announce, from /desk: {', '.join(unannounced)}.", to=GMS)


def _tell_everyone(state: State, reminder: str, names: list[str], play: Play) -> None:
    play.tell(Ping(tuple(each.player for each in state.cast(play.table))))
    # Told even when it names nobody, or the form of the GM's reply would show that there is a mole.
    play.note(f"{reminder}: {', '.join(names) or 'none'}.", to=GMS)
