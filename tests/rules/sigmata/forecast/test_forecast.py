import asyncio
import random
from collections import Counter
from functools import cache, partial
from itertools import count, product

import pytest

from rules.sigmata.combat.adding_threats import AddOpposition, AddThreat, opposition
from rules.sigmata.combat.capturing_ordnance import PORTABLE, Grant
from rules.sigmata.combat.reinforcements import UNITS, Reinforce
from rules.sigmata.forecast import trials
from rules.sigmata.forecast.trials import trial_state
from rules.sigmata.intrigue.adding_agendas import AddAgenda
from rules.sigmata.scenes.casting import SetCast
from rules.sigmata.scenes.drafts import DraftCombat, DraftEvasion, DraftIntrigue
from rules.sigmata.war.ordnance_points import Buy
from tests.support.sigmata import NO_GEAR, Sigmata
from tests.support.tabletop import ANA, GM


def run(table, seconds):
    """The clock ticks once a run."""
    stage = trials.trial_state(table.state, table.state.drafts[0], table.campaign.table)
    dice, pause = partial(random.Random(1).randint, 1), partial(asyncio.sleep, 0)
    return asyncio.run(trials.forecast(stage, table.campaign.table, dice, count().__next__, seconds, pause))


@cache
def nets(rating):
    faces = product(*(range(1, 11 if n < rating else 7) for n in range(5)))
    ways = Counter(sum((face >= 6) - (face == 1) for face in roll) for roll in faces)
    return {net: times / ways.total() for net, times in ways.items()}


@cache
def exactly(danger=0, dial=0, rounds=1):
    """Wren alone, needing 1 hit under pressure 2: her chance of winning, and the rounds it takes to end."""
    danger += 2
    won = length = 0
    for net, chance in nets(3 if danger >= 8 else 2 if danger <= 4 else 4).items():
        if danger >= 8:
            after = max(0, danger - max(0, net)), dial
        else:
            after = (danger + 3, dial + max(0, net + 3)) if danger <= 4 else (danger, dial + max(0, net))
        over = after[0] >= 10 or after[1] >= 5 or rounds == 20
        wins, takes = (after[0] < 10 and after[1] >= 5, rounds) if over else exactly(*after, rounds + 1)
        won, length = won + chance * wins, length + chance * takes
    return won, length


def test_a_forecast_agrees_with_a_small_case_worked_out_exactly(monkeypatch):
    monkeypatch.setattr(trials, "RUNS", 1500)
    table = Sigmata(wren={**NO_GEAR, "trainings": [], "talents": []})
    table.do(GM, DraftIntrigue(title="Talk", pressure=2))
    table.do(GM, AddAgenda(title="Deal", hits=1))
    table.do(GM, SetCast(character="Bl3nd3r", benched=True))
    result, (won, rounds) = run(table, 10**6), exactly()
    assert 0.5 < won < 0.9, "the case should be one that can go either way"
    assert result.won.low < won < result.won.high
    assert result.risks["Wren"].low < 1 - won < result.risks["Wren"].high
    assert abs(result.rounds - rounds) < result.rounds_margin


@pytest.mark.parametrize("squad", opposition())
def test_the_policy_makes_only_legal_moves_and_changes_nothing(squad):
    table = Sigmata().with_kit().relate("Bl3nd3r", "ward", "Wren").relate("Wren", "rival", "Bl3nd3r")
    table.do(GM, DraftCombat(title="Fight"))
    table.do(GM, AddOpposition(name=squad))
    for kind in table.rng.sample(list(UNITS), len(squad) % 7):
        table.do(GM, Reinforce(kind=kind))
    for weapon in table.rng.sample(PORTABLE, len(squad) % 8):
        table.do(GM, Grant(character="Wren", weapon=weapon))
    before = table.state.model_dump_json()
    assert run(table, 3).runs == trials.FEWEST_RUNS + 2
    assert table.state.model_dump_json() == before


def test_wilsons_interval():
    assert trials.Share.of(0, 400).high == pytest.approx(0.0095, abs=1e-4)
    assert trials.Share.of(200, 400)[1:] == pytest.approx((0.4512, 0.5488), abs=1e-4)


def test_a_fight_lost_in_the_signal_wars_is_told_apart():
    """At Signal Strength 0 every check fails, and the Signal goes from dirty to Abort Mission in three."""
    table = Sigmata()
    table["war.population"] = table["war.fighters"] = table["war.international"] = 0
    table.do(GM, DraftCombat(title="Siege"))
    table.do(GM, AddThreat(kind="infantry", danger=0, count=20, cover="Bunker"))
    result = run(table, 3)
    assert (result.aborted.seen, result.usual_rounds) == (1, (4, 4))


def test_a_purchase_that_is_being_voted_on_does_not_stop_a_forecast():
    table = Sigmata()
    table["war.points"] = 1
    table.do(ANA, Buy(item="RPG", character="Wren"))
    table.do(GM, DraftEvasion(title="Run", alarm=1, navpoints=["Gate"], cast=["Bl3nd3r"]))
    assert list(trial_state(table.state, table.state.drafts[0], table.campaign.table).characters) == ["Bl3nd3r"]
