"""Secret Loyalties: applications, orders, and acts against the team. The table hears none of it."""

from pydantic import Field

from rules.core.actions import Play
from rules.core.errors import RuleError
from rules.core.events import GMS
from rules.core.names import Prose, Title, count, fold
from rules.the_signal.acting import CharacterAction, GmAction, SignalAction, by_id
from rules.the_signal.character import WISHES, Character, Memo, Orders, Wish, written
from rules.the_signal.state import Betrayal, State
from rules.the_signal.tracks import pay
from rules.the_signal.trust import ChangeTrust

AGENCIES: dict[str, str] = {"american": WISHES["american"], "soviet": WISHES["soviet"]}
MOST_FAVOURS = 5
MOST_UNANNOUNCED = 5


def _no_loyalty(state: State, character: Character) -> str:
    return "" if state.dossiers[character.name].loyalty else f"{character.name} has no Secret Loyalty."


def _open_orders(state: State, character: Character) -> Orders:
    if orders := state.dossiers[character.name].orders:
        return orders
    raise RuleError(f"{character.name} has no open orders.")


class Apply(CharacterAction):
    wish: Wish
    motive: Memo = ""

    def obstacle(self, state: State, character: Character) -> str:
        loyalty = state.dossiers[character.name].loyalty
        return f"{character.name} already serves {loyalty}. Only a GM can change that." if loyalty else ""

    def act(self, state: State, character: Character, play: Play) -> None:
        dossier, audience = state.dossiers[character.name], character.confidants
        dossier.wish, dossier.motive, dossier.applying = self.wish, self.motive, self.wish != "none"
        play.headline(f"{character.name}'s application", to=audience)
        play.note(f"{WISHES[self.wish]}.{' A GM will answer in private.' * dossier.applying}", to=audience)
        play.quote(self.motive, to=audience)


class GrantLoyalty(GmAction):
    loyalty: Title
    text: Prose = ""

    @staticmethod
    def obstacle(state: State, character: Character) -> str:
        dossier, cap = state.dossiers[character.name], state.house.loyalties
        if dossier.wish == "none":
            return f"{character.name}'s player has not opted in. They can with /loyalty apply."
        if not dossier.loyalty and len(state.loyal) >= cap:
            return f"The cast is at its cap of {cap} Secret Loyalties. /campaign settings raises it, in public."
        return ""

    def act(self, state: State, character: Character, play: Play) -> None:
        if fold(self.loyalty) in ("none", "discretion", fold(WISHES["none"]), fold(WISHES["discretion"])):
            raise RuleError("Name whom they serve. For no loyalty, use /loyalty decline.")
        dossier = state.dossiers[character.name]
        dossier.loyalty, dossier.applying = AGENCIES.get(fold(self.loyalty), self.loyalty), False
        play.headline(f"{character.name} serves {dossier.loyalty}", to=character.confidants)
        play.quote(self.text, to=character.confidants)
        play.note("Keep it from the other players, even out of character.", to=character.confidants)


class DeclineLoyalty(GmAction):
    """Turns an application down, or ends a loyalty."""

    text: Prose = ""

    def obstacle(self, state: State, character: Character) -> str:
        return f"{character.name} has asked for no loyalty." if state.dossiers[character.name].wish == "none" else ""

    def act(self, state: State, character: Character, play: Play) -> None:
        dossier = state.dossiers[character.name]
        dossier.loyalty, dossier.applying, dossier.orders = None, False, None
        play.headline(f"{character.name} serves only the Commission", to=character.confidants)
        play.quote(self.text, to=character.confidants)
        play.note("They play on as they are, and /character edit can revise them.", to=character.confidants)


def orders_due(state: State, character: Character) -> bool:
    briefed = state.desk.briefed.get(character.name, 0) >= state.chapter
    return state.in_chapter and not briefed and not SendOrders.obstacle(state, character)


