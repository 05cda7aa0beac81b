"""A character is offered to another player, who accepts or declines."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, Any

from rules.core.actions import Play
from rules.core.decisions import Decision, Layout, Option, choose
from rules.core.errors import RuleError
from rules.core.events import GMS, RECEIPT, Ping, Reminder, only
from rules.core.inputs import Input, InputContext
from rules.core.references import NOBODY
from rules.core.table import Table
from rules.core.transfers.roster import Roster, RosterAction, roster_of, tell_secrets, transfer
from rules.core.transfers.state import HasTransfers, Loan, Offer


def _offerable(context: InputContext[Any]) -> list[str]:
    return roster_of(context).offerable(context.state, context.table, context.person or context.table.gms[0])


def _receivers(context: InputContext[Any]) -> list[Option[int]]:
    able = roster_of(context).receivers(context.state, context.table, context.given["character"])
    return [Option(person, name) for name, person in context.table.by_name.items() if person in able]


def _has_an_owner(context: InputContext[Any]) -> bool:
    return roster_of(context).owners(context.state)[context.given["character"]] != NOBODY


class OfferCharacter(RosterAction):
    character: Annotated[str, Input("Which one", _offerable, first=True)]
    player: Annotated[int, Input("Who takes them on. They are asked first", _receivers, person=True)]
    loan: Annotated[bool, Input("Only until their own player is back", when=_has_an_owner)] = False

    def apply(self, state: HasTransfers, play: Play) -> None:
        name, table = self.roster.named(state, self.character), play.table
        player, owner = self.roster.players(state)[name], self.roster.owners(state)[name]
        self._check(state, name, player, owner, play)
        offer = Offer(id=play.id, by=play.actor, player=player, receiver=self.player)
        if self.loan and self.player != owner:
            offer.loan = Loan(lender=owner, borrower=self.player)
        if self.player == play.actor:  # there is nobody to ask
            _complete(self.roster, state, name, offer, play)
            return
        state.transfers.offers[name] = offer
        play.announce()
        # The table hears of it, since the receiver may be someone whom the bot cannot DM.
        play.note(f"{table.called(self.player)} is asked to take on {name}, {_terms(offer, table)}.")
        play.tell(Ping((self.player, player)))
        play.tell(Reminder())
        play.note(_question(name, offer, table), to=only(self.player, gms=False))
        if secrets := list(self.roster.secrets(state, name)):
            heading = f"If {table.called(self.player)} accepts {name}, they learn this:"
            tell_secrets(secrets, heading, play, GMS, owner=owner)
        else:
            play.note(f"No secrets go with {name}.", to=GMS)
        play.note("Nothing changes until they accept.", to=RECEIPT)

    def _check(self, state: HasTransfers, name: str, player: int, owner: int, play: Play) -> None:
        table = play.table
        if not (play.by_gm or play.actor == owner):
            raise RuleError(f"Only a GM, or the player whom {name} belongs to, can hand them on.")
        table.check_seated(self.player)
        if self.player == player:
            raise RuleError(f"{table.called(player)} plays {name} already.")
        if self.player in table.away:
            raise RuleError(f"{table.called(self.player)} is away. Ask when they are back.")
        if earlier := state.transfers.offers.get(name):
            raise RuleError(
                f"{table.called(earlier.receiver)} has yet to answer about {name}. /turn can withdraw that."
            )
        if self.loan and owner == NOBODY:
            raise RuleError(f"{name} has no player to come back. Hand them on for good.")


def _terms(offer: Offer, table: Table) -> str:
    return f"until {table.called(offer.loan.lender)} is back" if offer.loan else "for good"


def _question(name: str, offer: Offer, table: Table) -> str:
    return f"Will you play {name}, {_terms(offer, table)}? You need no reason to decline."


def _complete(roster: Roster[Any], state: HasTransfers, name: str, offer: Offer, play: Play) -> None:
    state.transfers.loans.pop(name, None)
    if offer.loan:
        state.transfers.loans[name] = offer.loan
    play.announce()
    play.headline(f"{name} has a new player", "good")
    play.note(f"{play.table.called(offer.receiver)} plays {name}, {_terms(offer, play.table)}.")
    transfer(roster, state, name, offer.receiver, play)


def _take_offer(state: HasTransfers, name: str) -> Offer:
    if name not in state.transfers.offers:
        raise RuleError(f"{name} is not on offer.")
    return state.transfers.offers.pop(name)


class AnswerOffer(RosterAction):
    character: str
    accept: bool

    def apply(self, state: HasTransfers, play: Play) -> None:
        if (offer := _take_offer(state, self.character)).receiver != play.actor:
            raise RuleError(f"{self.character} was offered to someone else.")
        if self.accept:
            _complete(self.roster, state, self.character, offer, play)
            return
        play.announce()
        play.note(f"{play.table.called(play.actor)} will not take on {self.character}.")
        play.tell(Ping((offer.by,)))


class WithdrawOffer(RosterAction):
    character: str

    def apply(self, state: HasTransfers, play: Play) -> None:
        if _take_offer(state, self.character).by != play.actor and not play.by_gm:
            raise RuleError("Only a GM, or whoever made that offer, can withdraw it.")
        play.announce()
        play.note(f"The offer of {self.character} is withdrawn.")


def drop_stale_offers(roster: Roster[Any], state: HasTransfers, play: Play) -> None:
    for name, offer in list(state.transfers.offers.items()):
        if offer.loan:
            offer.loan.note_absence(play.table)
        is_needless = offer.loan and offer.loan.lender_is_back(play.table)
        if is_needless or roster.players(state).get(name) != offer.player or offer.receiver not in play.table.people:
            del state.transfers.offers[name]
            play.note(f"The offer of {name} has lapsed.")


def decisions(roster: Roster[Any], state: HasTransfers, table: Table) -> Iterator[Decision]:
    for name, offer in state.transfers.offers.items():
        answer = partial(AnswerOffer, roster=roster, character=name)
        answers = {"Accept": answer(accept=True), "Decline": answer(accept=False)}
        yield Decision(
            f"take on {offer.id}",
            f"Take on {name}?",
            [offer.receiver],
            partial(choose, _question(name, offer, table), answers),
            waits=f"whether to take on {name}",
            default=partial(answer, accept=False),
            audience=only(offer.receiver, gms=True),
            consent=True,
            layout=Layout(inline=True),
        )
        if others := [each for each in table.people if each in (offer.by, *table.gms) and each != offer.receiver]:
            yield Decision(
                f"withdraw offer {offer.id}",
                f"Withdraw the offer of {name}",
                others,
                WithdrawOffer(roster=roster, character=name),
                audience=only(*others, gms=True),
            )
