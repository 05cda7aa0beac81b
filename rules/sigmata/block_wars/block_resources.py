"""What blocks and supply nodes give the Resistance while it holds them."""

from functools import partial

from rules.core.actions import Play
from rules.core.names import count, unused
from rules.sigmata.block_wars.nodes_and_blocks import BLOCKS, SUPPLY, City, Resource
from rules.sigmata.state import State
from rules.sigmata.votes.counting import Choice, Poll

BLOCK_KEY: dict[Resource, str] = {
    "capital": "a fourth move",
    "anti-aircraft": "−1 to airstrikes",
    "signal tower": "−1 on Signal Wars checks",
    "stronghold": "2 ordnance points a phase, and shorter offensives",
    "utility": "2 waves a phase",
}
STRONGHOLD_POINTS = 2
UTILITY_WAVES = 2
EVENLY = "Share them out"


def extra_moves(city: City) -> int:
    return city.holds("capital")


def signal_wars_relief(city: City) -> int:
    """What comes off each Signal Wars check."""
    return city.holds("signal tower")


def ground_defence(city: City) -> int:
    """How many tenths less likely a full offensive's second and third waves are."""
    return city.holds("stronghold")


def air_defence(city: City) -> int:
    """The casualties that an airstrike loses: 1 for each anti-aircraft block, and 1 for every two supply nodes."""
    return city.holds("anti-aircraft") + len(set(SUPPLY) & set(city.held)) // 2


def pay_income(state: State, city: City, play: Play) -> None:
    """Once in each phase, after the Regime's move. A supply node gives a wave only as part of a held block."""
    supply_nodes = {node for block in city.held_blocks for node in BLOCKS[block] if node in SUPPLY}
    state.war.gain_points(STRONGHOLD_POINTS * city.holds("stronghold"), play, "strongholds")
    city.waves += UTILITY_WAVES * city.holds("utility") + len(supply_nodes)
    city.supplied = True


def income_poll(state: State, city: City) -> Poll:
    factions = state.war.factions

    def give(key: str | None, play: Play) -> None:
        for _ in range(1 if key else city.waves):
            city.waves -= 1
            (factions[key] if key else min(factions.values(), key=lambda each: each.waves)).gain_waves(1, play)

    def choices() -> dict[str, Choice]:
        one = {f.name: Choice(f"One more, on top of {f.waves}.", partial(give, key)) for key, f in factions.items()}
        return one | {unused(EVENLY, one): Choice("Each to whichever faction has fewest.", partial(give, None))}

    question = f"The city brings in {count(city.waves, 'wave')}. Whose is the next?"
    return Poll(
        f"income {city.id} {city.phase} {city.waves}",
        "Choose our waves",
        question,
        choices,
        state.players,
        waits="a vote on which faction gains a wave",
    )
