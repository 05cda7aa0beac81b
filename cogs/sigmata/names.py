"""The options that take a name, and what is suggested for each."""

from collections.abc import Iterator

from bot.ui.options import Named
from bot.visit import Visit
from rules.core.decisions import Option
from rules.core.names import find
from rules.sigmata import hits, relationships
from rules.sigmata.catalogue import POWERS
from rules.sigmata.character import Character
from rules.sigmata.decisions.turn import ally_options
from rules.sigmata.game import RULES
from rules.sigmata.scene import Scene
from rules.sigmata.staging import threats_in_reach


def _mine(visit: Visit) -> list[Character]:
    mine = visit.view(RULES).played_by(visit.viewer.id)
    return [each for each in mine if find(visit.typed("as"), [each.handle])] or mine


def _in_play(visit: Visit) -> Iterator[tuple[Character, Scene]]:
    view = visit.view(RULES)
    return ((each, scene) for each in _mine(visit) if (scene := view.scene_of(each)))


def _powers(visit: Visit) -> Iterator[Option[str]]:
    for character in _mine(visit):
        for name, rating in character.powers.items():
            yield Option(name, name, f"+{rating}. {POWERS[character.kind][name].about}")


def _targets(visit: Visit) -> Iterator[Option[str]]:
    against = visit.typed("against") == "True"
    for _, scene in _in_play(visit):
        uses = hits.uses(visit.view(RULES), scene)
        yield from (Option(use.target, use.target, use.detail) for use in uses if use.against == against)


def _allies(visit: Visit) -> Iterator[Option[str]]:
    for character, scene in _in_play(visit):
        yield from ally_options(visit.view(RULES), scene, character)


def _others(visit: Visit) -> list[str]:
    mine = _mine(visit)
    return [each.handle for each in visit.view(RULES).active if mine != [each]]


def _everyone(visit: Visit) -> list[str]:
    return [each.handle for each in visit.view(RULES).active]


def _threats(visit: Visit) -> list[str]:
    return list(threats_in_reach(visit.view(RULES), visit.channel))


AS = Named("Which of your characters", lambda visit: (c.handle for c in visit.view(RULES).played_by(visit.viewer.id)))
POWER = Named("A subroutine or talent to add", _powers)
TARGET = Named("Where hits go", _targets)
ALLY = Named("Whose danger to lower", _allies)
ALSO = Named("A second ally, with Overwatch or its like", _allies)
TRIGGERED = Named("With whom, if several", lambda v: (o for c, s in _in_play(v) for o in relationships.triggered(c, s)))
OTHER = Named("The other character", _others)
ENSEMBLE = Named("Others to invite, as in “Wren; V0x”", _others, several=True)
CHARACTER = Named("Which character", _everyone)
THREAT = Named("Which threat", _threats)
DRAFT = Named("Which draft, if not the newest", lambda visit: (draft.title for draft in visit.view(RULES).drafts))
FACTION = Named("Which faction", lambda visit: (each.name for each in visit.view(RULES).war.factions.values()))
