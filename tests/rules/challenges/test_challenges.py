"""Expected values come from the rules' text, and each of its worked examples is here under its character's name."""

import pytest

from cogs.challenges import GAME
from rules.challenges.bonds import AddBond, CallBond, DropBond, NewChapter
from rules.challenges.catalogue import HAZARDS, MALADIES, PROJECTS, SYMPTOMS
from rules.challenges.checks import Result, kept
from rules.challenges.rolling import Close, QuickTest, Roll
from rules.challenges.roster import Clear, Create, Edit, Harm, Heal, Remove, Wake
from rules.challenges.sheet import RANGES
from rules.challenges.surroundings import AddMachine, Resist, SetGravity, Trace, Unlock, programs, underwater
from rules.challenges.tasks.accidents import Bends, Collision, Decompression, Fall, Flames, Leap, Stasis
from rules.challenges.tasks.computers import Decrypt, Hack, compute_time
from rules.challenges.tasks.engineering import Project, bugs
from rules.challenges.tasks.ordeals import Hazard, Malady
from rules.challenges.tasks.skills import Extended, Opposed, PlainTest, Sneak
from rules.challenges.world import band, pace
from rules.core.errors import RuleError
from tests.support.tabletop import ANA, BEN, GM, Tabletop

SKILLS = "Athletics 1; Stealth 1; Medicine 1; Socializing 1; Academics (Computers) 3; Academics (Engineering) 3"


class Crew(Tabletop):
    """Every stat is 5, so Health is 10. Ana's Jo has skills, and Ben's Kit has none."""

    def __init__(self, seed=0):
        super().__init__(GAME, seed)
        self.do(ANA, Create(name="Jo", skills=f"{SKILLS}; trade (electrician) 3"))
        self.do(BEN, Create(name="Kit"))

    @property
    def jo(self):
        return self.state.sheets["Jo"]

    def has(self, name="Jo"):
        return [str(each) for each in self.state.sheets[name].consequences]

    def open(self, task, **options):
        return self.do(GM, task(character="Jo", **options), [])

    def roll(self, *dice, **how):
        return self.do(ANA, Roll(**how), dice)


@pytest.mark.parametrize(
    ("faces", "net", "die"),
    [([4], 0, 4), ([4, 9], 1, 9), ([4, 9], -1, 4), ([6, 6, 9], 2, 12), ([3, 3, 9], 2, 9), ([6, 6], -1, 6)],
)
def test_boons_and_banes(faces, net, die):
    assert kept(faces, net) == die


@pytest.mark.parametrize(
    ("total", "said"),
    [
        (12, "success, Margin 0"),
        (23, "success, Margin 11"),
        (24, "critical success, Margin 12"),
        (6, "failure, Margin 6"),
        (5, "critical failure, Margin 7"),
    ],
)
def test_margins_and_criticals(total, said):
    assert str(Result(total, 12)) == said


def test_a_plain_test():
    table = Crew()
    assert "= 12 against TN 10" in table.do(ANA, QuickTest(skill="stealth", tn=10), [6])
    assert "= 8 against TN 10" in table.do(BEN, QuickTest(skill="stealth", tn=10), [6])
    assert "= 11 against TN 10" in table.do(BEN, QuickTest(stat="endurance", tn=10), [6])
    assert "critical failure" in table.do(ANA, QuickTest(skill="Stealth", tn=5, banes=2, boons=1), [1, 1])
    assert "= 15" in table.do(ANA, QuickTest(skill="Stealth", tn=10, edge=True), [2, 9])
    assert (table.jo.edge, table.state.tasks) == (2, [])
    table["challenges.sheets.Jo.edge"] = 0
    assert "no Edge" in table.refusal(ANA, QuickTest(skill="Stealth", tn=10, edge=True))
    assert "not your character" in table.refusal(BEN, QuickTest(character="jo", stat="speed", tn=10))
    assert "Name the stat" in table.refusal(ANA, QuickTest(skill="Juggling", tn=10))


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


