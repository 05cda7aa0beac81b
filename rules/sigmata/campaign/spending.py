"""Spending UPs, in private."""

from rules.core.actions import Play
from rules.core.errors import RuleError
from rules.core.events import Change
from rules.sigmata.acting import CharacterAction
from rules.sigmata.affinity import confidants
from rules.sigmata.campaign.upgrades import Upgrade
from rules.sigmata.character import Character
from rules.sigmata.state import State


class BuyUpgrade(CharacterAction):
    upgrade: Upgrade

    def obstacle(self, state: State, character: Character) -> str | None:
        return f"{character.handle} can upgrade once their scene is over." if state.scene_of(character) else None

    def act(self, state: State, character: Character, play: Play) -> None:
        secrets, to = state.secrets[character.handle], confidants(character)
        price = self.upgrade.improve(character, state.hack)
        if price > secrets.ups:
            raise RuleError(f"That costs {price} UPs, and {character.handle} has {secrets.ups}.")
        play.headline(f"{character.handle} upgrades: {self.upgrade.name or self.upgrade.which}", to=to)
        play.change(Change(character.handle, "UPs", secrets.ups, secrets.ups - price), to)
        secrets.ups -= price
        secrets.open_ups -= price
