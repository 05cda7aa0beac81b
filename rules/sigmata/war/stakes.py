"""What a mission wins or loses."""

from rules.core.actions import Play
from rules.core.decisions import Option
from rules.sigmata.actions import Context
from rules.sigmata.block_wars.block_resources import BLOCK_KEY
from rules.sigmata.block_wars.nodes_and_blocks import City
from rules.sigmata.state import Mission, State
from rules.sigmata.war.coin_and_signal_strength import Pillar
from rules.sigmata.war.favors_and_fallout import reward_favor
from rules.sigmata.war.state import War


def pillar_options(context: Context) -> list[Option[Pillar]]:
    war = context.state.war
    return [Option(pillar, pillar.title(), f"now {getattr(war, pillar)}") for pillar in war.weakest_first]


def at_stake(mission: Mission) -> str:
    pillar = str(mission.pillar).title()
    return {
        "plain": "Nothing is at stake in the war.",
        "regime": f"If the Resistance fails, {pillar} loses {mission.stake}.",
        "resistance": f"If it succeeds, {pillar} gains {mission.stake}.",
        "favor": "If it succeeds, the faction gains 1 Loyalty and 1 wave.",
        "fallout": "If the Resistance fails, every pillar loses the faction's Loyalty.",
        "move": "If it succeeds, the Resistance takes the node.",
        "offensive": "If it is not repelled, the Regime takes the node.",
    }[mission.kind]


def fail_mission(state: State, play: Play) -> None:
    """The mission is lost at once, though there may be fighting left to do."""
    if not (mission := state.mission) or mission.failed:
        return
    mission.failed, war = True, state.war
    play.note("The mission has failed.")
    if mission.kind == "regime" and mission.pillar:
        war.shift({mission.pillar: -mission.stake}, play)
    elif mission.kind == "fallout" and mission.faction:
        war.fallouts.append(mission.faction)
    elif mission.kind == "offensive" and war.city and mission.node is not None:
        set_holder(war.city, mission.node, play, held=False)


def win_mission(war: War, mission: Mission, play: Play) -> None:
    if mission.kind == "resistance" and mission.pillar:
        war.shift({mission.pillar: mission.stake}, play)
    elif mission.kind == "favor" and mission.faction:
        reward_favor(war.factions[mission.faction], play)
    elif mission.kind == "move" and war.city and mission.node is not None:
        set_holder(war.city, mission.node, play, held=True)


def set_holder(city: City, node: int, play: Play, *, held: bool) -> None:
    before = set(city.held_blocks)
    city.held = sorted({*city.held, node} if held else set(city.held) - {node})
    play.note(f"The {'Resistance' if held else 'Regime'} holds {city.nodes[node]}.")
    for block in sorted(before ^ set(city.held_blocks)):
        resource = city.blocks[block]
        gives = f" ({BLOCK_KEY[resource]})" if city.rules else ""
        play.note(f"A block is {'secured' if held else 'broken'}: {resource}{gives}.")
