"""Expected values are worked from the rules' text. A d100 of 100 reads 00."""

import pytest

from cogs.insurgency import GAME
from cogs.insurgency.board import board
from rules.core.dice import Dice
from rules.insurgency.autopilot import plan_for
from rules.insurgency.factions import AddFaction, Assign, Emerge, RollLatent
from rules.insurgency.orders import Order, Rally, Report
from rules.insurgency.percentile import Result, target_of
from rules.insurgency.society import Allow, Start
from rules.insurgency.state import RANGES, TURNS_CHARTED
from rules.insurgency.turns import NextTurn
from tests.support.tabletop import ANA, BEN, GM, Tabletop

EVEN = {"popularity": 50, "organization": 50, "equipment": 50, "strength": 50, "loyalty": 0, "security": 0}
PASSES, FAILS = 10, 70
GOES, STALLS = [5, PASSES], [5, FAILS]  # the hour, then the Organization test
CALM = [PASSES, PASSES]


class Society(Tabletop):
    """Ben runs the State, and Ana the Reds."""

    def __init__(self, traits=(), state_traits=(), stability=50):
        super().__init__(GAME)
        self.do(GM, Start(title="Mars", stability=stability))
        self.do(GM, AddFaction(name="State", role="government", stats=EVEN, traits=state_traits, player=BEN))
        self.add("Reds", traits=traits, player=ANA)

    def add(self, name, role="insurgent", traits=(), player=None, parent=None, **stats):
        stats = EVEN | {"visibility": 50} | stats
        self.do(GM, AddFaction(name=name, role=role, stats=stats, traits=traits, player=player, parent=parent))

    @property
    def war(self):
        return self.state.insurgency

    def set(self, faction, **stats):
        for stat, value in stats.items():
            self[f"insurgency.factions.{faction}.{stat}"] = value

    def numbers(self):
        found = {f"{f.name}.{stat}": getattr(f, stat) for f in self.war.factions.values() for stat in RANGES}
        return found | {"stability": self.war.stability, "casualties": self.war.casualties}

    def changes(self, actor, action, dice):
        before = self.numbers()
        self.told = self.do(actor, action, dice)
        return {name: value - before[name] for name, value in self.numbers().items() if value != before[name]}

    def reds(self, operation, dice, **how):
        self.do(GM, NextTurn(), STALLS + GOES)
        return self.changes(ANA, Order(operation=operation, **how), dice + CALM)

    def government(self, operation, dice):
        self.do(GM, NextTurn(), GOES)
        return self.changes(BEN, Order(operation=operation), dice + GOES)


@pytest.mark.parametrize(
    ("roll", "target", "said", "margin"),
    [
        (50, 50, "success", 50),
        (51, 50, "failure", 1),
        (33, 50, "critical success", 33),
        (88, 50, "critical failure", 38),
        (0, -20, "critical success", 0),
        (99, 120, "critical failure", 0),
    ],
)
def test_percentile(roll, target, said, margin):
    assert (str(Result(roll, target)), Result(roll, target).margin) == (said, margin)


def test_modifiers_stop_at_sixty():
    assert (target_of(20, 70), target_of(80, -90)) == (80, 20)


@pytest.mark.parametrize(
    ("easier", "dice", "stability", "condition"),
    [
        (False, [12, 70, 100], 70, "Stable"),
        (False, [69, 1, 2], 69, "Unstable"),
        (True, [40, 3], 40, "Unstable"),
        (True, [3, 39], 39, "Anarchic"),
    ],
)
def test_stability_is_the_highest_die(easier, dice, stability, condition):
    table = Tabletop(GAME)
    table.do(GM, Start(title="Mars", easier=easier), dice)
    assert (table["insurgency.stability"], table["insurgency.condition"]) == (stability, condition)


def test_rolling_factions():
    table = Tabletop(GAME)
    table.do(GM, Start(title="Mars", stability=80))
    # Sub-Faction and Ahimsa do not fit a government.
    table.do(GM, AddFaction(name="State", role="government"), [10, 80, 30, 60, 70, 7, 8, *[5] * 8, 10, 7, 5])
    # Secretive contradicts Mass Appeal.
    dice = [10, 80, 30, 60, 70, 1, 4, 1, 2, 3, 4, 1, 2, 4, 6, 3, 8]
    table.do(GM, AddFaction(name="Reds", role="insurgent", best=["Visibility"]), dice)
    state, reds = table.state.insurgency.factions.values()
    assert [getattr(state, stat) for stat in RANGES] == [80, 40, 70, 60, 0, 0, 30]
    assert [getattr(reds, stat) for stat in RANGES] == [70, 19, 60, 22, 89, 0, -20]
    assert (state.traits, reds.traits) == (["Demagogue"], ["Mass Appeal", "Low Tech"])
    assert (state.equipment_level, reds.equipment_level) == ("Good", "Low")


