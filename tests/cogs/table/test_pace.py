"""Whose turn it is: reminders, deadlines, absence and automatic rounds."""

import pytest

from rules.sigmata.turns import Roll


async def test_one_ping_and_one_nudge(fight):
    assert fight.pinged() == ["ana", "ben"]
    await fight("ana: /roll regroup\nwait 47h\nexpect ben sees nothing\nrestart\nwait 2h")
    assert fight.pinged() == ["ben"]
    await fight("restart\nwait 9d\nexpect ben sees nothing\nexpect characters.Wren.acted = false")


async def test_pings_and_nudges_by_dm_for_whoever_prefers(fight):
    await fight("ben: /pings where:dm\ngm: /scene round skip:true")
    assert fight.pinged() == ["ana"]
    await fight('expect ben gets DM "Wren\'s turn"\nwait 49h\nexpect ben gets DM "Wren\'s turn"')
    assert fight.pinged() == ["ana"]


async def test_a_private_decision_is_nudged_and_passed_in_private(night_market):
    await night_market("""
        gm: /campaign deadline after:"5 days"
        gm: /downtime start
        ana: /downtime stoke character:Wren
        wait 49h
        expect ben gets DM "Still waiting"
        expect gm sees nothing
        expect ana sees nothing
        wait 3d
        expect ana gets DM "passes"
        expect gm sees nothing
    """)


async def test_a_deadline_warns_then_plays_the_safe_default(fight):
    await fight("gm: /campaign deadline after:48h\nana: /roll regroup")
    assert "<t:" in repr(fight.board().embeds)
    await fight('wait 35h\nexpect ben sees nothing\nwait 2h\nexpect ben sees "A deadline is near"')
    assert fight.pinged() == ["ben"]
    await fight("""
        wait 10h
        expect ben sees nothing
        wait 2h
        expect ana sees "Wren rolls Regroup"
        expect ana sees "played for ben"
        expect characters.Wren.fatigue = 0
    """)
    assert fight.pinged() == ["gm"]


@pytest.mark.parametrize(("danger", "tactic"), [(5, "Flank"), (6, "Regroup")])
async def test_autopilot(fight, danger, tactic):
    await fight(f"""
        gm: /campaign deadline after:1d
        gm: /gm set field:characters.Wren.danger value:{danger}
        ana: /roll regroup
        ben: /autopilot
        ben: click Flank, Sneak or Snoop
        ben: choose At 6 or more
        expect ana sees nothing
        dice 6 6 6 6 6
        wait 25h
        expect ana sees "Wren rolls {tactic}"
        expect characters.Wren.hits = 0
    """)


async def test_away_is_offered_after_two_missed_turns_and_then_nothing_waits(fight):
    await fight("gm: /campaign deadline after:1d\nana: /roll regroup")
    assert "Mark as away" not in await fight("wait 25h")
    await fight("""
        gm: /scene round
        ana: /roll regroup
        wait 25h
        ana: click Mark as away
        expect refusal
        gm: click Mark as away
        gm: /scene round
        expect characters.Wren.acted = true
    """)
    assert fight.pinged() == ["ana"]
    await fight("""
        ben: /turn
        ben: click I am back
        gm: /scene round skip:true
        expect characters.Wren.acted = false
    """)


async def test_a_pause_stops_the_clocks_and_resuming_restarts_them(fight):
    await fight("""
        gm: /campaign deadline after:2d
        wait 1d
        gm: /campaign pause
        wait 20d
        expect ana sees nothing
        gm: /campaign resume
        wait 47h
        expect characters.Wren.acted = false
        wait 2h
        expect characters.Wren.acted = true
    """)


async def test_after_an_outage_deadlines_get_more_time(fight):
    await fight("gm: /campaign deadline after:2d")
    await fight.server.bot.timekeeper.stop()
    await fight("""
        wait 5d
        restart
        expect ana sees "I was offline"
        expect characters.Wren.acted = false
    """)
    assert fight.pinged() == ["ana", "ben"]
    await fight("wait 11h\nexpect ana sees nothing\nwait 3h\nexpect characters.Wren.acted = true")


async def test_a_game_with_nobody_in_it_pauses_itself_until_somebody_posts(fight):
    await fight("""
        gm: /campaign deadline after:1d
        gm: /campaign settings setting:auto-rounds value:on
        wait 10d
        expect gm sees "paused itself"
        expect scene.round = 3
        wait 30d
        expect gm sees nothing
        ana: post Sorry, all.
        expect scene.round = 4
    """)


async def test_automatic_rounds_need_one_wait_and_stop_at_the_brink(fight):
    await fight("gm: /campaign settings setting:auto-rounds value:on\nana: /roll regroup\nben: /roll regroup")
    assert await fight.field("scene.round") == "2"
    assert fight.pinged() == ["ana", "ben"]
    await fight("""
        gm: /gm set field:characters.Wren.danger value:20
        ana: /roll regroup
        ben: /roll regroup
        expect ana sees "Resiliency"
        expect scene.round = 2
    """)
    assert fight.pinged() == ["gm"]


