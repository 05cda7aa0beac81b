"""The questions in each of the nine steps of making a character."""

from collections.abc import Callable
from itertools import permutations
from typing import Any

from rules.core.decisions import Ask, Asking, Box, Option, ask, ask_several, fill
from rules.core.names import NAME_LENGTH, TITLE_LENGTH, find, join
from rules.sigmata.characters.backstories import ask_for_stories
from rules.sigmata.characters.creation import STARTING_PICKS, STARTING_RATINGS
from rules.sigmata.characters.fatigue import MOST_FATIGUE, SCENE_RECOVERY
from rules.sigmata.characters.subroutines_and_talents import FIRST_RATING, POWERS, ULTIMATES
from rules.sigmata.hacks.hack import families
from rules.sigmata.state import State
from rules.sigmata.turns.tactic_names import APPROACHES, PURPOSE, SCENE, SCENE_KINDS, TACTICS, of_approach, of_scene

Answers = dict[str, Any]
Step = Callable[[State, Answers], Asking[Answers]]


def _who(state: State, answers: Answers) -> Asking[Answers]:
    kind = yield from ask(
        "Which are you?",
        [
            Option("receiver", "Receiver", "a cyborg: mighty while the Signal is up, and able to reboot"),
            Option("partisan", "Partisan", "a human: needs no Signal, and gets no second life"),
        ],
    )
    written = yield from fill(
        "Who you are",
        Box("handle", "Handle", NAME_LENGTH, hint="What allies call you"),
        Box("name", "Name", 100, required=False, hint="The one they were born with"),
        Box("surface", "Surface", required=False, hint="What a stranger notices"),
        Box("story", "Story", required=False, hint="What a stranger would miss"),
    )
    return {"kind": kind, **written}


def _tactics(state: State, answers: Answers) -> Asking[Answers]:
    left, ratings = list(APPROACHES), dict[str, int]()
    for rating in STARTING_RATINGS:
        approach = yield from ask(
            "A rating is how many of your five dice are d10s. Two approaches get 4, one gets 3 and one gets 2."
            f" Which gets {'the other ' if len(left) == 3 else ''}{rating}?",
            (Option(a, a.title(), f"{join(map(str.title, of_approach(a)))}: {PURPOSE[a]}") for a in left),
        )
        left.remove(approach)
        ratings |= dict.fromkeys(of_approach(approach), rating)
    for approach in APPROACHES:
        base = ratings[(tactics := of_approach(approach))[0]]
        shifts = [
            Option(
                {up: base + 1, down: base - 1},
                f"{up.title()} {base + 1}, {down.title()} {base - 1}",
                f"better in {SCENE[up]}, worse in {SCENE[down]}",
            )
            for up, down in permutations(tactics, 2)
        ]
        even: Option[dict[Any, int]] = Option({}, f"Keep {approach.title()} even", f"all at {base}")
        ratings |= yield from ask(f"You may move one point within {approach.title()}.", [even, *shifts])
    return {"tactics": ratings}


def _peripherals(state: State, answers: Answers) -> Asking[Answers]:
    tactics = yield from ask_several(
        "A peripheral is a thing you own. It turns a 1 into a success, on one tactic. Which tactic?",
        (Option(t, t.title(), f"{SCENE[t]}, rated {answers['tactics'][t]}") for t in TACTICS),
        STARTING_PICKS,
    )
    names = yield from fill(
        "Your peripherals", *(Box(t, f"What helps you {t.title()}?", TITLE_LENGTH) for t in tactics)
    )
    return {"peripherals": [{"name": name, "tactic": tactic} for tactic, name in names.items()]}


def _library(state: State, answers: Answers) -> Asking[Answers]:
    scene = yield from ask(
        "A library is a past that serves you. It makes each 10 count twice, in one kind of scene. Which?",
        (Option(kind, kind.title(), join(map(str.title, of_scene(kind).values()))) for kind in SCENE_KINDS),
    )
    written = yield from fill(
        "Your library", Box("name", "What was it?", TITLE_LENGTH, hint="A job, an ordeal or a hobby")
    )
    return {"libraries": [{"scene": scene, **written}]}


def _blades(state: State, answers: Answers) -> Asking[Answers]:
    family = families(answers["kind"])[0]
    options = (Option(name, name, about) for name, about in state.hack.offered(family).items())
    question = f"Your {family} are always on, and cost nothing. Which do you have?"
    return {family: (yield from ask_several(question, options, STARTING_PICKS))}


def _fatigue(state: State, answers: Answers) -> Asking[Answers]:
    yield Ask(
        f"Your {families(answers['kind'])[1]} cost fatigue, of which you can carry {MOST_FATIGUE}. You lose"
        f" {SCENE_RECOVERY} after each scene and all of it after a mission. Regroup, Fade and Gel can lower it too.",
        [Option(None, "Got it")],
    )
    return {}


def _powers(state: State, answers: Answers) -> Asking[Answers]:
    family, kind = families(answers["kind"])[1], answers["kind"]
    options = (
        Option(name, name, f"{POWERS[kind][state.hack.original(family, name)].cost} fatigue. {about}")
        for name, about in state.hack.offered(family).items()
    )
    when = " while the Signal is up" if kind == "receiver" else ""
    question = f"Your {family} each add {FIRST_RATING[kind]} progress to any roll{when}. Which do you have?"
    return {family: (yield from ask_several(question, options, STARTING_PICKS))}


def ultimate_step(state: State, answers: Answers) -> Asking[Answers]:
    question = "Charged three times in a fight, an Ultimate scores 2 hits for each success. They differ only in style."
    return {"ultimate": (yield from ask(question, (Option(name, name, about) for name, about in ULTIMATES.items())))}


def _backstory(state: State, answers: Answers) -> Asking[Answers]:
    if taken := find(answers["handle"], state.characters):
        return ask_for_stories(Box("handle", "A new handle", NAME_LENGTH, hint=f"{taken} has been taken"))
    return ask_for_stories()


CREATION_STEPS: list[tuple[str, Step]] = [
    ("who you are", _who),
    ("tactics", _tactics),
    ("peripherals", _peripherals),
    ("library", _library),
    ("blades or trainings", _blades),
    ("fatigue", _fatigue),
    ("subroutines or talents", _powers),
    ("Ultimate", ultimate_step),
    ("backstory and relationships", _backstory),
]
