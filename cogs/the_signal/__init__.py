"""THE SIGNAL."""

from bot.client import Repeater
from bot.game import Characters, Game
from cogs.the_signal import boards, commands, rolls, sheets
from cogs.the_signal.glossary import glossary
from rules.core import files
from rules.the_signal.characters.character_file import Sheet, as_file
from rules.the_signal.characters.creation_and_editing import AddCharacter, QuickCharacter, ready_made
from rules.the_signal.game import RULES
from rules.the_signal.state import State

__all__ = ["GAME", "rolls"]  # importing `rolls` registers how a roll looks

CHARACTERS: Characters[State] = Characters(
    players=lambda view: {name: each.player for name, each in view.characters.items()},
    sheet=sheets.sheet,
    odds=sheets.odds,
    export=lambda view, name: as_file(view.characters[name], view.dossiers.get(name)),
    from_file=lambda filename, content: AddCharacter(sheet=files.read(Sheet, filename, content)),
    quick=lambda name, template: QuickCharacter(name=name, template=template),
    templates=lambda: {template: "; ".join(sheet.tags) for template, sheet in ready_made().items()},
)
GAME = Game(RULES, boards.boards, CHARACTERS, glossary=glossary)


async def setup(bot: Repeater) -> None:
    bot.games[RULES.key] = GAME
    bot.add_commands(*commands.COMMANDS)
