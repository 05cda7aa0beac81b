"""A character's secret affinity for a faction."""

from rules.core.actions import Play
from rules.core.events import Audience, Change, only
from rules.sigmata.acting import CharacterAction
from rules.sigmata.character import Character
from rules.sigmata.state import State

REVOKING_COST = 10


def confidants(character: Character) -> Audience:
    return only(character.player, gms=True)


def cannot_declare(state: State, character: Character) -> str | None:
    if key := state.secrets[character.handle].affinity:
        return (
            f"{character.handle} already has an affinity for {state.war.factions[key].name}."
            f" /affinity revoke ends it, for {REVOKING_COST} UPs."
        )
    return None


class DeclareAffinity(CharacterAction):
    faction: str

    def obstacle(self, state: State, character: Character) -> str | None:
        return cannot_declare(state, character)

    def act(self, state: State, character: Character, play: Play) -> None:
        key = state.secrets[character.handle].affinity = state.war.faction_key(self.faction)
        to = confidants(character)
        play.headline(f"{character.handle} has an affinity for {state.war.factions[key].name}", to=to)
        play.note("Only their player and the GMs know.", to=to)


class RevokeAffinity(CharacterAction):
    def obstacle(self, state: State, character: Character) -> str | None:
        secrets = state.secrets[character.handle]
        if not secrets.affinity:
            return f"{character.handle} has no affinity to revoke."
        if secrets.ups < REVOKING_COST:
            return f"Revoking an affinity costs {REVOKING_COST} UPs, and {character.handle} has {secrets.ups}."
        return None

    def act(self, state: State, character: Character, play: Play) -> None:
        secrets, to = state.secrets[character.handle], confidants(character)
        play.headline(f"{character.handle} no longer has an affinity", to=to)
        play.change(Change(character.handle, "UPs", secrets.ups, secrets.ups - REVOKING_COST), to)
        secrets.ups -= REVOKING_COST
        secrets.affinity = None
