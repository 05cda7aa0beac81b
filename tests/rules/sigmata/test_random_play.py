"""Random legal decisions to the end of a scene. `Tabletop` checks validity and secrecy at every step."""

import pytest

from rules.sigmata import drafts
from rules.sigmata.catalogue import BLADES
from rules.sigmata.downtime import StartDowntime
from rules.sigmata.staging import Aim
from tests.support.sigmata import Sigmata
from tests.support.tabletop import ANA, CAL, GM


def random_table(seed):
    table = Sigmata(seed=seed)
    rng = table.rng
    table.add(CAL, "bl3nd3r", handle="*Z1p*", blades=rng.sample(list(BLADES["receiver"]), 6))
    table.add(ANA, "wren", handle="O'Neil", trainings=rng.sample(list(BLADES["partisan"]), 6))
    for _ in range(8):
        table.random_move(lambda decision: decision.key.startswith("relate"))
    table["war.population"] = rng.randint(0, 10)
    return table


def start(table, kind):
    rng = table.rng
    if kind == "combat":
        table.combat(danger=rng.randint(1, 5), count=rng.randint(2, 6))
        table.do(GM, Aim(threat="Guard 1", at="Wren"))
    elif kind == "evasion":
        table.evasion(rng.randint(1, 4), ["Fence", "Yard", "Hall", "Vault"][: rng.randint(1, 4)])
    else:
        links = [None, *rng.choices([None, "sequential", "competing"], k=rng.randint(0, 3))]
        table.intrigue(*((f"Plan {n}", rng.randint(1, 3), link) for n, link in enumerate(links)), pressure=3)


@pytest.mark.parametrize("kind", ["combat", "evasion", "intrigue"])
@pytest.mark.parametrize("seed", range(12))
def test_a_scene_always_has_someone_to_act_and_ends(kind, seed):
    table = random_table(seed)
    start(table, kind)
    table.do(GM, drafts.DraftIntrigue(title="Later", pressure=1))
    for _ in range(1000):
        if not table.state.running:
            break
        assert any(decision.waits for decision in table.campaign.decisions), "nobody can move the scene on"
        table.random_move()
    assert table["scene.outcome"] in ("won", "failed")


@pytest.mark.parametrize("seed", range(6))
def test_downtime_gives_each_character_one_stoke_at_most(seed):
    table = random_table(seed)
    table.do(GM, StartDowntime())
    for _ in range(40):
        table.random_move(lambda decision: decision.label != "End downtime")
    stokers = [handle for talk in table.state.downtime.talks for handle in talk.stokes]
    assert len(stokers) == len(set(stokers)) > 0
