"""A GM who only ever presses the first button is led through the war as the book lays it out."""

import pytest

from bot.interactions.turn import turn_post
from rules.core.decisions import Ask, Form, walk
from rules.sigmata.block_wars.block_builder import BuildCity
from rules.sigmata.downtime.declaring import StartDowntime
from rules.sigmata.scenes.endings import EndScene
from rules.sigmata.scenes.starting import Start
from rules.sigmata.turns.turn import cannot_take_turn
from rules.sigmata.war.eyeops import MakeRegimeMove
from rules.sigmata.war.missions import EndMission, StartMission
from tests.support.sigmata import Sigmata
from tests.support.tabletop import ANA, BEN, GM


def press_first(table, person):
    """The first button of their turn, then the first answer to each question."""
    decision, marks = table.campaign.decisions_for(person)[0], []
    assert decision.waits or decision.suggests, f"{decision.label} comes first, and nothing says why"
    if not decision.waits:
        assert turn_post(table.campaign, person).buttons[0].label == decision.label
    while isinstance(step := walk(decision, marks).next, Ask):
        marks.append(step.mark(step.options[0]))
    if isinstance(step, Form):
        step = walk(decision, marks, table.least_effort(step)).next
    table.do(person, step)
    return step


def follow(table, downtimes):
    """Gives each phase and downtime in order. The players roll well, spend their hits and vote."""
    story = []
    for _ in range(300):
        if ready := [each for _, each in table.state.in_scenes if not cannot_take_turn(table.state, each)]:
            table.roll(ready[0].handle, "flank", 5)
        elif player := next((each for each in (ANA, BEN) if table.campaign.decisions_for(each)[0].waits), None):
            press_first(table, player)
        else:
            match press_first(table, GM):
                case StartMission(kind=kind, stake=stake):
                    story.append((kind, stake))
                case MakeRegimeMove(move=move):
                    story.append(move)
                case Start():
                    story.append(f"scene in {table.state.mission.kind}")
                case StartDowntime():
                    story.append("downtime")
        if story.count("downtime") == downtimes:
            return story
    raise AssertionError(f"The GM is stuck after {story}")


def party_of_four():
    """Enough to win the book's first fight, which is the first that the buttons offer."""
    return Sigmata().add(ANA, "wren", handle="Kit").add(BEN, "wren", handle="Fox")


def mission(kind, stake=2):
    return [(kind, stake), f"scene in {kind}", "downtime"]


def test_two_whole_cycles_and_the_favor_that_the_second_brings():
    table = party_of_four()
    assert follow(table, downtimes=7) == [
        *mission("regime"), *mission("resistance"), "ci", "downtime",
        *mission("regime"), *mission("regime"), "psyops", "downtime",
        *mission("favor", stake=None),
    ]  # fmt: skip
    assert table.state.war.pillars == (7, 5, 5)
    assert table["war.factions.faith.loyalty"] == 4
    assert table.of("Wren", "ups") == 4 * 12 + 13


def test_each_move_of_a_block_war_is_followed_by_downtime():
    table = party_of_four()
    table.do(GM, BuildCity(city="Chicago"))
    assert follow(table, downtimes=4) == ["scene in move", "downtime"] * 4


@pytest.mark.parametrize(("outcome", "fighters"), [("won", 4), ("failed", 2)])
def test_the_first_answer_to_how_a_mission_went_follows_its_last_scene(outcome, fighters):
    table = Sigmata()
    table["war.fighters"] = 4
    press_first(table, GM)
    table.combat().do(GM, EndScene(outcome=outcome))
    press_first(table, GM)
    assert table["war.fighters"] == fighters


def test_the_death_squads_come_before_the_end_of_the_mission():
    table = Sigmata().combat()
    table["scene.signal"] = "abort"
    assert table.labels(GM)[0] == "Start Death squads"


def test_a_mission_that_has_lost_the_whole_party_is_ended():
    table = Sigmata().combat()
    table["characters.Wren.status"] = table["characters.Bl3nd3r.status"] = "out"
    assert press_first(table, GM) == EndMission(result="failure")
