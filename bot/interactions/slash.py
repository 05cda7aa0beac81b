"""Slash commands that are made from an action's declared inputs."""

from collections.abc import Mapping
from typing import Any

from discord import AppCommandOptionType as OptionType
from discord import app_commands

from bot.client import Interaction
from bot.interactions.context import CommandContext
from bot.interactions.options import Named
from rules.core.actions import Action
from rules.core.decisions import Option
from rules.core.inputs import InputContext, InputField, from_typed, inputs_of

_TYPES = {
    "text": OptionType.string,
    "list": OptionType.string,
    "number": OptionType.integer,
    "flag": OptionType.boolean,
    "person": OptionType.user,
}


class ActionCommand(app_commands.Command[Any, ..., None]):
    """discord.py reads options from a function's signature. This command has its action's inputs instead."""

    def __init__(self, name: str, action: type[Action[Any]], description: str, fixed: Mapping[str, Any]) -> None:
        async def run(interaction: Interaction) -> None:
            made = from_typed(action, self._typed(interaction), fixed)
            await (await CommandContext.of(interaction, action.seat)).act(made)

        super().__init__(name=name, description=description, callback=run)
        self.action, self.fixed = action, fixed
        found = (each for each in inputs_of(action) if each.key not in fixed and each.applies(fixed))
        self.inputs = sorted(found, key=lambda each: (not each.required, each.name == "as"))

    def to_dict(self, tree: app_commands.CommandTree[Any]) -> dict[str, Any]:
        return super().to_dict(tree) | {"options": [_option(each) for each in self.inputs]}

    def _typed(self, interaction: Interaction) -> dict[str, Any]:
        options = dict(iter(interaction.namespace))
        return {
            each.key: options[each.name].id if each.kind == "person" else options[each.name]
            for each in self.inputs
            if each.name in options
        }

    async def _invoke_autocomplete(self, interaction: Any, name: str, namespace: app_commands.Namespace) -> None:
        """discord.py calls this for any command. Its own knows only the options of a signature."""
        focused = next(each for each in self.inputs if each.name == name)

        def choices(ctx: CommandContext) -> list[Option[Any]]:
            view = ctx.view(ctx.campaign.game(self.action.game).rules)
            given = {**self.fixed, **self._typed(interaction)}
            options = focused.options(InputContext(view, ctx.table, ctx.viewer.id, ctx.channel, given))
            return [_suggestion(each) for each in options if each.value is not None]

        named = Named(focused.spec.label, choices, several=focused.kind == "list")
        await interaction.response.autocomplete(await named.suggest(interaction, str(namespace[name])))


def _suggestion(option: Option[Any]) -> Option[Any]:
    """It is typed as its value, which a button's label may put in other words."""
    name = str(option.value)
    return Option(name, name, option.detail or ("" if name in option.label else option.label))


def _option(each: InputField) -> dict[str, Any]:
    option: dict[str, Any] = {"type": _TYPES[each.kind].value, "name": each.name, "description": each.spec.label}
    option["required"] = each.required
    if each.fixed_choices and each.kind != "list":
        option["choices"] = [{"name": str(value), "value": value} for value in each.fixed_choices]
    elif each.has_choices and each.kind in ("text", "list"):
        option["autocomplete"] = True
    for limit, name in (("minimum", "min_value"), ("maximum", "max_value")):
        if each.kind == "number" and limit in each.schema and "choices" not in option:
            option[name] = each.schema[limit]
    return option


def slash(
    group: app_commands.Group | None, name: str, action: type[Action[Any]], description: str, /, **fixed: Any
) -> ActionCommand:
    """A command that takes the action's inputs, apart from those that are `fixed`. With no group it stands alone."""
    command = ActionCommand(name, action, description, fixed)
    if group:
        group.add_command(command)
    return command
