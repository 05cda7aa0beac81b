"""Whole insurgencies, played at random."""

import pytest

from cogs.insurgency import GAME
from rules.insurgency.factions.generation import AddFaction
from rules.insurgency.factions.latent import RollLatent
from rules.insurgency.factions.statistics import RANGES
from rules.insurgency.gm_controls import Start
from tests.support.tabletop import ANA, BEN, GM, Tabletop


@pytest.mark.parametrize("batch", range(10))
def test_random_insurgencies_stay_in_range_and_never_stick(batch):
    for seed in range(3 * batch, 3 * batch + 3):
        table = Tabletop(GAME, seed)
        rng = table.rng
        table.do(GM, Start(title="*Mars*", stability=rng.choice([None, 5, 30, 95])))
        for name, role in {"State": "government", "@Reds": "insurgent", "O'Neil": "insurgent"}.items():
            table.do(GM, AddFaction(name=name, role=role, player=rng.choice([None, None, ANA, BEN])))
        table.do(GM, RollLatent())
        for _ in range(25):
            if table.state.insurgency.outcome != "open":
                break
            table.random_move(lambda each: each.label != "Direct the insurgency")
            war = table.state.insurgency
            assert 0 <= war.stability <= 100
            assert all(getattr(f, stat) in span for f in war.factions.values() for stat, span in RANGES.items())
            assert all(f.strength and f.organization for f in war.insurgents)
            assert not war.queue or any(each.waits for each in table.campaign.decisions)
        assert war.turn


@pytest.mark.parametrize("seed", range(3))
def test_all_that_a_gm_is_offered_is_accepted(seed):
    table = Tabletop(GAME, seed)
    table.do(GM, Start(title="Mars"))
    taken = {table.random_move().label for _ in range(60)}
    assert "Direct the insurgency" in taken
