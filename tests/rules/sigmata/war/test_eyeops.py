"""The EyeOps phase, loyalty checks, Favors and Fallout."""

from itertools import product

import pytest

from rules.sigmata.scenes.endings import EndScene
from rules.sigmata.signal.ignition import Ignite
from rules.sigmata.war.eyeops import MakeRegimeMove, VoteOnCounter
from rules.sigmata.war.faction_waves import CallWave, wave_strength
from rules.sigmata.war.favors_and_fallout import Offer
from rules.sigmata.war.missions import EndMission, StartMission
from rules.table.seats import TableAction
from tests.support.sigmata import Sigmata, soldier
from tests.support.tabletop import ANA, BEN, GM

REGIME = ["ci", "psyops", "sigops", "troop-surge"]
RESISTANCE = ["faith", "makers", "old-men", "party"]


def phase(table, regime, resistance, offers=(None, None)):
    """Under PsyOps, the Faith passes its check and the Party fails."""
    psyops = regime == "psyops"
    table.do(GM, MakeRegimeMove(move=regime, factions=["faith", "party"] * psyops), [3, 6] * psyops)
    table.do(GM, VoteOnCounter(faction=resistance))
    if psyops:
        table.do(GM, Offer(kinds=list(offers)))
    return table


@pytest.mark.parametrize(("regime", "resistance"), list(product(REGIME, RESISTANCE)))
def test_all_16_pairs(regime, resistance):
    table = Sigmata()
    table["war.factions.makers.loyalty"] = 4
    phase(table, regime, resistance)
    schedule = {(True, False): ["regime", "regime"], (False, True): ["resistance", "resistance"]}
    assert table.state.war.schedule == schedule.get((regime == "ci", resistance == "party"), ["regime", "resistance"])
    assert table["war.points"] == 3 * (resistance == "old-men")
    assert (table["war.factions.faith.waves"], table["war.factions.party.waves"]) == (1 + (regime == "psyops"), 1)

    table.fight(soldier("A")).danger(Wren=9).do(ANA, CallWave(faction="old-men", effect="danger"))
    assert table.of("Wren", "danger") == (4 if resistance == "makers" else 6)

    table["scene.threats.A.damage"] = 1
    if regime == "sigops" and resistance != "faith":
        assert "blacked the Signal out" in table.refusal(ANA, Ignite())
        table.next_round()
    else:
        table.do(ANA, Ignite())
        table.next_round(*[4] * (regime != "sigops"))  # one over Signal Strength 3
        assert table["scene.signal"] == ("up" if regime == "sigops" else "surge" if resistance == "faith" else "dirty")
    assert table.damage("A") == [0 if regime == "troop-surge" else 1]


def test_the_faith_breaks_a_blackout_once_for_loyalty_rounds():
    table = phase(Sigmata(), "sigops", "faith").combat()
    table["war.population"] = table["war.fighters"] = 0
    table.do(ANA, Ignite())
    assert "locked" in table.refusal(ANA, CallWave(faction="faith"))
    steps = []
    for _ in range(3):
        steps.append(table["scene.signal"])
        table.next_round()
    assert [*steps, table["scene.signal"]] == ["up", "up", "up", "off"]
    assert "blacked" in table.refusal(ANA, Ignite())


def test_the_faith_eases_only_loyalty_checks():
    table = phase(Sigmata(), "ci", "faith").combat()
    table.do(ANA, Ignite())
    for _ in range(4):
        table.next_round(4)
    assert table["scene.signal"] == "up"


def test_the_makers_boost_is_never_negative_nor_their_own():
    table = Sigmata()
    table["war.factions.makers.loyalty"] = 1
    assert wave_strength(phase(table, "ci", "makers").state.war, "party") == 3
    table["war.factions.makers.loyalty"] = 5
    war = phase(phase(table, "sigops", "party"), "ci", "makers").state.war
    assert (wave_strength(war, "party"), wave_strength(war, "makers")) == (6, 5)


