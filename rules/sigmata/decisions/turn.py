"""Building a turn, one choice at a time."""

from typing import Any

from rules.core.actions import Action
from rules.core.decisions import Asking, Option, Steps, ask, choose, confirm
from rules.core.names import count, join
from rules.sigmata import hits
from rules.sigmata.character import Character
from rules.sigmata.fatigue import power_cost, power_obstacle
from rules.sigmata.scene import Scene
from rules.sigmata.scoring import AGGRESSION, INVOKED_SUCCESSES, POOL
from rules.sigmata.state import State
from rules.sigmata.tactics import APPROACH, OFFENSIVE, PURPOSE, Tactic, of_scene
from rules.sigmata.turns import Invoke, Relief, Roll, Turn, allies, allies_helped


def turn_steps(state: State, scene: Scene, character: Character, invoking: str | None = None) -> Steps:
    """A roll, or the invocation of the relationship with `invoking`."""
    alone = not allies(state, scene, character)
    tactic = yield from ask(
        f"What does {character.handle} do?",
        (
            Option(tactic, tactic.title(), f"rated {character.tactics[tactic]}: {PURPOSE[approach]}")
            for approach, tactic in of_scene(scene.kind).items()
            if not (alone and approach == "valor")
        ),
    )
    power = yield from ask("Add a power?", [Option(None, "No power"), *power_options(scene, character, tactic)])
    aim = yield from _aim(state, scene, character, tactic)
    choices = {"who": character.handle, "tactic": tactic, "power": power, **aim}
    if invoking:
        turn: Turn = Invoke(bond=character.relationships[invoking].kind, other=invoking, **choices)
    else:
        turn = Roll(**choices)
    return (yield from confirm(_summary(scene, character, turn), "Invoke" if invoking else "Roll", turn))


def power_options(scene: Scene, character: Character, tactic: Tactic) -> list[Option[str | None]]:
    return [
        Option(power, power, f"+{rating} progress for {power_cost(character, scene, tactic, power)} fatigue")
        for power, rating in character.powers.items()
        if not power_obstacle(character, scene, tactic, power)
    ]


def target_options(state: State, scene: Scene) -> list[Option[str | None]]:
    return [Option(use.target, use.target, use.detail) for use in hits.uses(state, scene) if not use.against]


def ally_options(state: State, scene: Scene, character: Character) -> list[Option[str]]:
    return [Option(a.handle, a.handle, f"danger {a.part.danger}") for a in allies(state, scene, character)]


def _aim(state: State, scene: Scene, character: Character, tactic: Tactic) -> Asking[dict[str, Any]]:
    if APPROACH[tactic] in OFFENSIVE:
        targets = target_options(state, scene)
        if len(targets) < 2:
            return {}
        return {"target": (yield from ask("Where do any hits go?", [*targets, Option(None, "Choose afterwards")]))}
    if APPROACH[tactic] == "judgement":
        if character.blade("recover", tactic) or not character.fatigue:
            return {}
        reliefs: list[Option[Relief]] = [Option("danger", "Danger"), Option("fatigue", "Fatigue")]
        return {"reduce": (yield from ask("Lower which?", reliefs))}
    helped: dict[str, str] = {}
    for option, question in [("ally", "Help whom?"), ("also", "And who else?")][: allies_helped(character, tactic)]:
        if left := [each for each in ally_options(state, scene, character) if each.value not in helped.values()]:
            helped[option] = yield from ask(question, left)
    return helped


def _summary(scene: Scene, character: Character, turn: Turn) -> str:
    rating = character.tactics[turn.tactic]
    costs = []
    if isinstance(turn, Invoke):
        means = f"{INVOKED_SUCCESSES} sure successes"
        costs.append(f"the {turn.bond} relationship with {turn.other}, until it is stoked")
    else:
        means = " and ".join(f"{n}d{sides}" for n, sides in ((rating, 10), (POOL - rating, 6)) if n)
    if APPROACH[turn.tactic] == "aggression":
        costs.append(f"{AGGRESSION} danger")
    if turn.power:
        costs.append(f"{power_cost(character, scene, turn.tactic, turn.power)} fatigue for {turn.power}")
    lines = [f"{character.handle} uses {turn.tactic.title()}, with {means}."]
    if turn.target:
        lines.append(f"Hits go to {turn.target}.")
    if turn.ally:
        lines.append(f"It helps {join(filter(None, (turn.ally, turn.also)))}.")
    return "\n".join([*lines, f"Cost: {join(['the turn', *costs])}."])


def hit_steps(state: State, scene: Scene, character: Character) -> Steps:
    who = character.handle
    options: list[Option[Action[Any]]] = [
        Option(
            hits.SpendHits(who=who, target=use.target, against=use.against, count=1),
            f"Take one from {use.target}" if use.against else use.target,
            use.detail,
        )
        for use in hits.uses(state, scene)
    ]
    options.append(Option(hits.ForgoHits(who=who), "Leave them unused"))
    return choose(f"{who} has {count(character.part.hits, 'hit')}. Where does the next one go?", options)
