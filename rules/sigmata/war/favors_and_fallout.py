"""Favors and Fallout: the missions that follow loyalty checks, and what they win or cost."""

from collections.abc import Iterator
from functools import partial
from typing import get_args

from pydantic import Field

from rules.core.actions import Play
from rules.core.decisions import Decision, Layout, Option, Steps, ask, choose
from rules.core.errors import RuleError
from rules.core.events import Change
from rules.core.table import Table
from rules.sigmata.actions import GmAction
from rules.sigmata.state import State
from rules.sigmata.votes.counting import Choice, Poll
from rules.sigmata.war.coin_and_signal_strength import MOST_PILLAR, OUTLOOKS, PILLARS
from rules.sigmata.war.factions import MOST_LOYALTY, Faction
from rules.sigmata.war.state import EyeOps, FactionMission, War
from rules.sigmata.war.strategic_phases import announce_next_phase, faction_mission_title

NEITHER = "Stay out of it"


class Offer(GmAction):
    """What the GM offers for each faction that was checked, in order."""

    kinds: list[FactionMission | None]

    def apply(self, state: State, play: Play) -> None:
        if not (eyeops := state.war.eyeops) or not eyeops.checked:
            raise RuleError("No loyalty checks are waiting for an offer.")
        eyeops.offers = {key: kind for key, kind in zip(eyeops.checked, self.kinds, strict=True) if kind}
        eyeops.checked = {}
        play.headline("The factions come calling" if eyeops.offers else "The factions ask for nothing")
        for key, kind in eyeops.offers.items():
            play.note(f"{faction_mission_title(state.war, key, kind)}.")
            play.quote(_written_hooks(state.war, key, kind))
        if not eyeops.offers:
            announce_next_phase(state.war, play)


def _written_hooks(war: War, key: str, kind: FactionMission) -> str:
    """What the GM wrote for a faction of their own."""
    faction = war.factions[key]
    if kind == "favor":
        return "\n".join(filter(None, faction.favors))
    return dict(zip(OUTLOOKS, faction.fallout, strict=False)).get(war.outlook, "")


def faction_mission_poll(state: State, eyeops: EyeOps) -> Poll:
    war = state.war

    def carry(key: str | None, play: Play) -> None:
        _pick(war, eyeops, key, play)
        announce_next_phase(war, play)

    def choices() -> dict[str, Choice]:
        about = {"favor": "Gain 1 Loyalty and a wave.", "fallout": "Head off a loss to every pillar."}
        offers = {
            faction_mission_title(war, key, kind): Choice(about[kind], partial(carry, key))
            for key, kind in eyeops.offers.items()
        }
        return offers | {NEITHER: Choice("Any Fallout runs its course.", partial(carry, None))}

    return Poll(
        f"errand {eyeops.id}",
        "Pick a faction mission",
        "Which mission do you take?",
        choices,
        state.players,
        waits="a vote on which faction mission to take",
        topic="eyeops",
    )


def _pick(war: War, eyeops: EyeOps, picked: str | None, play: Play) -> None:
    offers, eyeops.offers = eyeops.offers, {}
    eyeops.picked_mission = (picked, offers.pop(picked)) if picked else None
    for key, kind in offers.items():
        decline_mission(war, key, kind, play)


def decline_mission(war: War, key: str, kind: FactionMission, play: Play) -> None:
    if kind == "fallout":
        war.fallouts.append(key)
        play.note(f"“{faction_mission_title(war, key, kind)}” goes unanswered.")


def start_offered_mission(war: War, key: str, kind: FactionMission, play: Play) -> None:
    """Starting a mission that was on offer is as good as picking it."""
    if eyeops := war.eyeops:
        if eyeops.offers.get(key) == kind:
            _pick(war, eyeops, key, play)
        if eyeops.picked_mission == (key, kind):
            eyeops.picked_mission = None


def reward_favor(faction: Faction, play: Play) -> None:
    before, faction.loyalty = faction.loyalty, min(MOST_LOYALTY, faction.loyalty + 1)
    play.change(Change(faction.name, "Loyalty", before, faction.loyalty))
    faction.gain_waves(1, play)


class ChargeFallout(GmAction):
    cost: int = Field(ge=0, le=MOST_PILLAR)

    def apply(self, state: State, play: Play) -> None:
        if not state.war.fallouts:
            raise RuleError("No Fallout is waiting to be paid for.")
        play.headline(faction_mission_title(state.war, state.war.fallouts.pop(0), "fallout"), "bad")
        play.note(f"It costs each pillar {self.cost}.")
        state.war.shift(dict.fromkeys(PILLARS, -self.cost), play)


def favor_and_fallout_decisions(state: State, table: Table) -> Iterator[Decision]:
    war, gms = state.war, table.gms
    if (phase := war.eyeops) and phase.checked:
        steps, waits = partial(_offer, war, phase), "which Favors or Fallout to offer"
        yield Decision(
            f"offer {phase.id}", "Offer faction missions", gms, steps, waits=waits, layout=Layout(topic="eyeops")
        )
    if war.fallouts:
        name = faction_mission_title(war, war.fallouts[0], "fallout")
        steps = partial(_fallout, war, name)
        yield Decision(f"fallout {war.fallouts}", "Count the cost", gms, steps, waits=f"the cost of {name}")


def _offer(war: War, phase: EyeOps) -> Steps:
    kinds = []
    for key, passed in phase.checked.items():
        verdict = "held firm, which suggests a Favor" if passed else "wavered, which suggests Fallout"
        options = [Option[FactionMission | None](each, each.title()) for each in get_args(FactionMission)]
        kinds.append((yield from ask(f"{war.factions[key].name} {verdict}.", [*options, Option(None, "Nothing")])))
    return Offer(kinds=kinds)


def _fallout(war: War, name: str) -> Steps:
    loyalty = war.factions[war.fallouts[0]].loyalty
    others = (Option(ChargeFallout(cost=n), str(n)) for n in range(MOST_LOYALTY + 1))
    return choose(
        f"{name} costs each pillar the faction's Loyalty, which is {loyalty}.",
        [
            Option(ChargeFallout(cost=loyalty), "Confirm"),
            Option(partial(choose, "How much instead?", others), "Change it"),
        ],
    )
