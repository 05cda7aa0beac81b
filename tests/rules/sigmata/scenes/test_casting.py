"""Who is in a scene, and who no longer counts."""

import pytest

from rules.sigmata.characters.sharing_fatigue import ShareFatigue
from rules.sigmata.combat.capturing_ordnance import Grant
from rules.sigmata.combat.directing_threats import Aim
from rules.sigmata.scenes.casting import SetCast
from rules.sigmata.scenes.drafts import DraftEvasion, Save
from rules.sigmata.scenes.endings import EndScene
from rules.sigmata.scenes.starting import Start
from rules.table.seats import Leave
from tests.support.sigmata import Sigmata
from tests.support.tabletop import BEN, CAL, GM, HOME


def test_casting_someone_who_is_in_the_scene_benches_nobody():
    table = Sigmata().combat()
    assert "already in the cast" in table.refusal(GM, SetCast(character="Wren"))


@pytest.mark.parametrize(("answer", "plays"), [("Bring them in", True), ("They sit it out", False)])
def test_a_gm_is_asked_once_about_a_latecomer(answer, plays):
    table = Sigmata().combat().with_kit()
    assert table.campaign.decisions_for(GM)[0].waits == "whether Kit joins Fight"
    table.decide(GM, "Cast Kit?", answer)
    assert ("Kit: roll" in table.labels(CAL)) == plays
    assert "Cast Kit?" not in table.labels(GM)


def test_a_scene_that_is_only_stopped_is_no_withdrawal():
    assert "Fight ends here" in Sigmata().combat().do(GM, EndScene())


def test_someone_on_the_bench_is_out_of_reach():
    table = Sigmata(wren={"trainings": ["Command Presence"]}).combat()
    table["characters.Bl3nd3r.fatigue"] = 6
    assert "Wren: share fatigue" in table.labels(BEN)
    table.do(GM, SetCast(character="Bl3nd3r", benched=True))
    assert "Wren: share fatigue" not in table.labels(BEN)
    assert "not in the same scene" in table.refusal(BEN, ShareFatigue(ally="Bl3nd3r"))
    assert "not a character in Fight" in table.refusal(GM, Aim(threat="Guard 1", at="Bl3nd3r"))
    table.do(GM, EndScene())
    assert table.of("Bl3nd3r", "fatigue") == 1


def test_a_departed_players_character_is_offered_nothing_and_to_nobody():
    table = Sigmata()
    table.do(BEN, Leave())
    assert [each.label for each in table.campaign.decisions if BEN in each.who or "relationship" in each.label] == []
    assert "has left the table" in table.refusal(GM, Grant(character="Wren", weapon="G"))


def test_each_scene_of_a_split_party_has_buttons_of_its_own():
    table = Sigmata()
    table.do(GM, DraftEvasion(title="Run", alarm=0, navpoints=["Gate"]))
    table.do(GM, Save())
    table.start().do(GM, SetCast(character="Wren", benched=True))
    table.do(GM, Start(title="Run"), channel=HOME + 1)
    table.roll("Wren", "fade", 0)
    table.roll("Bl3nd3r", "fade", 0)
    assert table.labels(GM)[:2] == ["Next round (Run)", "Next round (Run 2)"]
    assert len(set(table.labels(GM))) == len(table.labels(GM))


def test_the_cast_can_be_chosen_with_the_scene():
    table = Sigmata().with_kit()
    written = {"title": "Roofs", "alarm": "1", "navpoints": "Ledge\nGutter"}
    table.decide(GM, "Set a scene", "Evasion", "Foot", "Wren", "Kit", written=written)
    (scene,) = table.start().state.running
    assert (scene.cast, scene.navpoints) == (["Wren", "Kit"], ["Ledge", "Gutter"])
    assert "Cast Bl3nd3r?" not in table.labels(GM)
