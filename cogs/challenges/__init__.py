"""The challenge toolkit."""

from bot.client import Repeater
from bot.game import Game
from cogs.challenges import bonds, commands, dangers, long_tasks, machines, sheets, surroundings
from cogs.challenges.glossary import GLOSSARY
from rules.challenges.game import RULES

GAME = Game(RULES, glossary=lambda _: GLOSSARY, toolkit=True)


async def setup(bot: Repeater) -> None:
    bot.games[RULES.key] = GAME
    for part in (*long_tasks.COMMANDS, *surroundings.COMMANDS, sheets.group, dangers.group, machines.group):
        commands.group.add_command(part, override=True)  # the groups outlive a bot that restarts in one process
    bot.add_commands(commands.group, bonds.group)
