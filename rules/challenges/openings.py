"""The steps by which a player makes a test, or opens a challenge of their own."""

from collections.abc import Callable
from typing import Any

from rules.challenges.catalogue import DEAD, PROJECTS, QUALITIES, SKILLS, STATS, Stat
from rules.challenges.rolling import QuickTest
from rules.challenges.sheet import MOST_CONSEQUENCES, Sheet
from rules.challenges.state import State
from rules.challenges.tasks.accidents import Leap
from rules.challenges.tasks.computers import MOST_CHAINED, MOST_RATING, Decrypt, Hack, hack_obstacle, reaches
from rules.challenges.tasks.engineering import Project
from rules.challenges.tasks.skills import Extended, Opposed, Sneak
from rules.challenges.tasks.task import MOST_TASKS
from rules.challenges.world import Machine, band
from rules.core.decisions import Asking, Box, Option, Steps, ask, choose, confirm, fill
from rules.core.names import TITLE_LENGTH, count

TNS = range(5, 25)
SWAYS = range(3, -4, -1)
EXPLOITS = range(7)
OFFSETS = (0, 25, 50, 75)


def _stat_and_skill(sheet: Sheet) -> Asking[tuple[Stat, str | None]]:
    skills = [Option(name, name, f"rank {sheet.rank(name)}") for name in {**sheet.skills, **SKILLS}]
    skill = yield from ask("Which skill?", [Option(None, "— no skill —"), *skills])
    stats = sorted(STATS, key=lambda stat: stat != SKILLS.get(skill or ""))
    stat = yield from ask("Which stat?", (Option(each, each.title(), str(getattr(sheet, each))) for each in stats))
    return stat, skill


def _tn() -> Asking[int]:
    return ask("Against what TN?", (Option(each, f"TN {each}") for each in TNS))


def plain_test(sheet: Sheet) -> Asking[dict[str, Any]]:
    """The options of a test, to roll now or to call for."""
    stat, skill = yield from _stat_and_skill(sheet)
    tn = yield from _tn()
    sways = (Option(n, count(abs(n), "boon" if n > 0 else "bane") if n else "Neither") for n in SWAYS)
    net = yield from ask("Any boons or banes from the GM?", sways)
    return {
        "character": sheet.name,
        "stat": stat,
        "skill": skill,
        "tn": tn,
        "boons": max(net, 0),
        "banes": max(-net, 0),
    }


def quick_test(sheet: Sheet) -> Steps:
    test = QuickTest(**(yield from plain_test(sheet)))
    options = [Option(test, "Roll"), Option(test.model_copy(update={"edge": True}), "Roll with an Edge")]
    return (yield from choose(sheet.edge_left, options[: 1 + bool(sheet.edge)]))


def has_room(state: State, sheet: Sheet) -> bool:
    return len(state.tasks_of(sheet)) < MOST_TASKS and len(sheet.consequences) < MOST_CONSEQUENCES


def begin(state: State, sheet: Sheet) -> Steps:
    kinds: dict[str, tuple[object, Callable[[State, Sheet], Steps]]] = {
        "Opposed test": (_others(state, sheet), _oppose),
        "Extended action": (True, _extend),
        "Sneak": (True, _sneak),
        "Engineer": (True, _engineer),
        "Decrypt": (True, _decrypt),
        "Hack": (_hackable(state, sheet), _hack),
        "Leap": (band(state.gravity) == "micro", _leap),
    }
    steps = yield from ask("Of what kind?", (Option(steps, label) for label, (can, steps) in kinds.items() if can))
    return (yield from steps(state, sheet))


def _others(state: State, sheet: Sheet) -> list[str]:
    return [name for name, each in state.sheets.items() if each is not sheet and not each.has(DEAD)]


