"""Making and keeping sheets."""

import pytest

from cogs.challenges import GAME
from rules.challenges.computers.encryption import Decrypt
from rules.challenges.computers.hacking import Hack
from rules.challenges.dangers.falls_and_collisions import Collision
from rules.challenges.rolls.open_challenges import Roll
from rules.challenges.rolls.opposed import Opposed
from rules.challenges.rolls.stealth import Sneak
from rules.challenges.sheets.editing import Edit
from rules.challenges.sheets.harm import Harm
from tests.rules.challenges.crew import Crew, hackers
from tests.support.tabletop import ANA, BEN, GM


def test_sheets():
    table = Crew()
    table.do(ANA, Edit(stats="str: 7; Endurance=6; size -2", skills="STEALTH 0; Juggling 2"))
    assert (table.jo.health, table.jo.size, table.jo.rank("Stealth"), table.jo.rank("juggling")) == (13, -2, 0, 2)
    table["challenges.sheets.Jo.skills.Juggling"] = 4
    assert table.jo.rank("Juggling") == 4
    for stats, reason in {"Str 0": "from 1 to 20", "Luck 3": "not a stat", "Str": "a number", "": "nothing"}.items():
        assert reason in table.refusal(ANA, Edit(stats=stats))
    table.do(ANA, Harm(damage=8, fatigue=4))
    assert table.has() == []
    table.do(ANA, Harm(fatigue=1))
    table.do(BEN, Harm(critical=True))
    assert table.has() == table.has("Kit") == ["Grave Wound"]


@pytest.mark.parametrize("between", ["; ", ", ", ",", "\n", " "])
def test_scores_are_read_however_they_are_parted(between):
    table = Crew()
    skills = between.join(["Stealth 2", "Trade (Welder): 1", "Zero-G 3"])
    table.do(BEN, Edit(stats=between.join(["Str 6", "Size -2", "Dex 7"]), skills=skills))
    kit = table.state.sheets["Kit"]
    assert (kit.strength, kit.size, kit.dexterity) == (6, -2, 7)
    assert kit.skills == {"Stealth": 2, "Trade (Welder)": 1, "Zero-G": 3}


def test_the_texts_two_spellings_of_a_skill_are_one_skill():
    table = Crew()
    table.do(BEN, Edit(skills="academics (computer) 2"))
    table.do(BEN, Decrypt(quality="basic", computer=5))
    assert "success, Margin 0" in table.do(BEN, Roll(), [5])


def test_forgetting_a_player():
    table = hackers()
    table.open(Hack, machine="Relay")
    table.do(BEN, Opposed(stat="speed", defender="Jo"))
    state = table.campaign.copy(GAME.rules)
    GAME.rules.forget(state, ANA)
    assert "Jo" not in state.model_dump_json()
    assert list(state.sheets) == ["Kit"]


def test_a_forgotten_character_is_not_left_named_in_anothers_challenge():
    table = Crew()
    table.do(BEN, Sneak(group=["Jo"]))
    table.do(GM, Collision(character="Kit", speed=4, other="Jo"))
    table.roll(10)
    state = table.campaign.copy(GAME.rules)
    GAME.rules.forget(state, ANA)
    assert "Jo" not in state.model_dump_json()
