"""Who runs a faction: a player, or the bot."""

from typing import Annotated

from rules.core.actions import Play
from rules.core.inputs import Input
from rules.core.transfers.roster import Roster
from rules.insurgency.state import Faction, GmAction, InsurgencyAction, State

Runner = Annotated[int | None, Input("Who runs it; the bot if not given", person=True, skip="The bot")]


class Assign(GmAction):
    faction: Annotated[str, Input("Which faction", lambda context: context.state.latest.factions, first=True)]
    player: Runner = None

    def apply(self, state: State, play: Play) -> None:
        faction = state.running.faction(self.faction)
        play.table.check_seated(self.player)
        faction.player = self.player
        runner = play.table.called(self.player) if self.player else "the bot"
        play.note(f"{faction.name} is run by {runner}.", to=faction.audience)


def _in_play(state: State) -> dict[str, Faction]:
    return {each.name: each for each in state.under_way.active} if state.under_way else {}


def _leave_to_the_bot(state: State, name: str, play: Play) -> None:
    state.latest.factions[name].player = None
    play.note(f"{name} is run by the bot.")


ROSTER = Roster[State](InsurgencyAction.game, _in_play, _leave_to_the_bot, what="faction", retiring="Leave to the bot")
