"""The EyeOps phase: the Regime's move, and the Resistance's answer."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from rules.core.actions import Play
from rules.core.decisions import Decision, Layout, Option, Steps, ask, ask_several, confirm
from rules.core.errors import RuleError, refuse_if
from rules.core.names import count
from rules.core.table import Table
from rules.sigmata.actions import GmAction, SigmataAction
from rules.sigmata.combat.combat_scene import Combat
from rules.sigmata.downtime.ending import end_phase
from rules.sigmata.next_step import gm_step
from rules.sigmata.scenes.scene import Scene
from rules.sigmata.state import State
from rules.sigmata.votes.counting import Choice, Poll, cast_ballot
from rules.sigmata.war.factions import Faction
from rules.sigmata.war.favors_and_fallout import decline_mission
from rules.sigmata.war.missions import cannot_move_on, close_plain_mission
from rules.sigmata.war.state import EyeOps, RegimeMove, War
from rules.sigmata.war.strategic_phases import announce_next_phase, cycle_key, eyeops_is_due, eyeops_is_open


class Move(NamedTuple):
    name: str
    about: str
    loyalty_checks: int = 0


REGIME_MOVES: dict[RegimeMove, Move] = {
    "ci": Move("CI", "The next Resistance Action becomes a second Regime Action."),
    "psyops": Move("PsyOps", "Two factions face a loyalty check, and Favors or Fallout follow.", loyalty_checks=2),
    "sigops": Move("SigOps", "The Signal cannot be ignited until the next EyeOps phase."),
    "troop-surge": Move("Troop Surge", "Until the next EyeOps phase, every standing threat sheds a hit each round."),
}


def loyalty_check(state: State, key: str, play: Play) -> bool:
    faction, sides = state.war.factions[key], state.house.loyalty_die
    face = play.dice.roll(sides).face
    passed = face <= faction.loyalty
    verdict = "held firm" if passed else "wavered"
    play.note(f"{faction.name} {verdict}: a d{sides} shows {face} against Loyalty {faction.loyalty}.")
    if passed:
        faction.gain_waves(1, play)
    return passed


def troop_surge(war: War, scene: Scene, play: Play) -> None:
    """At the start of each round, every standing threat sheds a hit."""
    if isinstance(scene, Combat) and war.under("troop-surge"):
        for threat in scene.standing:
            threat.rally(play)


def blacked_out(war: War) -> bool:
    """SigOps stops the Signal from being ignited, apart from the one ignition that the Faith's move gives."""
    return bool(war.eyeops and war.under("sigops") and not war.eyeops.faith)


def use_faiths_ignition(war: War) -> int:
    """For how many rounds an ignition is locked at up. 0, unless it breaks a blackout."""
    if not (war.eyeops and war.under("sigops")):
        return 0
    rounds, war.eyeops.faith = war.eyeops.faith, 0
    return rounds


def use_faiths_help(war: War) -> int:
    """What comes off a Signal Wars check: 1, on as many checks as the Faith had Loyalty."""
    if not (war.eyeops and war.eyeops.faith) or war.under("sigops"):
        return 0
    war.eyeops.faith -= 1
    return 1


def describe_counter(faction: Faction, regime: RegimeMove | None) -> str:
    """What a faction would do as the Resistance's move."""
    match faction.move:
        case "faith" if regime == "sigops":
            return f"One ignition despite the blackout, locked at up for {count(faction.loyalty, 'round')}."
        case "faith":
            return f"−1 on the next {count(faction.loyalty, 'Signal Wars check')}."
        case "makers":
            return f"Other factions' waves are {_makers_boost(faction)} stronger until the next EyeOps phase."
        case "old-men":
            return f"{count(faction.loyalty, 'ordnance point')} to spend."
    return "CI is cancelled." if regime == "ci" else "The next Regime Action becomes a second Resistance Action."


def _makers_boost(faction: Faction) -> int:
    return max(0, faction.loyalty - 2)


def cannot_begin_eyeops(state: State) -> str | None:
    if state.war.block_war:
        return "A Block War has no EyeOps phase."
    if eyeops_is_open(state.war):
        return "The last EyeOps phase is not settled yet. /turn shows what it is waiting for."
    return cannot_move_on(state)


