"""What every campaign has, whatever its game."""

from bot.client import Repeater
from bot.game import Game
from cogs.table import campaign, characters, deciding, gm, guide, secrets, status
from rules.table.game import RULES


async def setup(bot: Repeater) -> None:
    bot.games[RULES.key] = Game(RULES)
    campaign.offer_games(bot)
    bot.add_commands(
        campaign.group, characters.group, characters.sheet, deciding.turn, gm.group, guide.help_, secrets.secrets
    )
    bot.routes |= deciding.ROUTES | secrets.ROUTES | status.ROUTES
