"""/odds: a character's exact chances, as things stand."""

from collections.abc import Iterator, Mapping
from fractions import Fraction

from bot.ui.post import Post, Section
from bot.ui.text import escape
from rules.sigmata import odds as exact
from rules.sigmata import scoring
from rules.sigmata.character import MOST_ARROWS, Character
from rules.sigmata.combat.ultimates import HITS_PER_SUCCESS
from rules.sigmata.fatigue import power_obstacle
from rules.sigmata.scene import Scene
from rules.sigmata.state import State
from rules.sigmata.tactics import APPROACH, OFFENSIVE, TACTICS, Tactic, of_scene


def odds(view: State, handle: str) -> Post:
    character = view.characters[handle]
    scene = view.scene_of(character)
    sections = [
        Section(f"{tactic.title()} {character.tactics[tactic]}", "\n".join(_tactic(character, scene, tactic)))
        for tactic in (of_scene(scene.kind).values() if scene else TACTICS)
    ]
    if scene and character.part.arrows == MOST_ARROWS:
        sections.append(Section(str(character.ultimate), "\n".join(_ultimate(character))))
    dial = f"The dial is at **{scene.dial}**" if scene else "With the dial at 0, as a scene starts"
    text = f"{dial}. Peripherals, libraries and blades are counted. Outcomes run dramatic, solid, marginal."
    return Post(title=f"Odds for {escape(handle)}", text=text, sections=sections)


def _percent(chance: Fraction) -> str:
    if 0 < chance < 1 and (shown := f"{float(chance):.1%}") in ("0.0%", "100.0%"):
        return "<0.1%" if shown == "0.0%" else ">99.9%"
    return f"{float(chance):.1%}"


def _outcomes(chances: Mapping[int, Fraction]) -> Iterator[str]:
    by_outcome = exact.grouped(chances, scoring.outcome)
    for word, ladder in (("Success", (3, 2, 1)), ("Failure", (-2, -1, 0))):
        each = [by_outcome.get(scoring.outcome(net), Fraction()) for net in ladder]
        yield f"{word} **{_percent(sum(each, Fraction()))}**: {' · '.join(map(_percent, each))}"


def _at_least(chances: Mapping[int, Fraction], unit: str) -> str:
    """The first few amounts that are possible, each with the chance of getting that much or more."""
    amounts = sorted(amount for amount in chances if amount)[:3]
    parts = (f"{n}+ {_percent(sum((p for got, p in chances.items() if got >= n), Fraction()))}" for n in amounts)
    return f"{unit} {' · '.join(parts)}" if amounts else f"no {unit}"


def _tactic(character: Character, scene: Scene | None, tactic: Tactic) -> Iterator[str]:
    chances = exact.successes(character, tactic)
    yield from _outcomes(chances)
    ways: dict[str, tuple[str | None, str | None]] = {"Alone": (None, None)}
    by_rating: dict[int, list[str]] = {}
    for power, rating in character.powers.items():
        if scene and not power_obstacle(character, scene, tactic, power):
            by_rating.setdefault(rating, []).append(power)
    for rating, powers in by_rating.items():
        ways[f"With {powers[0] if len(powers) == 1 else f'a +{rating} power'}"] = (powers[0], None)
    if tactic == "storm" and any(piece.weapon == "SS" for piece in character.ordnance):
        ways["With the Street Sweeper"] = (None, "SS")
    for label, way in ways.items():
        progress = exact.progress(character, tactic, *way)
        if APPROACH[tactic] in OFFENSIVE:
            yield f"{escape(label)}: {_at_least(exact.hits(progress, scene.dial if scene else 0), 'hits')}"
        else:
            yield f"{escape(label)}: lowers it by {float(sum(n * p for n, p in progress.items())):.1f} on average"


def _ultimate(character: Character) -> Iterator[str]:
    chances = exact.successes(character, None)
    yield from _outcomes(chances)
    yield _at_least(exact.grouped(chances, lambda net: HITS_PER_SUCCESS * max(0, net)), "Hits")
    grades = exact.grouped(exact.botches(), lambda ones: min(ones, 3))
    named = zip(("forgiven", "irresponsible", "bloodthirsty"), (1, 2, 3), strict=True)
    yield "Collateral: " + " · ".join(f"{name} {_percent(grades[ones])}" for name, ones in named)
