"""Handing on, lending and retiring, in every game."""

import pytest

from cogs import any_game
from rules.any_game.characters.creation_and_editing import CreateCharacter
from rules.any_game.characters.creation_and_editing import Retire as RetireSheet
from rules.challenges.sheets.editing import Edit as EditSheet
from rules.challenges.sheets.editing import Remove as RemoveSheet
from rules.core.time import DAY, HOUR
from rules.core.transfers.latecomers import BringLevel
from rules.core.transfers.offers import OfferCharacter
from rules.large_units.units.control import HandOver
from rules.large_units.units.creation import Create as CreateUnit
from rules.large_units.units.vulnerabilities import AddVulnerability
from rules.sigmata.characters.affinity import DeclareAffinity
from rules.sigmata.characters.roster import Retire as RetireReceiver
from rules.sigmata.characters.upgrades import BuyUpgrade
from rules.sigmata.downtime.declaring import StartDowntime
from rules.sigmata.downtime.stoking import StokeRelationship
from rules.sigmata.intrigue.adding_agendas import AddAgenda
from rules.sigmata.scenes.drafts import DraftIntrigue
from rules.sigmata.state import Instruction
from rules.sigmata.turns.autopilot import SetAutopilot
from rules.sigmata.war.missions import EndMission, StartMission
from rules.table.erasure import Erase
from rules.table.pace import SetAway, SetDeadline
from rules.table.seats import Invite, Kick, Leave
from rules.the_signal.chapters.development import Develop
from rules.the_signal.characters.creation_and_editing import Retire as RetireAgent
from rules.the_signal.loyalties.consent import AskConsent
from rules.the_signal.loyalties.orders import SendOrders
from tests.rules.challenges.crew import Crew
from tests.rules.test_play_after_erasure import a_battle, a_fight, an_insurgency
from tests.support.sigmata import Sigmata
from tests.support.tabletop import ANA, BEN, CAL, GM, Tabletop, changes_the_cast
from tests.support.the_signal import Signal

DEE = 5


def free_form(seed):
    table = Tabletop(any_game.GAME, seed)
    table.do(ANA, CreateCharacter(name="Silk", stats="Stress: 3/9", private="Debt: owes the Crows"))
    table.do(BEN, CreateCharacter(name="Ash"))
    return table


GAMES = {"Bl3nd3r": a_fight, "Ilse": Signal, "Silk": free_form, "Jo": Crew, "Reds": an_insurgency, "Marines": a_battle}
"""By the name of what Ana plays."""


@pytest.fixture(params=GAMES)
def name(request):
    return request.param


@pytest.fixture
def game(name):
    return GAMES[name](0)


def player_of(table, name):
    return table.rules.roster.players(table.state).get(name)


def offer(table, name, player=CAL, by=GM, **terms):
    return table.do(by, OfferCharacter(roster=table.rules.roster, character=name, player=player, **terms))


def hand_on(table, name, player=CAL, **terms):
    offer(table, name, player, **terms)
    table.decide(player, f"Take on {name}?", "Accept")
    return table


def level(table, name):
    return table.do(GM, BringLevel(roster=table.rules.roster, character=name))


def told(table, person):
    """All that the last action let this person read."""
    sent = table.messages.public + table.messages.private
    posts = [post for row, post in sent if row.person_id in (None, person)]
    if person == table.play.actor and table.messages.for_actor:
        posts.append(table.messages.for_actor)
    return table.named("\n".join(f"{post.title}\n{post.text}" for post in posts))


def away(table, person, *, back=False):
    return table.do(person, SetAway(person=person, away=not back))


def test_nothing_moves_until_the_receiver_accepts(game, name):
    offer(game, name, by=ANA)
    assert player_of(game, name) == ANA
    game.decide(CAL, f"Take on {name}?", "Decline")
    assert player_of(game, name) == ANA
    assert player_of(hand_on(game, name), name) == CAL
    away(game, ANA)
    away(game, ANA, back=True)
    assert player_of(game, name) == CAL


def test_silence_declines():
    table = free_form(0)
    table.do(GM, SetDeadline(seconds=DAY))
    offer(table, "Silk")
    table.wait(2 * DAY)
    assert (player_of(table, "Silk"), table.state.transfers.offers) == (ANA, {})


