"""The Block Wars map: a 4×4 lattice turned on its corner. Nodes and blocks are counted row by row from the top."""

from collections import Counter
from collections.abc import Iterable
from itertools import product
from typing import Literal

from pydantic import BaseModel, NonNegativeInt

from rules.core.actions import Play
from rules.core.events import Change
from rules.core.names import join, pick

Resource = Literal["capital", "anti-aircraft", "signal tower", "stronghold", "utility"]


def _diamond(side: int) -> list[tuple[int, int]]:
    """Each point's distance right of the middle and down from the top."""
    return sorted(((a - b, a + b) for a, b in product(range(side), repeat=2)), key=lambda spot: spot[::-1])


SPOTS = _diamond(4)
BLOCKS = [[SPOTS.index(s) for s in ((x, y), (x + 1, y + 1), (x, y + 2), (x - 1, y + 1))] for x, y in _diamond(3)]
NEIGHBOURS = [[n for n, (a, b) in enumerate(SPOTS) if abs(a - x) == abs(b - y) == 1] for x, y in SPOTS]
SUPPLY = [node for node, near in enumerate(NEIGHBOURS) if len(near) == 2]


def list_blocks(blocks: Iterable[str]) -> str:
    return join(each if n == 1 else f"both {each} blocks" for each, n in Counter(blocks).items())


class City(BaseModel):
    id: int
    name: str
    nodes: list[str]
    blocks: list[Resource]
    held: list[int]
    rules: bool
    """Without them it is only a map."""
    strength: int
    """Signal Strength, frozen."""
    casualties: NonNegativeInt = 0
    phase: NonNegativeInt = 0
    moves: NonNegativeInt = 0
    """The Resistance's, so far in this phase."""
    stormed: bool = False
    """Whether the Regime's last move was a full offensive."""
    supplied: bool = True
    """Whether this phase's income has come in."""
    waves: NonNegativeInt = 0
    """Income that the players have yet to give to factions."""
    outcome: Literal["open", "won", "lost"] = "open"

    def node(self, typed: str) -> int:
        """By name or by number."""
        number = typed.strip()
        if number in map(str, range(1, len(SPOTS) + 1)) and number not in self.nodes:
            return int(number) - 1
        return pick(typed, {name: n for n, name in enumerate(self.nodes)}, f"a node of {self.name}")

    @property
    def held_blocks(self) -> list[int]:
        return [block for block, corners in enumerate(BLOCKS) if set(corners) <= set(self.held)]

    def holder(self, node: int) -> str:
        return "Resistance" if node in self.held else "Regime"

    def describe_node(self, node: int) -> str:
        """The blocks that taking or losing it would affect, in words."""
        name, ours = f"{'Supply node' if node in SUPPLY else 'Node'} {node + 1}", {*self.held, node}
        corners = {block: len(ours & set(each)) for block, each in enumerate(BLOCKS) if node in each}
        most = max(corners.values())
        blocks = list_blocks(self.blocks[block] for block, found in corners.items() if found == most)
        if most < len(BLOCKS[0]):
            return name if node in self.held else f"{name}, making {most} of 4 for {blocks}"
        return f"{name}, which {'breaks' if node in self.held else 'secures'} {blocks}"

    def add_casualties(self, casualties: int, play: Play) -> None:
        play.tell(Change("", "Casualties", self.casualties, self.casualties + casualties))
        self.casualties += casualties

    def holds(self, resource: Resource) -> int:
        return sum(self.blocks[block] == resource for block in self.held_blocks)
