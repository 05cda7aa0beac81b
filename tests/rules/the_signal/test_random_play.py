"""Random legal decisions. `Tabletop` checks validity and secrecy at every step."""

import random
from contextlib import suppress

import pytest

from bot.interactions.turn import turn_post
from bot.ui.boards import board_pages
from cogs.the_signal import CHARACTERS, GAME
from rules.core.errors import RuleError
from rules.core.transfers.departures import RetireCharacter
from rules.core.transfers.offers import OfferCharacter
from rules.the_signal.loyalties.applications import Apply, DeclineLoyalty
from rules.the_signal.loyalties.betrayal import Betray
from rules.the_signal.loyalties.orders import CloseOrders, ReportOrders, SendOrders
from rules.the_signal.pull_strings.granting import Refuse
from rules.the_signal.pull_strings.requests import PullStrings
from tests.support.tabletop import BEN, CAL, GM
from tests.support.the_signal import Signal


@pytest.mark.parametrize("seed", range(8))
def test_whatever_is_offered_is_accepted_and_play_can_always_go_on(seed):
    table = Signal(seed).mole().set("Ilse", standing=9, favours=20).set("Marek", standing=9, favours=9)
    for _ in range(250):
        table.random_move(lambda each: each.layout.topic not in ("retire", "create") or table.rng.random() < 0.2)
        for each in table.campaign.decisions:
            assert not each.waits or each.default or GM in each.who
    assert table.state.chapter > 0


def all_that_ben_can_tell(table):
    viewer, messages = table.campaign.table.viewer(BEN), table.messages
    view = table.campaign.view(table.rules, viewer)
    return (
        [
            (letter.channel_id, post)
            for letter, post in messages.public + messages.private
            if letter.person_id in (None, BEN)
        ],
        # A result comes as a reply, with the command's name and options, only if its author learns nothing more.
        bool(messages.public) and bool(messages.for_actor),
        messages.for_actor if table.play.actor == BEN else None,
        table._visible(table.campaign, viewer),
        [page.post for page in board_pages(table.campaign)],
        [(CHARACTERS.sheet(view, name), CHARACTERS.export(view, name)) for name in view.characters],
        turn_post(table.campaign, BEN),
        GAME.glossary(view),
    )


def live_a_double_life(table, rng):
    mole = table.state.characters["Ilse"].player
    actor, action = rng.choice(
        [
            (GM, SendOrders(who="Ilse", text="Spy", favours=2)),
            (GM, SendOrders(who="Ilse", text="Steal")),
            (mole, ReportOrders(who="Ilse", completed=rng.random() < 0.7, against=True)),
            (GM, CloseOrders(who="Ilse", completed=True)),
            (mole, Betray(who="Ilse")),
            (mole, PullStrings(who="Ilse", source="faction", size="minor", want="A file")),
            (GM, DeclineLoyalty(who="O'Neil")),
        ]
    )
    with suppress(RuleError):
        table.do(actor, action)
        if isinstance(action, PullStrings):
            table.do(GM, Refuse(request=table.state.desk.requests[-1].id))
        return True
    return False


@pytest.mark.parametrize("seed", range(8))
def test_no_player_can_tell_whether_another_has_a_loyalty(seed):
    """Two campaigns play the same moves on the same dice. In one of them, Ilse is a busy mole, whoever plays her."""
    clean, moled, rng, secrets = Signal(seed), Signal(seed).mole(), random.Random(seed), 0
    moled.do(CAL, Apply(wish="american"))
    clean["house.loyalties"] = moled["house.loyalties"] = 24  # a GM who meets the cap is refused, which is no leak
    for step in range(150):
        secrets += live_a_double_life(moled, rng)
        # Applications are what the two campaigns differ in, so only Ben makes any more.
        offered = [
            each
            for each in clean.campaign.decisions
            if not each.label.startswith(("Application", "Retire", "Choose death"))
            and (BEN in each.who or not each.label.startswith("Loyalty"))
        ]
        decision = rng.choices(offered, [6 if each.waits else 1 for each in offered])[0]
        try:
            actor, action = rng.choice(list(decision.who)), clean.random_action(decision)
        except RuleError:
            continue
        gives_ben_a_dossier = (
            isinstance(action, OfferCharacter) and action.player == BEN and action.character != "Marek"
        )
        if gives_ben_a_dossier or isinstance(action, RetireCharacter):
            continue
        seen = []
        for table in (clean, moled):
            table.rng.seed(f"{seed} {step}")
            try:
                table.do(actor, action)
                seen.append(all_that_ben_can_tell(table))
            except RuleError as refusal:
                seen.append(str(refusal))
        assert seen[0] == seen[1], action
    assert secrets > 10
