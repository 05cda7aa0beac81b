"""The challenge toolkit."""

from bot.client import Repeater
from bot.game import Game
from cogs.challenges import bonds, commands, dangers, long_tasks, machines, sheets, surroundings
from cogs.challenges.glossary import GLOSSARY
from rules.challenges.game import RULES

GAME = Game(RULES, glossary=lambda _: GLOSSARY, toolkit=True)


async def setup(bot: Repeater) -> None:
    bot.games[RULES.key] = GAME
    # The group outlives a bot that restarts in one process, so its parts may be there already.
    for command in (*long_tasks.COMMANDS, *surroundings.COMMANDS):
        commands.group.add_command(command, override=True)
    for group in (sheets.group, dangers.group, machines.group):
        commands.group.add_command(group, override=True)
    bot.add_commands(commands.group, bonds.group)
