"""/odds: a character's exact chances, as things stand."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction

from bot.ui.post import Post, Section
from bot.ui.text import escape
from rules.sigmata.characters.character import MOST_ARROWS, Character
from rules.sigmata.characters.subroutines_and_talents import power_obstacle
from rules.sigmata.combat.ultimates import HITS_PER_SUCCESS
from rules.sigmata.scenes.scene import Scene
from rules.sigmata.state import State
from rules.sigmata.turns import odds as exact
from rules.sigmata.turns import scoring
from rules.sigmata.turns.tactic_names import APPROACH, OFFENSIVE, SCENE_KINDS, Tactic, of_scene

Row = tuple[str, ...]
Chances = Mapping[int, Fraction]


def odds(view: State, handle: str) -> Post:
    character = view.characters[handle]
    scene = view.scene_of(character)
    sections = [
        Section(f"{tactic.title()} {character.tactics[tactic]}", _table(_tactic(character, scene, tactic)))
        for kind in ([scene.kind] if scene else SCENE_KINDS)
        for tactic in of_scene(kind).values()
    ]
    if scene and character.in_scene.arrows == MOST_ARROWS:
        sections.append(Section(str(character.ultimate), _table(_ultimate(character))))
    dial = f"with the dial at **{scene.dial}**" if scene else "with the dial at 0, as a scene starts"
    text = f"In percent, {dial}. Gear and blades are counted, and each power that could be used now."
    return Post(title=f"Odds for {escape(handle)}", text=text, sections=sections)


def _table(rows: Iterable[Row]) -> str:
    """Narrow enough for a phone. Nothing that a person typed goes in it."""
    lines = (f"{label:<9}" + "".join(f"{cell:>6}" for cell in cells) for label, *cells in rows)
    return "\n".join(["```", *lines, "```"])


def _percent(chance: Fraction) -> str:
    shown = f"{100 * float(chance):.1f}"
    return {"0.0": "<0.1", "100.0": ">99.9"}.get(shown, shown) if 0 < chance < 1 else shown.removesuffix(".0")


def _outcomes(chances: Chances) -> Iterator[Row]:
    by_outcome = exact.grouped(chances, scoring.outcome)
    yield "OUTCOME", "marg.", "solid", "dram."
    for word, ladder in (("Success", (1, 2, 3)), ("Failure", (0, -1, -2))):
        yield word, *(_percent(by_outcome.get(scoring.outcome(net), Fraction())) for net in ladder)


def _at_least(heading: str, amounts: Sequence[int], rows: Mapping[str, Chances]) -> Iterator[Row]:
    yield ("",)
    yield heading, *(f"{amount}+" for amount in amounts)
    for label, chances in rows.items():
        yield label, *(_percent(sum((p for got, p in chances.items() if got >= n), Fraction())) for n in amounts)


def _tactic(character: Character, scene: Scene | None, tactic: Tactic) -> Iterator[Row]:
    yield from _outcomes(exact.successes(character, tactic))
    progress = {"No power": exact.progress(character, tactic)}
    for power, rating in character.powers.items():
        if scene and not power_obstacle(character, scene, tactic, power):
            progress[f"+{rating} power"] = exact.progress(character, tactic, power)
    if tactic == "storm" and any(piece.weapon == "SS" for piece in character.ordnance):
        progress["With SS"] = exact.progress(character, tactic, weapon="SS")
    if APPROACH[tactic] in OFFENSIVE:
        dial = scene.dial if scene else 0
        yield from _at_least("HITS", (1, 2, 3), {label: exact.hits(each, dial) for label, each in progress.items()})
    else:
        yield from _at_least("LOWERS BY", (1, 3, 5), progress)


def _ultimate(character: Character) -> Iterator[Row]:
    chances = exact.successes(character, None)
    yield from _outcomes(chances)
    yield from _at_least("HITS", (2, 4, 8), {"Chance": exact.grouped(chances, lambda net: HITS_PER_SUCCESS * net)})
    yield from _at_least("BOTCHES", (1, 2, 3), {"Chance": exact.botches()})
