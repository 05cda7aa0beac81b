"""SIGMATA's rules as one record, and what each viewer may know of its state."""

from typing import Any

from rules.core.actions import Play
from rules.core.events import Viewer
from rules.core.game import Rules
from rules.core.transfers.game import with_transfers
from rules.sigmata.actions import SigmataAction
from rules.sigmata.block_wars.airstrikes_and_offensives import regime_move_decisions, settle_block_war
from rules.sigmata.characters.affinity import affinity_extras
from rules.sigmata.characters.editing import editing_extras
from rules.sigmata.characters.roster import retirement_extras
from rules.sigmata.characters.sharing_fatigue import share_extras
from rules.sigmata.characters.transfers import ROSTER
from rules.sigmata.characters.upgrades import upgrade_decisions
from rules.sigmata.characters.wizard import creation_decisions, creation_extras
from rules.sigmata.combat.capturing_ordnance import capture_decisions, ordnance_extras
from rules.sigmata.combat.reinforcements import tap_extras
from rules.sigmata.combat.ultimates import charge_extras, collateral_decisions, unleash_decisions
from rules.sigmata.downtime.declaring import downtime_decisions
from rules.sigmata.downtime.invitations import invitation_decisions
from rules.sigmata.downtime.stoking import settle_stoking, stoking_decisions
from rules.sigmata.erasure import forget
from rules.sigmata.fields import fields
from rules.sigmata.import_checks import check_import
from rules.sigmata.intrigue.arguments import argument_decisions, settle_proposal
from rules.sigmata.relationships.choosing import relationship_decisions, relationship_extras
from rules.sigmata.scenes.casting import latecomer_decisions
from rules.sigmata.scenes.gm_menu import scene_menu_decisions, scene_menu_extras
from rules.sigmata.scenes.rounds import round_decisions, settle_scenes
from rules.sigmata.scenes.ten_danger_and_reboots import fate_decisions, outcome_decisions, reboot_decisions
from rules.sigmata.signal.ignition import ignition_decisions
from rules.sigmata.signal.surges import surge_decisions
from rules.sigmata.state import State
from rules.sigmata.turns.autopilot import autopilot_extras
from rules.sigmata.turns.buttons import turn_decisions
from rules.sigmata.turns.hits import hit_decisions
from rules.sigmata.votes.open_votes import count_votes, drop_stale_ballots, vote_decisions, vote_extras
from rules.sigmata.war.eyeops import eyeops_decisions
from rules.sigmata.war.faction_template import faction_extras
from rules.sigmata.war.faction_waves import wave_extras
from rules.sigmata.war.favors_and_fallout import favor_and_fallout_decisions
from rules.sigmata.war.gm_menu import war_room_extras
from rules.sigmata.war.missions import mission_decisions
from rules.sigmata.war.ordnance_points import purchase_decisions, settle_order

# A person's turn shows what waits for them, then the rest of these, then the extras, each in this order.
DECISIONS = (
    turn_decisions,
    hit_decisions,
    unleash_decisions,
    ignition_decisions,
    surge_decisions,
    outcome_decisions,
    round_decisions,
    latecomer_decisions,
    vote_decisions,
    argument_decisions,
    fate_decisions,
    regime_move_decisions,
    collateral_decisions,
    invitation_decisions,
    stoking_decisions,
    scene_menu_decisions,
    downtime_decisions,
    mission_decisions,
    eyeops_decisions,
    favor_and_fallout_decisions,
    purchase_decisions,
    relationship_decisions,
    reboot_decisions,
    capture_decisions,
    upgrade_decisions,
    creation_decisions,
)
EXTRAS = (
    charge_extras,
    tap_extras,
    wave_extras,
    scene_menu_extras,
    ordnance_extras,
    war_room_extras,
    faction_extras,
    share_extras,
    relationship_extras,
    affinity_extras,
    autopilot_extras,
    creation_extras,
    editing_extras,
    retirement_extras,
    vote_extras,
)


def view(state: State, viewer: Viewer) -> State:
    known: dict[str, object] = {
        "secrets": {
            handle: secrets
            for handle, secrets in state.secrets.items()
            if state.characters[handle].player_and_gms.includes(viewer)
        },
        "unfinished": {player: steps for player, steps in state.unfinished.items() if player == viewer.id},
        # Invitations reach their guests as decisions, and nobody else at all.
        "downtime": state.downtime and state.downtime.model_copy(update={"invitations": []}),
    }
    if not viewer.gm:
        known |= {"drafts": [], "played": {}, "scenes": [scene.as_players_see() for scene in state.scenes]}
    return state.model_copy(update=known)


def for_export(state: State, gm: Viewer) -> State:
    """Unfinished characters go too. They hold nothing that a GM cannot see of a finished one."""
    return view(state, gm).model_copy(update={"unfinished": state.unfinished})


def settle(state: State, play: Play) -> None:
    settle_scenes(state, play)
    settle_stoking(state, play)
    settle_order(state, play)
    count_votes(state, play)
    settle_block_war(state, play)
    settle_proposal(state, play)
    state.war.record_history(play)
    drop_stale_ballots(state, play.table)


def _rename_fields(state: dict[str, Any]) -> dict[str, Any]:
    """Format 1 had other names for four fields."""
    for character in state.get("characters", {}).values():
        character["in_scene"] = character.pop("part", {})
    state["unfinished"] = state.pop("sketches", {})
    war = state.setdefault("war", {})
    war["unpaid_collateral"] = war.pop("blame", 0)
    if eyeops := war.get("eyeops"):
        eyeops["picked_mission"] = eyeops.pop("errand", None)
    return state


_OWN_RULES = Rules(
    key=SigmataAction.game,
    title="SIGMATA",
    state=State,
    decisions=lambda state, table: (each for feature in DECISIONS for each in feature(state, table)),
    extras=lambda state, table: (each for feature in EXTRAS for each in feature(state, table)),
    fields=fields,
    view=view,
    for_export=for_export,
    check_import=check_import,
    settle=settle,
    forget=forget,
    upgrades=[_rename_fields],
    running=lambda state: state.running,
)
RULES = with_transfers(_OWN_RULES, ROSTER)