@pytest.mark.parametrize(
    ("trait", "changed"),
    [
        ("Secretive", {"strength": 46, "visibility": 46}),
        ("Meshed In", {"equipment": 54, "security": -10}),
        ("Clade Organization", {"organization": 46, "security": 10, "loyalty": 10}),
    ],
)
def test_traits_change_statistics(trait, changed):
    table, stats = Society(), EVEN | {"visibility": 50}
    table.do(GM, AddFaction(name="X", role="insurgent", stats=stats, traits=[trait]), [4])
    assert {stat: getattr(table.war.factions["X"], stat) for stat in RANGES} == stats | changed


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"name": " reds"}, "already a faction"),
        ({"role": "government"}, "already the government"),
        ({"stats": {"loyalty": 15}}, "steps of 10"),
        ({"stats": {"strength": 0}}, "from 1"),
        ({"traits": ["ahimsa", "no innocents"]}, "contradicts"),
        ({"traits": ["Sub-Faction"]}, "needs a parent"),
        ({"traits": ["Ahimsa", "Low Tech", "Secretive", "Demagogue"]}, "3 traits"),
        ({"player": 99}, "no seat"),
    ],
)
def test_bad_factions_are_refused(options, reason):
    assert reason in Society().refusal(GM, AddFaction(**{"name": "X", "role": "insurgent"} | options))


@pytest.mark.parametrize(
    ("operation", "dice", "changes"),
    [
        ("Censorship", [PASSES, 4, 5, 2], {"Reds.visibility": -9, "stability": 3, "State.popularity": -1}),
        ("Censorship", [FAILS, 7], {"State.popularity": -4, "Reds.visibility": 4, "stability": -1}),
        ("Arrest", [50, 7], {"Reds.organization": -7, "stability": 1}),
        ("Arrest", [51, 7], {"State.popularity": -4, "stability": -2}),
        ("Leadership Arrest", [30, 7], {"Reds.organization": -14, "stability": 2}),
        ("Leadership Arrest", [31, 7], {"State.popularity": -8, "stability": -4}),
        ("Search and Seizure", [PASSES, 7], {"Reds.equipment": -7, "stability": -1, "State.popularity": -1}),
        ("Search and Seizure", [FAILS, 7], {"stability": -4, "State.popularity": -4}),
        ("Purge", [PASSES, 7], {"State.loyalty": 10, "State.strength": -7}),
        ("Purge", [FAILS, 7, 3], {"State.strength": -7, "State.organization": -2}),
    ],
)
def test_government_actions(operation, dice, changes):
    assert Society().government(operation, dice) == changes


def _reds(**changes):
    society = ("stability", "casualties")
    names = {"theirs": "State.organization"} | {name: name for name in society}
    return {names.get(stat, f"Reds.{stat}"): value for stat, value in changes.items()}


@pytest.mark.parametrize(
    ("traits", "operation", "dice", "changes"),
    [
        ([], "Sit-In", [PASSES, FAILS, 7, 3], _reds(visibility=7, strength=2)),
        ([], "Sit-In", [FAILS, FAILS, 7], _reds(strength=-1, stability=1, popularity=-4)),
        ([], "Bombing", [PASSES, FAILS, 7, 3], _reds(stability=-4, popularity=-4, visibility=3)),
        ([], "Bombing", [FAILS, FAILS, 42, 7, 3], _reds(casualties=42, popularity=-7, visibility=3, equipment=-1)),
        ([], "Assassination", [PASSES, FAILS, 7, 3, 6], _reds(theirs=-7, stability=-2, popularity=-6)),
        ([], "Assassination", [FAILS, FAILS, 7], _reds(popularity=-4, stability=-1)),
        ([], "Leadership Assassination", [30, FAILS, 7, 3, 6], _reds(theirs=-14, stability=-4, popularity=-12)),
        ([], "Purge", [PASSES, FAILS, 7], _reds(loyalty=10, strength=-7)),
        (
            ["No Innocents"],
            "Suicide Bombing",
            [PASSES, FAILS, 7, 20, 31],
            _reds(stability=-7, popularity=-7, casualties=51),
        ),
        (
            ["No Innocents"],
            "Suicide Bombing",
            [FAILS, FAILS, 2, 3, 6],
            _reds(casualties=5, stability=-1, popularity=-6),
        ),
        # Publicity doubles a failure too, and its criticals move Strength.
        ([], "Assassination", [FAILS, PASSES, 7], _reds(popularity=-8, stability=-2)),
        ([], "Sit-In", [PASSES, 22, 7, 3], _reds(visibility=14, strength=6)),
        ([], "Boycott", [FAILS, 88], _reds(strength=-2)),
        ([], "Bombing", [FAILS, PASSES, 42, 7, 3], _reds(casualties=42, popularity=-14, visibility=6, equipment=-2)),
        (["Ahimsa"], "Sit-In", [60, FAILS, 7, 3], _reds(visibility=7, strength=2)),
        (["Ahimsa"], "Sit-In", [61, FAILS, 7], _reds(strength=-1, stability=1, popularity=-4)),
        (["Ahimsa"], "Assassination", [FAILS, PASSES, 7], _reds(popularity=-16, stability=-2)),
    ],
)
def test_insurgent_actions(traits, operation, dice, changes):
    assert Society(traits).reds(operation, dice) == changes


