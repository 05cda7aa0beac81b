"""The challenge toolkit."""

from bot.client import Repeater
from bot.game import Game
from cogs.challenges.commands import bond, challenge, show_answer
from cogs.challenges.glossary import GLOSSARY
from rules.challenges.computers.computing import CountPrograms
from rules.challenges.dangers.underwater_attacks import UnderwaterAttack
from rules.challenges.game import RULES

GAME = Game(RULES, glossary=lambda _: GLOSSARY, toolkit=True)


async def setup(bot: Repeater) -> None:
    bot.games[RULES.key] = GAME
    bot.reports[CountPrograms] = bot.reports[UnderwaterAttack] = show_answer
    bot.add_commands(challenge, bond)
