"""The example in docs/architecture.md."""

from collections.abc import Iterator
from pathlib import Path

from pydantic import BaseModel

from bot.client import Repeater
from bot.game import Game
from rules.core.actions import Action, Play
from rules.core.decisions import Decision
from rules.core.events import Change
from rules.core.fields import Field
from rules.core.game import Rules
from rules.core.table import Table
from tests.support.tabletop import ANA, Tabletop

IMPORTED = (Action, BaseModel, Change, Decision, Field, Game, Iterator, Play, Repeater, Rules, Table)


def test_it_plays():
    page = (Path(__file__).parents[2] / "docs" / "architecture.md").read_text()
    names = {each.__name__: each for each in IMPORTED}
    exec(page.split("```python")[1].split("```")[0], names)
    table = Tabletop(names["GAME"])
    assert "pulled 0 → 4" in table.decide(ANA, "Pull", dice=[4])
    table["tug.pulled"] = 20
    assert "Pull" not in table.labels(ANA)
