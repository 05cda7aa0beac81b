"""The GM's War Room menu: pinning the board, and declaring the war won or lost."""

from collections.abc import Iterator
from functools import partial
from typing import get_args

from rules.core.actions import Play
from rules.core.decisions import Branch, Decision, Layout, Option, Steps, choose
from rules.core.events import GMS
from rules.core.table import Table
from rules.sigmata.actions import GmAction
from rules.sigmata.block_wars.block_builder import city_branches
from rules.sigmata.hacks.loading import hack_steps
from rules.sigmata.state import State
from rules.sigmata.war.faction_template import design_steps
from rules.sigmata.war.state import Verdict


class DeclareVerdict(GmAction):
    verdict: Verdict

    def apply(self, state: State, play: Play) -> None:
        state.war.verdict = self.verdict
        state.war.pin_war_room(play)
        if self.verdict == "open":
            play.headline("The war goes on")
        else:
            play.headline(f"The war is {self.verdict}", "good" if self.verdict == "won" else "bad")


class PinWarRoom(GmAction):
    def apply(self, state: State, play: Play) -> None:
        state.war.channel = play.channel or play.table.home
        play.note("The War Room is open.")


def war_room_extras(state: State, table: Table) -> Iterator[Decision]:
    steps = partial(_war_room, state, table)
    yield Decision("war room", "War Room", table.gms, steps, audience=GMS, layout=Layout(topic="war room"))


def _war_room(state: State, table: Table) -> Steps:
    verdicts = [
        Option(DeclareVerdict(verdict=each), "The war goes on" if each == "open" else f"The war is {each}")
        for each in get_args(Verdict)
        if each != state.war.verdict
    ]
    branches: list[Option[Branch]] = [
        Option(PinWarRoom(), "Pin it here"),
        Option(partial(design_steps, state), "Factions"),
        Option(partial(choose, "How does the war stand?", verdicts), "Declare the outcome"),
        *city_branches(state, table),
        Option(partial(hack_steps, state), "Hack"),
    ]
    return choose(f"Signal Strength is {state.war.strength}: {state.war.outlook}.", branches)
