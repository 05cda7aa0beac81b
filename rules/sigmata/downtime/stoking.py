"""Stoking a relationship: one scene in each downtime, after which it can be invoked again, or has changed."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from rules.core.actions import Play
from rules.core.decisions import Decision, Layout, Option
from rules.core.errors import RuleError
from rules.core.events import RECEIPT
from rules.core.inputs import Input
from rules.core.names import Prose, join
from rules.core.table import Table
from rules.sigmata.actions import (
    CharacterAction,
    Context,
    SigmataAction,
    character_form,
    handles,
    other_handles,
    own_characters,
    own_decision,
)
from rules.sigmata.characters.character import Bond, Character
from rules.sigmata.downtime.invitations import (
    NO_DOWNTIME,
    cancel_request,
    current_downtime,
    invite,
    player_of,
    still_in_play,
)
from rules.sigmata.relationships.choosing import BOND_OPTIONS
from rules.sigmata.state import Invitation, State, Stoke, Talk

MOST_OTHERS = 6


def cannot_stoke(state: State, character: Character) -> str | None:
    if state.downtime is None:
        return NO_DOWNTIME
    if state.downtime.has_stoked(character.handle):
        return f"{character.handle} has had their stoke for this downtime."
    return None


def partners(context: Context) -> Iterator[Option[str]]:
    for character in own_characters(context):
        for other in other_handles(context):
            if bond := character.relationships.get(other):
                yield Option(other, other, f"{bond.kind}, invoked" if bond.invoked else bond.kind)


def _bystanders(context: Context) -> list[str]:
    return [each for each in other_handles(context) if each != context.given.get("other")]


def _needs_a_scene(context: Context) -> bool:
    return not current_downtime(context.state).open_talk_between(context.given["who"], context.given["other"])


class StokeRelationship(CharacterAction):
    """Asks the other's player for a scene, or to use the conversation that the two are already in."""

    other: Annotated[str, Input("With whom", partners, name="character", first=True)]
    becomes: Annotated[Bond | None, Input("What it changes to, if anything", BOND_OPTIONS)] = None
    ensemble: Annotated[
        list[str], Input("Others to invite", _bystanders, name="also", when=_needs_a_scene, most=MOST_OTHERS)
    ] = []
    framing: Annotated[
        Prose, Input("The scene you have in mind", name="text", hint="Where you are, and what it is about")
    ] = ""

    def obstacle(self, state: State, character: Character) -> str | None:
        other = state.character(self.other)
        if obstacle := cannot_stoke(state, character):
            return obstacle
        if other.handle not in character.relationships:
            return f"{character.handle} has no relationship with {other.handle}. Use /relationship set."
        return None

    def act(self, state: State, character: Character, play: Play) -> None:
        downtime = current_downtime(state)
        guest, *others = (state.character_in_play(typed, play.table) for typed in (self.other, *self.ensemble))
        ensemble = list(dict.fromkeys(each.handle for each in others if each not in (character, guest)))
        if len(ensemble) > MOST_OTHERS:
            raise RuleError(f"An ensemble can take {MOST_OTHERS} more characters at most.")
        if ensemble and downtime.open_talk_between(character.handle, guest.handle):
            raise RuleError(f"{character.handle} and {guest.handle} are already in a conversation. Leave out “also”.")
        for earlier in [each for each in downtime.invitations if each.host == character.handle]:
            downtime.invitations.remove(earlier)
            to = player_of(state, earlier.guest)
            play.note(f"{character.handle}'s earlier request for a scene needs no answer now.", to=to)
        invitation = Invitation(
            id=play.id,
            host=character.handle,
            guest=guest.handle,
            framing=self.framing,
            becomes=self.becomes,
            ensemble=ensemble,
        )
        invite(state, invitation, ensemble, play)
        play.note(f"I have asked {guest.handle}'s player in private, and will tell you the answer.", to=RECEIPT)


