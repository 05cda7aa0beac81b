"""What every campaign has, whatever its game."""

from bot import deciding
from bot.client import Repeater
from bot.game import Game
from cogs.table import (
    campaign,
    characters,
    custody,
    dice,
    gm,
    guide,
    notes,
    npcs,
    privacy,
    records,
    reference,
    safety,
    speech,
    status,
    story,
    turn,
    undo,
    waiting,
    whispers,
)
from rules.table.game import RULES


async def setup(bot: Repeater) -> None:
    bot.games[RULES.key] = Game(RULES)
    campaign.offer_games(bot)
    bot.add_commands(campaign.group, characters.group, gm.group, notes.group, npcs.group, safety.group)
    bot.add_commands(turn.turn, turn.autopilot, turn.away, turn.pings, records.catchup, records.log, records.secrets)
    bot.add_commands(characters.sheet, characters.odds, dice.dice, guide.help_, reference.rules, whispers.whisper)
    bot.add_commands(speech.say, speech.edit_post, speech.delete_post, waiting.waiting_on, privacy.privacy)
    for part in (custody, deciding, guide, privacy, records, safety, speech, status, turn, undo, waiting, whispers):
        bot.routes |= part.ROUTES
    await bot.add_cog(story.Listener(bot))
    whispers.listen(bot)
