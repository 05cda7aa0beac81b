"""Consent for a stoking scene: the other player is asked in private, and accepts or passes."""

from collections.abc import Iterator
from functools import partial

from rules.core.actions import Play
from rules.core.decisions import Decision, Layout, Option, Steps, choose
from rules.core.errors import RuleError
from rules.core.events import RECEIPT, Audience, Conversation, Ping, only
from rules.core.names import join
from rules.core.table import Table
from rules.sigmata.actions import SigmataAction
from rules.sigmata.state import Downtime, Invitation, State, Stoke, Talk

NO_DOWNTIME = "It is not downtime. A GM declares it with /downtime start."


def current_downtime(state: State) -> Downtime:
    if state.downtime is None:
        raise RuleError(NO_DOWNTIME)
    return state.downtime


def still_in_play(state: State, handles: list[str], table: Table) -> list[str]:
    in_play = {each.handle for each in state.in_play(table)}
    return [handle for handle in handles if handle in in_play]


def player_of(state: State, handle: str) -> Audience:
    return only(state.characters[handle].player, gms=False)


def _describe_request(state: State, invitation: Invitation) -> str:
    host, guest = invitation.host, invitation.guest
    if current_downtime(state).open_talk_between(host, guest):
        return f"{host} would like to stoke their relationship with {guest} in this conversation"
    return f"{host} would like a scene with {guest}"


def _describe_relationship(state: State, invitation: Invitation) -> str:
    """What the guest is to the host, and may become, which the guest's player should know before they agree."""
    if not (bond := state.characters[invitation.host].relationships.get(invitation.guest)):
        return ""
    # In an ensemble, only the relationship with the first guest can change.
    becomes = None if current_downtime(state).talk_begun_by(invitation.host) else invitation.becomes
    turning = f", and would become their {becomes}" if becomes not in (None, bond.kind) else ""
    return f"{invitation.guest} is their {bond.kind}{turning}."


def invite(state: State, invitation: Invitation, company: list[str], play: Play) -> None:
    current_downtime(state).invitations.append(invitation)
    to = player_of(state, invitation.guest)
    play.headline(_describe_request(state, invitation), to=to)
    if felt := _describe_relationship(state, invitation):
        play.note(felt, to=to)
    if company:
        play.note(f"{join(company)} may be there too.", to=to)
    play.quote(invitation.framing, to=to, by=state.characters[invitation.host].player)
    play.note("You need no reason to pass, and the table will not hear of it.", to=to)


def cancel_request(state: State, invitation: Invitation, reason: str, play: Play) -> None:
    """Both players are told, in private."""
    current_downtime(state).invitations.remove(invitation)
    players = (state.characters[handle].player for handle in (invitation.host, invitation.guest))
    to = only(*(each for each in players if each in play.table.people), gms=False)
    play.note(f"{invitation.host}'s request for a scene with {invitation.guest} has lapsed, as {reason}.", to=to)


class Answer(SigmataAction):
    host: str
    guest: str
    accept: bool

    def apply(self, state: State, play: Play) -> None:
        downtime = current_downtime(state)
        invitation = next(i for i in downtime.invitations if (i.host, i.guest) == (self.host, self.guest))
        downtime.invitations.remove(invitation)
        host, guest, stoke = self.host, self.guest, Stoke(other=self.guest, becomes=invitation.becomes)
        if not self.accept:
            play.note(f"{guest} passes on {host}'s scene for now.", to=player_of(state, host))
            play.note("You passed. It has used nobody's stoke.", to=RECEIPT)
        elif talk := downtime.talk_begun_by(host):
            talk.members.append(guest)
            play.note(f"{guest} joins the conversation of {join(talk.members[:-1])}.")
        elif talk := downtime.open_talk_between(host, guest):
            talk.stokes[host] = stoke
            play.headline(f"{host} stokes their relationship with {guest}")
            play.quote(invitation.framing, by=state.characters[host].player)
        else:
            downtime.talks.append(Talk(members=[host, guest], stokes={host: stoke}))
            _begin_talk(state, invitation, play)


def _begin_talk(state: State, invitation: Invitation, play: Play) -> None:
    host, guest = state.characters[invitation.host], state.characters[invitation.guest]
    play.headline(f"{host.handle} and {guest.handle} talk")
    play.quote(invitation.framing, by=host.player)
    play.note("Play it out in prose. Either of you can end it at any moment, with “and Scene!”")
    play.tell(Conversation(f"{host.handle} and {guest.handle}"))
    play.tell(Ping((host.player, guest.player)))
    others = still_in_play(state, invitation.ensemble, play.table)
    for other in others:
        company = [each for each in (guest.handle, *others) if each != other]
        invite(state, invitation.model_copy(update={"guest": other, "ensemble": []}), company, play)


def invitation_decisions(state: State, table: Table) -> Iterator[Decision]:
    invitations = state.downtime.invitations if state.downtime else []
    for invitation in invitations:
        host, guest = invitation.host, invitation.guest
        player, request = state.characters[guest].player, _describe_request(state, invitation)
        theirs = [each for each in invitations if state.characters[each.guest].player == player]
        yield Decision(
            f"invitation {invitation.id} {guest}",
            f"Answer {host}" if len(state.played_by(player)) == 1 else f"{guest}: answer {host}",
            [player],
            partial(_answer, state, invitation, request),
            waits=request,
            default=partial(Answer, host=host, guest=guest, accept=False),
            consent=True,
            audience=only(player, gms=False),
            layout=Layout(inline=len(theirs) == 1),  # two pairs of Accept and Pass could not be told apart
        )


def _answer(state: State, invitation: Invitation, request: str) -> Steps:
    answer = partial(Answer, host=invitation.host, guest=invitation.guest)
    lines = [f"{request}.", _describe_relationship(state, invitation), invitation.framing and f"“{invitation.framing}”"]
    answers = [Option(answer(accept=True), "Accept"), Option(answer(accept=False), "Pass")]
    return choose("\n".join(filter(None, lines)), answers)
