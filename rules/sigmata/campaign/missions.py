"""Missions: what they are for, and the pay and rest that follow."""

from typing import Literal

from pydantic import Field

from rules.core.actions import Play
from rules.core.errors import RuleError
from rules.core.events import Change, Ping, Reminder
from rules.core.names import count
from rules.sigmata.acting import SigmataAction
from rules.sigmata.affinity import confidants
from rules.sigmata.campaign import cycle, stakes
from rules.sigmata.campaign.loyalty import take_up
from rules.sigmata.state import Mission, State
from rules.sigmata.war import MOST_PILLAR, PILLARS, Errand, Phase, Pillar, Verdict, War

Result = Literal["success", "failure"]
MOST_UPS = 9999


def busy(state: State) -> str | None:
    """Why nothing new can begin. A plain mission is no obstacle, and is closed to make way."""
    if state.running:
        return f"{state.running[0].title} is still running. Finish it, or use /scene end."
    if state.mission and state.mission.kind != "plain":
        return f"First end “{stakes.title(state.war, state.mission)}”, with /mission end."
    return None


def make_way(state: State, play: Play) -> None:
    if obstacle := busy(state):
        raise RuleError(obstacle)
    if state.mission:
        play.headline("The last mission is over")
        close(state, play)
    state.war.open_room(play)


def embark(state: State, mission: Mission, play: Play) -> None:
    state.mission = mission
    play.headline(stakes.title(state.war, mission), "mixed")
    play.note(stakes.at_stake(mission))
    # Its first scene is for a GM to set, though the players' vote may have begun it.
    play.tell(Ping(tuple(play.table.gms)))
    play.tell(Reminder())


class StartMission(SigmataAction):
    seat = "gm"

    kind: Phase | Errand
    pillar: Pillar | None = None
    stake: int | None = Field(default=None, ge=0, le=MOST_PILLAR)
    faction: str | None = None

    def apply(self, state: State, play: Play) -> None:
        war = state.war
        if war.block_war:
            raise RuleError("In a Block War, the missions are the two sides' moves. See /blockwars show.")
        if self.kind == "regime" and cycle.unanswered(war):
            raise RuleError(
                "The Resistance's EyeOps move comes first, as it can replace this Regime Action."
                " Wait for the vote, or decide it with /eyeops."
            )
        make_way(state, play)
        if self.kind == "favor" or self.kind == "fallout":
            if self.pillar or self.stake is not None:
                raise RuleError("A Favor or Fallout has a faction, and no pillar or stake of its own.")
            faction = self._faction(war)
            embark(state, Mission(id=play.id, kind=self.kind, faction=faction), play)
            take_up(war, faction, self.kind, play)
            return
        if self.faction:
            raise RuleError("Only a Favor or Fallout has a faction.")
        pillar = self.pillar or min(PILLARS, key=lambda each: getattr(war, each))
        stake = state.house.stake if self.stake is None else self.stake
        embark(state, Mission(id=play.id, kind=self.kind, pillar=pillar, stake=stake), play)
        if war.schedule:
            war.schedule.remove(self.kind if self.kind in war.schedule else war.schedule[0])

    def _faction(self, war: War) -> str:
        if self.faction:
            return war.faction_key(self.faction)
        if war.eyeops and war.eyeops.errand and war.eyeops.errand[1] == self.kind:
            return war.eyeops.errand[0]
        raise RuleError(f"Say whose {self.kind.title()} it is, with “faction”.")


class EndMission(SigmataAction):
    seat = "gm"

    result: Result

    def apply(self, state: State, play: Play) -> None:
        if not (mission := state.mission):
            raise RuleError("No mission is under way. Begin one with /mission start.")
        if state.running:
            raise RuleError(busy(state))
        won, war = self.result == "success", state.war
        if won and mission.failed:
            raise RuleError("This mission has already failed, so it can only end in failure.")
        # These are named after the other side's move, whose success would be the opposite.
        whose = " for the Resistance" * (mission.kind in ("regime", "offensive", "fallout"))
        play.headline(f"{stakes.title(war, mission)} ends in {self.result}{whose}", "good" if won else "bad")
        if won:
            stakes.win_mission(war, mission, play)
        else:
            stakes.fail_mission(state, play)
        close(state, play)
        if mission.kind != "plain" and not war.block_war:
            play.note(f"Next: {cycle.suggested(war)}.")


def close(state: State, play: Play) -> None:
    """Pay everyone for the mission, if there was one, and let them rest."""
    if state.mission:
        _pay(state, state.mission.scenes, play)
        state.mission, state.rested = None, False
    for character in state.active:
        character.reboots = 0
        if character.part.fallen:  # the reboot that has just come back is too late for them
            character.part.danger = 0
        character.add_fatigue(-character.fatigue, play, "rest")
        for piece in [each for each in character.ordnance if each.captured]:
            character.ordnance.remove(piece)
            play.note(f"{character.handle} gives up the {piece.label}.")


def _pay(state: State, scenes: int, play: Play) -> None:
    factions = state.war.factions
    loyalty = sum(faction.loyalty for faction in factions.values())
    award = loyalty * scenes
    hint = " Spend them with /upgrade." * bool(award)
    play.note(f"Everyone earns {count(award, 'UP')}: {loyalty} Loyalty × {count(scenes, 'scene')}.{hint}")
    for character in (each for each in state.active if each.player in play.table.people):
        secrets = state.secrets[character.handle]
        bonus = factions[secrets.affinity].loyalty * (1 if character.is_receiver else 2) if secrets.affinity else 0
        before, secrets.ups = secrets.ups, min(MOST_UPS, secrets.ups + award + bonus)
        secrets.open_ups += award
        # Everyone gets this message, so that getting one gives nothing away.
        cause = f"{award}, and {bonus} for affinity" if bonus else ""
        play.tell(Change(character.handle, "UPs", before, secrets.ups, cause), confidants(character))


class DeclareVerdict(SigmataAction):
    seat = "gm"

    verdict: Verdict

    def apply(self, state: State, play: Play) -> None:
        state.war.verdict = self.verdict
        state.war.open_room(play)
        if self.verdict == "open":
            play.headline("The war goes on")
        else:
            play.headline(f"The war is {self.verdict}", "good" if self.verdict == "won" else "bad")


class PinWarRoom(SigmataAction):
    seat = "gm"

    def apply(self, state: State, play: Play) -> None:
        state.war.channel = play.channel or play.table.home
        play.note("The War Room is open.")
