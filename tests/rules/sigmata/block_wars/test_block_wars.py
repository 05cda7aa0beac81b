import pytest

from rules.sigmata.block_wars.airstrikes_and_offensives import Airstrike, Offensive
from rules.sigmata.block_wars.block_builder import BuildCity, Hold, PutAway, cities
from rules.sigmata.block_wars.resistance_moves import VoteOnMove, moves_left
from rules.sigmata.combat.ultimates import Unleash
from rules.sigmata.scenes.endings import EndScene
from rules.sigmata.scenes.starting import Start
from rules.sigmata.scenes.withdrawal import Withdraw
from rules.sigmata.signal.ignition import Ignite
from rules.sigmata.war.eyeops import MakeRegimeMove
from rules.sigmata.war.missions import EndMission, StartMission
from tests.support.sigmata import Sigmata
from tests.support.tabletop import ANA, BEN, GM

# Los Angeles, by the numbers on its map. The foothold is 11.
AA, STRONGHOLD, CAPITAL, TOWER, UTILITY = [4, 7, 8, 11], [8, 11, 12, 14], [5, 8, 9, 12], [1, 2, 3, 5], [12, 14, 15, 16]
NAMES = [f"N{n}" for n in range(16)]


def holding(*nodes, **how):
    table = Sigmata()
    table.do(GM, BuildCity(city="los angeles", **how))
    for node in nodes:
        table.do(GM, Hold(node=str(node), held=True))
    return table


def take(table, node, result="success"):
    table.do(GM, VoteOnMove(node=str(node)))
    return table.do(GM, EndMission(result=result))


def test_book_three_moves_from_santa_monica():
    table = holding()
    assert "Regime's move" in table.refusal(ANA, VoteOnMove(node="Downtown West"))
    table.do(GM, Airstrike())
    assert "not next to" in table.refusal(ANA, VoteOnMove(node="Fashion District"))
    table.do(ANA, VoteOnMove(node="downtown west"))
    table.decide(BEN, "Choose our next node", "Downtown West")
    table.do(GM, EndMission(result="success"))
    take(table, "Fashion District")
    assert "1 move left" in table.refusal(GM, Airstrike())
    take(table, "Hyde Park", "failure")
    assert (table.state.war.city.held, table.labels(GM)[0]) == ([7, 10, 11], "The Regime's move")


@pytest.mark.parametrize(
    ("nodes", "casualties"),
    [([], 4), (AA, 3), ([1], 4), ([1, 10], 3), ([*AA, 9, 12, 13, 15, 1, 10, 16], 0)],
)
def test_airstrikes_are_softened_by_anti_aircraft_and_pairs_of_supply_nodes(nodes, casualties):
    table = holding(*nodes)
    table.do(GM, Airstrike())
    assert table["blockwars.casualties"] == casualties


@pytest.mark.parametrize(
    ("nodes", "points", "waves", "moves"),
    [([16], 0, 0, 3), (STRONGHOLD, 2, 0, 3), (UTILITY, 0, 2 + 1, 3), (CAPITAL, 0, 0, 4), (AA, 0, 1, 3)],
)
def test_what_blocks_give_each_phase(nodes, points, waves, moves):
    table = holding(*nodes)
    table.do(GM, Airstrike())
    assert (table["war.points"], table["blockwars.waves"], moves_left(table.state.war.city)) == (points, waves, moves)


def test_the_players_choose_whose_waves_come_in():
    table = holding(*UTILITY)
    table.do(GM, Airstrike())
    table.decide(GM, "Choose our waves", "The Faith")
    table.decide(GM, "Choose our waves", "Share them out")
    assert [each.waves for each in table.state.war.factions.values()] == [2, 2, 2, 1]


@pytest.mark.parametrize(("nodes", "step"), [([], "dirty"), (TOWER, "surge")])
def test_a_signal_tower_takes_1_off_the_check(nodes, step):
    table = holding(*nodes).combat()
    table.do(ANA, Ignite())
    table.next_round(4)
    assert table["scene.signal"] == step


@pytest.mark.parametrize(
    ("nodes", "rolls"),
    [
        ([], [[6]]),
        ([], [[5], [3]]),
        ([], [[5], [2], []]),
        (STRONGHOLD, [[5]]),
        (STRONGHOLD, [[4], [2]]),
        (STRONGHOLD, [[4], [1], []]),
    ],
)
def test_follow_up_waves_come_on_5_then_2_less_strongholds(nodes, rolls):
    table = holding(*nodes)
    table.do(GM, Offensive(node="Santa Monica"))
    for dice in rolls:
        assert not table.state.mission.repelled
        table.do(GM, Start())
        table.do(GM, EndScene(outcome="won"), dice)
    assert (table.state.mission.repelled, table.state.drafts) == (True, [])


def test_book_losing_downtown_west_breaks_two_blocks_and_no_two_offensives_run():
    table = holding(*AA, *STRONGHOLD)
    assert "already holds" in table.refusal(GM, Offensive(node="Glendale"))
    table.do(GM, Offensive(node="Downtown West"))
    table.do(GM, Start())
    assert table.danger(Bl3nd3r=0, Wren=0).do(GM, Withdraw()).count("A block is broken") == 2
    table.do(GM, EndMission(result="failure"))
    table["blockwars.moves"] = 3
    assert table["war.points"] == 0
    assert "two phases running" in table.refusal(GM, Offensive(node="11"))


