"""What a person in a script can do: use a command, press a button, or choose from a menu."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, cast

import simcord
from discord import AppCommandOptionType as OptionType
from simcord.enums import AppCommandType

from bot.hosting.command_reference import Command, leaves
from bot.interactions.refusals import REFUSED
from bot.practice.messages import Watcher, as_text, controls
from bot.practice.script import ScriptError
from bot.practice.server import Server
from bot.ui.buttons import MORE, Address
from bot.ui.guidance import guidance_post
from rules.core.names import count, find, fold, split


class DiscordRefusesError(Exception):
    """The Discord app itself would not send this."""


async def use_command(
    server: Server, person: simcord.MemberActor, channel: simcord.ChannelHandle, words: list[str], folder: Path
) -> simcord.InteractionResult:
    name, typed = _split_command(words)
    registered = _registered(server)
    if not (command := next((leaf for each in registered for full, leaf in leaves(each) if full == name), None)):
        raise ScriptError(f"There is no command /{name}.")
    known = {option["name"]: option for option in command.get("options") or []}
    if unknown := [option for option in typed if option not in known]:
        raise ScriptError(f"/{name} has no option “{unknown[0]}”. It has: {', '.join(known) or 'none'}.")
    values = {option: _value(server, known[option], text, folder) for option, text in typed.items()}
    try:
        if channel.guild is None:
            result: simcord.InteractionResult = await person.user.slash(name, **values)
            return result
        if name not in person.available_commands(channel):
            return await _use_unlisted(server, person, channel, name, values)
        return await person.slash(channel, name, **values)
    except simcord.OptionError as error:
        raise DiscordRefusesError(str(error)) from error


async def _use_unlisted(
    server: Server, person: simcord.MemberActor, channel: simcord.ChannelHandle, name: str, values: dict[str, Any]
) -> simcord.InteractionResult:
    """As an app would that still shows a command which the server has lost. The bot has to refuse it."""
    key, commands = (name.split()[0], AppCommandType.CHAT_INPUT), server.env.backend.commands
    listed = commands.setdefault(server.guild.id, {})
    listed[key] = commands[None][key] | {"contexts": None}
    try:
        result = await person.slash(channel, name, **values)
    finally:
        del listed[key]
    if not (result.response and any(embed.title == REFUSED for embed in result.response.embeds)):
        raise ScriptError(f"This server does not list /{name}, yet the bot did not refuse it.")
    return result


def _registered(server: Server) -> list[Command]:
    return [each for scope in (server.guild.id, None) for each in server.env.backend.commands.get(scope, {}).values()]


def _split_command(words: list[str]) -> tuple[str, dict[str, str]]:
    name: list[str] = []
    typed: dict[str, str] = {}
    for word in words:
        option, colon, text = word.partition(":")
        if colon:
            typed[option.lower()] = text
        elif typed:
            last = next(reversed(typed))
            typed[last] = f"{typed[last]} {word}".strip()
        else:
            name.append(word.lower())
    return " ".join(name).removeprefix("/"), typed


def _value(server: Server, option: Command, text: str, folder: Path) -> Any:
    for choice in option.get("choices") or []:
        if find(text, (choice["name"], str(choice["value"]))):
            return choice["value"]
    try:
        match OptionType(option["type"]):
            case OptionType.integer:
                return int(text)
            case OptionType.boolean:
                return {"true": True, "false": False}[text.lower()]
            case OptionType.user:
                return server.person(text.removeprefix("@"))
            case OptionType.channel:
                return server.named_channel(text.removeprefix("#"))
            case OptionType.attachment:
                return _file(server, text, folder)
    except (KeyError, ValueError) as error:
        raise DiscordRefusesError(f"“{text}” is not a value for {option['name']}.") from error
    return text


def _file(server: Server, text: str, folder: Path) -> tuple[str, bytes]:
    if text.lower() == "download":
        if not server.last_download:
            raise ScriptError("The bot has sent no file yet.")
        return server.last_download
    try:
        return Path(text).name, (folder / text).read_bytes()
    except OSError as error:
        raise ScriptError(f"Cannot read {folder / text}: {error.strerror}.") from error


async def press(server: Server, person: simcord.MemberActor, label: str) -> simcord.InteractionResult:
    """The newest button or menu option with this label that the person can see, or can find under More."""
    for message in reversed(Watcher(server.env).messages()):
        if not server.can_see(person, message):
            continue
        actor = person.user if server.is_dm(message) else person
        shown = simcord.ResponseMessage(server.env, message)
        for control in controls(message):
            custom_id = control["custom_id"]
            if "options" not in control and fold(control["label"]) == fold(label):
                return cast(simcord.InteractionResult, await actor.click(shown, custom_id=custom_id))
            if chosen := _values(control, label):
                return cast(simcord.InteractionResult, await actor.select(shown, chosen, custom_id=custom_id))
        for control in controls(message):
            if await _is_under(server, person, control["custom_id"], label):
                await actor.click(shown, custom_id=control["custom_id"])
                return await press(server, person, label)
    raise ScriptError(f"{person.name} can see no button or option labelled “{label}”.")


async def _is_under(server: Server, person: simcord.MemberActor, custom_id: str, label: str) -> bool:
    """Whether this is a More button that would bring up the label."""
    if (address := Address.read(custom_id)).route != MORE:
        return False
    campaign = await server.bot.campaigns.get(address.campaign)
    if person.id not in campaign.table.people:
        return False
    everything = guidance_post(campaign, person.id, everything=True).named(campaign.table)
    return any(fold(button.label) == fold(label) for button in everything.buttons)


@dataclass
class OpenForm:
    shown: simcord.InteractionResult
    picked: dict[str, list[str]] = field(default_factory=dict)

    @property
    def _parts(self) -> list[dict[str, Any]]:
        return [row["component"] for row in (self.shown.modal or {})["components"] if "component" in row]

    def pick(self, label: str) -> bool:
        """Pick from the first menu that has these options and is yet to be picked from. False if none has them."""
        for menu in sorted(self._parts, key=lambda each: each["custom_id"] in self.picked):
            if chosen := _values(menu, label):
                self.picked[menu["custom_id"]] = chosen
                return True
        return False

    async def submit(self, person: simcord.MemberActor, texts: list[str]) -> simcord.InteractionResult:
        """One text for each box, in order. Boxes and menus that are left alone keep what they hold."""
        boxes = [each for each in self._parts if "options" not in each]
        if len(texts) > len(boxes):
            raise ScriptError(f"The form has {count(len(boxes), 'box', 'boxes')}. Put each text in double quotes.")
        values: dict[str, Any] = {box["custom_id"]: box.get("value") or "" for box in boxes}
        values |= {box["custom_id"]: text.replace("\\n", "\n") for box, text in zip(boxes, texts, strict=False)}
        for menu in (each for each in self._parts if "options" in each):
            values[menu["custom_id"]] = [each["value"] for each in menu["options"] if each.get("default")]
        actor = person.user if self.shown._interaction.guild_id is None else person
        result: simcord.InteractionResult = await actor.submit_modal(self.shown, values | self.picked)
        return result


def _values(menu: dict[str, Any], label: str) -> list[str]:
    """Those of the options that are named, if the menu has them all."""
    values = {fold(option["label"]): option["value"] for option in menu.get("options", [])}
    wanted = [fold(each) for each in (split(label) if menu.get("max_values", 1) > 1 else [label])]
    return [values[each] for each in wanted] if all(each in values for each in wanted) else []


async def use_menu(server: Server, person: simcord.MemberActor, name: str, text: str) -> simcord.InteractionResult:
    """On the newest public post that has this text."""
    for message in reversed(Watcher(server.env).messages()):
        if not message.is_ephemeral and not server.is_dm(message) and fold(text) in fold(as_text(server.env, message)):
            target = simcord.ResponseMessage(server.env, message)
            command = find(name, (each["name"] for each in _registered(server))) or name
            return await person.context_menu(server.handle(message.channel_id), command, target)
    raise ScriptError(f"No post says “{text}”.")
