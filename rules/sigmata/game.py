"""SIGMATA's rules as one record, and what each viewer may know of its state."""

from rules.core.events import Viewer
from rules.core.game import Rules
from rules.sigmata.acting import SigmataAction
from rules.sigmata.affinity import confidants
from rules.sigmata.combat import Combat
from rules.sigmata.decisions import decisions
from rules.sigmata.fields import fields
from rules.sigmata.rounds import settle
from rules.sigmata.state import AnyScene, State


def view(state: State, viewer: Viewer) -> State:
    known: dict[str, object] = {
        "secrets": {
            handle: secrets
            for handle, secrets in state.secrets.items()
            if confidants(state.characters[handle]).includes(viewer)
        },
        # Invitations reach their guests as decisions, and nobody else at all.
        "downtime": state.downtime and state.downtime.model_copy(update={"invitations": []}),
    }
    if not viewer.gm:
        known |= {"drafts": [], "scenes": [_as_players_see(scene) for scene in state.scenes]}
    return state.model_copy(update=known)


def _as_players_see(scene: AnyScene) -> AnyScene:
    if isinstance(scene, Combat):
        threats = {name: threat.model_copy(update={"aim": []}) for name, threat in scene.threats.items()}
        return scene.model_copy(update={"threats": threats})
    return scene


RULES = Rules(
    key=SigmataAction.game, title="SIGMATA", state=State, decisions=decisions, fields=fields, view=view, settle=settle
)