@pytest.mark.parametrize(("die", "winner"), [(4, "Kit wins, 10 to 10"), (5, "Jo wins, 11 to 10")])
def test_the_defender_wins_ties_and_either_side_rolls_first(die, winner):
    table = Crew()
    table.do(ANA, Opposed(skill="Athletics", defender="kit"))
    assert "still in" in table.refusal(BEN, Remove(character="Kit"))
    table.do(BEN, Roll(), [8])
    assert winner in table.roll(die)


def test_an_extended_action_adds_the_margins_of_successes():
    table = Crew()
    table.open(Extended, title="Climb", skill="Athletics", tn=10, goal=6, interval="10 Minutes")
    table.roll(8)
    assert "Tally 4 of 6 · 1 setback · 20 minutes spent" in table.roll(1)
    assert "It is done" in table.roll(6)
    table.open(Extended, title="Climb", skill="Athletics", tn=10, goal=6, tries=1)
    assert "run out" in table.roll(8)
    assert not table.state.tasks


def test_argyro_calls_on_blood():
    table = Crew()
    for kind in ("contact", "obligation"):
        table.do(ANA, AddBond(kind=kind, name="Blood"))
    table.do(ANA, CallBond(bond="Blood (contact)"))
    assert "needs edge" in table.refusal(ANA, CallBond(bond="Blood (contact)"))
    table.do(ANA, CallBond(bond="Blood (contact)", edge=True))
    table.do(ANA, CallBond(bond="blood (obligation)"))
    assert table.jo.edge == 2
    table.do(GM, NewChapter())
    assert "free" in table.do(ANA, CallBond(bond="Blood (contact)"))


def test_favors_are_used_up_and_replaced_bonds_refunded():
    table = Crew()
    table.do(ANA, AddBond(kind="favor", name="O'Neil", cost=1))
    table.do(ANA, CallBond(bond="o’neil"))
    table.do(ANA, AddBond(kind="patron", name="Vex", cost=5))
    table.do(ANA, AddBond(kind="rival", name="Vex", cost=2, replaces="Vex"))
    assert ([each.label for each in table.jo.bonds], table.jo.experience) == (["Vex (rival)"], 3)
    table.do(GM, DropBond(character="Jo", bond="Vex"))
    assert (table.jo.bonds, table.jo.experience) == ([], 5)


def test_computing_and_underwater():
    assert [programs(4, n).split("4 ")[-1] for n in (5, 4, 3, 2)] == [
        "cannot run it.",
        "runs 1 at once.",
        "runs 10 at once.",
        "runs 100 at once.",
    ]
    assert "2 damage" in underwater(12, 2)
    assert " 0 damage" in underwater(12, 3)


@pytest.mark.parametrize(("exploits", "time"), [(0, "2 years"), (3, "4.8 hours")])
def test_marco_breaks_pro_encryption(exploits, time):
    table = Crew()
    table.open(Decrypt, quality="pro", computer=5, exploits=exploits)
    assert f"broken in {time}" in table.roll(4)
    table.open(Decrypt, quality="pro", computer=5, exploits=exploits)
    assert "nowhere" in table.roll(3)


def test_the_ends_of_the_encryption_table():
    assert [compute_time("ultimate", 1, 0), compute_time("basic", 1, 1)] == ["1000 years", "30 days"]
    assert compute_time("basic", 5, 9) == "12 minutes"


DRONE = {"tn": 12, "interval": "1 day", "concept": "Academics (Engineering)", "prototype": "Trade (Electrician)"}


def test_felix_builds_a_drone_from_half_the_parts():
    table = Crew()
    assert "2 banes" in table.open(Project, title="Crawler", offset=50, buy=False, **DRONE)
    table.roll(9, 9, 8)
    table.roll(9, 7, 10)
    assert "Determination 5 + Trade (Electrician) 3" in (told := table.roll(6, 6, 6, way="roll trade (electrician)"))
    assert "Tally 9 of 15 · 3 days and 0¤ spent\nIt is built, with 3 bugs" in told


