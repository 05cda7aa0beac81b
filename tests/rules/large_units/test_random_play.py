"""Whole battles, played at random."""

import pytest

from cogs.large_units import GAME
from rules.large_units.battles.boarding import Board
from rules.large_units.battles.individuals import Enlist
from rules.large_units.battles.rounds import Start
from rules.large_units.state import AREAS, KINDS, MOST_LEVELS
from rules.large_units.units.creation import PRESETS, Create
from tests.support.tabletop import ANA, BEN, GM, Tabletop


@pytest.mark.parametrize("batch", range(10))
def test_random_battles_stay_in_range_and_end(batch):
    for seed in range(3 * batch, 3 * batch + 3):
        table = Tabletop(GAME, seed)
        rng = table.rng
        for name, player in {"*Rig*": None, "@Marines": ANA, "O'Neil's": rng.choice([None, BEN])}.items():
            typed = {area: rng.randint(1, 3) for area in AREAS} | {"most_injuries": rng.randint(1, 5), "defense": 1}
            how = {"preset": rng.choice(list(PRESETS)), "best": rng.choice(KINDS), "rig": name == "*Rig*"}
            table.do(GM, Create(name=name, player=player, **typed, **how))
        table.do(GM, Start(title="Ford"))
        table.do(GM, Board(unit="@Marines", rig=rng.choice(["*Rig*", None])))
        table.do(GM, Enlist(name="Ada", player=BEN, aboard="*Rig*"))
        for _ in range(1000):
            if not table.state.battle:
                break
            assert any(each.waits for each in table.campaign.decisions)
            table.random_move(lambda each: each.label not in ("Direct the battle", "Ada: leave"))
            for unit in table.state.units.values():
                assert 0 <= unit.injuries <= unit.most_injuries
                assert all(
                    0 <= n <= MOST_LEVELS
                    for n in (unit.in_battle.complication, unit.in_battle.visuals, unit.in_battle.evasion)
                )
                assert all(0 <= damage <= 3 for damage in unit.in_battle.systems.values())
        assert not table.state.battle


@pytest.mark.parametrize("seed", range(3))
def test_all_that_a_gm_is_offered_is_accepted(seed):
    table = Tabletop(GAME, seed)
    taken = {table.random_move(lambda each: "vulnerability" not in each.label).label for _ in range(150)}
    assert "Direct the battle" in taken