def test_a_demagogue_quadruples_and_publicity_doubles_again():
    changes = Society(state_traits=["Demagogue"]).reds("Leadership Assassination", [30, PASSES, 2, 1, 3])
    assert changes == _reds(theirs=-16, stability=-8, popularity=-24)


def test_a_government_can_only_assassinate_a_demagogue():
    table = Society()
    table.do(GM, NextTurn(), GOES)
    assert "nobody to aim" in table.refusal(BEN, Order(operation="Leadership Assassination"))
    assert Society(["Demagogue"]).government("Leadership Assassination", [30, 2, 1, 1])["Reds.organization"] == -8


def test_the_targets_loyalty_hinders_and_ones_own_helps():
    table = Society(["No Innocents"])
    table.set("Reds", loyalty=20)
    table.government("Arrest", [FAILS, 1])
    assert "50 -20 = 30" in table.told
    assert "50 +40 = 90" in table.do(ANA, Order(operation="Suicide Bombing"))


def test_a_boycott_grows_until_it_fails():
    table = Society()
    assert table.reds("Boycott", [PASSES, 98, 3]) == _reds(visibility=2)
    assert table.reds("Boycott", [PASSES, 98, 3]) == _reds(stability=-1, visibility=3, popularity=1)
    assert table.reds("Boycott", [PASSES, 98, 3]) == _reds(stability=-2, visibility=4, popularity=2)
    assert table.reds("Boycott", [FAILS, 98]) == {}
    assert table.reds("Boycott", [PASSES, 98, 3]) == _reds(visibility=2)


def test_a_front_group_wears_thin():
    table = Society(["Front Group"])
    assert table.reds("Assassination", [FAILS, FAILS, 45, 7], scapegoat=True) == _reds(stability=-1)
    assert table.reds("Assassination", [FAILS, FAILS, 45, 7], scapegoat=True) == _reds(stability=-1, popularity=-4)


@pytest.mark.parametrize(
    ("dice", "changes"),
    [
        ([FAILS, 29], _reds(visibility=1)),
        ([FAILS, 30, 7], _reds(visibility=4)),
        ([FAILS, 41, 7], _reds(visibility=-4)),
        ([FAILS, 70, 7], _reds(visibility=-7)),
        ([FAILS, 11, 5], _reds(visibility=1, popularity=3)),
        ([77, 9, 55, 7, 5], _reds(organization=-5, visibility=-4, popularity=-3)),
    ],
)
def test_failing_to_organize_leaves_general_publicity(dice, changes):
    assert Society().changes(GM, NextTurn(), [*STALLS, 5, *dice, *CALM]) == changes


def test_order_times_and_the_second_action():
    table = Society()
    table.add("Greens", popularity=60, player=ANA)
    assert "Day 1, 03:00 · State" in table.do(GM, NextTurn(), [1, 22])
    told = table.do(BEN, Order(), [10, FAILS, 1, 10, FAILS, 1, 4])
    stages = ["Day 1, 13:00 · Greens", "Day 1, 23:00 · Reds", "Day 2, 03:00 · State acts again"]
    assert [line for line in told.splitlines() if line.startswith("Day")] == stages
    table.do(BEN, Order(), CALM)
    assert "Day 3, 12:00 · State" in table.do(GM, NextTurn(), [10, PASSES])


