"""Effects, such as “−1d10 target Organization”: rolling them, applying them and putting them in words."""

from collections.abc import Mapping

from rules.core.actions import Play
from rules.core.events import Change
from rules.insurgency.dice import roll_amount
from rules.insurgency.factions.statistics import RANGES, STEP
from rules.insurgency.stability import condition_at
from rules.insurgency.state import SOCIETY_RANGES, Faction, Insurgency
from rules.insurgency.yaml_tables import Effects


def change_stat(play: Play, owner: Faction | Insurgency, stat: str, steps: int, cause: str = "") -> None:
    span, before = (RANGES | SOCIETY_RANGES)[stat], getattr(owner, stat)
    after = max(span[0], min(span[-1], before + steps * span.step))
    setattr(owner, stat, after)
    if isinstance(owner, Faction):
        play.change(Change(owner.name, stat.title(), before, after, cause), owner.audience)
    elif stat == "stability":
        play.change(Change("", "Stability", before, after, cause))
        play.change(Change("", "The society is", condition_at(before), condition_at(after)))
    else:
        play.change(Change("", "Civilian casualties", before, after, cause))


def sign(change: str) -> int:
    return 1 if change.startswith("+") else -1


def apply_effects(
    play: Play,
    war: Insurgency,
    actor: Faction,
    effects: Effects,
    *,
    target: Faction | None = None,
    times: Mapping[str, int] = {},
    plus: int = 0,
) -> None:
    """`times` multiplies each change that it names, such as "-popularity"."""
    for amount, *changes in effects:
        number, working = roll_amount(play.dice, amount)
        for change in changes:
            whose, _, stat = change[1:].rpartition(".")
            owner = war if stat in SOCIETY_RANGES else target if whose and target else actor
            if stat == "visibility" and isinstance(owner, Faction) and war.governs(owner):
                continue
            factor = times.get(change, 1)
            causes = [working, f"streak +{plus}" if plus else "", f"×{factor}" if factor > 1 else ""]
            cause = ", ".join(filter(None, causes))
            change_stat(play, owner, stat, sign(change) * (number + plus) * factor, cause)


def describe(effects: Effects, plus: int = 0) -> str:
    """As in “−1d10 target Organization, +1 Stability”. `plus` is added to each amount."""

    def raised(amount: str, change: str) -> str:
        if amount.isdecimal():
            return str((int(amount) + plus) * (STEP if change[1:] in ("loyalty", "security") else 1))
        return f"{amount}+{plus}" if plus else amount

    changes = (
        f"{change[0].replace('-', '−')}{raised(amount, change)} {change[1:].title().replace('Target.', 'target ')}"
        for amount, *moved in effects
        for change in moved
        if raised(amount, change) != "0"
    )
    return ", ".join(changes) or "no change"
