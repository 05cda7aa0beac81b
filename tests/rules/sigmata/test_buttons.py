"""What the buttons offer, and when."""

import pytest

from rules.core.decisions import Ask, mark, walk
from rules.sigmata.block_wars.airstrikes_and_offensives import Offensive
from rules.sigmata.block_wars.block_builder import BuildCity
from rules.sigmata.characters.roster import QuickCharacter
from rules.sigmata.characters.upgrades import BuyUpgrade
from rules.sigmata.characters.wizard import SaveStep
from rules.sigmata.combat.adding_threats import AddThreat
from rules.sigmata.combat.reinforcements import Tap
from rules.sigmata.hacks.loading import HackFile, LoadHack
from rules.sigmata.scenes.drafts import DraftCombat
from rules.sigmata.scenes.endings import EndScene
from rules.sigmata.scenes.starting import Start
from rules.sigmata.turns.tactic_names import TACTICS
from rules.sigmata.turns.turn import Roll
from rules.sigmata.war.eyeops import MakeRegimeMove, VoteOnCounter
from rules.sigmata.war.faction_waves import CallWave
from tests.support.sigmata import DICE, Sigmata, soldier
from tests.support.tabletop import ANA, BEN, CAL, GM


def questions(decision, marks=()):
    if isinstance(step := walk(decision, marks).next, Ask):
        marked = [step.mark(option) for option in step.options]
        assert len(set(marked)) == len(marked), step
        yield step
        for answer in marked if len(marks) < 3 else ():
            yield from questions(decision, [*marks, answer])


def in_a_fight(name):
    table = Sigmata().add(CAL, "wren", handle=name).fight(soldier(name, weapon="LMG"), soldier("Guard"))
    table["characters.Wren.hits"] = 1
    return table


def in_a_debate(name):
    table = Sigmata().intrigue(("Peace", 3, None), (name, 3, "competing"))
    table["scene.agendas.1.hits"] = table["characters.Wren.hits"] = 1
    return table


def create_as_far_as_powers(table, kind):
    for answers in ({"kind": kind, "handle": "Kit"}, {"tactics": dict.fromkeys(TACTICS, 2)}, *[{}] * 4):
        table.do(CAL, SaveStep(answers=answers))


def under_a_hack(name):
    table = Sigmata()
    table.do(GM, LoadHack(file=HackFile(name="Hack", talents=[{"name": name, "replaces": "Lucky"}])))
    create_as_far_as_powers(table, "partisan")
    return table.combat()


@pytest.mark.parametrize(
    ("situation", "name"),
    [
        (in_a_fight, "Leave them unused"),
        (in_a_fight, "Whoever has had least"),
        (in_a_debate, "Take one from Peace"),
        (under_a_hack, "Previous step"),
    ],
)
def test_a_name_like_one_of_our_options_gets_a_button_of_its_own(situation, name):
    asked = [step for decision in situation(name).campaign.decisions for step in questions(decision)]
    assert any({name, f"{name} 2"} <= {option.label for option in step.options} for step in asked)


def test_a_character_called_my_roll_does_not_hide_the_fireteams_progress():
    table = Sigmata()
    table.do(CAL, QuickCharacter(handle="My roll"))
    table.fight(soldier("Guard", danger=3, count=3), support=["fireteam"]).roll("Wren", "flank", 1)
    table.do(BEN, Tap(kind="fireteam", target="My roll 2"))
    assert table["scene.dial"] == 3


def test_the_next_mission_is_offered_once_eyeops_is_answered():
    table = Sigmata()
    table.do(GM, MakeRegimeMove(move="ci"))
    assert "Start a mission" not in table.offered
    table.do(GM, VoteOnCounter(faction="party"))
    assert "Start a mission" in table.offered


@pytest.mark.parametrize(("d10", "is_over"), [(5, False), (6, True)])
def test_the_end_of_an_offensive_is_offered_once_no_wave_is_coming(d10, is_over):
    table = Sigmata()
    table.do(GM, BuildCity(city="Los Angeles"))
    table.do(GM, Offensive(node="Santa Monica"))
    table.start().do(GM, EndScene(outcome="won"), [d10])
    assert ("End the mission" in table.offered) == is_over


