"""Factions changing hands."""

from rules.core.actions import Play
from rules.core.transfers.roster import Roster
from rules.insurgency.state import Faction, InsurgencyAction, State


def _in_play(state: State) -> dict[str, Faction]:
    if not (war := state.insurgency) or war.outcome != "open":
        return {}
    return {each.name: each for each in war.active}


def _leave_to_the_bot(state: State, name: str, play: Play) -> None:
    state.latest.factions[name].player = None
    play.note(f"{name} is run by the bot.")


ROSTER = Roster[State](InsurgencyAction.game, _in_play, _leave_to_the_bot, what="faction", retiring="Leave to the bot")
