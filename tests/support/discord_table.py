"""The real bot on a simulated server, driven by script lines."""

import io
import zipfile
from pathlib import Path

from PIL import Image

from bot.practice.messages import controls
from bot.practice.player import Player
from bot.practice.script import Line, read

SCENES = Path(__file__).parent.parent / "scenes"


def png(size=(600, 400)):
    Image.new("RGB", size, "red").save(out := io.BytesIO(), "PNG")
    return out.getvalue()


def zipped(filename, content):
    with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(filename, content)
    return out.getvalue()


class DiscordTable(Player):
    async def __call__(self, script):
        """Play these lines, and give what the last step sent or edited. Files are found in tests/scenes."""
        await self.run(script)
        return "\n".join(each.text for each in self.seen)

    async def run(self, text, folder=SCENES):
        lines = (Line(folder / "script", n, raw.strip()) for n, raw in enumerate(text.splitlines(), start=1))
        await self.play([line for line in lines if line.text and not line.text.startswith("#")])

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

    async def upload(self, name, command, option, filename, content, /, **options):
        await self.server.person(name).slash(self.server.channel, command, **{option: (filename, content)}, **options)
        self._look()
        return "\n".join(each.text for each in self.seen)

    async def choose_to_undo(self, words, where=""):
        """As gm, open /gm undo and pick the newest other action with these words. Gives what is then shown."""
        await self(f"gm{where}: /gm undo")
        (menu,) = (each for seen in self.seen for each in controls(seen.message) if "options" in each)
        label = next(option["label"] for option in menu["options"] if words in option["label"])
        return await self(f"gm: click {label}")

    def download(self):
        """The name and content of the file that the last step sent."""
        (file,) = [file for each in self.seen for file in self.server.files(each.message)]
        return file

    def board(self):
        """The newest message with a board's button."""
        return [m for m in self._watcher.messages() if m.embeds and "Take my turn" in repr(m.components)][-1]

    def calls(self, method="", path=""):
        return [r for r in self.env.http_requests if r.method.startswith(method) and path in r.path]

    async def campaign(self):
        campaigns = self.server.bot.campaigns
        return await campaigns.get(await campaigns.find([self.server.channel.id]))
