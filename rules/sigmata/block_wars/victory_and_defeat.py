"""A Block War is won with every node, and lost with the last node or at 20 casualties."""

from rules.core.actions import Play
from rules.sigmata.block_wars.nodes_and_blocks import SPOTS, City

CASUALTY_LIMIT = 20


def judge_war(city: City, play: Play) -> None:
    """It follows from the map, so a GM's correction can reopen it."""
    before = city.outcome
    if city.casualties >= CASUALTY_LIMIT or not city.held:
        city.outcome, news = "lost", "The Resistance is crushed in"
    elif len(city.held) == len(SPOTS):
        city.outcome, news = "won", "The Resistance has freed"
    else:
        city.outcome, news = "open", "The fight goes on in"
    if city.outcome != before:
        play.headline(f"{news} {city.name}", "bad" if city.outcome == "lost" else "good")