def test_twenty_casualties_end_it():
    table = holding()
    table["blockwars.casualties"] = 15
    table.do(GM, Airstrike())
    table["blockwars.moves"] = 3
    assert table["blockwars.outcome"] == "open"
    table["blockwars.casualties"] = 16
    assert "crushed" in table.do(GM, Airstrike())
    assert "is lost" in table.refusal(ANA, VoteOnMove(node="8"))


@pytest.mark.parametrize(("mode", "strength", "loyalty"), [("ongoing", 4, 5), ("fresh", 3, 3)])
def test_strength_and_loyalty_are_frozen(mode, strength, loyalty):
    table = Sigmata()
    table["war.population"], table["war.factions.party.loyalty"] = 8, 5
    table.do(GM, BuildCity(city="Chicago", mode=mode))
    table["war.fighters"] = 0
    assert (table["war.strength"], table["war.factions.party.loyalty"]) == (strength, loyalty)
    assert "no EyeOps" in table.refusal(GM, MakeRegimeMove(move="ci"))
    assert "two sides' moves" in table.refusal(GM, StartMission(kind="favor", faction="party"))
    table.do(GM, PutAway())
    assert table["war.strength"] == 3


def test_an_irresponsible_ultimate_adds_a_casualty():
    table = holding().combat()
    table["characters.Bl3nd3r.arrows"], table["scene.signal"] = 3, "up"
    table.do(ANA, Unleash(), [1, 1, 2, 2, 2])
    assert (table["blockwars.casualties"], table.state.war.unpaid_collateral) == (1, 0)


def test_the_map_alone_leaves_the_war_room_running():
    table = holding(8, mode="map")
    assert "without its rules" in table.refusal(GM, Airstrike())
    table.do(GM, StartMission(kind="resistance", pillar="population", stake=3))
    table.do(GM, EndMission(result="success"))
    assert table["war.strength"] == 4


@pytest.mark.parametrize("name", cities())
def test_the_ready_made_cities_keep_the_building_rules(name):
    assert name in Sigmata().do(GM, BuildCity(city=name))


@pytest.mark.parametrize(
    ("plan", "problem"),
    [
        ({}, "not a ready-made city"),
        ({"nodes": NAMES[1:]}, "16 nodes, not 15. Separate their names with “;”."),
        ({"nodes": ["n1", *NAMES[1:]]}, "Two nodes"),
        ({"nodes": NAMES, "blocks": ["capital"] * 2 + ["AA", "tower", "stronghold", "utility"] * 2}, "2 capital"),
        ({"nodes": NAMES, "blocks": ["zoo"]}, "not a kind of block"),
        ({"nodes": NAMES, "foothold": "N0"}, "no supply node"),
        ({"nodes": NAMES, "foothold": "5"}, "outer ring"),
    ],
)
def test_a_city_of_ones_own_is_checked(plan, problem):
    assert problem in Sigmata().refusal(GM, BuildCity(city="Mine", **plan))


def test_a_node_can_have_as_long_a_name_as_the_books():
    table, name = Sigmata(), "Hollywood Hills / Topanga State Park"
    table.do(GM, BuildCity(city="Mine", nodes=[f"{name} {n}" for n in range(16)]))
    assert f"Full offensive on {name} 1" in table.do(GM, Offensive(node="2"))


def test_a_vote_carries_a_button_for_the_rest_and_its_mission_calls_the_gm():
    table = holding()
    table.do(GM, Airstrike())
    table.do(ANA, VoteOnMove(node="8"))
    assert "A choice needs 2 votes" in table.messages.public[0][1].sections[0].text
    assert [button.label for button in table.messages.public[0][1].buttons] == ["Choose our next node"]
    table.do(BEN, VoteOnMove(node="8"))
    assert table.messages.public[0][1].pings == [GM]


def test_someone_whose_choice_has_gone_is_asked_again():
    table = holding()
    table.do(GM, Airstrike())
    table.do(ANA, VoteOnMove(node="8"))
    assert "Choose our next node" not in table.labels(ANA)
    table.do(GM, Hold(node="8"))
    assert "Choose our next node" in table.labels(ANA)


def test_each_choice_of_node_says_what_hangs_on_it():
    city = holding(8, 12, 4, 7).state.war.city
    assert [city.describe_node(node - 1) for node in (14, 9, 7, 12)] == [
        "Node 14, which secures stronghold",
        "Node 9, making 3 of 4 for capital",
        "Supply node 7, which breaks anti-aircraft",
        "Node 12",
    ]
    table = Sigmata()
    table.do(GM, BuildCity(city="Chicago"))
    assert table.state.war.city.describe_node(7) == "Node 8, making 2 of 4 for both anti-aircraft blocks"


@pytest.mark.parametrize(("mode", "told"), [("map", "capital."), ("fresh", "capital (a fourth move).")])
def test_what_a_block_gives_is_told_only_where_it_applies(mode, told):
    table = Sigmata()
    table.do(GM, BuildCity(city="chicago", mode=mode))
    said = "".join(table.do(GM, Hold(node=str(node), held=True)) for node in (5, 8, 9, 12))
    assert f"A block is secured: {told}" in said
