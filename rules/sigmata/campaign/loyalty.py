"""What PsyOps sets off: loyalty checks, then Favors and Fallout."""

from functools import partial

from pydantic import Field

from rules.core.actions import Play
from rules.core.errors import RuleError
from rules.sigmata.acting import SigmataAction
from rules.sigmata.campaign import cycle
from rules.sigmata.campaign.stakes import errand_title
from rules.sigmata.state import State
from rules.sigmata.votes import Choice, Poll
from rules.sigmata.war import MOST_PILLAR, OUTLOOKS, PILLARS, Errand, EyeOps, War

NEITHER = "Stay out of it"


def check(state: State, key: str, play: Play) -> bool:
    faction, sides = state.war.factions[key], state.house.loyalty_die
    face = play.dice.roll(sides).face
    passed = face <= faction.loyalty
    verdict = "held firm" if passed else "wavered"
    play.note(f"{faction.name} {verdict}: a d{sides} shows {face} against Loyalty {faction.loyalty}.")
    faction.gain_waves(int(passed), play)
    return passed


class Offer(SigmataAction):
    """What the GM offers for each faction that was checked, in order."""

    seat = "gm"

    errands: list[Errand | None]

    def apply(self, state: State, play: Play) -> None:
        if not (eyeops := state.war.eyeops) or not eyeops.checked:
            raise RuleError("No loyalty checks are waiting for an offer.")
        eyeops.offers = {key: errand for key, errand in zip(eyeops.checked, self.errands, strict=True) if errand}
        eyeops.checked = {}
        play.headline("The factions come calling" if eyeops.offers else "The factions ask for nothing")
        for key, errand in eyeops.offers.items():
            play.note(f"{errand_title(state.war, key, errand)}.")
            play.quote(_pitch(state.war, key, errand))
        if not eyeops.offers:
            cycle.move_on(state.war, play)


def _pitch(war: War, key: str, errand: Errand) -> str:
    """What the GM wrote for a faction of their own."""
    faction = war.factions[key]
    if errand == "favor":
        return "\n".join(filter(None, faction.favors))
    return dict(zip(OUTLOOKS, faction.fallout, strict=False)).get(war.outlook, "")


def errand_poll(state: State, eyeops: EyeOps) -> Poll:
    war = state.war

    def carry(key: str | None, play: Play) -> None:
        _pick(war, eyeops, key, play)
        cycle.move_on(war, play)

    def choices() -> dict[str, Choice]:
        about = {"favor": "Gain 1 Loyalty and a wave.", "fallout": "Head off a loss to every pillar."}
        offers = {
            errand_title(war, key, errand): Choice(about[errand], partial(carry, key))
            for key, errand in eyeops.offers.items()
        }
        return offers | {NEITHER: Choice("Any Fallout runs its course.", partial(carry, None))}

    return Poll(
        f"errand {eyeops.id}",
        "Pick a faction mission",
        "Which mission do you take?",
        choices,
        state.players,
        topic="eyeops",
    )


def _pick(war: War, eyeops: EyeOps, picked: str | None, play: Play) -> None:
    offers, eyeops.offers = eyeops.offers, {}
    eyeops.errand = (picked, offers.pop(picked)) if picked else None
    for key, errand in offers.items():
        _leave_alone(war, key, errand, play)


def _leave_alone(war: War, key: str, errand: Errand, play: Play) -> None:
    if errand == "fallout":
        war.fallouts.append(key)
        play.note(f"“{errand_title(war, key, errand)}” goes unanswered.")


def take_up(war: War, key: str, errand: Errand, play: Play) -> None:
    """Starting a mission that was on offer is as good as picking it."""
    if eyeops := war.eyeops:
        if eyeops.offers.get(key) == errand:
            _pick(war, eyeops, key, play)
        if eyeops.errand == (key, errand):
            eyeops.errand = None


def expire(war: War, play: Play) -> None:
    if eyeops := war.eyeops:
        for key, errand in [*eyeops.offers.items(), *filter(None, [eyeops.errand])]:
            _leave_alone(war, key, errand, play)
        war.eyeops = None


class ChargeFallout(SigmataAction):
    seat = "gm"

    cost: int = Field(ge=0, le=MOST_PILLAR)

    def apply(self, state: State, play: Play) -> None:
        if not state.war.fallouts:
            raise RuleError("No Fallout is waiting to be paid for.")
        play.headline(errand_title(state.war, state.war.fallouts.pop(0), "fallout"), "bad")
        play.note(f"It costs each pillar {self.cost}.")
        state.war.shift(dict.fromkeys(PILLARS, -self.cost), play)