def test_costs_rush_jobs_and_dead_ends():
    table = Crew()
    table.open(Project, title="murderbot", offset=25)
    assert "0.5 weeks and 7,500¤ spent" in table.roll(10, 9, way="Rush")
    assert "Next: concept · Tally 0 of 15 · 1.5 weeks" in table.roll(3)
    table.roll(10)
    assert "15,000¤" in table.roll(10)
    assert "2 bugs" in table.decide(ANA, "Jo: murderbot", "Finish with 2 bugs")
    table.open(Project, title="Toy", price=300, **DRONE | {"tn": 8})
    table.roll(10)
    assert "150¤ spent\nIt is built, and works" in table.roll(5)


def test_bugs():
    assert [bugs(tally) for tally in (15, 14, 13, 12, 9, 0)] == [0, 1, 1, 2, 3, 6]


def hackers():
    table = Crew()
    table.do(GM, AddMachine(name="Relay", security="basic", network="bridge"))
    table.do(GM, AddMachine(name="Vault", security="basic", network="private"))
    return table


def test_joann_is_traced_along_her_chain():
    table, against = hackers(), {"machine": "Vault", "hacker": "Jo"}
    assert "private network" in table.refusal(ANA, Hack(machine="Vault"))
    assert "no access" in table.refusal(ANA, Hack(machine="Vault", chain=["Relay"]))
    assert "TN 10" in table.open(Hack, machine="relay")
    table.roll(10)
    assert "none → user" in table.roll(4)
    table.open(Hack, machine="Vault", chain=["Relay"])
    assert "Tally 4 of 10" in table.roll(6, 9)
    assert "none left" in table.refusal(GM, Trace(**against))
    assert "alerted" in table.roll(1, 9)
    assert "region of Relay" in table.do(GM, Trace(**against), [4])
    table.do(GM, Resist(**against))
    assert "locks Jo out" in table.roll(7, 7, 9)  # 15 only ties with the administrator
    assert "Jo's own machine" in table.do(GM, Trace(**against), [4])
    assert "locked Jo out" in table.refusal(ANA, Hack(machine="Vault", physical=True))
    table.do(GM, Unlock(**against))
    table.do(ANA, Hack(machine="Vault", physical=True))


def test_root_access_and_a_failed_elevation():
    table = hackers()
    table.open(Hack, machine="Relay")
    table.roll(10)
    assert "none → root" in table.roll(9)
    table["challenges.machines.Relay.Jo.access"] = "user"
    assert "already has user" in table.refusal(ANA, Hack(machine="Relay"))
    for _ in range(3):  # giving up brings no tries back
        table.do(ANA, Hack(machine="Relay", goal="root"))
        table.roll(10)
        if table.state.tasks:
            table.do(ANA, Close())
    assert table["challenges.machines.Relay.Jo.locked"]


@pytest.mark.parametrize(
    ("die", "complication", "has"), [(4, "Visitors", []), (3, "Visitors", []), (3, "", ["Stressed"])]
)
def test_jiri_finds_the_clue_whatever_he_rolls(die, complication, has):
    table = Crew()
    table.open(PlainTest, skill="Socializing", tn=10, clue="Noises", complication=complication)
    assert "Noises" not in table.mail.public[0][1].text
    assert "Noises" not in table.campaign.view(GAME.rules, table.campaign.table.viewer(ANA)).model_dump_json()
    told = table.roll(die)
    assert ("Noises" in told, "Visitors" in told, table.has()) == (True, bool(complication) and die < 4, has)


def test_situations():
    table = Crew()
    table.open(PlainTest, situation="socializing", tn=12, conditions=["outsider", "Appeal", "bribe"])
    assert "success, Margin 2" in table.roll(2, 8)
    assert "not a condition" in table.refusal(ANA, PlainTest(situation="Persuasion", tn=9, conditions=["Outsider"]))
    table.open(PlainTest, situation="Swimming")
    assert "moves 2" in table.roll(6)
    assert "Determination/Language" in table.open(PlainTest, situation="Research (archives)", tn=10)


