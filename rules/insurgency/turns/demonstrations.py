"""Spontaneous demonstrations."""

from typing import Annotated

from rules.core.actions import Play
from rules.core.decisions import Steps, choose
from rules.core.inputs import Input
from rules.insurgency.actions.effects import change_stat
from rules.insurgency.dice import attempt, half, roll_amount
from rules.insurgency.state import Faction, Insurgency, InsurgencyAction, QueuedStep, State
from rules.insurgency.turns.waiting import awaited_faction


def check_for_demonstration(play: Play, war: Insurgency) -> None:
    play.headline("The streets")
    results = [
        attempt(play, "Stability", war.stability),
        attempt(play, "Government's Popularity", war.factions[war.government].popularity),
    ]
    if any(each.success for each in results):
        play.note("They stay quiet.")
        return
    war.demonstration, working = roll_amount(play.dice, f"{1 + sum(each.critical for each in results)}d10")
    play.note(f"A spontaneous demonstration of Strength {war.demonstration} ({working}).")
    change_stat(play, war, "stability", -half(war.demonstration))
    war.queue[:0] = [QueuedStep(step="rally", faction=each.name) for each in war.insurgents]


def rally(play: Play, war: Insurgency, faction: Faction) -> None:
    result = attempt(play, f"{faction.name}: Popularity", faction.popularity)
    if result.success or result.critical:
        at_stake = half(war.demonstration)
        change_stat(play, faction, "popularity", at_stake if result.success else -at_stake, "demonstration")
    if result.success and result.critical:
        play.note(f"{faction.name} acts at once.")
        war.queue.insert(0, QueuedStep(step="act", faction=faction.name, extra=True))


class Rally(InsurgencyAction):
    join: Annotated[bool, Input("False to stay out")] = True

    def apply(self, state: State, play: Play) -> None:
        war, faction = state.running, awaited_faction(state, play, "rally")
        war.take_next_step()
        play.headline(f"{faction.name} {'joins' if self.join else 'stays out of'} the demonstration")
        if self.join:
            rally(play, war, faction)


def rally_steps(war: Insurgency) -> Steps:
    return choose(
        f"A Popularity test wins {half(war.demonstration)} Popularity, and a critical failure loses as much.",
        {"Join in": Rally(join=True), "Stay out": Rally(join=False)},
    )
