"""The options that take a name, and what is suggested for each."""

from collections.abc import Iterator

from bot.ui.options import Named
from bot.visit import Visit
from rules.challenges.catalogue import SITUATIONS, SKILLS
from rules.challenges.game import RULES
from rules.challenges.sheet import Sheet
from rules.core.decisions import Option
from rules.core.names import find, pick


def _mine(visit: Visit) -> list[Sheet]:
    usable = [each for each in visit.view(RULES).sheets.values() if visit.viewer.gm or each.player == visit.viewer.id]
    return [each for each in usable if find(visit.typed("who"), [each.name])] or usable


def _tasks(visit: Visit) -> Iterator[Option[str]]:
    view = visit.view(RULES)
    return (Option(task.name, task.name, sheet.name) for sheet in _mine(visit) for task in view.tasks_of(sheet))


def _ways(visit: Visit) -> Iterator[str]:
    return (way for sheet in _mine(visit) for task in visit.view(RULES).tasks_of(sheet) for way in task.ways())


def _skills(visit: Visit) -> list[str]:
    return [*(skill for sheet in _mine(visit) for skill in sheet.skills), *SKILLS]


def skill(description: str) -> Named:
    return Named(description, _skills)


def character(description: str, *, several: bool = False) -> Named:
    return Named(description, lambda visit: visit.view(RULES).sheets, several)


def machine(description: str, *, several: bool = False) -> Named:
    return Named(description, lambda visit: visit.view(RULES).machines, several)


WHO = Named("Which character", lambda visit: (each.name for each in _mine(visit)))
TASK = Named("Which challenge", _tasks)
WAY = Named("In engineering: rush, or the skill for quality control", _ways)
BOND = Named("Which bond", lambda visit: (bond.label for sheet in _mine(visit) for bond in sheet.bonds))
HELD = Named("Which consequence", lambda visit: (str(each) for sheet in _mine(visit) for each in sheet.consequences))
CONDITIONS = Named(
    "As in “Stranger; Bribe”", lambda visit: pick(visit.typed("situation"), SITUATIONS, "").conditions, several=True
)
SKILL = skill("Which skill")
STAT = "Which stat"
TN = "Target number"
PROSE = "In your own words"