def who_can_wrap(state: State, talk: Talk, table: Table) -> list[int]:
    if talk.wrapped:
        return []
    return [state.characters[handle].player for handle in still_in_play(state, talk.members, table)] + table.gms


class Wrap(SigmataAction):
    host: Annotated[str | None, Input("Who began it, if you are in several", handles, name="character")] = None

    def apply(self, state: State, play: Play) -> None:
        talks = [talk for talk in current_downtime(state).talks if play.actor in who_can_wrap(state, talk, play.table)]
        if self.host:
            handle = state.character(self.host).handle
            talks = [t for t in talks if t.members[0] == handle] or [t for t in talks if handle in t.members]
        if not talks:
            raise RuleError("There is no open conversation for you to wrap up.")
        if len(talks) > 1:
            hosts = join((talk.members[0] for talk in talks), "or")
            raise RuleError(f"Several conversations are open. Name the character who began yours: {hosts}.")
        wrap_up(state, talks[0], play)


def wrap_up(state: State, talk: Talk, play: Play) -> None:
    if talk.wrapped:
        return
    talk.wrapped = True
    for each in list(current_downtime(state).invitations):
        if each.host == talk.members[0] or {each.host, each.guest} <= set(talk.members):
            cancel_request(state, each, "the conversation is over", play)
    play.headline(f"{join(talk.members)} finish talking")
    for handle in still_in_play(state, list(talk.stokes), play.table):
        _renew(state, handle, talk.stokes[handle], play)


def _renew(state: State, handle: str, stoke: Stoke, play: Play) -> None:
    bond = state.characters[handle].relationships[stoke.other]
    if stoke.becomes not in (None, bond.kind):
        play.note(f"{stoke.other} was {handle}'s {bond.kind}, and is now their {stoke.becomes}.")
    bond.kind, bond.invoked = stoke.becomes or bond.kind, False
    play.note(f"{handle} can invoke their {bond.kind}, {stoke.other}, again.")


def settle_stoking(state: State, play: Play) -> None:
    """No request or conversation stays open for a character who has left play."""
    if not (downtime := state.downtime):
        return
    for invitation in list(downtime.invitations):
        if len(still_in_play(state, [invitation.host, invitation.guest], play.table)) < 2:
            cancel_request(state, invitation, "one of them has left", play)
    for talk in downtime.talks:
        if len(still_in_play(state, talk.members, play.table)) < 2:
            wrap_up(state, talk, play)


def stoking_decisions(state: State, table: Table) -> Iterator[Decision]:
    if not (downtime := state.downtime):
        return
    for talk in downtime.talks:
        if who := who_can_wrap(state, talk, table):
            host = talk.members[0]
            label = "and Scene!" if len(downtime.talks) == 1 else f"and Scene! ({host})"
            yield Decision(f"wrap {downtime.id} {host}", label, who, Wrap(host=host))
    for character in state.in_play(table):
        handle = character.handle
        related = [each.handle for each in state.in_play(table) if each.handle in character.relationships]
        if cannot_stoke(state, character) or not related:
            continue
        steps = partial(character_form, StokeRelationship, state, table, character, "Ask for a scene", _about_asking)
        has_asked = any(each.host == handle for each in downtime.invitations)
        advice = "" if has_asked else f"It is downtime: {handle} may ask someone for a scene."
        yield own_decision(character, f"stoke {downtime.id} {handle}", "stoke", steps(), suggests=advice)
        if present := [each for each in related if downtime.open_talk_between(handle, each)]:
            key = f"stoke too {downtime.id} {handle}"
            too = steps(other=present[0]) if len(present) == 1 else steps()
            yield own_decision(character, key, "stoke too", too, layout=Layout(listed=False))


def _about_asking(context: Context) -> str:
    other = context.given.get("other", "them")
    return f"I will ask {other} in private. If they agree, it uses your one stoke of this downtime."
