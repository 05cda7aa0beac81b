"""The buttons for a turn, and the cost that they show before the dice."""

from collections.abc import Iterator
from functools import partial

from rules.core.decisions import Decision, Layout
from rules.core.names import join
from rules.core.table import Table
from rules.sigmata.actions import Context, character_form, own_decision, own_scenes
from rules.sigmata.relationships.invoking import INVOKED_SUCCESSES, Invoke
from rules.sigmata.relationships.triggers import triggered
from rules.sigmata.state import State
from rules.sigmata.turns.autopilot import late_turn
from rules.sigmata.turns.scoring import POOL
from rules.sigmata.turns.tactics import aggression_bonus
from rules.sigmata.turns.turn import Roll, cannot_take_turn


def turn_decisions(state: State, table: Table) -> Iterator[Decision]:
    for scene, character in state.in_scenes:
        if cannot_take_turn(state, character):
            continue
        handle = character.handle
        yield Decision(
            f"turn {scene.round_key} {handle}",
            f"{handle}: roll",
            [character.player],
            character_form(Roll, state, table, character, f"{handle} rolls", _standing_and_cost),
            waits=f"{handle}'s turn",
            default=partial(late_turn, state, scene, character),
            layout=Layout(board=scene.id, offered=False),
        )
        for other in triggered(character, scene):
            bond = character.relationships[other].kind
            key, title = f"invoke {scene.round_key} {handle} {other}", f"{handle} invokes"
            steps = character_form(Invoke, state, table, character, title, _standing_and_cost, bond=bond, other=other)
            yield own_decision(character, key, f"invoke {bond} {other}", steps, layout=Layout(board=scene.id))


def _standing_and_cost(context: Context) -> str:
    ((scene, character),) = own_scenes(context)
    standing = f"Danger {character.in_scene.danger} · fatigue {character.fatigue} · {scene.to_next_hit} to the next hit"
    if not (tactic := context.given.get("tactic")):
        return standing
    rating, costs = character.tactics[tactic], ["the turn"]
    means = " and ".join(f"{n}d{sides}" for n, sides in ((rating, 10), (POOL - rating, 6)) if n)
    if other := context.given.get("other"):
        means = f"{INVOKED_SUCCESSES} sure successes"
        costs.append(f"the {context.given['bond']} relationship with {other} (until it is stoked)")
    if danger := aggression_bonus(tactic, None):
        costs.append(f"{danger} danger (to {character.in_scene.danger + danger})")
    return f"{standing}\n{tactic.title()}, with {means}. Cost: {join(costs)}."
