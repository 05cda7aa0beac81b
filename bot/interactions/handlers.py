"""Decorators for hand-written commands and buttons. They find the campaign and check the person's seat."""

from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Any, Concatenate

from discord import app_commands

from bot.client import ROUTES, Interaction
from bot.interactions.context import CommandContext
from bot.ui.buttons import Address
from rules.core.actions import Seat

Command = app_commands.Command[Any, ..., None]
CommandHandler = Callable[Concatenate[CommandContext, ...], Awaitable[None]]
RouteHandler = Callable[[CommandContext, str], Awaitable[None]]


def command(
    group: app_commands.Group | None, name: str, description: str, seat: Seat = "player"
) -> Callable[[CommandHandler], Command]:
    """For a command that is more than one action, or none. Its options are the function's other parameters."""

    def decorate(handler: CommandHandler) -> Command:
        @wraps(handler)
        async def run(interaction: Interaction, **options: Any) -> None:
            await handler(await CommandContext.of(interaction, seat), **options)

        return (group or app_commands).command(name=name, description=description)(run)

    return decorate


def route(name: str, seat: Seat = "player") -> Callable[[RouteHandler], RouteHandler]:
    """Answers the buttons, menus and forms whose address has this route. The function gets the address's `rest`."""

    def decorate(handler: RouteHandler) -> RouteHandler:
        async def run(interaction: Interaction, address: Address) -> None:
            await handler(await CommandContext.to(interaction, address.campaign, seat), address.rest)

        ROUTES[name] = run
        return handler

    return decorate