def test_the_end_of_a_mission_is_offered_only_after_the_death_squads():
    table = Sigmata().combat()
    table["scene.signal"] = "abort"
    assert "End the mission" not in table.offered
    table.do(GM, Start())
    table.do(GM, EndScene(outcome="won"))
    assert "End the mission" in table.offered


def test_a_gm_is_told_how_to_act_for_a_player():
    table = Sigmata().combat()
    assert "/gm as" in table.refusal(GM, CallWave(faction="old-men", effect="hits"))
    table.do(ANA, CallWave(faction="minutemen", effect="danger"))
    assert table["war.factions.old-men.waves"] == 0


def test_a_faction_named_like_the_even_split_can_still_be_given_a_wave():
    table = Sigmata()
    table.do(GM, LoadHack(file=HackFile(name="Hack", factions=[{"name": "Share them out", "replaces": "party"}])))
    table.do(GM, BuildCity(city="Chicago"))
    table["blockwars.waves"] = 1
    table.decide(GM, "Choose our waves", "Share them out")
    assert table["war.factions.party.waves"] == 2


def test_the_button_that_an_upgrade_brings_is_kept_from_the_table():
    table = Sigmata()
    table["characters.Wren.ups"], table["characters.Bl3nd3r.fatigue"] = 30, 3
    table.do(BEN, BuyUpgrade(who="Wren", upgrade={"buy": "blade", "which": "Command Presence"}))
    (share,) = [each for each in table.campaign.decisions if each.label == "Wren: share fatigue"]
    assert not share.audience.table


def test_a_turn_lists_the_likeliest_things_first_and_withdrawal_last():
    table = Sigmata().relate("Bl3nd3r", "rival", "Wren").fight(soldier("Guard"), support=["sniper"])
    table.danger(Bl3nd3r=10)
    assert [label.removeprefix("Bl3nd3r: ") for label in table.labels(ANA)] == [
        "roll", "Ignite the Signal", "reboot", "charge Ultimate", "tap a reinforcement", "call a wave", "affinity",
        "Withdraw?", "Hand on a character",
    ]  # fmt: skip
    assert table.labels(GM)[:2] == ["Ignite the Signal", "Panel: Fight"]
    table.decide(BEN, "Withdraw?", "Withdraw")
    assert "Withdraw?" in table.offered


def test_a_turn_shows_where_aggression_will_leave_you():
    table = Sigmata().evasion().danger(Bl3nd3r=7)
    table["scene.dial"] = 8
    turn = table.campaign.decisions_for(ANA)[0]
    assert walk(turn, []).next.question.startswith("Danger 7 · fatigue 0 · 2 to the next hit")
    assert "Cost: the turn and 3 danger (to 10)." in walk(turn, [mark("Rush")]).next.about


def test_starting_a_character_over_takes_a_second_press_and_no_room_in_the_menu_of_subroutines():
    table = Sigmata()
    create_as_far_as_powers(table, "receiver")
    assert len(next(questions(table.campaign.decisions_for(CAL, "create")[0])).options) == 24 + 1
    table.decide(CAL, "Discard my unfinished character", "Start over")
    assert not table.state.unfinished


def test_a_relationship_changes_by_button_until_the_first_scene():
    table = Sigmata().relate("Wren", "ward", "Bl3nd3r")
    table.decide(BEN, "Wren: change a relationship", "Rival")
    assert table.state.characters["Wren"].relationships["Bl3nd3r"].kind == "rival"
    assert "Wren: change a relationship" not in table.combat().labels(BEN)


def test_a_gm_narrates_a_start_and_a_round_by_button():
    table = Sigmata()
    table.do(GM, DraftCombat(title="Fight"))
    table.do(GM, AddThreat(kind="tank"))
    assert "It rumbles." in table.decide(
        GM, "Draft: Fight", "More", "Narrate the start", written={"text": "It rumbles."}
    )
    for player in (ANA, BEN):
        table.do(player, Roll(tactic="regroup"), DICE[0])
    told = table.decide(GM, "Panel: Fight", "More", "Narrate the next round", written={"text": "It turns."})
    assert "It turns." in told
    assert table["scene.round"] == 2
