"""The three dice pools: counting hits, the half that must go to a pool's action types, and Enhancement."""

from rules.core.actions import Play
from rules.core.names import count
from rules.large_units.state import Kind, Pool, Roll, Unit

HITS = {8: 1, 9: 1, 10: 2}


def roll_pool(play: Play, dice: int) -> int:
    faces = [play.dice.roll(10).face for _ in range(dice)]
    hits = sum(HITS.get(face, 0) for face in faces)
    play.note(f"🎲 {' '.join(map(str, sorted(faces, reverse=True)))} → {count(hits, 'hit')}")
    return hits


def action_types(unit: Unit, pool: Pool) -> list[Kind]:
    return {"primary": [unit.best], "secondary": unit.good, "desperation": []}[pool]


def reserved_hits(roll: Roll) -> int:
    """Half the hits of a primary or secondary pool, rounded up, can go only to that pool's action types."""
    return 0 if roll.pool == "desperation" else (roll.hits + 1) // 2


def enhancement_on(unit: Unit, roll: Roll) -> int:
    return unit.enhancement if roll.hits and roll.pool != "desperation" else 0


def enhanced_types(unit: Unit) -> list[Kind]:
    return [unit.best, *unit.good]
