"""A battle's board, and a unit's sheet."""

import math
from collections.abc import Iterator

from bot.game import Board
from bot.ui.post import Post, Section
from bot.ui.text import bold, escape
from bot.ui.tracks import track
from rules.core.table import Table
from rules.large_units.battles.individuals import describe_individual
from rules.large_units.state import LEVELS, State, Unit, Vulnerability
from rules.large_units.units.creation import traits

LONGEST_TRACK = 12


def boards(view: State) -> Iterator[Board]:
    if battle := view.battle:
        yield Board(battle.id, battle.round, battle.channel, board(view))


def final_board(view: State, board_id: int) -> Post | None:
    if not (battle := view.last_battle) or battle.id != board_id:
        return None
    units = [view.units[name] for name in battle.units if name in view.units]
    return Post(
        title=f"{escape(battle.title)} · ended in round {battle.round}", sections=_sides(units), footer="Battle"
    )


def _sides(units: list[Unit]) -> list[Section]:
    sides = dict.fromkeys(each.side for each in units)
    return [Section(escape(side), "\n".join(_unit(each) for each in units if each.side == side)) for side in sides]


def board(view: State) -> Post:
    battle = view.running
    post = Post(title=f"{escape(battle.title)} · round {battle.round}", sections=_sides(view.fielded), footer="Battle")
    if people := battle.individuals.values():
        lines = (
            f"{bold(each.name)} · {escape(describe_individual(each))}{' · acted' if each.acted else ''}"
            for each in people
        )
        post.sections.append(Section("Individuals", "\n".join(lines)))
    return post


def _unit(unit: Unit) -> str:
    if not unit.injuries:
        return f"~~{escape(unit.name)}~~ Taken Out"
    length = min(unit.most_injuries, LONGEST_TRACK)
    filled = math.ceil(unit.injuries * length / unit.most_injuries)
    lines = [
        " · ".join([bold(unit.name), *map(escape, _conditions(unit))]),
        f"{track(filled, length)} **{unit.injuries}**/{unit.most_injuries} · Defense {unit.current_defense}",
        *(f"↳ {_vulnerability(each)}" for each in unit.vulnerabilities if each.known),
    ]
    return "\n".join(lines)


def _conditions(unit: Unit) -> list[str]:
    status = unit.in_battle
    levels = {name: getattr(status, what) for what, name in LEVELS.items()}
    flags = {
        "Demoralized": status.demoralized,
        f"aboard {status.aboard}": status.aboard,
        "acted": status.acted and not status.roll,
    }
    return [f"{name} {level}" for name, level in levels.items() if level] + [name for name, on in flags.items() if on]


def _vulnerability(each: Vulnerability) -> str:
    uses = ", ".join(f"{name} uses it for {way}" if way else f"known to {name}" for name, way in each.known.items())
    return escape(f"{each.label}: {uses or 'hidden'}")


def sheet(unit: Unit, table: Table) -> Post:
    runner = table.called(unit.player) if unit.player in table.people and unit.player else "the GM"
    notes = [
        unit.side,
        "rig" if unit.rig else "",
        f"run by {runner}",
        *_conditions(unit),
        "" if unit.injuries else "Taken Out",
    ]
    known = "\n".join(map(_vulnerability, unit.vulnerabilities)) or "None that you know of."
    return Post(
        title=escape(unit.name),
        text=escape("\n".join([" · ".join(filter(None, notes)), *traits(unit)])),
        sections=[Section(f"Vulnerabilities ({unit.desperation})", known)],
    )
