"""A GM declares downtime, and declares it over."""

from collections.abc import Iterator
from functools import partial

from rules.core.actions import Play
from rules.core.decisions import Decision, Layout, Steps, confirm
from rules.core.errors import RuleError
from rules.core.events import Ping
from rules.core.names import join
from rules.core.table import Table
from rules.sigmata.actions import GmAction
from rules.sigmata.downtime.ending import end_downtime
from rules.sigmata.downtime.invitations import current_downtime
from rules.sigmata.next_step import gm_step
from rules.sigmata.state import Downtime, State
from rules.sigmata.war.missions import close_mission
from rules.sigmata.war.strategic_phases import next_phase


class StartDowntime(GmAction):
    def apply(self, state: State, play: Play) -> None:
        if state.downtime:
            raise RuleError("It is downtime already.")
        if state.running:
            raise RuleError(f"{state.running[0].title} is still running. Finish it, or use /scene end.")
        play.headline("Downtime", "good")
        if state.mission and state.mission.kind != "plain":
            play.note("The mission is not over, but there is time to talk. Each character may stoke one relationship.")
        else:
            over = "The mission is over. " if state.mission else ""
            play.note(f"{over}Each character may stoke one relationship.")
            close_mission(state, play)
        state.downtime, state.rested = Downtime(id=play.id), True
        play.tell(Ping(tuple(character.player for character in state.in_play(play.table))))


class EndDowntime(GmAction):
    def apply(self, state: State, play: Play) -> None:
        current_downtime(state)  # refuses if there is none
        end_downtime(state, play)


def downtime_decisions(state: State, table: Table) -> Iterator[Decision]:
    if state.running:
        return
    step = gm_step(state, table)
    if downtime := state.downtime:
        yield Decision(
            f"end downtime {downtime.id}",
            "End downtime",
            table.gms,
            partial(_end, state, downtime, table),
            suggests="It is downtime. End it once the players have had their scenes." if step == "end downtime" else "",
            layout=Layout(offered=False),
        )
    elif not state.rested:
        ends = state.mission is not None and state.mission.kind == "plain"
        cost = "Downtime ends the mission: UPs are paid, fatigue clears and reboots return. " if ends else ""
        advice = "Set another scene, or end the mission with downtime." if ends else "Give the players their downtime."
        if not (state.mission or state.war.block_war):
            advice += f" After it: {next_phase(state.war)}."
        yield Decision(
            f"rest {state.scenes[-1].id if state.scenes else ''} {bool(state.mission)}",
            "Downtime",
            table.gms,
            partial(confirm, f"{cost}Each character can stoke a relationship.", "Start downtime", StartDowntime()),
            suggests=advice if step == "downtime" else "",
            layout=Layout(offered=ends or not state.mission),
        )


def _end(state: State, downtime: Downtime, table: Table) -> Steps:
    yet_to_stoke = [each.handle for each in state.in_play(table) if not downtime.has_stoked(each.handle)]
    waiting = f" Yet to stoke a relationship: {join(yet_to_stoke)}." if yet_to_stoke else ""
    return confirm(f"Open conversations will be wrapped up.{waiting}", "End downtime", EndDowntime())
