"""A request: asking for help, and paying for it."""

from collections.abc import Iterator
from typing import Annotated

from rules.core.actions import Play
from rules.core.decisions import Decision, Option
from rules.core.errors import RuleError, refuse_if
from rules.core.forms import form
from rules.core.inputs import Input
from rules.core.names import count, pick
from rules.the_signal.actions import CharacterAction, Context, able, acting_as, others_characters, own_dossiers
from rules.the_signal.buttons import own_decision
from rules.the_signal.characters.character import Character, Dossier, Memo, Size, not_blank
from rules.the_signal.pull_strings.clues import FALSE_CLUE_COST
from rules.the_signal.pull_strings.contacts import SOURCES, beyond_reach
from rules.the_signal.pull_strings.costs import COSTS, SUCH_AS, cost_of
from rules.the_signal.pull_strings.standing_and_favours import change_resource, is_on_record, resource_for
from rules.the_signal.state import COMMISSION, FACTION, Request, State

MOST_PENDING = 5


def sources(dossier: Dossier) -> list[str]:
    return [COMMISSION, *([FACTION] if dossier.loyalty else []), *dossier.contacts]


def cannot_ask(dossier: Dossier, source: str, cost: int) -> str:
    """Why a request of this cost cannot be made, if there is a reason."""
    if source not in sources(dossier):
        return "Only a character with a Secret Loyalty has a faction to ask."
    if reason := beyond_reach(dossier, source, cost):
        return reason
    resource, held = ("Standing", dossier.standing) if source == COMMISSION else ("Favours", dossier.favours)
    return f"That costs {cost} in {resource}, and you have {held}." if cost > held else ""


def summary(request: Request) -> str:
    source = "their faction" if request.source == FACTION else request.source
    record = "on record" if is_on_record(request) else "unattributed"
    lines = [f"{request.character} asks {source} ({request.size.title()}, {record}): {request.want}"]
    if request.clue:
        lines.append(f"False clue: {request.clue}")
    if request.frame:
        lines.append(f"It frames {request.frame}, whose player {'agrees' if request.frame_agreed else 'must agree'}.")
    return "\n".join(lines)


def _terms(dossier: Dossier, source: str) -> str:
    if contact := dossier.contacts.get(source):
        return f"takes Favours, for {contact.reach.title()} requests at most"
    return "takes Standing, and is on record" if source == COMMISSION else "takes Favours"


def _affordable_sources(context: Context) -> Iterator[Option[str]]:
    for dossier in own_dossiers(context):
        for source in sources(dossier):
            if not cannot_ask(dossier, source, COSTS["minor"]):
                yield Option(source, source, _terms(dossier, source))


def _can_afford(context: Context, cost: int) -> bool:
    return any(not cannot_ask(dossier, context.given["source"], cost) for dossier in own_dossiers(context))


def _affordable_sizes(context: Context) -> list[Option[Size]]:
    return [
        Option(size, size.title(), f"{cost}, for {SUCH_AS[size]}")
        for size, cost in COSTS.items()
        if _can_afford(context, cost)
    ]


def _can_plant(context: Context) -> bool:
    return _can_afford(context, COSTS[context.given["size"]] + FALSE_CLUE_COST)


class PullStrings(CharacterAction):
    source: Annotated[
        str, Input("Which source: the Commission, your faction or a contact", _affordable_sources, first=True)
    ]
    size: Annotated[Size, Input("Which size. Minor costs 1, Significant 2 and Major 3", _affordable_sizes, first=True)]
    want: Annotated[Memo, Input("What you want")]
    credit: Annotated[
        bool, Input("Have unofficial help put down to you", when=lambda context: context.given["source"] != COMMISSION)
    ] = False
    clue: Annotated[Memo, Input("A false clue to plant, for one more", when=_can_plant)] = ""
    frame: Annotated[
        str | None,
        Input("A character for the false clue to point to, if their player agrees", others_characters, when=_can_plant),
    ] = None

    @staticmethod
    def obstacle(state: State, character: Character) -> str:
        pending = sum(each.character == character.name for each in state.desk.requests)
        return f"{character.name} has {pending} requests waiting for a GM already." if pending >= MOST_PENDING else ""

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
            want=not_blank(self.want, "what you want"),
            credit=self.credit,
            clue=self.clue or (f"It points to {framed}." if framed else ""),
            frame=framed,
        )
        refuse_if(cannot_ask(dossier, request.source, cost_of(request)))
        state.desk.requests.append(request)
        play.headline(f"{character.name} pulls strings", to=character.player_and_gms)
        play.note(summary(request), to=character.player_and_gms)
        change_resource(state, character, resource_for(request.source), -cost_of(request), play)


def extras(context: Context) -> Iterator[Decision]:
    for character in able(context, PullStrings.obstacle):
        if any(_affordable_sources(acting_as(context, character))):
            steps = form(PullStrings, context, "Pull Strings", _price, who=character.name)
            yield own_decision(context, character, "Pull Strings", steps)


def _price(context: Context) -> str:
    (dossier,) = own_dossiers(context)
    held = f"You have Standing {dossier.standing} and Favours {dossier.favours}."
    if not (size := context.given.get("size")):
        return held
    source, cost = context.given["source"], COSTS[size]
    price = f"{cost} Standing, and goes on record" if source == COMMISSION else count(cost, "Favour")
    whom = {COMMISSION: "the Commission", FACTION: "your faction"}.get(source, source)
    return f"{held} You ask {whom} for something {size.title()}, such as {SUCH_AS[size]}. It costs {price}."
