"""An action that is played out as a mission."""

from typing import Annotated

from rules.core.actions import Play
from rules.core.inputs import Input
from rules.insurgency.actions.odds_and_results import carry_out, describe_plan
from rules.insurgency.state import GmAction, State
from rules.insurgency.turns.waiting import awaited_faction

_RESULTS = {"success": True, "failure": False, "roll": None}


class Report(GmAction):
    success: Annotated[
        bool | None, Input("How it went, or roll to leave it to the dice", name="result", words=_RESULTS)
    ]

    def apply(self, state: State, play: Play) -> None:
        war, faction = state.running, awaited_faction(state, play, "mission")
        plan = war.take_next_step().plan
        assert plan
        result = {True: "succeeds", False: "fails", None: "goes to the dice"}[self.success]
        play.headline(f"{faction.name}: the mission {result}")
        play.note(f"▶ {describe_plan(plan)}")
        carry_out(play, war, faction, plan, self.success)
