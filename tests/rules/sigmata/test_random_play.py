"""Random legal decisions to the end of a scene. `Tabletop` checks validity and secrecy at every step."""

import pytest

from rules.sigmata.block_wars.block_builder import BuildCity
from rules.sigmata.characters.blades_and_trainings import BLADES
from rules.sigmata.combat.adding_threats import AddOpposition, opposition
from rules.sigmata.combat.capturing_ordnance import PORTABLE, Grant
from rules.sigmata.combat.directing_threats import Aim
from rules.sigmata.combat.reinforcements import UNITS, Reinforce
from rules.sigmata.downtime.declaring import StartDowntime
from rules.sigmata.intrigue.adding_agendas import AddAgenda
from rules.sigmata.scenes.drafts import DraftCombat, DraftEvasion, DraftIntrigue
from tests.support.sigmata import Sigmata
from tests.support.tabletop import ANA, CAL, GM


def random_table(seed):
    table = Sigmata(seed=seed)
    rng = table.rng
    table.add(CAL, "bl3nd3r", handle="*Z1p*", blades=rng.sample(list(BLADES["receiver"]), 6))
    table.add(ANA, "wren", handle="O'Neil", trainings=rng.sample(list(BLADES["partisan"]), 6))
    for _ in range(3):
        table.random_move(lambda decision: decision.key.startswith("relate"))
    table["war.population"] = rng.randint(0, 10)
    return table


def played_out(decision):
    """Leaves out the ways to cut a scene short."""
    return decision.layout.topic != "panel" and not decision.key.startswith(("vote withdraw", "draft"))


def start(table, kind):
    rng = table.rng
    if kind == "combat":
        table.combat(danger=rng.randint(1, 5), count=rng.randint(2, 6))
        table.do(GM, Aim(threat="Guard 1", at="Wren"))
    elif kind == "evasion":
        table.evasion(rng.randint(1, 4), ["Fence", "Yard", "Hall", "Vault"][: rng.randint(1, 4)])
    else:
        links = [None, *rng.choices([None, "sequential", "competing"], k=rng.randint(0, 3))]
        table.intrigue(*((f"Plan {n}", rng.randint(1, 3), link) for n, link in enumerate(links)), pressure=3)


@pytest.mark.parametrize("kind", ["combat", "evasion", "intrigue"])
@pytest.mark.parametrize("seed", range(12))
def test_a_scene_always_has_someone_to_act_and_ends(kind, seed):
    table = random_table(seed)
    start(table, kind)
    table.do(GM, DraftIntrigue(title="Later", pressure=1))
    for _ in range(1000):
        if not table.state.running:
            break
        assert any(decision.waits for decision in table.campaign.decisions), "nobody can move the scene on"
        table.random_move(played_out)
    assert table["scene.outcome"] in ("won", "failed")


@pytest.mark.parametrize("seed", range(6))
def test_downtime_gives_each_character_one_stoke_at_most(seed):
    table = random_table(seed)
    table.do(GM, StartDowntime())
    for _ in range(40):
        table.random_move(lambda decision: decision.key.startswith(("stoke", "invitation", "wrap", "autopilot")))
    stokers = [handle for talk in table.state.downtime.talks for handle in talk.stokes]
    assert len(stokers) == len(set(stokers)) > 0


def assert_someone_can_act(table):
    if table.state.running:
        assert any(decision.waits for decision in table.campaign.decisions), "nobody can move the scene on"
    for decision in table.campaign.decisions:
        assert not decision.waits or decision.default or GM in decision.who, f"{decision.label} could wait for ever"


@pytest.mark.parametrize("seed", range(len(opposition())))
def test_a_fight_with_every_weapon_and_reinforcement(seed):
    table = random_table(seed)
    table.do(GM, DraftCombat(title="Battle"))
    for name in (list(opposition())[seed], table.rng.choice(list(opposition()))):
        table.do(GM, AddOpposition(name=name))
    for kind in UNITS:
        table.do(GM, Reinforce(kind=kind))
    for weapon in PORTABLE:
        table.do(GM, Grant(character=table.rng.choice(list(table.state.characters)), weapon=weapon))
    table.start()["characters.Bl3nd3r.arrows"] = 3
    for _ in range(150):
        assert_someone_can_act(table)
        if table.state.running:
            table.random_move(lambda decision: played_out(decision) and decision.layout.topic != "create")


@pytest.mark.parametrize("style", ["chase", "horror", "argument", "investigation", "montage"])
def test_every_style_of_scene_is_played_to_an_end(style):
    table = random_table(len(style))
    if style in ("chase", "horror"):
        table.do(GM, DraftEvasion(title="Run", alarm=1, navpoints=["A", "B"], style=style))
    else:
        table.do(GM, DraftIntrigue(title="Talk", pressure=1, style=style))
        table.do(GM, AddAgenda(title="A", hits=2, finding="a clue", required=True))
        table.do(GM, AddAgenda(title="B", hits=2, link="competing"))
    for _ in range(1000):
        if table.state.scenes and not table.state.running:
            break
        assert_someone_can_act(table)
        table.random_move(lambda decision: played_out(decision) and decision.layout.topic not in ("create", "retire"))
    assert table["scene.outcome"] in ("won", "failed")


@pytest.mark.parametrize("seed", range(6))
def test_whatever_any_button_offers_is_accepted(seed):
    table = random_table(seed)
    for _ in range(300):
        assert_someone_can_act(table)
        table.random_move()


@pytest.mark.parametrize("seed", range(6))
def test_guided_creation_offers_only_legal_characters(seed):
    table = Sigmata(seed=seed)
    for _ in range(300):
        if not table.state.played_by(CAL):
            table.random_move(lambda decision: decision.layout.topic == "create" and CAL in decision.who)
    assert table.state.played_by(CAL)
    assert not table.state.unfinished


def play_the_war(table, moves, done):
    """Every kind of decision, with a short scene in each mission. The GM does not tinker."""
    idle = ("panel", "create", "edit", "retire", "autopilot", "war room")
    for _ in range(moves):
        state = table.state
        if done(state):
            return
        assert_someone_can_act(table)
        if state.mission and not (state.mission.scenes or state.running or state.drafts):
            table.do(GM, DraftIntrigue(title="Job", pressure=1))
            table.do(GM, AddAgenda(title="Deal", hits=1))
        table.random_move(lambda decision: decision.layout.topic not in idle and decision.key not in ("draft", "equip"))
    raise AssertionError("the campaign is stuck")


@pytest.mark.parametrize("seed", range(4))
def test_a_campaign_runs_through_three_eyeops_phases(seed):
    table, phases = random_table(seed), set()

    def done(state):
        if state.war.eyeops and state.war.eyeops.resistance:
            phases.add(state.war.eyeops.id)
        return len(phases) >= 3 and min(each.open_ups for each in state.secrets.values()) != 0

    play_the_war(table, 1500, done)


@pytest.mark.parametrize("seed", range(3))
def test_a_block_war_is_played_to_its_end(seed):
    table = Sigmata(seed=seed)
    table.do(GM, BuildCity(city="Chicago"))
    table["blockwars.casualties"] = 10
    play_the_war(table, 3000, lambda state: state.war.city.outcome != "open")
