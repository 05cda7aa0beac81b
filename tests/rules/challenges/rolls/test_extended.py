"""Extended actions."""

from rules.challenges.rolls.extended_and_spacecraft import Extended
from tests.rules.challenges.crew import Crew


def test_an_extended_action_adds_the_margins_of_successes():
    table = Crew()
    table.open(Extended, title="Climb", skill="Athletics", tn=10, goal=6, interval="10 Minutes")
    table.roll(8)
    assert "Tally 4 of 6 · 1 setback · 20 minutes spent" in table.roll(1)
    assert "It is done" in table.roll(6)
    table.open(Extended, title="Climb", skill="Athletics", tn=10, goal=6, tries=1)
    assert "run out" in table.roll(8)
    assert not table.state.tasks