class SendOrders(GmAction):
    text: Memo
    favours: int = Field(default=1, ge=0, le=MOST_FAVOURS)

    @staticmethod
    def obstacle(state: State, character: Character) -> str:
        if state.dossiers[character.name].orders:
            return f"{character.name} has open orders. Close them first with /loyalty close."
        return _no_loyalty(state, character)

    def act(self, state: State, character: Character, play: Play) -> None:
        dossier, text, chapter = state.dossiers[character.name], written(self.text, "the orders"), state.coming_chapter
        dossier.orders = Orders(id=play.id, chapter=chapter, text=text, favours=self.favours)
        state.desk.briefed[character.name] = chapter
        play.headline(f"Orders for {character.name}, chapter {chapter}", to=character.confidants)
        play.quote(text, to=character.confidants)
        play.note(f"From {dossier.loyalty}, for {count(self.favours, 'Favour')}.", to=character.confidants)


class SkipOrders(GmAction):
    def act(self, state: State, character: Character, play: Play) -> None:
        state.desk.briefed[character.name] = state.coming_chapter
        play.note(f"{character.name} gets no orders this chapter.", to=GMS)


class ReportOrders(CharacterAction):
    """A claim to have completed them goes to a GM. Ignoring them needs nobody's leave."""

    completed: bool
    against: bool = False
    text: Memo = ""

    def obstacle(self, state: State, character: Character) -> str:
        orders = state.dossiers[character.name].orders
        if orders and orders.reported:
            return f"{character.name} has reported, and a GM has yet to answer."
        return "" if orders else f"{character.name} has no open orders."

    def act(self, state: State, character: Character, play: Play) -> None:
        orders = _open_orders(state, character)
        if self.completed:
            orders.reported, orders.report = True, self.text
            play.headline(f"{character.name} reports the orders carried out", to=character.confidants)
            play.quote(self.text, to=character.confidants)
        else:
            CloseOrders(completed=False, text=self.text).act(state, character, play)
        if self.against:
            Betray(text=orders.text).act(state, character, play)


class CloseOrders(GmAction):
    completed: bool
    text: Prose = ""

    def act(self, state: State, character: Character, play: Play) -> None:
        orders, audience = _open_orders(state, character), character.confidants
        state.dossiers[character.name].orders = None
        play.headline(f"{character.name}'s orders are {'completed' if self.completed else 'ignored'}", to=audience)
        play.note(orders.text, to=audience)
        play.quote(self.text, to=audience)
        if self.completed:
            pay(state, character, "favours", orders.favours, play)
        else:
            play.note("Any consequences are for the GM to bring.", to=audience)


class Betray(CharacterAction):
    gm_may = True

    text: Memo = ""

    def obstacle(self, state: State, character: Character) -> str:
        return _no_loyalty(state, character)

    def act(self, state: State, character: Character, play: Play) -> None:
        if sum(each.character == character.name for each in state.desk.betrayals) >= MOST_UNANNOUNCED:
            raise RuleError(f"A GM has {MOST_UNANNOUNCED} of {character.name}'s acts still to announce.")
        state.desk.betrayals.append(Betrayal(id=play.id, character=character.name, text=self.text))
        play.headline(f"{character.name} acts against the team", to=character.confidants)
        play.quote(self.text, to=character.confidants)
        play.note("The pool loses a token when a GM announces it. Nobody is named.", to=character.confidants)


class AnnounceBetrayal(SignalAction):
    seat = "gm"

    betrayal: int
    counts: bool = True

    def apply(self, state: State, play: Play) -> None:
        betrayal = by_id(state.desk.betrayals, self.betrayal)
        state.desk.betrayals.remove(betrayal)
        if self.counts and state.trust:
            ChangeTrust(gain=False, reason=f"{betrayal.character} acted against the team.").apply(state, play)
        else:
            play.note(f"{betrayal.character}'s act costs no Trust, and the table hears nothing.", to=GMS)
