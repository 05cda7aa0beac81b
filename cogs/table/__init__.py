"""What every campaign has, whatever its game."""

from bot.client import Repeater
from bot.game import Game
from bot.interactions import presses
from cogs.table import boards, characters, dice, glossary, progress_clocks, rounds, safety, whispers
from cogs.table.campaign import commands as campaign
from cogs.table.campaign import status
from cogs.table.gm import commands as gm
from cogs.table.history import catchup, channel_watcher, records, search
from cogs.table.notes import commands as notes
from cogs.table.notes import editing as note_editing
from cogs.table.notes import npcs
from cogs.table.privacy import commands as privacy
from cogs.table.story import editing, listener, retries, speech, waiting
from cogs.table.turns import commands as turn
from cogs.table.turns import next_step
from rules.core.table import NO_GAME
from rules.table.game import RULES

__all__ = ["boards", "note_editing", "presses", "retries", "status"]  # importing these adds their commands and routes


async def setup(bot: Repeater) -> None:
    bot.games[RULES.key] = Game(RULES)
    campaign.offer_games(bot)
    bot.add_commands(campaign.group, characters.group, gm.group, notes.group, npcs.group, safety.group)
    bot.add_commands(turn.turn, turn.away, turn.pings, catchup.catchup, records.log, records.secrets)
    bot.add_commands(characters.sheet, dice.dice, next_step.help_, glossary.rules, whispers.whisper)
    bot.add_commands(speech.voice, editing.who_wrote)
    bot.add_commands(speech.say, editing.edit_post, editing.delete_post, waiting.waiting_on, privacy.privacy)
    # These two have nothing to do without a game's rules.
    games = {key: game for key, game in bot.games.items() if key not in (RULES.key, NO_GAME)}
    bot.add_commands(turn.autopilot, for_games=games)
    bot.add_commands(characters.odds, for_games=[key for key, game in games.items() if game.characters])
    bot.games |= {game.rules.key: game for game in (progress_clocks.GAME, rounds.GAME)}
    bot.add_commands(progress_clocks.group, rounds.group)
    bot.add_commands(search.search)
    await bot.add_cog(listener.Listener(bot))
    await bot.add_cog(channel_watcher.ChannelWatcher(bot))
    whispers.listen(bot)