@pytest.mark.parametrize(
    ("by", "character", "player", "refusal"),
    [
        (BEN, "Silk", BEN, "Only a GM, or the player whom Silk belongs to"),
        (GM, "Silk", ANA, "ana plays Silk already"),
        (GM, "Silk", DEE, "They have no seat here"),
        (GM, "Silk", CAL, "cal is away"),
        (GM, "Ash", ANA, "ana has yet to answer about Ash"),
        (GM, "Nobody", BEN, "a player's character in play"),
    ],
)
def test_an_offer_that_cannot_stand_is_refused(by, character, player, refusal):
    table = free_form(0)
    away(table, CAL)
    offer(table, "Ash", ANA)
    assert refusal in table.refusal(by, OfferCharacter(roster=table.rules.roster, character=character, player=player))


def test_a_loan_ends_when_its_player_has_gone_and_is_back(game, name):
    hand_on(game, name, loan=True)
    away(game, BEN)
    away(game, ANA)
    assert player_of(game, name) == CAL
    assert f"{name} goes back to ana" in away(game, ANA, back=True)
    assert player_of(game, name) == ANA


def test_a_loan_ends_when_its_player_is_seated_again(game, name):
    game.do(ANA, Leave())
    hand_on(game, name, loan=True).do(GM, Invite(person=ANA, called="ana"))
    assert player_of(game, name) == ANA


def test_an_offer_of_a_loan_lapses_if_the_player_is_back_first():
    away(table := free_form(0), ANA)
    offer(table, "Silk", loan=True)
    assert "The offer of Silk has lapsed" in away(table, ANA, back=True)


def test_a_borrower_cannot_give_it_away_and_a_second_loan_still_goes_home():
    table = hand_on(free_form(0), "Silk", loan=True)
    assert "belongs to" in table.refusal(CAL, OfferCharacter(roster=table.rules.roster, character="Silk", player=BEN))
    hand_on(table, "Silk", BEN, loan=True).decide(BEN, "End the loan of Silk", "End the loan")
    assert player_of(table, "Silk") == ANA


@pytest.mark.parametrize("going", [Kick(person=CAL), Erase(person=CAL)])
def test_it_goes_back_when_its_borrower_goes(game, name, going):
    before = game.state.model_dump()
    hand_on(game, name, loan=True).do(GM, going)
    assert player_of(game, name) == ANA
    assert game.state.model_dump().get("characters", {}).get(name) == before.get("characters", {}).get(name)


@pytest.mark.parametrize("loan", [False, True])
def test_erasing_a_former_player_changes_nothing_of_the_game(game, name, loan):
    before = hand_on(game, name, loan=loan).state.model_dump(exclude={"transfers"})
    game.do(GM, Erase(person=ANA))
    assert game.state.model_dump(exclude={"transfers"}) == before
    assert not game.state.transfers.loans


@pytest.mark.parametrize("going", [(ANA, Leave()), (GM, Kick(person=ANA))])
def test_the_gm_is_asked_what_becomes_of_it(game, name, going):
    question = f"What becomes of {name}?"
    game.do(*going)
    assert f"{name}'s player has left" in told(game, GM)
    game.decide(GM, question, "Hand on", "cal", written={})
    assert question not in game.labels(GM)
    game.decide(CAL, f"Take on {name}?", "Decline")
    game.decide(GM, question, *[game.rules.roster.retiring] * 2)
    assert player_of(game, name) is None
    assert question not in game.labels(GM)


def test_a_kept_character_waits_and_is_asked_about_again_at_the_next_leaving():
    (table := Signal()).do(ANA, Leave())
    table.decide(GM, "What becomes of Ilse?", "Keep for their return")
    assert "What becomes of Ilse?" not in table.labels(GM)
    table.do(GM, Invite(person=ANA, called="ana"))
    table.do(ANA, Leave())
    assert "What becomes of Ilse?" in table.labels(GM)


def test_an_erased_players_character_can_be_handed_on_without_their_words():
    (table := Signal().mole()).do(GM, Erase(person=ANA))
    table.decide(GM, "What becomes of Ilse?", "Hand on", "cal")
    table.decide(CAL, "Take on Ilse?", "Accept")
    assert "Soviet" not in told(table, CAL)
    table["house.development"] = "at-once"
    table.do(CAL, Develop(who="Ilse", tag="Courier"))
    assert table.state.characters["Ilse"].tags == ["Courier"]


