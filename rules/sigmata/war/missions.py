"""Missions: starting and ending them."""

from collections.abc import Iterator
from typing import Annotated, Literal, get_args

from pydantic import Field

from rules.core.actions import Play
from rules.core.decisions import Decision, Layout, Option
from rules.core.errors import RuleError, refuse_if
from rules.core.events import Ping, Reminder
from rules.core.forms import form
from rules.core.inputs import Input
from rules.core.table import Table
from rules.sigmata.actions import Context, GmAction
from rules.sigmata.characters.earning_ups import award_ups
from rules.sigmata.characters.fatigue import rest_after_mission
from rules.sigmata.combat.capturing_ordnance import give_up_captured
from rules.sigmata.downtime.ending import end_phase
from rules.sigmata.next_step import gm_step
from rules.sigmata.state import Mission, State
from rules.sigmata.war.coin_and_signal_strength import MOST_PILLAR, Pillar
from rules.sigmata.war.favors_and_fallout import start_offered_mission
from rules.sigmata.war.stakes import at_stake, fail_mission, pillar_options, win_mission
from rules.sigmata.war.state import FactionMission, Phase, War
from rules.sigmata.war.strategic_phases import (
    MISSION_NAMES,
    awaits_resistance_move,
    cycle_key,
    eyeops_is_due,
    eyeops_is_open,
    mission_title,
    next_phase,
)

Result = Literal["success", "failure"]


def cannot_move_on(state: State) -> str | None:
    """Why no mission or phase can begin. A mission with no stake is no obstacle, as it is closed first."""
    if state.running:
        return f"{state.running[0].title} is still running. Finish it, or use /scene end."
    if state.mission and state.mission.kind != "plain":
        return f"First end “{mission_title(state.war, state.mission)}”, with /mission end."
    return None


def close_plain_mission(state: State, play: Play) -> None:
    refuse_if(cannot_move_on(state))
    if state.mission:
        play.headline("The last mission is over")
        close_mission(state, play)
    state.war.pin_war_room(play)


def begin_mission(state: State, mission: Mission, play: Play) -> None:
    state.mission = mission
    play.headline(mission_title(state.war, mission), "mixed")
    play.note(at_stake(mission))
    # Its first scene is for a GM to set, though the players' vote may have begun it.
    play.tell(Ping(tuple(play.table.gms)))
    play.tell(Reminder())


def _kinds(context: Context) -> list[Option[str]]:
    """What the cycle has next comes first."""
    war = context.state.war
    picked = [war.picked_mission[1]] if war.picked_mission else []
    kinds = [*picked, *war.schedule[:1], *get_args(Phase), *get_args(FactionMission)]
    return [
        Option(kind, MISSION_NAMES[kind]) for kind in kinds if not (kind == "regime" and awaits_resistance_move(war))
    ]


def _factions(context: Context) -> list[str]:
    """The one whose mission the players picked comes first."""
    war = context.state.war
    picked = [war.factions[war.picked_mission[0]].name] if war.picked_mission else []
    return [*picked, *war.faction_names]


_OVER_A_PILLAR = {"kind": get_args(Phase)}
_PILLAR = Input(
    "The pillar at stake; the lowest if not given",
    pillar_options,
    only_with=_OVER_A_PILLAR,
    preset=lambda context: context.state.war.weakest_first[0],
)
_STAKE = Input("How much it wins or loses", only_with=_OVER_A_PILLAR, preset=lambda context: context.state.house.stake)
_FACTION = Input("Whose Favor or Fallout it is", _factions, only_with={"kind": get_args(FactionMission)}, skip=None)


