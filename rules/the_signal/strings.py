"""Pull Strings: asking, paying, and what the table sees come of it."""

from rules.core.actions import Play
from rules.core.errors import RuleError
from rules.core.events import GMS
from rules.core.names import Prose, Title, pick, unused
from rules.the_signal.acting import CharacterAction, SignalAction, by_id
from rules.the_signal.character import COSTS, Character, Dossier, Memo, Size, written
from rules.the_signal.contacts import SOURCES
from rules.the_signal.state import COMMISSION, FACTION, Outcome, Request, State
from rules.the_signal.tracks import pay

MOST_PENDING = 5
MOST_OUTCOMES = 12


def sources(dossier: Dossier) -> list[str]:
    return [COMMISSION, *([FACTION] if dossier.loyalty else []), *dossier.contacts]


def out_of_reach(dossier: Dossier, source: str, cost: int) -> str:
    """Why a request of this cost cannot be made, if there is a reason."""
    if source not in sources(dossier):
        return "Only a character with a Secret Loyalty has a faction to ask."
    if (contact := dossier.contacts.get(source)) and cost > COSTS[contact.reach]:
        return f"{source} handles only {contact.reach.title()} requests, and a false clue makes one a size larger."
    purse, held = ("Standing", dossier.standing) if source == COMMISSION else ("Favours", dossier.favours)
    return f"That costs {cost} in {purse}, and you have {held}." if cost > held else ""


def too_many_pending(state: State, character: Character) -> str:
    pending = sum(each.character == character.name for each in state.desk.requests)
    return f"{character.name} has {pending} requests waiting for a GM already." if pending >= MOST_PENDING else ""


def summary(request: Request) -> str:
    source = "their faction" if request.source == FACTION else request.source
    record = "on record" if request.attributed else "unattributed"
    lines = [f"{request.character} asks {source} ({request.size.title()}, {record}): {request.want}"]
    if request.clue:
        lines.append(f"False clue: {request.clue}")
    if request.frame:
        lines.append(f"It frames {request.frame}, whose player {'agrees' if request.frame_agreed else 'must agree'}.")
    return "\n".join(lines)


class PullStrings(CharacterAction):
    source: str
    size: Size
    want: Memo
    credit: bool = False
    clue: Memo = ""
    frame: str | None = None

    def obstacle(self, state: State, character: Character) -> str:
        return too_many_pending(state, character)

    def act(self, state: State, character: Character, play: Play) -> None:
        dossier = state.dossiers[character.name]
        framed = state.in_play(self.frame, play.table).name if self.frame else None
        if framed == character.name:
            raise RuleError(f"{character.name} can only frame someone else.")
        request = Request(
            id=play.id,
            character=character.name,
            source=pick(self.source, SOURCES | {name: name for name in dossier.contacts}, "someone you can ask"),
            size=self.size,
            want=written(self.want, "what you want"),
            credit=self.credit,
            clue=self.clue or (f"It points to {framed}." if framed else ""),
            frame=framed,
        )
        if obstacle := out_of_reach(dossier, request.source, request.cost):
            raise RuleError(obstacle)
        state.desk.requests.append(request)
        play.headline(f"{character.name} pulls strings", to=character.confidants)
        play.note(summary(request), to=character.confidants)
        pay(state, character, request.purse, -request.cost, play)


def _close(state: State, request: Request, verdict: str, reply: str, play: Play) -> Character:
    state.desk.requests.remove(request)
    state.desk.consents = [each for each in state.desk.consents if each.id != request.id]
    character = state.characters[request.character]
    play.headline(f"{character.name}'s request is {verdict}", to=character.confidants)
    play.note(request.want, to=character.confidants)
    play.quote(reply, to=character.confidants)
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
        if not self.title and (request.attributed or request.clue or self.text):
            raise RuleError("The table will hear of this one, so it needs a headline.")
        name = _close(state, request, "granted", self.reply, play).name
        if self.title:
            source = state.dossiers[name].loyalty or "a faction" if request.source == FACTION else request.source
            official = f"{name}, through the Commission" if request.source == COMMISSION else name
            outcome = Outcome(
                credited=official if request.attributed else None,
                arranger=name,
                truth=f"{name} arranged it through {source}: {request.want}",
                planted=request.clue,
            )
            _announce(state, self.title, self.text, outcome, play)


class Refuse(SignalAction):
    seat = "gm"

    request: int
    reply: Prose = ""

    def apply(self, state: State, play: Play) -> None:
        request = by_id(state.desk.requests, self.request)
        if request.frame and any(each.id == request.id for each in state.desk.consents):
            framed = state.characters[request.frame]
            play.note(f"The question of framing {framed.name} is withdrawn.", to=framed.confidants)
        pay(state, _close(state, request, "refused", self.reply, play), request.purse, request.cost, play)


def drop_frame(state: State, request: Request, play: Play) -> None:
    """The request goes on without its false clue, whose price comes back."""
    character = state.characters[request.character]
    play.note(f"{request.frame} will not be framed. The request goes on with no false clue.", to=character.confidants)
    request.frame, request.clue = None, ""
    pay(state, character, request.purse, 1, play)


class Announce(SignalAction):
    """Something arranged by one of the GM's own people, so that no outcome need be a player's."""

    seat = "gm"

    title: Title
    text: Prose = ""
    truth: Memo = ""

    def apply(self, state: State, play: Play) -> None:
        truth = self.truth or "No player arranged it."
        _announce(state, self.title, self.text, Outcome(truth=truth), play)
        play.note(f"{self.title}: {truth}", to=GMS)
