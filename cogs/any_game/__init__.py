"""Free-form sheets, for a campaign with `game:none`."""

from discord import app_commands

from bot.client import Repeater
from bot.game import Characters, Game
from bot.interactions.slash import slash
from bot.ui.post import Post
from cogs.any_game import sheets
from rules.any_game.characters.creation_and_editing import AddCharacter, ClaimName, QuickCharacter, templates
from rules.any_game.game import RULES
from rules.any_game.importing import character_file
from rules.any_game.state import MOST_STATS, State, rollers
from rules.any_game.stats.changes import AddToStat, RemoveStat, SetStat
from rules.core.errors import RuleError

stat = app_commands.Group(name="stat", description="The numbers, tracks, text and saved rolls on a free-form sheet")
slash(stat, "set", SetStat, "Put a stat on a sheet, or give it a new value")
slash(stat, "add", AddToStat, "Add to a number or a track, or take from it")
slash(stat, "remove", RemoveStat, "Take a stat off a sheet")

GLOSSARY = {
    "Stats": "A stat is a number (2), a track (3/9), a saved roll (1d20+Dex) or text. /stat set adds one, and"
    f" /character edit takes a whole pasted sheet, of up to {MOST_STATS}. Any roll can name them, as in 1d20+Dex,"
    " fitd Prowl or just dagger. A score written as 16 (+3) counts as its modifier.",
    "Tracks": "A value such as 3/9. /sheet has − and + buttons for it, and /stat add moves it further. It stops at 0"
    " and at its size.",
    "Private stats": "Only the character's player and the GMs see one, or any roll that uses it.",
}


def _from_file(filename: str, content: bytes) -> AddCharacter:
    name, sheet = character_file.read(filename, content)
    return AddCharacter(name=name, sheet=sheet)


def _odds(view: State, name: str) -> Post:
    raise RuleError("I know no odds for a game that I have no rules for.")


CHARACTERS: Characters[State] = Characters(
    players=lambda view: {name: each.player for name, each in view.characters.items() if each.player},
    sheet=sheets.sheet,
    odds=_odds,
    export=lambda view, name: character_file.as_file(view.everyone[name]),
    from_file=_from_file,
    quick=lambda name, template: QuickCharacter(name=name, template=template),
    templates=lambda: {name: ", ".join(lines.splitlines()[:4]) for name, lines in templates().items()},
    retired=lambda view: [name for name, each in view.characters.items() if each.retired],
    npcs=lambda view: [name for name, each in view.everyone.items() if each.player is None],
    buttons=sheets.sheet_buttons,
    claim=lambda name: ClaimName(name=name),
)
GAME = Game(RULES, characters=CHARACTERS, glossary=lambda _: GLOSSARY, rollers=rollers)


async def setup(bot: Repeater) -> None:
    bot.games[RULES.key] = GAME
    bot.add_commands(stat)
