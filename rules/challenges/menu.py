"""All that a player can begin by button: a sheet, a test, a hack, and the care of bonds and wounds."""

from collections.abc import Callable

from rules.challenges.bonds import AddBond, CallBond, DropBond
from rules.challenges.catalogue import BONDS, DEAD, SKILLS, STATS
from rules.challenges.rolling import QuickTest
from rules.challenges.roster import MOST_SHEETS, Clear, Create, Edit, Heal, held_fatigue
from rules.challenges.sheet import MOST_BONDS, Sheet
from rules.challenges.state import State
from rules.challenges.tasks.computers import MOST_CHAINED, Hack, hack_obstacle, reaches
from rules.challenges.tasks.task import MOST_TASKS
from rules.challenges.world import Machine
from rules.core.decisions import Ask, Box, Option, Steps, ask, choose, fill
from rules.core.names import NAME_LENGTH, count

TNS = range(5, 25)
SWAYS = range(3, -4, -1)
MOST_HEALED = 20

_STATS = Box("stats", "Stats", 300, required=False, hint="As in: Str 6; Dex 7; End 4; Edge 3")
_SKILLS = Box("skills", "Skills", 1000, required=False, hint="As in: Stealth 2; Medicine 1")


def menu(state: State, person: int) -> Steps:
    mine = [each for each in state.sheets.values() if each.player == person and not each.has(DEAD)]
    if not mine:
        return (yield from _create())
    sheet = yield from ask("Which character?", (Option(each, each.name) for each in mine))
    hackable = _hackable(state, sheet) and len(state.tasks_of(sheet)) < MOST_TASKS
    things: dict[str, tuple[object, Callable[[], Steps]]] = {
        "Make a test": (True, lambda: _test(sheet)),
        "Call on a bond": (_calls(sheet), lambda: _call(sheet)),
        "Hack a machine": (hackable, lambda: _hack(state, sheet)),
        "Recover": (_remedies(state, sheet), lambda: choose("What mends?", _remedies(state, sheet))),
        "Add a bond": (len(sheet.bonds) < MOST_BONDS, lambda: _add_bond(sheet)),
        "Drop a bond": (sheet.bonds, lambda: _drop_bond(sheet)),
        "Change the sheet": (True, lambda: _edit(sheet)),
        "Make another sheet": (len(state.sheets) < MOST_SHEETS, _create),
    }
    offered = (Option(steps, label) for label, (possible, steps) in things.items() if possible)
    steps = yield from ask(f"What does {sheet.name} do?", offered)
    return (yield from steps())


def _create() -> Steps:
    return Create(**(yield from fill("A sheet for challenges", Box("name", "Name", NAME_LENGTH), _STATS, _SKILLS)))


def _edit(sheet: Sheet) -> Steps:
    return Edit(character=sheet.name, **(yield from fill("Only what changes", _STATS, _SKILLS)))


def _test(sheet: Sheet) -> Steps:
    skills = [Option(name, name, f"rank {sheet.rank(name)}") for name in {**sheet.skills, **SKILLS}]
    skill = yield from ask("Which skill?", [Option(None, "— no skill —"), *skills])
    stats = sorted(STATS, key=lambda stat: stat != SKILLS.get(skill or ""))
    stat = yield from ask("Which stat?", (Option(each, each.title(), str(getattr(sheet, each))) for each in stats))
    tn = yield from ask("Against what TN?", (Option(each, f"TN {each}") for each in TNS))
    sways = (Option(n, count(abs(n), "boon" if n > 0 else "bane") if n else "Neither") for n in SWAYS)
    net = yield from ask("Any boons or banes from the GM?", sways)
    test = QuickTest(character=sheet.name, stat=stat, skill=skill, tn=tn, boons=max(net, 0), banes=max(-net, 0))
    options = [Option(test, "Roll"), Option(test.model_copy(update={"edge": True}), "Roll with an Edge")]
    return (yield from choose(f"{sheet.name} has {sheet.edge} Edge.", options[: 1 + bool(sheet.edge)]))


def _calls(sheet: Sheet) -> list[Option[tuple[str, bool]]]:
    calls = [(bond, edge) for edge in (False, True) for bond in sheet.bonds if (sheet.edge if edge else not bond.used)]
    return [Option((bond.label, edge), f"{bond.label}: {'1 Edge' if edge else 'free'}") for bond, edge in calls]


def _call(sheet: Sheet) -> Steps:
    bond, edge = yield Ask("Which bond? A first call is free, unless the GM finds it a stretch.", _calls(sheet))
    written = yield from fill(bond, Box("text", "What do you ask for?", required=False))
    return CallBond(character=sheet.name, bond=bond, edge=edge, **written)


def _add_bond(sheet: Sheet) -> Steps:
    kind = yield from ask("What kind of bond?", (Option(kind, kind.title(), about) for kind, about in BONDS.items()))
    cost = Box("cost", "Its cost in experience", 3, value="0")
    written = yield from fill(f"A new {kind}", Box("name", "With whom?", NAME_LENGTH), cost)
    return AddBond(**{"character": sheet.name, "kind": kind} | written)


def _drop_bond(sheet: Sheet) -> Steps:
    return choose(
        "Which bond has faded? Do this in downtime.",
        (Option(DropBond(character=sheet.name, bond=b.label), b.label, f"refunds {b.cost}") for b in sheet.bonds),
    )


def _remedies(state: State, sheet: Sheet) -> list[Option[Clear | Heal]]:
    name, tired = sheet.name, sheet.fatigue - sum(each.held for each in held_fatigue(state, sheet))
    found: list[Option[Clear | Heal]] = [
        Option(Clear(character=name, consequence=str(each)), f"Clear {each}") for each in sheet.consequences
    ]
    for what, most in {"damage": sheet.damage, "fatigue": tired}.items():
        amounts = range(1, min(most, MOST_HEALED) + 1)
        found += [Option(Heal(**{"character": name, what: n}), f"Heal {n} {what}") for n in amounts]
    return found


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
    physical = not reaches([*chain, target], physical=False)
    if not reaches([*chain, target], physical=physical):
        chain = []
    hacks = (
        Hack(character=sheet.name, machine=target.name, goal=goal, chain=[m.name for m in chain], physical=physical)
        for goal in ("user", "root")
        if not hack_obstacle(state, sheet, target, goal)
    )
    route = f" through {', '.join(each.name for each in chain)}" if chain else ""
    warning = " With no bridge to go through, this needs physical access." if physical else ""
    options = (Option(each, f"Try for {each.goal} access") for each in hacks)
    return (yield from choose(f"Hack {target.name}{route}.{warning}", options))
