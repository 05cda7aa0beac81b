"""The pinned boards: the War Room, and the Block Wars map."""

from collections.abc import Iterator

from bot.game import Board
from bot.ui.post import Picture, Post, non_empty_sections
from bot.ui.text import bold, escape
from bot.ui.tracks import track
from cogs.sigmata.pictures import city as city_picture
from cogs.sigmata.pictures import war as war_picture
from rules.core.names import count
from rules.sigmata.block_wars.airstrikes_and_offensives import airstrike_casualties
from rules.sigmata.block_wars.block_resources import BLOCK_KEY
from rules.sigmata.block_wars.nodes_and_blocks import BLOCKS, SUPPLY, City
from rules.sigmata.block_wars.resistance_moves import moves_left
from rules.sigmata.block_wars.victory_and_defeat import CASUALTY_LIMIT
from rules.sigmata.state import State
from rules.sigmata.war.coin_and_signal_strength import MOST_PILLAR, PILLARS
from rules.sigmata.war.eyeops import REGIME_MOVES
from rules.sigmata.war.stakes import at_stake
from rules.sigmata.war.state import EyeOps, War
from rules.sigmata.war.strategic_phases import eyeops_is_open, mission_title, next_phase

WAR_ROOM, MAP = 1, 2  # no scene's id is so small
_MEANING = {
    "extreme emergency": "The Signal ignites dirty.",
    "uncertain outcome": "The Signal ignites up.",
    "imminent victory": "The Signal ignites up, and Jammers are loose.",
}


def war_boards(view: State) -> Iterator[Board]:
    if channel := view.war.channel:
        yield Board(WAR_ROOM, 0, channel, war_room(view), pinned=True)
        if city := view.war.city:
            yield Board(MAP, city.id, channel, city_map(view, city), pinned=True)


def war_room(view: State) -> Post:
    war, frozen = view.war, bool(view.war.block_war)
    allies = [war_picture.Ally(each.name, each.loyalty, each.waves) for each in war.factions.values()]
    subject = ([] if frozen else war.history, war.strength, war.outlook, allies, [] if frozen else _cycle(view))
    return Post(
        title=_war_title(war),
        text="\n".join([_MEANING[war.outlook], *map(escape, _now(view))]),
        picture=Picture(war_picture.draw, subject, war_picture.describe(*subject)),
    )


def war_room_text(view: State) -> Post:
    war, frozen, steps = view.war, bool(view.war.block_war), _cycle(view)
    sections = {
        "Pillars": "" if frozen else "\n".join(_pillar(war, n) for n in range(len(PILLARS))),
        "Factions": "\n".join(
            f"{bold(each.name)} · Loyalty **{each.loyalty}** · {count(each.waves, 'wave')}"
            for each in war.factions.values()
        ),
        "Now": escape("\n".join(_now(view))),
        "The cycle": " → ".join(steps) if len(steps) > 1 and not frozen else "",
    }
    return Post(
        title=_war_title(war),
        text=f"**Signal Strength {war.strength}: {war.outlook}.** {_MEANING[war.outlook]}",
        sections=non_empty_sections(sections),
    )


def _war_title(war: War) -> str:
    if war.verdict != "open":
        return f"War Room · The war is {war.verdict}"
    return "War Room · Frozen by Block Wars" if war.block_war else "War Room"


def _pillar(war: War, n: int) -> str:
    changes = war_picture.changes(war.history, n)
    past = f" ({changes})" if "→" in changes else ""
    return f"{track(war.pillars[n], MOST_PILLAR)} {PILLARS[n].title()} **{war.pillars[n]}**{past}"


def _cycle(view: State) -> list[str]:
    war, mission = view.war, view.mission
    steps = [mission.kind.title()] if mission and mission.kind != "plain" else []
    if not steps and eyeops_is_open(war):
        steps = ["EyeOps"]
    picked = [war.picked_mission[1]] if war.picked_mission else []
    return [*steps, *(step.title() for step in (*picked, *war.schedule)), "EyeOps"]