def test_no_move_repeats_and_each_expires_at_the_next_phase():
    table = phase(Sigmata(), "sigops", "makers")
    assert "twice running" in table.refusal(GM, MakeRegimeMove(move="sigops"))
    table.do(GM, MakeRegimeMove(move="ci"))
    assert "repeat" in table.refusal(ANA, VoteOnCounter(faction="makers"))
    assert "not settled" in table.refusal(GM, MakeRegimeMove(move="sigops"))
    table.do(ANA, VoteOnCounter(faction="old men"))
    table.decide(BEN, "Choose our EyeOps move", "The Old Men")
    assert wave_strength(table.state.war, "party") == 3
    table.combat().do(ANA, Ignite())
    table.do(GM, EndScene(outcome="won"))
    assert phase(table, "sigops", "makers")["war.points"] == 3


class GoAway(TableAction):
    def apply(self, table, play):
        table.away.append(play.actor)
        play.note("Away.")


def test_a_vote_is_carried_when_the_holdout_goes_away():
    table = Sigmata()
    table.do(GM, MakeRegimeMove(move="ci"))
    table.do(ANA, VoteOnCounter(faction="party"))
    table.do(BEN, GoAway())
    assert table["eyeops.resistance"] == "party"


def test_a_favor_pays_and_the_fallout_left_alone_costs_every_pillar():
    table = phase(Sigmata(), "psyops", "makers", ["favor", "fallout"])
    table.decide(GM, "Pick a faction mission", "Favor: The Faith")
    table.decide(GM, "Count the cost", "Confirm")
    table.do(GM, StartMission(kind="favor"))
    table.do(GM, EndMission(result="success"))
    faith = table.state.war.factions["faith"]
    assert (table.state.war.pillars, faith.loyalty, faith.waves) == ((2, 2, 2), 4, 3)


@pytest.mark.parametrize(("result", "after"), [("success", 8), ("failure", 7)])
def test_the_great_betrayal_is_fallout_at_imminent_victory(result, after):
    table = Sigmata()
    table["war.population"] = table["war.fighters"] = 8
    phase(table, "psyops", "makers", ["favor", "fallout"])
    assert "The Great Betrayal: The Party" in table.do(GM, StartMission(kind="fallout", faction="party"))
    table.do(GM, EndMission(result=result))
    if result == "failure":
        table.decide(GM, "Count the cost", "Change it", "1")
    assert (table["war.fighters"], table.state.war.fallouts, table.state.war.eyeops.offers) == (after, [], {})


def test_a_fallout_picked_but_never_played_comes_due_at_the_next_phase():
    table = phase(Sigmata(), "psyops", "makers", [None, "fallout"])
    table.decide(GM, "Pick a faction mission", "Fallout: The Party")
    assert phase(table, "ci", "party").state.war.fallouts == ["party"]


def test_the_regime_action_waits_for_the_move_that_may_replace_it():
    table = Sigmata()
    table.do(GM, MakeRegimeMove(move="sigops"))
    assert "comes first" in table.refusal(GM, StartMission(kind="regime"))
    with pytest.raises(KeyError, match="Regime Action"):
        table.decide(GM, "Start a mission", "Regime Action")
    assert "Next: Resistance Action" in table.do(GM, VoteOnCounter(faction="party"))
    assert table.state.war.schedule == ["resistance", "resistance"]


def test_the_gm_is_called_once_the_players_have_settled_the_phase():
    table = Sigmata()
    table.do(GM, MakeRegimeMove(move="psyops", factions=["faith", "party"]), [3, 6])
    table.do(GM, Offer(kinds=["favor", None]))
    table.do(ANA, VoteOnCounter(faction="makers"))
    assert "Next: Favors or Fallout" in table.do(BEN, VoteOnCounter(faction="makers"))
    assert table.messages.public[0][1].pings == []
    table.decide(ANA, "Pick a faction mission", "Favor: The Faith")
    assert "Next: Favor: The Faith" in table.decide(BEN, "Pick a faction mission", "Favor: The Faith")
    assert table.messages.public[0][1].pings == [GM]
    assert "gains 1 Loyalty" in table.decide(GM, "Start a mission", "Favor", "The Faith")