class StartMission(GmAction):
    kind: Annotated[Literal[Phase, FactionMission], Input("Which kind of mission", _kinds, first=True)]
    pillar: Annotated[Pillar | None, _PILLAR] = None
    stake: Annotated[int | None, Field(ge=0, le=MOST_PILLAR), _STAKE] = None
    faction: Annotated[str | None, _FACTION] = None

    def apply(self, state: State, play: Play) -> None:
        war = state.war
        if war.block_war:
            raise RuleError("In a Block War, the missions are the two sides' moves. See /blockwars show.")
        if self.kind == "regime" and awaits_resistance_move(war):
            raise RuleError(
                "The Resistance's EyeOps move comes first, as it can replace this Regime Action."
                " Wait for the vote, or decide it with /eyeops."
            )
        close_plain_mission(state, play)
        if self.kind == "favor" or self.kind == "fallout":
            if self.pillar or self.stake is not None:
                raise RuleError("A Favor or Fallout has a faction, and no pillar or stake of its own.")
            faction = self._faction(war)
            begin_mission(state, Mission(id=play.id, kind=self.kind, faction=faction), play)
            start_offered_mission(war, faction, self.kind, play)
            return
        if self.faction:
            raise RuleError("Only a Favor or Fallout has a faction.")
        pillar = self.pillar or war.weakest_first[0]
        stake = state.house.stake if self.stake is None else self.stake
        begin_mission(state, Mission(id=play.id, kind=self.kind, pillar=pillar, stake=stake), play)
        if war.schedule:
            war.schedule.remove(self.kind if self.kind in war.schedule else war.schedule[0])

    def _faction(self, war: War) -> str:
        if self.faction:
            return war.faction_key(self.faction)
        if war.picked_mission and war.picked_mission[1] == self.kind:
            return war.picked_mission[0]
        raise RuleError(f"Say whose {self.kind.title()} it is, with “faction”.")


def _results(context: Context) -> list[Option[Result]]:
    """The one that the mission's last scene suggests comes first."""
    mission, scenes = context.state.mission, context.state.scenes
    success, failure = Option[Result]("success", "Success"), Option[Result]("failure", "Failure")
    if mission and mission.failed:
        return [failure]
    went_badly = mission and scenes and scenes[-1].mission == mission.id and scenes[-1].outcome != "won"
    return [failure, success] if went_badly else [success, failure]


class EndMission(GmAction):
    result: Annotated[Result, Input("How it went for the Resistance", _results)]

    def apply(self, state: State, play: Play) -> None:
        if not (mission := state.mission):
            raise RuleError("No mission is under way. Begin one with /mission start.")
        if state.running:
            raise RuleError(cannot_move_on(state))
        won, war = self.result == "success", state.war
        if won and mission.failed:
            raise RuleError("This mission has already failed, so it can only end in failure.")
        # “Regime Action ends in success” would read as the Regime's success.
        whose = " for the Resistance" if mission.kind in ("regime", "offensive", "fallout") else ""
        play.headline(f"{mission_title(war, mission)} ends in {self.result}{whose}", "good" if won else "bad")
        if won:
            win_mission(war, mission, play)
        else:
            fail_mission(state, play)
        close_mission(state, play)
        if mission.kind != "plain" and not war.block_war:
            play.note(f"Next: {next_phase(war)}.")


def close_mission(state: State, play: Play) -> None:
    """Pay everyone for the mission, if there was one, and let them rest."""
    if state.mission:
        end_phase(state, play)
        award_ups(state, state.mission.scenes, play)
        state.mission = None
    for character in state.active:
        character.reboots = 0
        if character.in_scene.fallen:  # so that their restored reboot cannot undo the fall
            character.in_scene.danger = 0
        rest_after_mission(character, play)
        give_up_captured(character, play)


def mission_decisions(state: State, table: Table) -> Iterator[Decision]:
    if state.running:
        return
    war, step = state.war, gm_step(state, table)
    if mission := state.mission:
        more = "" if mission.failed or mission.repelled else ", or set another scene for it"
        stake = "It has already failed." if mission.failed else at_stake(mission)
        about = f"{mission_title(war, mission)}. {stake} UPs are paid and everyone rests."
        yield Decision(
            f"end mission {mission.id} {mission.scenes} {mission.failed}",
            "End the mission",
            table.gms,
            form(EndMission, Context(state, table), "End it", about),
            suggests=f"End “{mission_title(war, mission)}”{more}." if step == "end mission" else "",
            layout=Layout(offered=_played_out(state, mission)),
        )
    if not (cannot_move_on(state) or war.block_war):
        is_next = bool(war.channel) and not eyeops_is_due(war) and not eyeops_is_open(war)
        yield Decision(
            f"mission {cycle_key(war)} {is_next}",
            "Start a mission",
            table.gms,
            form(StartMission, Context(state, table), "A new mission", f"Next in the cycle: {next_phase(war)}."),
            suggests=f"Start the next mission: {next_phase(war)}." if step == "start mission" else "",
            layout=Layout(offered=is_next),
        )


def _played_out(state: State, mission: Mission) -> bool:
    """Whether it has had a scene, and the rules have no other in store."""
    wave_is_coming = mission.kind == "offensive" and not (mission.repelled or mission.failed)
    return bool(mission.scenes) and not wave_is_coming and not any(draft.death_squad for draft in state.drafts)
