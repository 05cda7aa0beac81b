"""A message's buttons and menus."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

import discord

from bot.ui.text import clip

Style = Literal["primary", "secondary", "success"]

ROW = 5
ROWS = 5
MENU_OPTIONS = 25


class Button(NamedTuple):
    label: str
    id: str
    style: Style = "secondary"


class Menu(NamedTuple):
    id: str
    options: list[tuple[str, str, str]]
    """Label, value and detail."""
    most: int = 1


class Controls(discord.ui.View):
    """Presses are routed by their ids, so discord.py has only to send these."""

    def __init__(self, menus: Sequence[Menu], buttons: Sequence[Button]) -> None:
        super().__init__(timeout=None)
        self._buttons = buttons
        for menu in menus:
            options = [
                discord.SelectOption(label=clip(label, 100), value=value, description=clip(detail, 100) or None)
                for label, value, detail in menu.options
            ]
            # Where a list runs over several menus, each says which part it holds.
            hint = clip(f"{options[0].label} … {options[-1].label}", 150) if len(menus) > 1 else "Choose…"
            self.add_item(discord.ui.Select(custom_id=menu.id, options=options, placeholder=hint, max_values=menu.most))
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        """Every result has buttons, and a `discord.ui.Button` is dear to build."""
        buttons = [
            {"type": 2, "style": discord.ButtonStyle[style].value, "label": clip(label, 80), "custom_id": custom_id}
            for label, custom_id, style in self._buttons
        ]
        rows = [{"type": 1, "components": buttons[first : first + ROW]} for first in range(0, len(buttons), ROW)]
        return super().to_components() + rows
