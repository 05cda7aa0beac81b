"""What happens to a character only if their player agrees: exposure, conflict, framing and death."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, Literal

from rules.core.actions import Play
from rules.core.decisions import Decision, Layout, choose, confirm
from rules.core.errors import RuleError
from rules.core.events import only
from rules.core.inputs import Input
from rules.the_signal.actions import CharacterAction, Context, GmAction, SignalAction, by_id, others_characters
from rules.the_signal.buttons import Branches, for_player
from rules.the_signal.characters.character import Character, Memo, not_blank
from rules.the_signal.pull_strings.clues import drop_frame
from rules.the_signal.state import Consent, ConsentKind, State

_PROPOSALS: dict[ConsentKind, str] = {
    "expose": "{asker} exposing {asked}",
    "conflict": "serious conflict between {asker} and {asked}",
    "frame": "a false clue that points to {asked}",
    "death": "the death of {asked}",
}


def proposal(consent: Consent) -> str:
    return _PROPOSALS[consent.kind].format(asker=consent.asker, asked=consent.asked)


def _ask(state: State, consent: Consent, play: Play) -> None:
    if consent.kind != "frame" and any(proposal(each) == proposal(consent) for each in state.desk.consents):
        raise RuleError(f"{consent.asked}'s player has been asked, and has yet to answer.")
    state.desk.consents.append(consent)
    audience = state.characters[consent.asked].player_and_gms
    play.headline(f"A question for {consent.asked}'s player", to=audience)
    play.note(
        f"Out of character: do you agree to {proposal(consent)}? You may decline without saying why.", to=audience
    )
    play.quote(consent.text, to=audience)


class AskConsent(CharacterAction):
    """It goes the same way whether or not there is anything to expose."""

    kind: Literal["expose", "conflict"]
    character: Annotated[str, Input("Whose player you ask", others_characters, hint="They will know that it is you")]
    text: Annotated[Memo, Input("What you have in mind")]

    def act(self, state: State, character: Character, play: Play) -> None:
        other = state.in_play(self.character, play.table)
        if other.player == character.player:
            raise RuleError(f"{other.name} is your own character, so there is nobody to ask.")
        text = not_blank(self.text, "what you have in mind")
        _ask(state, Consent(id=play.id, kind=self.kind, asker=character.name, asked=other.name, text=text), play)
        play.note(f"I have asked {other.name}'s player in private.", to=only(character.player, gms=False))


class AskToFrame(SignalAction):
    """In the GM's own words, since the framer's might give them away."""

    seat = "gm"

    request: int
    text: Annotated[Memo, Input("What would point to them", hint="They read this, so do not give the framer away")] = ""

    def apply(self, state: State, play: Play) -> None:
        request = by_id(state.desk.requests, self.request)
        if not request.frame or request.frame_agreed or state.desk.awaits_consent(request):
            raise RuleError("There is nobody left to ask about that request.")
        _ask(state, Consent(id=request.id, kind="frame", asker=None, asked=request.frame, text=self.text), play)


class AskDeath(GmAction):
    text: Annotated[Memo, Input("How it would happen")] = ""

    def act(self, state: State, character: Character, play: Play) -> None:
        _ask(state, Consent(id=play.id, kind="death", asker=None, asked=character.name, text=self.text), play)


class AnswerConsent(CharacterAction):
    consent: int
    agree: bool

    def act(self, state: State, character: Character, play: Play) -> None:
        consent = by_id((each for each in state.desk.consents if each.asked == character.name), self.consent)
        conclude_consent(state, consent, play, agreed=self.agree)


def conclude_consent(state: State, consent: Consent, play: Play, *, agreed: bool) -> None:
    state.desk.consents.remove(consent)
    asked = state.characters[consent.asked]
    players = [state.characters[name].player for name in (consent.asker, consent.asked) if name]
    play.note(f"{'Agreed' if agreed else 'Not agreed'}: {proposal(consent)}.", to=only(*players, gms=True))
    if consent.kind == "death" and agreed:
        asked.leave("dead", "", play)
    elif consent.kind == "frame":
        request = by_id(state.desk.requests, consent.id)
        request.frame_agreed = agreed
        if not agreed:
            drop_frame(state, request, play)


def decisions(context: Context) -> Iterator[Decision]:
    return (_consent(each, context.state.characters[each.asked]) for each in context.state.desk.consents)


def _consent(consent: Consent, asked: Character) -> Decision:
    yes, no = (AnswerConsent(who=asked.name, consent=consent.id, agree=agree) for agree in (True, False))
    branches: Branches = {"Agree": yes, "Decline": no}
    if consent.kind == "death":
        branches["Agree"] = partial(confirm, f"This ends {asked.name}'s story.", "Die", yes)
    return for_player(
        asked,
        f"consent {consent.id}",
        "Agree or decline",
        partial(choose, f"Do you agree to {proposal(consent)}?\n{consent.text}", branches),
        waits=f"an answer about {proposal(consent)}",
        default=lambda: no,
        consent=True,
        layout=Layout(inline=True),
    )
