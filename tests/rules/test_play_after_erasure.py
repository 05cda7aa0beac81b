"""In every game, play goes on after an erasure, and after an undo that reaches back to before it."""

import pytest

from cogs import insurgency, large_units
from rules.core.events import TABLE, Headline
from rules.core.undo import Undo
from rules.insurgency.factions.generation import AddFaction
from rules.insurgency.gm_controls import Start as StartInsurgency
from rules.large_units.battles.rounds import Start as StartBattle
from rules.large_units.units.creation import PRESETS, Create
from rules.table.erasure import Erase
from tests.rules.challenges.crew import Crew
from tests.support.sigmata import Sigmata
from tests.support.tabletop import ANA, GM, Tabletop
from tests.support.the_signal import Signal


def a_fight(seed):
    table = Sigmata(seed=seed)
    table.combat(danger=2, count=4)
    return table


def an_insurgency(seed):
    table = Tabletop(insurgency.GAME, seed)
    table.do(GM, StartInsurgency(title="Mars"))
    table.do(GM, AddFaction(name="State", role="government"))
    table.do(GM, AddFaction(name="Reds", role="insurgent", player=ANA))
    return table


def a_battle(seed):
    table = Tabletop(large_units.GAME, seed)
    for name, player in {"Rig": None, "Marines": ANA}.items():
        table.do(GM, Create(name=name, player=player, preset=next(iter(PRESETS))))
    table.do(GM, StartBattle(title="Ford"))
    return table


@pytest.mark.parametrize("begin", [a_fight, lambda seed: Sigmata(seed=seed), Signal, Crew, an_insurgency, a_battle])
@pytest.mark.parametrize("seed", range(3))
def test_nothing_waits_for_an_erased_person(begin, seed):
    table, snapshots = begin(seed), []
    for _ in range(table.rng.randint(5, 25)):
        snapshots.append(table.campaign.copy(table.rules))
        table.random_move()
    table.do(GM, Erase(person=ANA))
    play_on(table)
    table.rules.forget(earlier := table.rng.choice(snapshots), ANA)
    table.do(GM, Undo(of=table.rules.key, state=earlier, events=[(TABLE, Headline("Undone"))]))
    play_on(table)


def play_on(table):
    for _ in range(8):
        assert not [each.label for each in table.campaign.decisions if ANA in each.who]
        table.random_move(lambda decision: set(decision.who) <= set(table.campaign.table.people) or decision.waits)
