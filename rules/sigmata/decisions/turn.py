"""Building a turn, one choice at a time."""

from typing import Any

from rules.core.actions import Action
from rules.core.decisions import Asking, Option, Steps, ask, ask_several, choose, confirm
from rules.core.names import LIST_MARK, count, join, split
from rules.sigmata import hits
from rules.sigmata.character import Character, Part
from rules.sigmata.combat.ordnance import cannot_fire, carried
from rules.sigmata.combat.weapons import NAMES, ORDNANCE, Shot
from rules.sigmata.fatigue import power_cost, power_obstacle
from rules.sigmata.scene import Scene
from rules.sigmata.scoring import INVOKED_SUCCESSES, POOL, recklessness
from rules.sigmata.state import State
from rules.sigmata.tactics import APPROACH, OFFENSIVE, PURPOSE, Tactic, of_scene
from rules.sigmata.turns import Invoke, Relief, Roll, Turn, allies, allies_helped, shot_of


def turn_steps(state: State, scene: Scene, character: Character, invoking: str | None = None) -> Steps:
    """A roll, or the invocation of the relationship with `invoking`."""
    alone = not allies(state, scene, character)
    standing = f"Danger {character.part.danger} · fatigue {character.fatigue} · {scene.to_next_hit} to the next hit"
    tactic = yield from ask(
        f"{standing}\nWhat does {character.handle} do?",
        (
            Option(tactic, tactic.title(), f"{PURPOSE[approach]} (rated {character.tactics[tactic]})")
            for approach, tactic in of_scene(scene.kind).items()
            if not (alone and approach == "valor")
        ),
    )
    power = yield from ask("Add a power?", [Option(None, "No power"), *power_options(scene, character, tactic)])
    weapon = yield from ask("Use ordnance?", [Option(None, "No ordnance"), *ordnance_options(scene, character, tactic)])
    aim = yield from _aim(state, scene, character, shot_of(character, tactic, power, weapon))
    choices = {"who": character.handle, "tactic": tactic, "power": power, "ordnance": weapon, **aim}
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


def ordnance_options(scene: Scene, character: Character, tactic: Tactic) -> list[Option[str | None]]:
    weapons = dict.fromkeys(piece.weapon for piece in character.ordnance)
    usable = (key for key in weapons if not cannot_fire(scene, carried(character, key), tactic))
    return [Option(key, NAMES[key], ORDNANCE[key].about) for key in usable]


def target_steps(state: State, scene: Scene, part: Part) -> Asking[str | None]:
    targets = [Option[str | None](u.target, u.target, u.detail) for u in hits.uses(state, scene, part) if not u.against]
    if len(targets) < 2:
        return None
    return (yield from ask("Where do any hits go?", [*targets, Option(None, "Choose afterwards")]))


def ally_options(state: State, scene: Scene, character: Character) -> list[Option[str]]:
    return [Option(a.handle, a.handle, f"danger {a.part.danger}") for a in allies(state, scene, character)]


def _aim(state: State, scene: Scene, character: Character, shot: Shot) -> Asking[dict[str, Any]]:
    tactic = shot.tactic
    assert tactic
    if APPROACH[tactic] in OFFENSIVE:
        return {"target": (yield from target_steps(state, scene, Part(shot=shot)))}
    if APPROACH[tactic] == "judgement":
        if character.blade("recover", tactic) or not character.fatigue:
            return {}
        reliefs: list[Option[Relief]] = [Option("danger", "Danger"), Option("fatigue", "Fatigue")]
        return {"reduce": (yield from ask("Lower which?", reliefs))}
    most = allies_helped(character, tactic, shot.weapon)
    ally, *others = yield from ask_several("Help whom?", ally_options(state, scene, character), most)
    return {"ally": ally, "also": LIST_MARK.join(others) or None}


def _summary(scene: Scene, character: Character, turn: Turn) -> str:
    rating = character.tactics[turn.tactic]
    costs = []
    if isinstance(turn, Invoke):
        means = f"{INVOKED_SUCCESSES} sure successes"
        costs.append(f"the {turn.bond} relationship with {turn.other} (until it is stoked)")
    else:
        means = " and ".join(f"{n}d{sides}" for n, sides in ((rating, 10), (POOL - rating, 6)) if n)
    if danger := recklessness(turn.tactic, turn.ordnance):
        costs.append(f"{danger} danger (to {character.part.danger + danger})")
    if turn.ordnance and (weapon := ORDNANCE[turn.ordnance]).single_use:
        costs.append(f"the {weapon.name}")
    elif turn.ordnance and weapon.runs_dry:
        costs.append(f"a {weapon.runs_dry} in 6 chance of emptying the {weapon.name}")
    if turn.power:
        costs.append(f"{power_cost(character, scene, turn.tactic, turn.power)} fatigue for {turn.power}")
    lines = [f"{character.handle} uses {turn.tactic.title()}, with {means}."]
    if turn.target:
        lines.append(f"Hits go to {turn.target}.")
    if turn.ally:
        lines.append(f"It helps {join([turn.ally, *split(turn.also or '')])}.")
    return "\n".join([*lines, f"Cost: {join(['the turn', *costs])}."])


def hit_steps(state: State, scene: Scene, character: Character) -> Steps:
    who = character.handle
    options: list[Option[Action[Any]]] = [
        Option(
            hits.SpendHits(who=who, target=use.target, against=use.against, count=1),
            f"Take one from {use.target}" if use.against else use.target,
            use.detail,
        )
        for use in hits.uses(state, scene, character.part)
    ]
    options.append(Option(hits.ForgoHits(who=who), "Leave them unused"))
    which = "it" if character.part.hits == 1 else "the next one"
    advice = " Tapping the artillery first would let them hurt anything." * scene.could_do_more(character.part)
    return choose(f"{who} has {count(character.part.hits, 'hit')}. Where does {which} go?{advice}", options)
