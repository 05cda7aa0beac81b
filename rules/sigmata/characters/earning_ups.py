"""The Upgrade Points that a mission pays: the sum of the factions' Loyalty, for each of its scenes."""

from rules.core.actions import Play
from rules.core.names import count
from rules.sigmata.characters.affinity import affinity_bonus
from rules.sigmata.state import State


def award_ups(state: State, scenes: int, play: Play) -> None:
    if not scenes:
        play.note("It had no scenes, so it pays no UPs.")
        return
    loyalty = sum(faction.loyalty for faction in state.war.factions.values())
    award = loyalty * scenes
    play.note(
        f"Everyone earns {count(award, 'UP')}: {loyalty} Loyalty × {count(scenes, 'scene')}. Spend them with /upgrade."
    )
    for character in state.in_play(play.table):
        bonus = affinity_bonus(state, character)
        # Everyone is told their total in private, so that being told gives no affinity away.
        state.add_ups(character, award + bonus, play, f"{award}, and {bonus} for affinity" if bonus else "")
        state.secrets[character.handle].open_ups += award
