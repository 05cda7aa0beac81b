"""The options that take a name, and what is suggested for each."""

from collections.abc import Iterator

from bot.ui.options import Named
from bot.visit import Visit
from rules.core.names import find
from rules.large_units.game import RULES
from rules.large_units.harm import AIMS
from rules.large_units.state import Unit
from rules.large_units.turns import identified


def _mine(visit: Visit) -> list[Unit]:
    mine = [each for each in visit.view(RULES).units.values() if visit.viewer.gm or each.player == visit.viewer.id]
    return [each for each in mine if find(visit.typed("unit"), [each.name])] or mine


def _identified(visit: Visit) -> Iterator[str]:
    return (label for unit in _mine(visit) for label, _ in identified(visit.view(RULES), unit))


UNIT = Named("Which unit", lambda visit: visit.view(RULES).units)
MINE = Named("Which of your units", lambda visit: (each.name for each in _mine(visit)))
TARGET = Named("Against which unit", lambda visit: (each.name for each in visit.view(RULES).standing))
RIG = Named("Which rig; none if not given", lambda v: (each.name for each in v.view(RULES).standing if each.rig))
SIDE = Named("Crew with a player, else Enemy", lambda visit: (u.side for u in visit.view(RULES).units.values()))
AIM = Named("When aboard: the part of the rig to attack", lambda _: AIMS)
INDIVIDUAL = Named("Which individual", lambda visit: visit.view(RULES).running.individuals)
IDENTIFIED = Named("One that the unit has identified", _identified)
OWN_WEAKNESS = Named("One to give up", lambda visit: (v.name for unit in _mine(visit) for v in unit.vulnerabilities))