@pytest.mark.parametrize(
    ("template", "tn", "damage"),
    [
        ("Mild Disease", 12, 0),
        ("Moderate Disease", 12, 2),
        ("Severe Disease", 14, 7),
        ("Deadly Disease", 16, 9),
        ("Mild Poison", 12, 2),
        ("Moderate Poison", 14, 7),
        ("Severe Poison", 16, 9),
        ("Deadly Poison", 18, 11),
    ],
)
def test_malady_templates(template, tn, damage):
    table = Crew()
    assert f"TN {tn}" in table.open(Malady, template=template)
    table.roll(2)
    assert table.jo.damage == damage


def test_symptoms_hinder_until_recovery():
    table = Crew()
    table.open(
        Malady, template="Mild Disease", title="Flu", symptoms=["coughing", "Convulsion"], vectors=["Inhalation"]
    )
    table.roll(1)
    table.roll(1)
    assert table.has() == ["Hindered (Flu)", "Coughing (Flu)"]
    assert "1 bane (Coughing)" in table.do(ANA, QuickTest(skill="Stealth", tn=10), [5, 5])
    assert "Only a GM" in table.refusal(ANA, Close())
    table.roll(10)
    table.roll(9)
    assert (table.has(), table.state.tasks) == ([], [])


def test_a_transient_malady_passes_but_its_grave_wound_keeps_the_symptoms():
    table = Crew()
    table.open(Malady, template="Mild Poison", title="Venom", symptoms=["Headache"], extra=1, transient=True)
    for _ in range(3):
        table.roll(1)
    assert (table.jo.damage, table.state.tasks, table.has()) == (12, [], ["Headache (Venom)", "Grave Wound (Venom)"])
    table.do(ANA, Clear(consequence="grave wound"))
    assert table.has() == []


@pytest.mark.parametrize(
    ("hazard", "options", "first", "held"),
    [
        ("Sleep deprivation", {}, "16 hours", True),
        ("Hunger", {}, "5 days", True),
        ("Thirst", {}, "1 day", True),
        ("Cold", {"interval": "2 hours"}, "2 hours", True),
        ("Heat", {"interval": "1 minute"}, "1 minute", True),
        ("Suffocation", {}, "1 round", False),
        ("Suffocation", {"breath": True}, "6 rounds", False),
    ],
)
def test_hazards_cost_their_margin_in_fatigue(hazard, options, first, held):
    table = Crew()
    assert f"comes at {first}." in table.open(Hazard, hazard=hazard, **options)
    table.roll(8)
    assert table.jo.fatigue == 3
    if held:
        assert "cannot heal" in table.refusal(ANA, Heal(fatigue=3))
        table.do(GM, Close(task=hazard))
    table.do(ANA, Heal(fatigue=3))
    assert table.jo.fatigue == 0


@pytest.mark.parametrize(
    ("g", "name", "move"),
    [(0.09, "micro", 2), (0.1, "low", 10), (0.5, "normal", 5), (1.2, "high", 4), (2, "high", 3), (3.9, "high", 2)],
)
def test_gravity_bands(g, name, move):
    assert (band(g), pace(Crew().jo, g)) == (name, move)


def test_high_gravity():
    table = Crew()
    assert "5 g or more" in table.refusal(ANA, Hazard(hazard="Crushing gravity"))
    table.do(GM, SetGravity(g=5))
    table.open(Hazard, hazard="Crushing gravity")
    table.roll(9, 4)
    assert (table.jo.damage, table.has()) == (3, ["Unconscious"])
    table["challenges.sheets.Jo.adapted"] = "true"
    table.open(Hazard, hazard="High-g exertion")
    table.roll(5, task="High-g exertion")
    assert table.jo.fatigue == 2


