"""Secret Loyalties, orders and exposing someone."""

from rules.table.seats import Kick
from rules.the_signal.loyalties.applications import Apply, DeclineLoyalty, GrantLoyalty
from rules.the_signal.loyalties.betrayal import Betray
from rules.the_signal.loyalties.consent import AskConsent
from rules.the_signal.loyalties.orders import ReportOrders, SendOrders
from rules.the_signal.trust.gains_and_losses import ChangeTrust
from tests.support.tabletop import ANA, BEN, CAL, GM
from tests.support.the_signal import Signal


def test_loyalties_are_opt_in_and_capped():
    table = Signal().mole(ANA).mole(BEN)
    assert "not opted in" in table.refusal(GM, GrantLoyalty(who="O'Neil", loyalty="soviet"))
    table.do(CAL, Apply(wish="discretion"))
    assert "cap of 2" in table.refusal(GM, GrantLoyalty(who="O’Neil", loyalty="soviet"))
    assert table.options(GM, "Application: O'Neil") == ["No loyalty"]
    table.do(GM, GrantLoyalty(who="Ilse", loyalty="The Vatican"))
    table.do(GM, DeclineLoyalty(who="Marek"))
    table.decide(GM, "Application: O'Neil", "American intelligence", written={})
    loyalties = [table.of(name, "loyalty") for name in ("Ilse", "Marek", "O'Neil")]
    assert loyalties == ["The Vatican", None, "American intelligence"]


def test_orders_fall_due_each_chapter_and_pay_only_when_completed():
    table = Signal().mole().chapter()
    assert "no Secret Loyalty" in table.refusal(GM, SendOrders(who="Marek", text="Spy"))
    table.decide(GM, "Orders: Ilse", "Write orders", written={"favours": "2", "text": "Copy the tape"})
    table.do(ANA, ReportOrders(completed=True))
    assert table.of("Ilse", "favours") == 1
    table.decide(GM, "Close orders: Ilse", "Completed", written={})
    assert table.of("Ilse", "favours") == 3
    assert "Orders: Ilse" not in table.labels(GM)
    table.downtime().chapter()
    table.decide(GM, "Orders: Ilse", "Write orders", written={"text": "Lose the file"})
    assert not table.decision(GM, "Close orders: Ilse").waits
    assert table.downtime().decision(GM, "Close orders: Ilse").waits
    assert "Earlier orders to close first, from /desk: Ilse" in table.chapter().told(GM)
    table.do(ANA, ReportOrders(completed=False))
    assert "ignored" in table.told(GM)
    assert table.of("Ilse", "favours") == 3


def test_a_betrayal_costs_trust_when_the_gm_chooses_and_looks_like_any_loss():
    table, other = Signal().mole(), Signal()
    table.do(ANA, Betray(text="Swapped the tape"))
    assert table["trust"] == 2
    table.decide(GM, "Betrayal: Ilse", "Announce the loss")
    other.do(GM, ChangeTrust(gain=False))
    assert table["trust"] == 1
    assert table.told() == other.told()


def test_asking_to_expose_someone_tells_nothing_of_them():
    heard = []
    for table in (Signal().mole(), Signal()):
        asking = table.do(BEN, AskConsent(kind="expose", character="Ilse", text="At the briefing"))
        table.decide(ANA, "Agree or decline", "Agree")
        heard.append((asking, table.told(BEN), table.told()))
    assert heard[0] == heard[1]
    assert "Agreed" in heard[0][1]


def test_play_does_not_wait_on_a_player_who_has_left():
    table = Signal()
    table.roll("work", 6)
    table.do(BEN, AskConsent(kind="conflict", character="Ilse", text="A fight"))
    table.do(GM, Kick(person=ANA))
    assert "Not agreed" in table.told(BEN)
    assert not any(each.waits or ANA in each.who for each in table.campaign.decisions)


def test_a_betrayal_can_wait_for_a_token_and_the_gm_is_reminded_of_it():
    table = Signal(trust=0).mole().chapter()
    table.do(ANA, Betray(text="Swapped the tape"))
    assert table.options(GM, "Betrayal: Ilse") == ["It costs nothing"]
    assert "still to announce, from /desk: Ilse" in table.downtime().told(GM)
    assert "Ilse" not in table.told()
    table.do(GM, ChangeTrust(gain=True))
    table.decide(GM, "Betrayal: Ilse", "Announce the loss")
    assert table["trust"] == 0