@pytest.mark.parametrize(
    ("roll", "gain", "step"), [(PASSES, 6, None), (FAILS, 0, None), (77, -6, None), (22, 6, "act")]
)
def test_a_demonstration(roll, gain, step):
    table = Society()
    table.do(GM, NextTurn(), [*STALLS, *STALLS, 1, 88, FAILS, 4, 8])
    assert table.war.stability == 44
    assert table.changes(ANA, Rally(join=True), [roll]).get("Reds.popularity", 0) == gain
    assert next((slot.step for slot in table.war.queue), None) == step


def test_one_success_keeps_the_streets_quiet():
    assert "demonstration" not in Society().do(GM, NextTurn(), [*STALLS, *STALLS, 1, 88, PASSES])


def test_a_mission_stands_in_for_the_test():
    table = Society()
    table.do(GM, NextTurn(), STALLS + GOES)
    table.do(ANA, Order(operation="sit-in", mission=True), [])
    assert "Only a GM" in table.refusal(ANA, Report(success=True))
    assert table.changes(GM, Report(success=True), [FAILS, 7, 3, *CALM]) == _reds(visibility=7, strength=2)


def test_trading_places():
    table = Society(stability=10)
    table.set("Reds", strength=40)
    table.do(GM, NextTurn(), [5, 5, *STALLS, *STALLS, 1, 1, 1])
    table.do(GM, NextTurn(), [5, 6, FAILS, 25, *STALLS, *STALLS, 1, 1, 1])  # 40 + 25% only ties with 50
    assert table.war.government == "State"
    table.do(GM, NextTurn(), [5, 6, FAILS, 26, 63, *GOES])
    assert (table.war.government, table.war.factions["State"].visibility) == ("Reds", 63)
    assert "for insurgents" in table.refusal(ANA, Order(operation="Boycott"))


def test_a_wing_is_halved_and_breaks_off_when_it_outgrows_its_parent():
    table = Society()
    table.add("Wing", parent="reds", strength=41)
    wing = table.war.factions["Wing"]
    assert (wing.strength, wing.organization, wing.visibility) == (21, 25, 25)
    table.set("Reds", organization=25)
    assert [each.name for each in table.war.insurgents] == ["Reds"]
    table.set("Reds", organization=24)
    assert [each.name for each in table.war.insurgents] == ["Reds", "Wing"]


def test_endings():
    table = Society(stability=99)
    table.do(GM, NextTurn(), GOES)
    table.do(BEN, Order(operation="Arrest"), [PASSES, 1])
    assert table.war.outcome == "order restored"
    table = Society()
    table.add("Moles", role="latent")
    table.set("Reds", organization=5)
    table.do(GM, NextTurn(), GOES)
    table.do(BEN, Order(operation="Arrest"), [PASSES, 7])
    assert (table.war.outcome, table.war.factions["Reds"].status) == ("insurgents defeated", "defeated")
    table.do(GM, Emerge(faction="moles", name="Heirs"))
    assert (table.war.outcome, [each.name for each in table.war.insurgents]) == ("open", ["Heirs"])


def test_latent_factions_are_secret():
    table = Society()
    table.do(GM, RollLatent(count=2))
    table.set("Latent 1", popularity=3)
    assert not table.mail.public
    assert list(table.campaign.view(GAME.rules, table.campaign.table.viewer(ANA)).insurgency.factions) == [
        "State",
        "Reds",
    ]
    table.do(GM, NextTurn(), GOES)
    assert "Latent 1" not in table.refusal(BEN, Order(operation="Arrest", target="Latent"))


def test_orders_that_are_refused():
    table = Society(["No Innocents"])
    table.do(GM, Allow(what="all guerrilla actions", allowed=False))
    assert "No turn" in table.refusal(ANA, Order())
    table.do(GM, NextTurn(), STALLS + GOES)
    assert "waiting for Reds" in table.refusal(BEN, Order())
    assert "waiting on Reds" in table.refusal(GM, NextTurn())
    for operation, reason in {"Bombing": "switched", "Boycott": "No Innocents", "Arrest": "government"}.items():
        assert reason in table.refusal(ANA, Order(operation=operation))
    assert "no target" in table.refusal(ANA, Order(operation="Purge", target="State"))
    assert "no Front Group" in table.refusal(ANA, Order(operation="Purge", scapegoat=True))


def test_handing_a_faction_to_the_bot_lets_the_turn_go_on():
    table = Society()
    table.do(GM, NextTurn(), STALLS + GOES)
    table.do(GM, Assign(faction="Reds", player=None))
    assert not table.war.queue


