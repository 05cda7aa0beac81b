"""Peer-to-Peer Seeder and Command Presence: taking on fatigue to lift an ally's."""

from collections.abc import Iterator
from typing import Annotated

from rules.core.actions import Play
from rules.core.decisions import Decision, Option
from rules.core.errors import RuleError
from rules.core.inputs import Input
from rules.core.table import Table
from rules.sigmata.actions import (
    CharacterAction,
    Context,
    allies_within_reach,
    character_form,
    own_decision,
)
from rules.sigmata.characters.blades_and_trainings import blade_of
from rules.sigmata.characters.character import Character
from rules.sigmata.characters.fatigue import too_tired
from rules.sigmata.state import State

SHARE_COST = 4
SHARE_RELIEF = 3


def _tired_allies(context: Context) -> list[Option[str]]:
    tired = (ally for ally in allies_within_reach(context) if ally.fatigue)
    return [Option(ally.handle, ally.handle, f"fatigue {ally.fatigue}") for ally in tired]


class ShareFatigue(CharacterAction):
    ally: Annotated[str, Input("Whom to help", _tired_allies)]

    @staticmethod
    def obstacle(state: State, character: Character) -> str | None:
        if blade := blade_of(character, "share"):
            return too_tired(character, SHARE_COST, blade)
        return f"{character.handle} needs Peer-to-Peer Seeder or Command Presence for that."

    def act(self, state: State, character: Character, play: Play) -> None:
        ally = state.character_in_play(self.ally, play.table)
        if ally is character:
            raise RuleError("Name someone else as the ally.")
        if ally not in state.within_reach(character, play.table):
            raise RuleError(f"{character.handle} and {ally.handle} are not in the same scene.")
        if not ally.fatigue:
            raise RuleError(f"{ally.handle} has no fatigue to lift.")
        play.headline(f"{character.handle} uses {blade_of(character, 'share')}")
        character.add_fatigue(SHARE_COST, play)
        ally.add_fatigue(-SHARE_RELIEF, play)


def share_extras(state: State, table: Table) -> Iterator[Decision]:
    for character in state.in_play(table):
        able = not ShareFatigue.obstacle(state, character)
        if able and any(each.fatigue for each in state.within_reach(character, table)):
            cost = f"{character.handle} takes {SHARE_COST} fatigue to lift {SHARE_RELIEF} from an ally."
            steps = character_form(ShareFatigue, state, table, character, "Share", cost)
            key = f"share {character.handle} {character.fatigue}"
            yield own_decision(character, key, "share fatigue", steps, audience=character.player_and_gms)
