"""Challenges, played at random."""

import pytest

from rules.challenges.computers.administrators_and_tracing import AddMachine
from rules.challenges.dangers.falls_and_collisions import Collision
from rules.challenges.dangers.flames import Flames
from rules.challenges.dangers.stasis import Stasis
from rules.challenges.dangers.vacuum_and_pressure import Decompression
from rules.challenges.engineering import PROJECTS, Project
from rules.challenges.gravity.changing import SetGravity
from rules.challenges.hazards.endurance_tests import HAZARDS, Hazard
from rules.challenges.maladies.resisting import MALADIES, SYMPTOMS, Malady
from rules.challenges.rolls.single_tests_and_clues import PlainTest
from rules.challenges.rolls.stealth import Sneak
from rules.challenges.sheets.sheet import RANGES
from rules.core.errors import RuleError
from tests.rules.challenges.crew import Crew
from tests.support.tabletop import GM


def _any_task(rng):
    who, other = rng.sample(["Jo", "Kit"], 2)
    task, options = rng.choice(
        [
            (Hazard, {"hazard": rng.choice(list(HAZARDS)), "interval": "1 hour"}),
            (Malady, {"template": rng.choice(list(MALADIES)), "symptoms": rng.sample(list(SYMPTOMS), 2)}),
            (Project, {"title": rng.choice(list(PROJECTS))}),
            (Sneak, {"defender": other, "active": rng.random() < 0.5}),
            (Collision, {"speed": 6, "other": other}),
            (PlainTest, {"situation": "Investigation", "tn": 9, "clue": "*clue*"}),
            (Stasis, {"passenger": other}),
            (Decompression, {}),
            (Flames, {}),
        ]
    )
    return task(character=who, **options)


@pytest.mark.parametrize("seed", range(15))
def test_random_play_offers_only_what_is_accepted(seed):
    table = Crew(seed)
    rng = table.rng
    table.do(GM, SetGravity(g=rng.choice([0, 1, 6])))
    for name, network in {"Shop": "public", "Relay": "bridge", "Vault": "private"}.items():
        table.do(GM, AddMachine(name=name, security="basic", network=network))
    opened = 0
    for step in range(100):
        if step % 8 == 0:
            try:
                opened += bool(table.do(GM, _any_task(rng)))
            except RuleError:
                continue
        table.random_move()
        assert all(getattr(s, name) in span for s in table.state.sheets.values() for name, span in RANGES.items())
        assert all(each.rollers for each in table.state.tasks)
    assert opened