@pytest.mark.parametrize(
    ("g", "size", "options", "die", "damage"),
    [
        (1, 0, {"meters": 13}, 1, 6),
        (1, 0, {"meters": 13}, 8, 2),
        (1, 0, {"meters": 2}, 10, 0),
        (1, 0, {"meters": 500}, 1, 30),
        (1, 0, {"meters": 500, "airless": True}, 1, 250),
        (0.3, 0, {"meters": 20}, 1, 5),
        (1, 0, {"meters": 10, "factor": 1.4}, 1, 7),
        (1, 1, {"meters": 14}, 1, 7),
        (1, 3, {"meters": 14}, 1, 21),
        (1, -2, {"meters": 14}, 1, 3),
    ],
)
def test_falls(g, size, options, die, damage):
    table = Crew()
    table.do(GM, SetGravity(g=g))
    table["challenges.sheets.Jo.size"] = size
    table.open(Fall, **options)
    table.roll(die)
    assert table.jo.damage == damage


@pytest.mark.parametrize(("kit", "damage"), [(0, [7, 7]), (3, [14, 21])])
def test_collisions_scale_only_when_both_are_large(kit, damage):
    table = Crew()
    table["challenges.sheets.Jo.size"], table["challenges.sheets.Kit.size"] = 2, kit
    table.open(Collision, speed=10, oncoming=5, other="Kit")
    table.roll(1)
    table.do(BEN, Roll(), [1])
    assert [each.damage for each in table.state.sheets.values()] == damage


def test_flames_are_put_out_one_at_a_time():
    table = Crew()
    table.open(Flames, burns=2)
    table.roll(7)
    table.open(Flames, burns=2)
    table.roll(6)
    table.decide(ANA, "Jo: stop, drop and roll")
    assert table.has() == ["Bleeding (Burning)"]


def test_leaps():
    table = Crew()
    assert "0.1 g" in table.refusal(ANA, Leap())
    table.do(GM, SetGravity(g=0))
    table.open(Leap)
    assert "3 m wide." in table.roll(3)
    table.do(BEN, Leap())
    assert "9 m wide, then bounces 4 m" in table.do(BEN, Roll(), [1, 4])
    assert (table.has(), table.has("Kit")) == (["Prone"], ["Prone ×2"])


def test_vacuum():
    table = Crew()
    table.open(Decompression, cold="1 minute")
    table.roll(7, 6)
    assert (table.jo.damage, table.has()) == (10, ["Grave Wound", "Ruptured Senses"])
    assert [each.name for each in table.state.tasks] == ["The bends", "Suffocation", "Cold"]
    assert not any(each.default for each in table.campaign.decisions)
    table.roll(2, task="the bends")
    assert (table.has()[-1], table.state.tasks) == ("Dead", [])
    assert "Only a GM" in table.refusal(ANA, Clear(consequence="Dead"))


@pytest.mark.parametrize(
    ("tn", "dice", "fatigue", "has"), [(7, [9], 0, []), (7, [8, 4], 4, []), (16, [8, 4], 4, ["Unconscious"])]
)
def test_the_bends(tn, dice, fatigue, has):
    table = Crew()
    table.open(Bends, tn=tn)
    table.roll(*dice)
    assert (table.jo.fatigue, table.has()) == (fatigue, has)


@pytest.mark.parametrize(
    ("dice", "has", "woken"),
    [
        ([4], ["In Stasis"], "aged 10 days, and had 10 days"),
        ([3, 13], [], "not in stasis"),
        ([3, 14], ["Lost Memories", "In Stasis"], "Stasis Sickness"),
        ([3, 39], ["Too Far Under", "In Stasis"], "surgery"),
        ([3, 52], ["Ageing in Stasis", "In Stasis"], "aged 25 days, and had 10 days"),
        ([3, 53, 7], ["Grave Wound (stasis, value 7)", "In Stasis"], "wakes"),
    ],
)
def test_stasis(dice, has, woken):
    table = Crew()
    table.open(Stasis, passenger="Kit")
    table.roll(*dice)
    assert (table.has("Kit"), bool(table.state.tasks)) == (has, not has)
    try:
        told = table.do(GM, Wake(character="Kit", days=100))
    except RuleError as refusal:
        told = str(refusal)
    assert woken in told