def _oppose(state: State, sheet: Sheet) -> Steps:
    stat, skill = yield from _stat_and_skill(sheet)
    tests = (Opposed(character=sheet.name, stat=stat, skill=skill, defender=each) for each in _others(state, sheet))
    return (yield from choose("Against whom?", (Option(each, each.defender or "") for each in tests)))


def _extend(_: State, sheet: Sheet) -> Steps:
    stat, skill = yield from _stat_and_skill(sheet)
    tn = yield from _tn()
    boxes = Box("title", "What to call it", TITLE_LENGTH), Box("goal", "Its Tally", 3, value="10")
    written = yield from fill("An extended action", *boxes)
    return Extended(**{"character": sheet.name, "stat": stat, "skill": skill, "tn": tn} | written)


def _sneak(state: State, sheet: Sheet) -> Steps:
    alert = (Sneak(character=sheet.name, active=True, defender=each) for each in _others(state, sheet))
    guards = [Option(each, f"Past {each.defender}", "Active, or within 5 meters") for each in alert]
    return choose("Past whom?", [Option(Sneak(character=sheet.name), "Passive guards"), *guards])


def _engineer(_: State, sheet: Sheet) -> Steps:
    projects = (Option(name, name, f"TN {each.tn}, {each.interval} a step") for name, each in PROJECTS.items())
    title = yield from ask("Which project? The GM frames any other.", projects)
    offset = yield from ask("How much of the cost is covered by parts in hand?", (Option(n, f"{n}%") for n in OFFSETS))
    ways = {"Buy the rest": True, "Go without": False}
    opened = (Option(Project(character=sheet.name, title=title, offset=offset, buy=b), way) for way, b in ways.items())
    return (yield from choose("Each quarter left unpaid is a bane.", opened))


def _decrypt(_: State, sheet: Sheet) -> Steps:
    quality = yield from ask("How good is the encryption?", (Option(each, each.title()) for each in QUALITIES))
    computer = yield from ask("On what?", (Option(n, f"Computer {n}") for n in range(1, MOST_RATING + 1)))
    attempts = (Decrypt(character=sheet.name, quality=quality, computer=computer, exploits=n) for n in EXPLOITS)
    options = (Option(each, count(each.exploits, "exploit"), each.progress()) for each in attempts)
    return (yield from choose("With how many exploits?", options))


def _leap(_: State, sheet: Sheet) -> Steps:
    return confirm("A failed leap lands wide, and Prone.", "Leap", Leap(character=sheet.name))


def _hackable(state: State, sheet: Sheet) -> list[Machine]:
    return [each for each in state.machines.values() if not hack_obstacle(state, sheet, each, "root")]


def _hack(state: State, sheet: Sheet) -> Steps:
    machines = (Option(each, each.name, f"TN {each.tn}, {each.network}") for each in _hackable(state, sheet))
    target = yield from ask("Which machine?", machines)
    chain: list[Machine] = []
    while len(chain) < MOST_CHAINED:
        held = [m for m in state.machines.values() if m.admits(sheet.name) and m is not target and m not in chain]
        links = [Option(each, f"Through {each.name}", f"{each.network}; 1 bane") for each in held]
        if not (link := (yield from ask("By what route?", [Option(None, "Straight there"), *links]))):
            break
        chain.append(link)
    if broken := not reaches([*chain, target], physical=True):
        chain = []
    physical = not reaches([*chain, target], physical=False)
    hacks = (
        Hack(character=sheet.name, machine=target.name, goal=goal, chain=[m.name for m in chain], physical=physical)
        for goal in ("user", "root")
        if not hack_obstacle(state, sheet, target, goal)
    )
    route = f" through {', '.join(each.name for each in chain)}" if chain else ""
    warning = " With no bridge to go through, this needs physical access." if physical else ""
    options = (Option(each, f"Try for {each.goal} access") for each in hacks)
    dropped = "That route lacks a bridge, so it is left out. " if broken else ""
    return (yield from choose(f"{dropped}Hack {target.name}{route}.{warning}", options))
