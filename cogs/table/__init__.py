"""What every campaign has, whatever its game."""

from bot import deciding
from bot.client import Repeater
from bot.game import Game
from cogs.table import campaign, characters, gm, guide, reference, secrets, status, turn
from rules.table.game import RULES


async def setup(bot: Repeater) -> None:
    bot.games[RULES.key] = Game(RULES)
    campaign.offer_games(bot)
    bot.add_commands(campaign.group, characters.group, characters.sheet, characters.odds, gm.group)
    bot.add_commands(guide.help_, reference.rules, secrets.secrets, turn.turn, turn.autopilot)
    bot.routes |= deciding.ROUTES | secrets.ROUTES | status.ROUTES
