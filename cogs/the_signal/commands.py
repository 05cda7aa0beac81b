"""THE SIGNAL's slash commands. Their options are declared on the actions."""

from discord import app_commands

from bot.interactions.context import CommandContext
from bot.interactions.decisions import open_topic
from bot.interactions.handlers import command
from bot.interactions.slash import slash
from bot.ui.buttons import buttons
from bot.ui.post import Post, Section
from bot.ui.text import escape
from cogs.the_signal.boards import case_board, desk_post
from cogs.the_signal.sheets import contact_lines
from rules.core.errors import RuleError
from rules.the_signal.buttons import DESK
from rules.the_signal.case_board import PinLead, UnpinLead
from rules.the_signal.chapters.chapter import EndChapter, StartChapter
from rules.the_signal.chapters.development import Develop
from rules.the_signal.chapters.downtime_actions import DOWNTIME_ACTIONS
from rules.the_signal.exposure import MarkExposure, SetRevelation
from rules.the_signal.game import RULES
from rules.the_signal.harm.marking_rest_and_death import DEATH, MarkHarm, Rest
from rules.the_signal.loyalties.applications import Apply, DeclineLoyalty, GrantLoyalty
from rules.the_signal.loyalties.betrayal import Betray
from rules.the_signal.loyalties.consent import AskConsent, AskDeath
from rules.the_signal.loyalties.noticing import OfferNotice
from rules.the_signal.loyalties.orders import CloseOrders, ReportOrders, SendOrders
from rules.the_signal.moves import MOVES
from rules.the_signal.pull_strings.contacts import NameContact, SetContact
from rules.the_signal.pull_strings.granting import Announce
from rules.the_signal.pull_strings.requests import PullStrings
from rules.the_signal.rolls.assisting import Assist
from rules.the_signal.rolls.calls import CallForRoll
from rules.the_signal.rolls.rolling import MakeMove, Retotal
from rules.the_signal.trust.gains_and_losses import ChangeTrust
from rules.the_signal.trust.spending import Agree, Propose, TakeResult

move = app_commands.Group(name="move", description="THE SIGNAL: roll a move")
for _key, _move in MOVES.items():
    slash(move, _key, MakeMove, f"{_move.title}. {_move.when}", move=_key)
slash(move, "call", CallForRoll, "GM: call for a roll, which its player makes with one press")
slash(move, "retotal", Retotal, "GM: strike a tag from a character's latest roll, or apply harm to it")

assist = slash(None, "assist", Assist, "THE SIGNAL: give someone +1 on their waiting or next roll, and share its cost")

trust = app_commands.Group(name="trust", description="THE SIGNAL: the team's Trust pool")
slash(trust, "propose", Propose, "Propose spending a token on a roll that is waiting")
slash(trust, "agree", Agree, "Agree to someone's proposal, which spends the token")
slash(trust, "take", TakeResult, "Take your roll as it is, with no token")
slash(trust, "award", ChangeTrust, "GM: add a token to the pool", gain=True)
slash(trust, "lose", ChangeTrust, "GM: take a token from the pool", gain=False)

harm = app_commands.Group(name="harm", description="THE SIGNAL: the harm track")
slash(harm, "mark", MarkHarm, "GM: move a character down the harm track")
slash(harm, "rest", Rest, "Clear Shaken, after a scene of rest")
slash(harm, "death", AskDeath, "GM: ask a player in private whether their character may die")

exposure = app_commands.Group(name="exposure", description="THE SIGNAL: how far the Signal has got in")
slash(exposure, "mark", MarkExposure, "GM: raise a character's Exposure")
slash(exposure, "reveal", SetRevelation, "GM: write what a player is told in private at a level of Exposure")

chapter = app_commands.Group(name="chapter", description="THE SIGNAL: chapters and downtime")
slash(chapter, "start", StartChapter, "GM: begin the next chapter, which ends downtime")
slash(chapter, "end", EndChapter, "GM: end the chapter, which begins downtime")
for _name, _action in DOWNTIME_ACTIONS.items():
    slash(chapter, _name, _action, f"Downtime: {_action.title}, {_action.purpose}")
slash(chapter, "develop", Develop, "After a chapter, ask to rewrite a tag or add one")

strings = app_commands.Group(name="strings", description="THE SIGNAL: arrange things behind the scenes")
slash(strings, "pull", PullStrings, "Spend Standing or Favours on a request. Only the GMs are told")
slash(strings, "announce", Announce, "GM: announce something that no player arranged. It looks just as if one had")

contact = app_commands.Group(name="contact", description="THE SIGNAL: the people you can call on")
slash(contact, "name", NameContact, "Say who your starting contact is")
slash(contact, "set", SetContact, "GM: give a character a contact, change its reach, or take it away")

loyalty = app_commands.Group(name="loyalty", description="THE SIGNAL: Secret Loyalties, and consent to conflict")
slash(loyalty, "apply", Apply, "Ask the GMs for a Secret Loyalty, or withdraw")
slash(loyalty, "grant", GrantLoyalty, "GM: grant or change a Secret Loyalty")
slash(loyalty, "decline", DeclineLoyalty, "GM: turn down an application, or end a loyalty")
slash(loyalty, "order", SendOrders, "GM: send secret orders")
slash(loyalty, "report", ReportOrders, "Tell the GMs what you did about your orders")
slash(loyalty, "close", CloseOrders, "GM: rule on a character's orders. Completed ones pay their Favours")
slash(loyalty, "betray", Betray, "Record an act against the team. Trust falls when a GM announces it")
slash(loyalty, "notice", OfferNotice, "GM: privately offer a roll to those who might notice something off")
slash(loyalty, "expose", AskConsent, "Ask a player in private whether you may expose their character", kind="expose")
slash(loyalty, "conflict", AskConsent, "Ask a player in private to agree to a serious conflict", kind="conflict")

case = app_commands.Group(name="case", description="THE SIGNAL: the case board")
slash(case, "pin", PinLead, "Put a lead on the case board")
slash(case, "unpin", UnpinLead, "Take a lead off the case board")


@command(case, "show", "See the case board without looking for its pin")
async def show(ctx: CommandContext) -> None:
    await ctx.show_board(case_board(ctx.view(RULES)))


@command(harm, "die", "Choose death for your Broken character. You are asked to confirm")
async def die(ctx: CommandContext) -> None:
    ctx.campaign.game(RULES.key)  # refuses in a campaign of another game
    await open_topic(ctx, DEATH, "You have no Broken character, so a death is for a GM to propose.")


@command(contact, "list", "See your contacts and their reach. A GM sees everyone's")
async def list_(ctx: CommandContext) -> None:
    view = ctx.view(RULES)
    known = [each.name for each in view.active if each.name in view.dossiers]
    if not known:
        raise RuleError("There are no contacts to show until there is a character. /character create makes one.")
    sections = [Section(escape(name), contact_lines(view.dossiers[name])) for name in known]
    await ctx.show(Post(title="Contacts", sections=sections, tone="secret"))


@command(None, "desk", "THE SIGNAL, GM: see requests, orders and unanswered questions", seat="gm")
async def desk(ctx: CommandContext) -> None:
    post = desk_post(ctx.view(RULES))
    post.buttons = buttons(ctx.campaign.id, ctx.campaign.decisions_for(ctx.viewer.id, DESK))
    await ctx.show(post)


COMMANDS = (move, assist, trust, harm, exposure, chapter, strings, contact, loyalty, case, desk)
