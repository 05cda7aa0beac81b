"""What goes with a character who changes hands, and what a latecomer lacks."""

from collections.abc import Iterator

from rules.core.actions import Play
from rules.core.events import only
from rules.core.names import count
from rules.core.table import Table
from rules.core.transfers.roster import Advancement, Roster
from rules.sigmata.actions import SigmataAction
from rules.sigmata.characters.roster import retire
from rules.sigmata.characters.upgrades import worth_of_upgrades
from rules.sigmata.downtime.invitations import cancel_request
from rules.sigmata.state import State


def _clear_autopilot(state: State, handle: str) -> None:
    state.secrets[handle].autopilot = None


def _secrets(state: State, handle: str) -> Iterator[str]:
    secrets = state.secrets[handle]
    if secrets.affinity:
        yield f"An affinity for {state.war.factions[secrets.affinity].name}"
    if secrets.ups:
        yield f"{count(secrets.ups, 'UP')} to spend"


def _before_transfer(state: State, handle: str, player: int, play: Play) -> None:
    character, table = state.characters[handle], play.table
    if state.secrets[handle].autopilot and character.player in table.people:
        play.note(f"Your /autopilot for {handle} is cleared.", to=only(character.player, gms=False))
    for invitation in list(state.downtime.invitations if state.downtime else ()):
        if handle in (invitation.host, invitation.guest):
            cancel_request(state, invitation, f"{handle} has a new player", play)
    if proposal := state.proposal:
        cast = [
            each for draft in state.drafts if draft.id == proposal.draft for each in state.would_be_cast(draft, table)
        ]
        if character in cast:  # nobody is bound by what another player agreed to
            others = {each.player for each in cast if each is not character}
            proposal.awaited = [*(each for each in proposal.awaited if each in others and each != player), player]


def _earned(state: State, handle: str) -> int:
    """As the table could work it out, so an affinity's UPs do not count, spent or not."""
    return state.secrets[handle].open_ups + worth_of_upgrades(state.characters[handle])


def _ups_behind(state: State, handle: str, table: Table) -> int:
    return max(_earned(state, each.handle) for each in state.in_play(table)) - _earned(state, handle)


def _shortfall(state: State, handle: str, table: Table) -> str:
    return count(ups, "UP") if (ups := _ups_behind(state, handle, table)) else ""


def _make_up(state: State, handle: str, play: Play) -> None:
    ups = _ups_behind(state, handle, play.table)
    play.note("Their player spends them with /upgrade.")
    state.add_ups(state.characters[handle], ups, play)
    state.secrets[handle].open_ups += ups


ROSTER = Roster[State](
    SigmataAction.game,
    in_play=lambda state: {each.handle: each for each in state.active},
    retire=lambda state, handle, play: retire(state.characters[handle], play),
    secrets=_secrets,
    before_transfer=_before_transfer,
    clear_preferences=_clear_autopilot,
    advancement=Advancement(_shortfall, _make_up),
)
