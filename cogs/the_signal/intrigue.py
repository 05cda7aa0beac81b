"""/strings, /contact and /loyalty. Every one of these answers in private."""

from typing import Literal

from discord import app_commands

from bot.client import Interaction
from bot.ui.options import options
from bot.ui.post import Post, Section
from bot.ui.text import escape
from bot.visit import Visit, act
from cogs.the_signal import names
from cogs.the_signal.names import AS, CHARACTER, OTHER
from cogs.the_signal.sheets import contact_lines
from rules.core.errors import RuleError
from rules.core.names import split
from rules.the_signal import loyalties
from rules.the_signal.calls import OfferNotice
from rules.the_signal.character import Size, Wish
from rules.the_signal.consent import AskConsent
from rules.the_signal.contacts import NameContact, SetContact
from rules.the_signal.game import RULES
from rules.the_signal.strings import Announce, PullStrings

strings = app_commands.Group(name="strings", description="THE SIGNAL: arrange things behind the scenes")
contact = app_commands.Group(name="contact", description="THE SIGNAL: the people you can call on")
loyalty = app_commands.Group(name="loyalty", description="THE SIGNAL: Secret Loyalties, and consent to conflict")

Verdict = Literal["completed", "ignored"]
_TO_THE_PLAYER = "Anything to tell their player"


@strings.command(description="Spend Standing or Favours on a request. Only the GMs are told")
@options(
    source=names.SOURCE,
    size="Minor costs 1, Significant 2 and Major 3",
    want="What you want",
    credit="Have unofficial help put down to you",
    clue="A false clue to plant, for one more",
    frame=names.FRAMED,
    as_=AS,
)
async def pull(
    interaction: Interaction,
    source: str,
    size: Size,
    want: str,
    credit: bool = False,
    clue: str = "",
    frame: str | None = None,
    as_: str | None = None,
) -> None:
    await act(
        interaction, PullStrings(source=source, size=size, want=want, credit=credit, clue=clue, frame=frame, who=as_)
    )


@strings.command(description="GM: announce something that no player arranged. It looks just as if one had")
@options(title="Its headline", text="What the table sees happen", truth="Who really arranged it")
async def announce(interaction: Interaction, title: str, text: str = "", truth: str = "") -> None:
    await act(interaction, Announce(title=title, text=text, truth=truth))


@contact.command(name="list", description="See your contacts and their reach. A GM sees everyone's")
async def list_(interaction: Interaction) -> None:
    visit = await Visit.of(interaction)
    view = visit.view(RULES)
    known = [each.name for each in view.active if each.name in view.dossiers]
    if not known:
        raise RuleError("There are no contacts to show until there is a character. /character create makes one.")
    sections = [Section(escape(name), contact_lines(view.dossiers[name])) for name in known]
    await visit.show(Post(title="Contacts", sections=sections, tone="secret"))


@contact.command(name="name", description="Say who your starting contact is")
@options(name="Who they are, as in “Anton, a night porter”", as_=AS)
async def name_(interaction: Interaction, name: str, as_: str | None = None) -> None:
    await act(interaction, NameContact(name=name, who=as_))


@contact.command(name="set", description="GM: give a character a contact, change its reach, or take it away")
@options(character=CHARACTER, name=names.THEIR_CONTACT, reach="The largest request that they handle")
async def set_(
    interaction: Interaction, character: str, name: str, reach: Literal["minor", "significant", "lost"]
) -> None:
    await act(interaction, SetContact(who=character, name=name, reach=None if reach == "lost" else reach))


@loyalty.command(description="Ask the GMs for a Secret Loyalty, or withdraw")
@options(choice="Whom you would serve. “discretion” leaves it to the GM", motive="Why", as_=AS)
async def apply(interaction: Interaction, choice: Wish, motive: str = "", as_: str | None = None) -> None:
    await act(interaction, loyalties.Apply(wish=choice, motive=motive, who=as_))


@loyalty.command(description="GM: grant or change a Secret Loyalty")
@options(character=CHARACTER, serves=names.AGENCY, text=_TO_THE_PLAYER)
async def grant(interaction: Interaction, character: str, serves: str, text: str = "") -> None:
    await act(interaction, loyalties.GrantLoyalty(who=character, loyalty=serves, text=text))


@loyalty.command(description="GM: turn down an application, or end a loyalty")
@options(character=CHARACTER, text=_TO_THE_PLAYER)
async def decline(interaction: Interaction, character: str, text: str = "") -> None:
    await act(interaction, loyalties.DeclineLoyalty(who=character, text=text))


@loyalty.command(description="GM: send secret orders")
@options(character=CHARACTER, text="The orders", favours="What completing them earns, if not 1 Favour")
async def order(interaction: Interaction, character: str, text: str, favours: int = 1) -> None:
    await act(interaction, loyalties.SendOrders(who=character, text=text, favours=favours))


@loyalty.command(description="Tell the GMs what you did about your orders")
@options(orders="What became of them", against="It went against the team", text="What happened", as_=AS)
async def report(
    interaction: Interaction, orders: Verdict, against: bool = False, text: str = "", as_: str | None = None
) -> None:
    await act(interaction, loyalties.ReportOrders(completed=orders == "completed", against=against, text=text, who=as_))


@loyalty.command(description="GM: rule on a character's orders. Completed ones pay their Favours")
@options(character=CHARACTER, orders="What became of them", text=_TO_THE_PLAYER)
async def close(interaction: Interaction, character: str, orders: Verdict, text: str = "") -> None:
    await act(interaction, loyalties.CloseOrders(who=character, completed=orders == "completed", text=text))


@loyalty.command(description="Record an act against the team. Trust falls when a GM announces it")
@options(text="What was done", character=names.WHOSE)
async def betray(interaction: Interaction, text: str = "", character: str | None = None) -> None:
    await act(interaction, loyalties.Betray(text=text, who=character))


@loyalty.command(description="GM: privately offer a roll to those who might notice something off")
@options(characters=names.CHARACTERS, text="What seems off")
async def notice(interaction: Interaction, characters: str, text: str) -> None:
    await act(interaction, OfferNotice(characters=split(characters), text=text))


def _add_consent(kind: Literal["expose", "conflict"], description: str) -> None:
    @loyalty.command(name=kind, description=description)
    @options(character=OTHER, text="What you have in mind", as_=AS)
    async def ask(interaction: Interaction, character: str, text: str, as_: str | None = None) -> None:
        await act(interaction, AskConsent(kind=kind, character=character, text=text, who=as_))


_add_consent("expose", "Ask a player in private whether you may expose their character")
_add_consent("conflict", "Ask a player in private to agree to a serious conflict")
