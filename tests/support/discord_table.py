"""The real bot on a simulated server, driven by script lines."""

from pathlib import Path

from bot.practice.player import Player
from bot.practice.script import read

SCENES = Path(__file__).parent.parent / "scenes"


class DiscordTable(Player):
    async def __call__(self, script):
        """Play these lines, and give what the last step sent or edited. Files are found in tests/scenes."""
        await self.run(script, SCENES)
        return "\n".join(each.text for each in self.seen)

    async def include(self, name):
        await self.play(read(SCENES / name))

    @property
    def env(self):
        return self.server.env

    def seen_by(self, name):
        return "\n".join(each.text for each in self._seen_by(name))

    def pinged(self):
        names = {person.id: name for name, person in self.server.people.items()}
        return sorted(names[each] for seen in self.seen if not seen.edited for each in seen.message.ping_user_ids)

    async def suggest(self, name, command, option, typed="", **filled):
        choices = await self.server.person(name).autocomplete(self.server.channel, command, option, typed, **filled)
        return [choice["value"] for choice in choices]

    async def campaign(self):
        campaigns = self.server.bot.campaigns
        return await campaigns.get(await campaigns.find([self.server.channel.id]))