def test_stealth():
    table = Crew()
    table.open(Sneak)
    assert "unseen" in table.roll(6)
    table.open(Sneak, group=["Kit"], rating=7)
    assert "now active" in table.roll(9, 5)
    assert "spotted" in table.roll(9, 5, 4)
    assert "opponent" in table.refusal(ANA, Sneak(close_by=True))
    assert "Kit tests Perception/Awareness" in table.open(Sneak, close_by=True, defender="Kit")


@pytest.mark.parametrize(
    ("answers", "said"),
    [
        (["Opposed test", "Athletics", "Speed", "Kit"], "Kit tests Speed/Athletics"),
        (["Extended action", "Medicine", "Perception", "TN 9"], "Tally 0 of 7"),
        (["Sneak", "Past Kit"], "Kit tests Perception/Awareness"),
        (["Engineer", "Murderbot", "50%", "Go without"], "2 banes"),
        (["Decrypt", "Pro", "Computer 5", "3 exploits"], "4.8 hours"),
        (["Hack", "Through Relay", "Try for root access"], "1 bane (chain)"),
        (["Leap", "Leap"], "TN 12"),
    ],
)
def test_beginning_a_challenge_by_buttons(answers, said):
    table = hackers()
    table.do(GM, SetGravity(g=0))
    table.open(Hack, machine="Relay")
    table.roll(10)
    table.roll(10)
    assert said in table.decide(
        ANA, "Tests and bonds", "Begin a challenge", *answers, written={"title": "T", "goal": "7"}
    )


def test_forgetting_a_player():
    table = hackers()
    table.open(Hack, machine="Relay")
    table.do(BEN, Opposed(stat="speed", defender="Jo"))
    state = table.campaign.copy(GAME.rules)
    GAME.rules.forget(state, ANA)
    assert "Jo" not in state.model_dump_json()
    assert list(state.sheets) == ["Kit"]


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


@pytest.mark.parametrize("seed", range(30))
def test_random_play_offers_only_what_is_accepted(seed):
    table = Crew(seed)
    table.checking, rng = seed < 3, table.rng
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


def test_each_of_a_party_can_name_the_hazard_that_they_share():
    table = Crew()
    table.do(GM, Create(name="Guard"))
    for name in ("Jo", "Kit", "Guard"):
        table.do(GM, Hazard(character=name, hazard="Thirst"))
    table.do(GM, Roll(task="Thirst"), [10])
    table.do(BEN, Roll(task="thirst"), [9])
    assert [each.fatigue for each in table.state.sheets.values()] == [1, 2, 0]
    table.do(GM, Close(task="Thirst 3"))
    table.do(GM, Close(task="Thirst"))
    assert [each.character for each in table.state.tasks] == ["Kit"]
    table.do(GM, Close())
    assert not table.state.tasks


def test_a_gm_has_a_button_to_end_what_its_player_cannot():
    table = Crew()
    table.do(ANA, Malady(template="Mild Poison"))
    assert "is over" in table.decide(GM, "End Mild Poison", "End it")


@pytest.mark.parametrize(
    ("answers", "written", "said"),
    [
        (["A test", "Stealth", "Dexterity", "TN 12", "1 bane"], {"clue": "Ash"}, "TN 12, with 1 bane"),
        (["A hazard", "Suffocation", "Yes"], {"interval": "1 round"}, "comes at 6 rounds"),
        (["A hazard", "Cold"], {"interval": "1 hour"}, "TN 16"),
        (["A poison or disease", "Deadly Poison"], None, "TN 18"),
        (["A fall"], {"meters": "12"}, "faces 6 damage"),
        (["A collision"], {"speed": "8"}, "faces 4 damage"),
        (["Harm"], {"damage": "3", "fatigue": "0"}, "damage 0 → 3"),
    ],
)
def test_a_gm_sets_a_challenge_by_buttons(answers, written, said):
    assert said in Crew().decide(GM, "Set a challenge", "Jo", *answers, written=written)