@pytest.mark.parametrize(("face", "chosen"), [(3, "Sit-In"), (4, "Boycott"), (6, "Boycott")])
def test_the_bot_skips_actions_that_lose_on_average(face, chosen):
    table = Society()
    table.set("Reds", organization=90)
    table.do(GM, Allow(what="all guerrilla actions", allowed=False))
    assert plan_for(table.state, table.war.factions["Reds"], Dice(lambda _: face)).operation == chosen


def test_the_bots_insurgents_leave_each_other_alone():
    table = Society()
    table.add("Greens", traits=["Demagogue"])
    table.set("Reds", organization=99)
    for name in ("all nonviolent actions", "Bombing", "Assassination", "Purge"):
        table.do(GM, Allow(what=name, allowed=False))
    plans = [plan_for(table.state, table.war.factions["Reds"], Dice(lambda _, face=face: face)) for face in (1, 4, 6)]
    assert {plan.target for plan in plans} == {"State"}


def test_forgetting_a_player():
    state = Society().campaign.copy(GAME.rules)
    GAME.rules.forget(state, ANA)
    assert [each.player for each in state.insurgency.factions.values()] == [BEN, None]


def test_the_chart_keeps_only_the_latest_turns():
    table = Society()
    table.checking = False
    for _ in range(TURNS_CHARTED + 5):
        table.do(GM, NextTurn(), [*STALLS, *STALLS, 1, *CALM])
    picture = board(table.war).picture
    assert [len(line.values) for line in picture.subject[1]] == [TURNS_CHARTED] * 3
    assert picture.draw(*picture.subject).startswith(b"\x89PNG")


@pytest.mark.parametrize("batch", range(10))
def test_random_insurgencies_stay_in_range_and_never_stick(batch):
    for seed in range(20 * batch, 20 * batch + 20):
        table = Tabletop(GAME, seed)
        table.checking, rng = seed % 40 == 0, table.rng
        table.do(GM, Start(title="*Mars*", stability=rng.choice([None, 5, 30, 95])))
        for name, role in {"State": "government", "@Reds": "insurgent", "O'Neil": "insurgent"}.items():
            table.do(GM, AddFaction(name=name, role=role, player=rng.choice([None, None, ANA, BEN])))
        table.do(GM, RollLatent())
        for _ in range(25):
            if table.state.insurgency.outcome != "open":
                break
            table.random_move()
            war = table.state.insurgency
            assert 0 <= war.stability <= 100
            assert all(getattr(f, stat) in span for f in war.factions.values() for stat, span in RANGES.items())
            assert all(f.strength and f.organization for f in war.insurgents)
            assert not war.queue or any(each.waits for each in table.campaign.decisions)
        assert war.turn


def test_a_latent_faction_can_be_a_pro_government_force():
    table = Society()
    table.add("Militia", "latent", player=BEN, popularity=60)
    table.decide(GM, "Bring in a faction", "Pro-government", written={"name": "Militia"})
    table.do(GM, NextTurn(), STALLS + GOES)
    assert "for insurgents" in table.refusal(BEN, Order(operation="Boycott"))
    assert "not a target" in table.refusal(BEN, Order(operation="Arrest", target="State"))
    changes = table.changes(BEN, Order(operation="Arrest"), [PASSES, FAILS, 4, *GOES])
    assert changes == {"Reds.organization": -4, "stability": 1}
    assert "State or Militia" in table.refusal(ANA, Order(operation="Assassination"))
    table.set("Reds", strength=0)
    assert table.war.outcome == "insurgents defeated"
    table.set("Reds", strength=1, status="active")
    assert table.war.outcome == "open"


@pytest.mark.parametrize(("strongest", "insurgents"), [("Militia", ["Reds"]), ("Reds", ["State", "Militia"])])
def test_trading_places_makes_rebels_of_the_side_that_lost(strongest, insurgents):
    table = Society(stability=1)
    table.add("Militia", "pro-government", player=BEN)
    table.set(strongest, strength=60)
    table.do(GM, NextTurn(), [5, 5, FAILS, FAILS, FAILS, 40, *GOES])
    assert (table.war.government, [each.name for each in table.war.insurgents]) == (strongest, insurgents)


def test_a_wing_of_the_insurgents_leaves_them_to_fight_for_the_government():
    table = Society()
    table.add("Militia", "latent", parent="Reds")
    assert "breaks off from Reds" in table.do(GM, Emerge(faction="Militia", pro_government=True))