def _now(view: State) -> Iterator[str]:
    war = view.war
    if mission := view.mission:
        stake = "It has failed." if mission.failed else at_stake(mission)
        so_far = f", {count(mission.scenes, 'scene')} in" if mission.scenes else ""
        yield f"{mission_title(war, mission)}{so_far}. {stake}"
    if not war.block_war:
        yield f"Next: {next_phase(war)}."
    if phase := war.eyeops:
        move = REGIME_MOVES[phase.regime]
        yield f"{move.name}: {move.about}"
        if phase.faction:
            yield f"Answered by {war.factions[phase.faction].name}{_in_force(phase)}."
    if war.points:
        yield f"{count(war.points, 'ordnance point')} to spend."


def _in_force(phase: EyeOps) -> str:
    match phase.resistance:
        case "faith" if phase.regime == "sigops":
            return f": one ignition, for {count(phase.faith, 'round')}" if phase.faith else ", whose ignition is used"
        case "faith":
            return f": −1 on {count(phase.faith, 'more Signal Wars check')}" if phase.faith else ", whose help is used"
        case "makers":
            return f": +{phase.boost} to other factions' waves"
        case "party":
            return ": CI is cancelled" if phase.regime == "ci" else ": a Resistance Action replaces the Regime's"
    return ""


def city_map(view: State, city: City) -> Post:
    key = " · ".join(f"{code} {resource}" for resource, code in city_picture.CODES.items())
    subject = (city.nodes, city.blocks, city.held, city.casualties if city.rules else None)
    return Post(
        title=_city_title(city),
        text=f"{_turn(view, city)} An airstrike would add {airstrike_casualties(city)}." if city.rules else "",
        footer=key,
        picture=Picture(city_picture.draw, subject, city_picture.describe(*subject)),
    )


def city_text(view: State, city: City) -> Post:
    def nodes(*, held: bool) -> str:
        ours = (n for n in range(len(city.nodes)) if (n in city.held) == held)
        # The space does not break, so that a number stays with its name on a narrow screen.
        return " · ".join(f"**{n + 1}**\N{NO-BREAK SPACE}{escape(city.nodes[n])}" for n in ours)

    sections = {
        "The Resistance holds": nodes(held=True),
        "The Regime holds": nodes(held=False),
        "Blocks": "\n".join(_blocks(city)),
    }
    casualties = (
        f"Casualties **{city.casualties}** of {CASUALTY_LIMIT}. An airstrike would add {airstrike_casualties(city)}."
    )
    return Post(
        title=_city_title(city),
        text=f"{_turn(view, city)}\n{casualties}" if city.rules else "",
        sections=non_empty_sections(sections),
    )


def _city_title(city: City) -> str:
    return f"{'Block Wars' if city.rules else 'Map'} · {escape(city.name)}"


def _blocks(city: City) -> Iterator[str]:
    def numbers(nodes: list[int]) -> str:
        return ", ".join(str(node + 1) for node in sorted(nodes))

    held = city.held_blocks
    for resource, gives in BLOCK_KEY.items():
        yield f"**{resource.capitalize()}** ({city_picture.CODES[resource]})" + (f": {gives}" if city.rules else "")
        yield " · ".join(
            f"{'●' if n in held else '○'} {numbers(BLOCKS[n])}"
            for n, each in enumerate(city.blocks)
            if each == resource
        )
    gives = ": −1 to airstrikes for every two, and a wave a phase for each in a held block"
    yield f"**Supply nodes** {numbers(SUPPLY)}" + (gives if city.rules else "")


def _turn(view: State, city: City) -> str:
    if city.outcome != "open":
        return f"**The Block War is {city.outcome}.**"
    if view.mission and view.mission.node is not None:
        return f"Phase {city.phase}: {escape(mission_title(view.war, view.mission))}."
    if moves_left(city):
        return f"Phase {city.phase}: the Resistance has {count(moves_left(city), 'move')}."
    return "The Regime moves next."
