"""A GM answers a request, and the table sees what comes of it."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from rules.core.actions import Play
from rules.core.decisions import Box, Decision, Steps, choose, fill
from rules.core.errors import RuleError
from rules.core.events import GMS
from rules.core.forms import form
from rules.core.inputs import Input
from rules.core.names import TITLE_LENGTH, Prose, Title, unused
from rules.the_signal.actions import Context, SignalAction, by_id
from rules.the_signal.buttons import Branches, for_gms, gm_tool
from rules.the_signal.characters.character import Character, Memo
from rules.the_signal.loyalties.consent import AskToFrame
from rules.the_signal.pull_strings.costs import cost_of
from rules.the_signal.pull_strings.requests import summary
from rules.the_signal.pull_strings.standing_and_favours import change_resource, is_on_record, resource_for
from rules.the_signal.state import COMMISSION, FACTION, Outcome, Request, State

MOST_OUTCOMES = 12


def _close(state: State, request: Request, verdict: str, reply: str, play: Play) -> Character:
    state.desk.requests.remove(request)
    state.desk.consents = [each for each in state.desk.consents if each.id != request.id]
    character = state.characters[request.character]
    play.headline(f"{character.name}'s request is {verdict}", to=character.player_and_gms)
    play.note(request.want, to=character.player_and_gms, by=character.player)
    play.quote(reply, to=character.player_and_gms)
    return character


def _announce(state: State, title: str, text: str, outcome: Outcome, play: Play) -> None:
    """The same for a player's doing as for the GM's."""
    title = unused(title, state.outcomes)
    state.outcomes = dict([*state.outcomes.items(), (title, outcome)][-MOST_OUTCOMES:])
    play.headline(title, "mixed")
    play.quote(text)
    play.note(f"Arranged by {outcome.credited}." if outcome.credited else "Somebody arranged this.")


class Grant(SignalAction):
    """With no title, the table sees nothing of it."""

    seat = "gm"

    request: int
    title: Title | None = None
    text: Prose = ""
    reply: Prose = ""

    def apply(self, state: State, play: Play) -> None:
        request = by_id(state.desk.requests, self.request)
        if request.frame and not request.frame_agreed:
            raise RuleError(f"{request.frame}'s player has not agreed to be framed.")
        if not self.title and (is_on_record(request) or request.clue or self.text):
            raise RuleError("The table will hear of this one, so it needs a headline.")
        name = _close(state, request, "granted", self.reply, play).name
        if self.title:
            source = (state.dossiers[name].loyalty or "a faction") if request.source == FACTION else request.source
            official = f"{name}, through the Commission" if request.source == COMMISSION else name
            outcome = Outcome(
                credited=official if is_on_record(request) else None,
                arranger=name,
                truth=f"{name} arranged it through {source}: {request.want}",
                planted=request.clue,
            )
            _announce(state, self.title, self.text, outcome, play)


class Refuse(SignalAction):
    seat = "gm"

    request: int
    reply: Annotated[Prose, Input("Why", hint="What they paid comes back")] = ""

    def apply(self, state: State, play: Play) -> None:
        request = by_id(state.desk.requests, self.request)
        if request.frame and state.desk.awaits_consent(request):
            framed = state.characters[request.frame]
            play.note(f"The question of framing {framed.name} is withdrawn.", to=framed.player_and_gms)
        character = _close(state, request, "refused", self.reply, play)
        change_resource(state, character, resource_for(request.source), cost_of(request), play)


class Announce(SignalAction):
    """Something arranged by one of the GM's own people, so that no outcome need be a player's."""

    seat = "gm"
    done_in_secret = True

    title: Annotated[Title, Input("Its headline")]
    text: Annotated[Prose, Input("What the table sees happen")] = ""
    truth: Annotated[Memo, Input("Who really arranged it", hint="Shown to you when someone Digs")] = ""

    def apply(self, state: State, play: Play) -> None:
        truth = self.truth or "No player arranged it."
        _announce(state, self.title, self.text, Outcome(truth=truth), play)
        play.note(f"{self.title}: {truth}", to=GMS)


def decisions(context: Context) -> Iterator[Decision]:
    for request in context.state.desk.requests:
        if context.state.characters[request.character].player in context.table.people:
            yield _request(context, request)


def _request(context: Context, request: Request) -> Decision:
    branches, asking = Branches(), context.state.desk.awaits_consent(request)
    if not request.frame or request.frame_agreed:
        branches["Grant"] = partial(_grant, request)
    elif not asking:
        branches[f"Ask {request.frame}'s player"] = form(AskToFrame, context, "Ask about framing", request=request.id)
    branches["Refuse"] = form(Refuse, context, "Refuse the request", request=request.id)
    return for_gms(
        context,
        f"request {request.id} {' '.join(branches)}",
        f"Request: {request.character}",
        partial(choose, summary(request), branches),
        "" if asking else f"an answer to {request.character}'s request",
    )


def _grant(request: Request) -> Steps:
    public = is_on_record(request) or bool(request.clue)
    hint = "" if public else "Leave it empty if the table would see nothing"
    typed = yield from fill(
        f"Grant {request.character}'s request",
        Box("title", "Headline for the table", TITLE_LENGTH, required=public, hint=hint),
        Box("text", "What the table sees happen", required=False),
        Box("reply", "For their player alone", required=False),
    )
    return Grant(request=request.id, title=typed.pop("title") or None, **typed)


def extras(context: Context) -> Iterator[Decision]:
    yield gm_tool(context, "Announce an outcome", form(Announce, context, "An arranged outcome"))
