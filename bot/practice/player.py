"""Plays a script, line by line, and holds the bot to what it expects."""

import re
from collections.abc import Callable
from pathlib import Path
from textwrap import indent

import simcord

from bot.interactions.refusals import REFUSED
from bot.practice import changes, expectations, steps
from bot.practice.messages import Seen, Watcher
from bot.practice.script import Line, ScriptError, read, words
from bot.practice.server import Server, simulated
from db import journal
from rules.core.errors import RuleError
from rules.core.names import fold, pick

_STEP = re.compile(r"(?P<person>[\w.-]+)(?: in (?P<place>[^:]+))?:\s*(?P<rest>.*)")


class Player:
    def __init__(self, server: Server, echo: Callable[[str], object] = lambda _: None) -> None:
        self.server = server
        self.seen: list[Seen] = []
        """What the last step sent or edited."""
        self._echo = echo
        self._watcher = Watcher(server.env)
        self._channel = server.channel
        self._refusal: tuple[Line, str] | None = None
        """A refusal that the script has yet to expect."""
        self._forms: dict[int, steps.OpenForm] = {}
        self._refused_with: str | None = None
        self._dice_are_due = False

    async def play(self, lines: list[Line]) -> None:
        for line in lines:
            if not line.text.lower().startswith("expect "):
                self._check_refusal_was_expected()
            await self.play_line(line)
        self._check_refusal_was_expected()

    async def play_line(self, line: Line) -> None:
        try:
            await self._line(line)
        except (ScriptError, RuleError, simcord.SetupError, simcord.BackendError, TimeoutError) as error:
            raise line.failed(error) from error

    def _check_refusal_was_expected(self) -> None:
        if self._refusal:
            line, reason = self._refusal
            raise line.failed(f"Expected it to be accepted, but it was refused: {reason}")

    async def _line(self, line: Line) -> None:
        if step := _STEP.fullmatch(line.text):
            self._echo(f"\n{line.text}")
            person, said = self.server.person(step["person"]), words(step["rest"])
            if not self._picks_in_a_form(person, said):
                await self._step(line, person, step["place"], said)
            return
        keyword, *rest = words(line.text)
        match keyword.lower(), rest:
            case "expect", _:
                await self._expect(rest)
                return
            case "dice", faces if faces and all(face.isdecimal() for face in faces):
                if not self._dice_are_due:
                    self.server.dice.faces.clear()
                self.server.dice.faces.extend(map(int, faces))
                self._dice_are_due = True
                return
            case "hint", [name, text]:
                self.server.show_privately(self.server.person(name), text.replace("\\n", "\n"))
            case _:
                await changes.make(self.server, keyword.lower(), rest)
        self._echo(f"\n{line.text}")
        self._refused_with = None
        self._look()

    def _picks_in_a_form(self, person: simcord.MemberActor, said: list[str]) -> bool:
        """Nothing is sent until the form is submitted, so this is no step."""
        form = self._forms.get(person.id)
        return bool(form and said and said[0].lower() == "choose" and form.pick(" ".join(said[1:])))

    async def _step(self, line: Line, person: simcord.MemberActor, place: str | None, said: list[str]) -> None:
        recorded = await journal.length(self.server.bot.db)
        try:
            result = await self._do(person, self._place(person, place), said, line.file.parent)
        except steps.DiscordRefusesError as error:
            self._look()
            self._echo(f"    Discord refuses: {error}")
            refusal: str | None = str(error)
        else:
            self._look()
            if result and result.modal:
                self._forms[person.id] = steps.OpenForm(result)
                self._echo(f"  a form opens: {result.modal['title']}")
            if result and not result.acknowledged:
                raise ScriptError("Expected an answer, but the bot gave none.")
            mine = (each for each in self.seen if each.message.is_ephemeral and each.text.startswith(REFUSED))
            refusal = next((each.text.removeprefix(REFUSED).strip() for each in mine), None)
        self._refused_with = refusal
        if refusal is not None:
            self._refusal = line, refusal
            if await journal.length(self.server.bot.db) != recorded:
                raise ScriptError("Expected a refusal to change nothing, but an action was saved.")
        elif self._dice_are_due and (unused := self.server.dice.faces):
            raise ScriptError(f"Expected every fixed die to be rolled, but {' '.join(map(str, unused))} went unused.")
        else:
            self.server.dice.faces.clear()
        self._dice_are_due = False

    def _place(self, person: simcord.MemberActor, place: str | None) -> simcord.ChannelHandle:
        if place and place.lower() == "dm":
            return person.user.dm_channel
        name = " ".join(words(place or "")).removeprefix("#")
        self._channel = self.server.named_channel(name) if name else self.server.channel
        return self._channel

    async def _do(
        self, person: simcord.MemberActor, channel: simcord.ChannelHandle, said: list[str], folder: Path
    ) -> simcord.InteractionResult | None:
        match said:
            case [first, *_] if first.startswith("/"):
                return await steps.use_command(self.server, person, channel, said, folder)
            case [verb, *label] if verb.lower() in ("click", "choose"):
                return await steps.press(self.server, person, " ".join(label))
            case [verb, *text] if verb.lower() == "post":
                await (person.send(channel, " ".join(text)) if channel.guild else person.send_dm(" ".join(text)))
                return None
            case [verb, name, "on", text] if verb.lower() == "menu":
                return await steps.use_menu(self.server, person, name, text)
            case [verb, *texts] if verb.lower() == "fill":
                if not (form := self._forms.pop(person.id, None)):
                    raise ScriptError(f"{person.name} has no form open.")
                return await form.submit(person, texts)
        raise ScriptError("A person can use a /command, or click, choose, fill, post or use a post's menu.")

    def _look(self) -> None:
        self.seen = self._watcher.news()
        for each in self.seen:
            if each.message.is_ephemeral and (files := self.server.files(each.message)):
                self.server.last_download = files[-1]
            self._echo(f"  {self._where(each)}{', edited' if each.edited else ''}:\n{indent(each.text, '    ')}")
        if faults := self.server.faults():
            raise ScriptError(f"Expected no error, but found: {faults[0]}") from faults[0]

    def _where(self, seen: Seen) -> str:
        readers = [name for name, person in self.server.people.items() if self.server.can_see(person, seen.message)]
        if self.server.is_dm(seen.message):
            return f"DM to {readers[0]}"
        if seen.message.is_ephemeral:
            return f"only {readers[0]}"
        return f"#{self.server.handle(seen.message.channel_id).name}"

    async def _expect(self, said: list[str]) -> None:
        match [word.lower() for word in said]:
            case ["refusal", *_]:
                if self._refused_with is None:
                    raise ScriptError(f"Expected a refusal, but found: {expectations.quoted(self.seen)}")
                expectations.contains(" ".join(said[1:]), [self._refused_with])
                self._refusal = None
            case [name, "sees" | "gets" | "does" | "downloads", _, *_]:
                expectations.of_messages(self.server, name, said[1:], self._seen_by(name))
            case [name, "has" | "lacks" as verb, "command", _, *_]:
                listed = self.server.person(name).available_commands(self._channel)
                expectations.of_commands(" ".join(said[3:]), listed, is_listed=verb == "has")
            case _:
                name, equals, wanted = (part.strip() for part in " ".join(said).rpartition("="))
                if not (name and equals):
                    raise ScriptError(expectations.UNKNOWN)
                if fold(value := await self.field(name)) != fold(wanted):
                    raise ScriptError(f"Expected {wanted}, but found {value}.")

    def _seen_by(self, name: str) -> list[Seen]:
        person = self.server.person(name)
        return [each for each in self.seen if self.server.can_see(person, each.message)]

    async def field(self, name: str) -> str:
        campaigns = self.server.bot.campaigns
        if not (found := await campaigns.find([self._channel.id, self.server.channel.id])):
            raise ScriptError("There is no campaign here yet.")
        fields = (await campaigns.get(found)).fields(self._channel.id)
        return pick(name, fields, "a field")[1].text


async def play_script(file: Path, echo: Callable[[str], object]) -> None:
    if not (lines := read(file)):
        raise ScriptError(f"{file} has nothing to play.")
    async with simulated() as server:
        await Player(server, echo).play(lines)