class MakeRegimeMove(GmAction):
    move: RegimeMove
    factions: list[str] = []

    def apply(self, state: State, play: Play) -> None:
        war, move = state.war, REGIME_MOVES[self.move]
        refuse_if(cannot_begin_eyeops(state))
        if war.under(self.move):
            raise RuleError(f"The Regime's last move was {move.name}, and it cannot make the same one twice running.")
        keys = list(dict.fromkeys(map(war.faction_key, self.factions)))
        if len(keys) != move.loyalty_checks:
            raise RuleError(
                "PsyOps checks two different factions, named as “first” and “second”. No other move takes any."
            )
        close_plain_mission(state, play)
        play.headline(f"EyeOps phase: {move.name}", "bad")
        play.note(move.about)
        barred = war.eyeops.resistance if war.eyeops else None
        if unplayed := war.picked_mission:
            decline_mission(war, *unplayed, play)
        checked = {key: loyalty_check(state, key, play) for key in keys}
        war.eyeops = EyeOps(id=play.id, regime=self.move, barred=barred, checked=checked)
        end_phase(state, play)
        war.schedule = ["regime", "regime" if self.move == "ci" else "resistance"]


def counter_poll(state: State, eyeops: EyeOps) -> Poll:
    def choices() -> dict[str, Choice]:
        return {
            faction.name: Choice(
                describe_counter(faction, eyeops.regime), partial(_resistance_move, state.war, eyeops, key)
            )
            for key, faction in state.war.factions.items()
            if faction.move != eyeops.barred
        }

    move = REGIME_MOVES[eyeops.regime].name
    return Poll(
        f"eyeops {eyeops.id}",
        "Choose our EyeOps move",
        f"Who answers the Regime's {move}?",
        choices,
        state.players,
        waits=f"a vote on who answers the Regime's {move}",
        topic="eyeops",
    )


def _resistance_move(war: War, eyeops: EyeOps, key: str, play: Play) -> None:
    faction = war.factions[key]
    eyeops.resistance, eyeops.faction = faction.move, key
    play.note(describe_counter(faction, eyeops.regime))
    match faction.move:
        case "faith":
            eyeops.faith = faction.loyalty
        case "makers":
            eyeops.boost = _makers_boost(faction)
        case "old-men":
            war.gain_points(faction.loyalty, play)
        case "party" if "regime" in war.schedule:
            # Replace the last Regime Action. After CI there are two, and the second is the one that CI added.
            war.schedule[len(war.schedule) - 1 - war.schedule[::-1].index("regime")] = "resistance"
    announce_next_phase(war, play)


class VoteOnCounter(SigmataAction):
    faction: str

    def apply(self, state: State, play: Play) -> None:
        if not (eyeops := state.war.eyeops) or eyeops.resistance:
            raise RuleError("The Resistance moves once the Regime has. A GM begins with /eyeops.")
        faction = state.war.factions[state.war.faction_key(self.faction)]
        if faction.move == eyeops.barred:
            raise RuleError(f"{faction.name} would repeat the Resistance's last move. Choose another faction.")
        cast_ballot(state, counter_poll(state, eyeops), faction.name, play)


def eyeops_decisions(state: State, table: Table) -> Iterator[Decision]:
    war = state.war
    if not cannot_begin_eyeops(state):
        yield Decision(
            f"eyeops {cycle_key(war)}",
            "EyeOps phase",
            table.gms,
            partial(_regime_move, war),
            suggests="The EyeOps phase is due. Make the Regime's move." if gm_step(state, table) == "eyeops" else "",
            layout=Layout(offered=eyeops_is_due(war), listed=bool(war.channel) or eyeops_is_due(war), topic="eyeops"),
        )


def _regime_move(war: War) -> Steps:
    moves = (Option(key, move.name, move.about) for key, move in REGIME_MOVES.items() if not war.under(key))
    move = yield from ask("What is the Regime's move?", moves)
    factions = (Option(key, each.name, f"Loyalty {each.loyalty}") for key, each in war.factions.items())
    checked = yield from ask_several("Whose loyalty is checked?", factions, REGIME_MOVES[move].loyalty_checks)
    cost = f"{REGIME_MOVES[move].about} Whatever the last EyeOps phase put in force ends."
    return (yield from confirm(cost, "Make the move", MakeRegimeMove(move=move, factions=checked)))
