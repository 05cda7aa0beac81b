"""The death squads: a fight after Abort Mission, or a chase after withdrawing while the Signal is down."""

from rules.core.actions import Play
from rules.core.events import GMS
from rules.core.names import unused
from rules.sigmata.combat.combat_scene import Combat
from rules.sigmata.combat.threats import Threat
from rules.sigmata.evasion.evasion_scene import Evasion
from rules.sigmata.scenes.endings import finish_scene
from rules.sigmata.scenes.scene import Scene
from rules.sigmata.state import AnyScene, State
from rules.sigmata.war.stakes import fail_mission

TITLE = "Death squads"


def abort_mission(state: State, scene: Scene, play: Play) -> None:
    play.headline("Abort Mission", "bad")
    finish_scene(state, scene, "failed", play)
    fail_mission(state, play)
    squad = [Threat(name=f"Death squad {n}", danger=4, weapons=["SMG"]) for n in range(1, 5)]
    _add_draft(state, Combat(title=TITLE, channel=scene.channel, threats={t.name: t for t in squad}), scene, play)


def draft_flight(state: State, after: Scene, play: Play) -> None:
    route = ["Out of the cordon", "Off the streets", "Safe house"]
    _add_draft(state, Evasion(title=TITLE, channel=after.channel, alarm=3, navpoints=route), after, play)


def _add_draft(state: State, draft: AnyScene, after: Scene, play: Play) -> None:
    state.drafts = [each for each in state.drafts if not (each.death_squad and each.channel == draft.channel)]
    draft.title = unused(draft.title, (each.title for each in state.drafts))
    draft.id, draft.death_squad = after.id + 1, True
    draft.benched = [handle for handle in state.characters if handle not in after.cast]
    state.drafts.append(draft)
    play.note(f"The {draft.kind} scene with the death squads is drafted. Look it over with /scene panel.", to=GMS)