async def test_automatic_rounds_can_hold_for_the_gms_prose(fight):
    await fight("""
        gm: /campaign settings setting:auto-rounds value:after-prose
        gm: post The guards turn.
        ana: /roll regroup
        ben: /roll regroup
        ana: post I duck.
        expect scene.round = 1
        gm: post They open fire.
        expect scene.round = 2
    """)


async def test_no_timer_takes_a_character(fight):
    await fight("""
        gm: /campaign deadline after:1h
        gm: /campaign settings setting:auto-rounds value:on
        gm: /gm set field:characters.Bl3nd3r.danger value:40
        ana: /away
        wait 30d
        expect scene.round = 1
        expect characters.Bl3nd3r.status = active
        expect characters.Bl3nd3r.reboots = 0
    """)


async def test_turn_reaches_across_campaigns_and_tells_a_gm_who_holds_things_up(fight):
    await fight("""
        gm2 in #two: /campaign create name:Salon game:none
        gm2 in #two: /campaign invite player:@ana
        gm2 in #two: /gm wait
        gm2: choose ana
        ana in dm: /turn
        expect ana sees "What does Bl3nd3r do?"
        expect ana sees "Salon"
        ana: click Regroup
        ana: click Roll
        expect ben sees "Bl3nd3r rolls Regroup"
        gm: /turn
        expect gm sees "ben: Wren's turn, since <t:"
    """)


async def test_waiting_on_is_cleared_by_posting_there_or_passing(salon):
    await salon("""
        thread Garden
        gm: post The door opens.
        ana: menu "Waiting on…" on "The door opens"
        expect refusal
        gm: menu "Waiting on…" on "The door opens"
        gm: choose ana; ben
    """)
    assert salon.pinged() == ["ana", "ben"]
    await salon("ana: post I look up.\nben in Garden: post Elsewhere.\nwait 49h")
    assert salon.pinged() == ["ben"]
    await salon('ben: click ben: pass\nben: click Pass\nexpect gm sees "Everyone has answered"')
    assert salon.pinged() == ["gm"]


async def test_a_reminder_whose_channel_is_gone_fails_alone(salon):
    await salon("""
        thread Garden
        gm in Garden: /gm wait
        gm: choose ana
        gm: /gm wait
        gm: choose ben
    """)
    salon.env.backend.delete_channel(salon.server.named_channel("Garden").id)
    await salon("wait 49h")
    assert salon.pinged() == ["ben"]


async def test_catchup_links_what_happened_since_i_last_acted(fight):
    await fight("ana: /roll regroup\nben: /say text:Down!\ngm: post Shots ring out.\nben: /roll regroup")
    shown = await fight("ana: /catchup")
    assert "Bl3nd3r rolls" not in shown
    assert shown.index("Wren: Down!") < shown.index("gm posted") < shown.index("Wren rolls Regroup")
    assert shown.count("https://discord.com/channels/") == 3


async def test_a_decision_of_someone_who_has_left_holds_up_no_other_deadline(night_market):
    await night_market("""
        gm: /campaign deadline after:2h
        gm: /downtime start
        ana: /downtime stoke character:Wren
        gm: /campaign kick player:@ben
        expect ana gets DM "passes"
        gm: /gm wait
        gm: choose ana
        wait 3h
        expect gm sees "ana passes"
    """)


async def test_a_default_that_the_rules_refuse_is_left_for_a_person(fight, monkeypatch):
    obstacle = Roll.obstacle
    monkeypatch.setattr(
        Roll, "obstacle", lambda roll, state, who: "No." if who.is_receiver else obstacle(roll, state, who)
    )
    await fight("""
        gm: /campaign deadline after:2h
        wait 3h
        expect ana sees "could not play this"
        expect characters.Wren.acted = true
        expect characters.Bl3nd3r.acted = false
    """)


async def test_one_round_is_one_missed_turn_however_many_characters(fight):
    await fight("ben: /character quick name:Kit\ngm: /scene cast character:Kit\ngm: /scene round skip:true")
    assert "Mark as away" not in await fight("gm: /campaign deadline after:1h\nwait 2h")


async def test_a_gms_prose_runs_the_round_of_its_own_scene(fight):
    await fight("""
        gm: /campaign settings setting:auto-rounds value:after-prose
        gm: /scene cast character:Wren
        thread Roof
        gm in Roof: /scene evasion title:Roof alarm:1 navpoints:Ledge
        gm in Roof: /scene start
        ana: /roll regroup
        ben: /roll fade
        gm in Roof: post The wind rises.
        expect scene.round = 2
        ana: /turn
        expect scene.round = 1
    """)


async def test_catchup_has_what_was_missed_while_away(fight):
    await fight('ben: /away\nana: /roll regroup\nben: /away back:true\nben: /catchup\nexpect ben sees "Bl3nd3r rolls"')


async def test_a_ping_by_dm_is_not_kept_as_a_secret(fight):
    await fight('ben: /pings where:dm\ngm: /scene round skip:true\nben: /secrets\nexpect ben sees "told nothing"')