def with_an_affinity():
    (table := Sigmata()).do(ANA, DeclareAffinity(faction="party"))
    return table


def with_a_vulnerability():
    (table := Tabletop(a_battle(0).game)).do(GM, CreateUnit(name="Marines", player=ANA, preset="minor"))
    table.do(ANA, AddVulnerability(unit="Marines", name="Seasick", area="speed"))
    return table


@pytest.mark.parametrize(
    ("begin", "character", "secret"),
    [
        (with_an_affinity, "Bl3nd3r", "An affinity for"),
        (lambda: Signal().mole(), "Ilse", "Soviet intelligence"),
        (lambda: free_form(0), "Silk", "owes the Crows"),
        (with_a_vulnerability, "Marines", "Seasick"),
    ],
)
def test_the_gm_hears_of_secrets_first_and_the_receiver_only_on_accepting(begin, character, secret):
    offer(table := begin(), character, by=ANA)
    assert [each for each in (GM, ANA, BEN, CAL) if secret in told(table, each)] == [GM]
    table.decide(CAL, f"Take on {character}?", "Accept")
    assert [each for each in (ANA, BEN, CAL) if secret in told(table, each)] == [CAL]


def test_a_lender_learns_what_happened_only_when_it_comes_back():
    table = hand_on(Signal().mole().chapter(), "Ilse", loan=True)
    table.do(GM, SendOrders(who="Ilse", text="Burn the tape"))
    assert not told(table, ANA).strip()
    assert "Ilse" not in table.campaign.view(table.rules, table.campaign.table.viewer(ANA)).dossiers
    table.decide(ANA, "End the loan of Ilse", "End the loan")
    assert "Burn the tape" in told(table, ANA)


def test_a_request_for_consent_is_not_passed_to_the_new_player():
    (table := Signal()).do(BEN, AskConsent(kind="conflict", character="Ilse", text="A fight"))
    hand_on(table, "Ilse")
    assert ["Not agreed" in told(table, each) for each in (ANA, BEN, CAL)] == [True, True, False]
    assert not table.state.desk.consents


def test_a_request_for_a_scene_is_not_passed_to_the_new_player():
    (table := Sigmata().relate("Wren", "rival", "Bl3nd3r")).do(GM, StartDowntime())
    table.do(BEN, StokeRelationship(other="Bl3nd3r"))
    hand_on(table, "Bl3nd3r")
    assert ["has lapsed" in told(table, each) for each in (GM, ANA, BEN, CAL)] == [False, True, True, False]


def test_a_turn_in_mid_scene_follows_with_its_full_time_and_no_autopilot():
    (table := a_fight(0)).do(GM, SetDeadline(seconds=DAY))
    table.do(ANA, SetAutopilot(who="Bl3nd3r", instruction=Instruction(careful_at=None, otherwise="aggression")))
    table.wait(DAY - HOUR)
    hand_on(table, "Bl3nd3r").wait(DAY - HOUR)
    assert [table.of(each, "acted") for each in ("Bl3nd3r", "Wren")] == [False, True]
    assert ["Bl3nd3r: roll" in table.labels(each) for each in (ANA, CAL)] == [False, True]
    assert table.state.secrets["Bl3nd3r"].autopilot is None


def test_a_vote_goes_with_the_character_and_the_former_players_ballot_does_not():
    (table := a_fight(0)).decide(ANA, "Withdraw?", "Withdraw")
    hand_on(table, "Bl3nd3r").decide(BEN, "Withdraw?", "Withdraw")
    assert table["scene.outcome"] == "open"
    table.decide(CAL, "Withdraw?", "Withdraw")
    assert table["scene.outcome"] == "withdrawn"


def test_a_new_player_is_not_bound_to_an_argument_by_the_former_one():
    (table := Sigmata()).do(GM, DraftIntrigue(title="Row", pressure=1, style="argument"))
    table.do(GM, AddAgenda(title="A", hits=2))
    table.do(GM, AddAgenda(title="B", hits=2, link="competing"))
    table.start().decide(ANA, "ana: answer", "I agree")
    assert hand_on(table, "Bl3nd3r").state.proposal.awaited == [BEN, CAL]


