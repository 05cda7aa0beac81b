"""THE SIGNAL."""

from bot.client import Repeater
from bot.game import Characters, Game
from cogs.the_signal import boards, chapters, loyalty, moves, sheets, strings, tracks
from cogs.the_signal.guide import glossary, next_step
from rules.core import files
from rules.the_signal.game import RULES
from rules.the_signal.roster import AddCharacter, QuickCharacter, ready_made
from rules.the_signal.sheet import Sheet, as_file
from rules.the_signal.state import State

CHARACTERS: Characters[State] = Characters(
    players=lambda view: {name: each.player for name, each in view.characters.items()},
    sheet=sheets.sheet,
    odds=sheets.odds,
    export=lambda view, name: as_file(view.characters[name], view.dossiers.get(name)),
    from_file=lambda filename, content: AddCharacter(sheet=files.read(Sheet, filename, content)),
    quick=lambda name, template: QuickCharacter(name=name, template=template),
    templates=lambda: {template: "; ".join(sheet.tags) for template, sheet in ready_made().items()},
)
GAME = Game(RULES, boards.boards, CHARACTERS, next_step, glossary)


async def setup(bot: Repeater) -> None:
    bot.games[RULES.key] = GAME
    bot.add_commands(moves.move, moves.assist, moves.trust, tracks.harm, tracks.exposure, chapters.chapter)
    bot.add_commands(strings.strings, strings.contact, loyalty.loyalty, boards.case, boards.desk)
