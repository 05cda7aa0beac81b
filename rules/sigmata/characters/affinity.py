"""A character's secret affinity for a faction."""

from collections.abc import Iterator
from typing import Annotated

from rules.core.actions import Play
from rules.core.decisions import Decision
from rules.core.events import RECEIPT, only
from rules.core.inputs import Input
from rules.core.table import Table
from rules.sigmata.actions import CharacterAction, character_form, own_decision
from rules.sigmata.characters.character import Character
from rules.sigmata.state import State

REVOKING_COST = 10


def affinity_bonus(state: State, character: Character) -> int:
    """The extra UPs for a mission: the faction's Loyalty, or twice that for a Partisan."""
    if not (key := state.secrets[character.handle].affinity):
        return 0
    loyalty = state.war.factions[key].loyalty
    return loyalty if character.is_receiver else 2 * loyalty


class DeclareAffinity(CharacterAction):
    faction: Annotated[str, Input("Which faction", lambda context: context.state.war.faction_names)]

    @staticmethod
    def obstacle(state: State, character: Character) -> str | None:
        if key := state.secrets[character.handle].affinity:
            return (
                f"{character.handle} already has an affinity for {state.war.factions[key].name}."
                f" /affinity revoke ends it, for {REVOKING_COST} UPs."
            )
        return None

    def act(self, state: State, character: Character, play: Play) -> None:
        key = state.secrets[character.handle].affinity = state.war.faction_key(self.faction)
        to = character.player_and_gms
        play.headline(f"{character.handle} has an affinity for {state.war.factions[key].name}", to=to)
        play.note("Only their player and the GMs know.", to=to)
        play.by_dm = True
        play.note("It is declared. /secrets keeps a copy.", to=RECEIPT)


class RevokeAffinity(CharacterAction):
    def obstacle(self, state: State, character: Character) -> str | None:
        secrets = state.secrets[character.handle]
        if not secrets.affinity:
            return f"{character.handle} has no affinity to revoke."
        if secrets.ups < REVOKING_COST:
            return f"Revoking an affinity costs {REVOKING_COST} UPs, and {character.handle} has {secrets.ups}."
        return None

    def act(self, state: State, character: Character, play: Play) -> None:
        play.headline(f"{character.handle} no longer has an affinity", to=character.player_and_gms)
        state.add_ups(character, -REVOKING_COST, play)
        state.secrets[character.handle].affinity = None


def affinity_extras(state: State, table: Table) -> Iterator[Decision]:
    cost = f"Revoking an affinity costs {REVOKING_COST} UPs."
    for character in state.in_play(table):
        handle, private = character.handle, only(character.player, gms=False)
        if not DeclareAffinity.obstacle(state, character):
            about = f"An affinity is optional, and known only to you and the GMs. {cost}"
            steps = character_form(DeclareAffinity, state, table, character, "Declare", about)
        elif state.secrets[handle].ups >= REVOKING_COST:
            steps = character_form(RevokeAffinity, state, table, character, "Revoke", cost)
        else:
            continue
        yield own_decision(character, f"affinity {handle}", "affinity", steps, audience=private)
