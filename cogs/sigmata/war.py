"""The commands that show the war, or open its buttons."""

from bot.interactions.context import CommandContext
from bot.interactions.decisions import open_topic
from bot.interactions.handlers import command
from bot.interactions.options import Named, options
from bot.ui.boards import text_button
from bot.ui.buttons import buttons
from bot.ui.post import Post, Section
from bot.ui.text import bold, escape
from cogs.sigmata import commands
from cogs.sigmata.war_boards import MAP, WAR_ROOM, city_map, war_room
from rules.core.errors import RuleError
from rules.sigmata.block_wars.resistance_moves import the_city
from rules.sigmata.characters.upgrades import BuyUpgrade
from rules.sigmata.game import RULES
from rules.sigmata.war.coin_and_signal_strength import OUTLOOKS
from rules.sigmata.war.eyeops import MakeRegimeMove, VoteOnCounter, cannot_begin_eyeops, describe_counter
from rules.sigmata.war.faction_waves import describe_wave
from rules.sigmata.war.gm_menu import DeclareVerdict, PinWarRoom
from rules.sigmata.war.state import RegimeMove, Verdict, War


def _factions(ctx: CommandContext) -> list[str]:
    return ctx.view(RULES).war.faction_names


@command(None, "warroom", "See the pillars, the factions and what comes next")
@options(pin="GM: pin the War Room in this channel", declare="GM: say how the war has ended")
async def warroom(ctx: CommandContext, pin: bool = False, declare: Verdict | None = None) -> None:
    if pin and declare:
        raise RuleError("Give “pin” or “declare”, one at a time.")
    if pin or declare:
        await ctx.act(DeclareVerdict(verdict=declare) if declare else PinWarRoom())
        return
    post = war_room(ctx.view(RULES))
    post.buttons = buttons(ctx.campaign.id, ctx.campaign.decisions_for(ctx.viewer.id, "war room"))
    post.buttons.append(text_button(ctx.campaign.id, RULES.key, WAR_ROOM))
    await ctx.show(post)


@command(None, "eyeops", "The EyeOps phase. With no options, it offers what is open to you")
@options(
    regime="GM: the Regime's move",
    first=Named("For PsyOps, a faction to check", _factions),
    second=Named("For PsyOps, the other faction", _factions),
    resistance=Named("Vote for the faction that answers", _factions),
)
async def eyeops(
    ctx: CommandContext,
    regime: RegimeMove | None = None,
    first: str | None = None,
    second: str | None = None,
    resistance: str | None = None,
) -> None:
    checked = [each for each in (first, second) if each]
    if (regime and resistance) or (checked and not regime):
        raise RuleError("Give the Regime's move, with its factions if it is PsyOps. The Resistance answers afterwards.")
    if regime or resistance:
        await ctx.act(MakeRegimeMove(move=regime, factions=checked) if regime else VoteOnCounter(faction=resistance))
    else:
        await open_topic(ctx, "eyeops", cannot_begin_eyeops(ctx.view(RULES)) or "A GM begins the EyeOps phase.")


@command(None, "upgrade", "Spend your UPs, in private")
async def upgrade(ctx: CommandContext) -> None:
    view = ctx.view(RULES)
    reasons = [
        BuyUpgrade.obstacle(view, each)
        or f"{each.handle} has {view.secrets[each.handle].ups} UPs, which buys nothing. See /rules UPs."
        for each in view.played_by(ctx.viewer.id)
    ]
    await open_topic(ctx, "upgrade", "\n".join(reasons) or "You have no character to upgrade.")


@command(None, "faction", "Read about the factions. A GM can design their own")
@options(name=Named("Just this one", _factions))
async def faction(ctx: CommandContext, name: str | None = None) -> None:
    war = ctx.view(RULES).war
    keys = [war.faction_key(name)] if name else list(war.factions)
    sections = [Section(escape(war.factions[key].name), _dossier(war, key)) for key in keys]
    design = buttons(ctx.campaign.id, ctx.campaign.decisions_for(ctx.viewer.id, "faction"))
    await ctx.show(Post(title="Factions", sections=sections, buttons=design))


def _dossier(war: War, key: str) -> str:
    each = war.factions[key]
    lines = [
        (f"Loyalty {each.loyalty}", f"waves in hand: {each.waves}"),
        ("Ideology and grievance", each.ideology),
        ("Competency and liability", each.competency),
        (each.wave, describe_wave(war, key)),
        ("EyeOps move", describe_counter(each, None)),
        *(("Favor", favor) for favor in each.favors),
        *((f"Fallout, {outlook}", text) for outlook, text in zip(OUTLOOKS, each.fallout, strict=False)),
    ]
    return "\n".join(f"{bold(label)} · {escape(text)}" for label, text in lines if text)


@command(commands.blockwars, "show", "See the map in private")
async def show(ctx: CommandContext) -> None:
    view = ctx.view(RULES)
    post = city_map(view, the_city(view))
    post.buttons = [text_button(ctx.campaign.id, RULES.key, MAP)]
    await ctx.show_board(post)
