"""Setting up and acting with no command."""

from cogs.insurgency import GAME
from rules.core.decisions import walk
from rules.insurgency.turns.queue import NextTurn
from tests.rules.insurgency.society import GOES, STALLS, Society
from tests.support.tabletop import ANA, BEN, GM, Tabletop


def test_a_gm_runs_an_insurgency_from_start_to_end():
    table = Tabletop(GAME)
    table.decide(GM, "Begin an insurgency", written={"title": "Mars", "stability": "64"})
    table.decide(GM, "Roll the government faction", written={"name": "State"})
    table.decide(GM, "Direct the insurgency", "Hand over a faction", "ben")
    table.decide(GM, "Direct the insurgency", "Add a faction", "Insurgent", "ana", written={"name": "Reds"})
    table.decide(GM, "Direct the insurgency", "Roll latent factions", written={})
    war = table.state.insurgency
    assert (war.stability, [each.player for each in war.contenders], bool(war.latent)) == (64, [BEN, ANA], True)
    table.decide(GM, "Direct the insurgency", "End the insurgency", "End it")
    assert table.labels(GM) == ["Begin an insurgency"]


def test_a_boycott_is_shown_with_its_streak_and_has_nothing_to_blame_on_a_front_group():
    table = Society(["Front Group"])
    table.set("Reds", boycotts=2)
    table.do(GM, NextTurn(), STALLS + GOES)
    assert "Success: −2 Stability, +1d10/2+2 Visibility, +2 Popularity." in form_for(table, "Boycott").about
    assert "Front Group" not in form_for(table, "Boycott").about
    assert "Front Group saves Popularity on 50" in form_for(table, "Sit-In").about


def test_a_first_boycott_is_shown_with_only_what_it_changes():
    table = Society(["Front Group"])
    table.do(GM, NextTurn(), STALLS + GOES)
    assert "Success: +1d10/2 Visibility." in form_for(table, "Boycott").about


def test_a_player_is_warned_of_all_that_multiplies_a_result():
    table = Society(["Ahimsa"], state_traits=["Demagogue"])
    table.do(GM, NextTurn(), STALLS + GOES)
    assert form_for(table, "Leadership Assassination").about.splitlines()[3:] == [
        "These results count ×4.",
        "Ahimsa doubles the Popularity lost.",
        "Publicity, on Visibility 50 or under, doubles the results.",
    ]


def form_for(table, action):
    decision = table.campaign.decisions_for(ANA)[0]
    step = walk(decision, []).next
    return walk(decision, [step.mark(next(each for each in step.options if each.label == action))]).next


def test_statistics_are_typed_and_actions_switched_off_by_buttons():
    table = Society()
    typed = {"name": "Greens", "_more": "popularity: 61\nLoyalty -20"}
    table.decide(GM, "Direct the insurgency", "Add a faction", "Latent", "The bot", "Demagogue", written=typed)
    greens = table.war.factions["Greens"]
    assert (greens.popularity, greens.loyalty, greens.traits, greens.status) == (61, -20, ["Demagogue"], "latent")
    table.decide(GM, "Direct the insurgency", "Switch an action on or off", "Bombing", "No")
    assert table.state.banned == ["Bombing"]