@pytest.mark.parametrize("affinity", [False, True])
def test_a_latecomer_gets_the_ups_that_the_table_heard_of(affinity):
    table = with_an_affinity() if affinity else Sigmata()
    for faction in table.state.war.factions:
        table[f"war.factions.{faction}.loyalty"] = 5
    table.do(GM, StartMission(kind="resistance", pillar="population"))
    table.intrigue(("Deal", 1, None)).roll("Wren", "confront", 3)
    table.do(GM, EndMission(result="success"))
    for player, who in ((ANA, "Bl3nd3r"), (BEN, "Wren")):  # 4 factions × 5 Loyalty × 1 scene, of which they spend 15
        table.do(player, BuyUpgrade(who=who, upgrade={"buy": "peripheral", "which": "fade", "name": "Mirror"}))
    assert "They gain 20 UPs" in level(table.with_kit(), "Kit")
    assert table.of("Kit", "ups") == 20
    for handle in ("Kit", "Wren", "Bl3nd3r"):
        assert "level with the party already" in table.refusal(
            GM, BringLevel(roster=table.rules.roster, character=handle)
        )


def test_a_latecomer_adds_the_tags_they_lack_without_using_up_their_development():
    table = Signal().downtime()
    table["house.development"] = "at-once"
    table.do(ANA, Develop(tag="Suspect"))
    table.chapter().decide(GM, "Players' characters", "Bring level", "Marek")
    table.do(BEN, Develop(tag="Veteran"))
    assert "downtime" in table.refusal(BEN, Develop(tag="Pilot"))
    table.downtime().do(BEN, Develop(tag="Pilot"))
    assert table.state.characters["Marek"].tags == ["Engineer", "Stubborn", "Veteran", "Pilot"]


@pytest.mark.parametrize("seed", range(2))
def test_random_play_with_people_coming_going_and_handing_on(name, seed):
    """`Tabletop` checks at every step that whoever is not told of something cannot see it."""
    table, answered = GAMES[name](seed), 0
    table.with_transfers, rng = True, table.rng
    for _ in range(50):
        if rng.random() < 0.1:
            person = rng.choice([ANA, BEN, CAL])
            seated = person in table.campaign.table.people
            table.do(GM, Kick(person=person) if seated else Invite(person=person, called=f"p{person}"))
        people, roster = table.campaign.table.present, table.rules.roster
        free = {n: p for n, p in roster.players(table.state).items() if n not in table.state.transfers.offers}
        if pairs := [(n, p) for n in free for p in people if p not in (free[n], GM) and rng.random() < 0.15]:
            offer(table, *rng.choice(pairs), loan=rng.random() < 0.5)
        decision = table.random_move(
            lambda each: (
                set(each.who) <= set(table.campaign.table.people) and (not changes_the_cast(each) or rng.random() < 0.3)
            )
        )
        answered += decision.key.startswith("take on")
        players = roster.players(table.state)
        for lent, loan in table.state.transfers.loans.items():
            assert players[lent] == loan.borrower != loan.lender
        assert set(table.state.transfers.left_behind) == {
            each for each, player in players.items() if player not in table.campaign.table.people
        }
    assert answered


@pytest.mark.parametrize(
    ("name", "giving_up"),
    [
        ("Bl3nd3r", RetireReceiver(who="Bl3nd3r")),
        ("Ilse", RetireAgent(who="Ilse")),
        ("Silk", RetireSheet(who="Silk")),
        ("Jo", EditSheet(character="Jo", player=BEN)),
        ("Jo", RemoveSheet(character="Jo")),
        ("Marines", HandOver(unit="Marines", player=BEN)),
    ],
)
def test_a_borrower_cannot_retire_or_give_away_what_was_lent(name, giving_up):
    table = (Sigmata if name == "Bl3nd3r" else GAMES[name])(0)
    table.do(ANA, OfferCharacter(roster=table.rules.roster, character=name, player=CAL, loan=True))
    table.decide(CAL, f"Take on {name}?", "Accept")
    assert f"{name} is on loan" in table.refusal(CAL, giving_up)
