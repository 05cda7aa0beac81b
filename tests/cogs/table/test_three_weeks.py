"""A campaign that runs for three weeks while its GM does nothing but set scenes."""

from collections import Counter

from rules.sigmata.game import RULES

REMINDERS = ("Still waiting", "A deadline is near")


async def take_turn(table, name, handle):
    """Play as a sensible person would, if there is anything to do."""
    campaign = await table.campaign()
    if not any(each.waits for each in campaign.decisions_for(table.server.person(name).id)):
        return
    careful = int(await table.field(f"characters.{handle}.danger")) >= 6
    await table(f"dice 6 6 6 2 2\n{name}: /roll {'gel' if careful else 'snoop'}")


async def test_it_reaches_its_end_with_no_chasing(night_market):
    table = night_market
    await table("""
        gm: /campaign deadline after:48h
        gm: /campaign settings setting:auto-rounds value:on
    """)
    reminders, scenes, outcomes = Counter(), 0, {}
    for day in range(1, 22):
        state = (await table.campaign()).state(RULES)
        outcomes |= {scene.title: scene.outcome for scene in state.scenes}
        if not state.running and scenes < 3:
            scenes += 1
            await table(f"""
                gm: /scene intrigue title:"Act {scenes}" pressure:1
                gm: /scene agenda title:Deal hits:4
                gm: /scene start
            """)
        if day == 6:
            await table("""
                gm: /campaign invite player:@cal
                cal: /character quick template:Juniper
                gm: /scene cast character:Juniper
            """)
        playing = [("ana", "Bl3nd3r"), *[("ben", "Wren")] * (day <= 2), *[("cal", "Juniper")] * (day >= 6)]
        for name, handle in playing:
            await take_turn(table, name, handle)
        await table("restart")
        for _ in range(2):
            moment = (scenes, await table.field("scene.round"))
            shown = await table("wait 12h")
            reminders.update((moment, name) for name in table.pinged() if any(each in shown for each in REMINDERS))
            if "Mark as away" in shown:
                await table("gm: click Mark as away")

    campaign = await table.campaign()
    assert outcomes == {"Act 1": "won", "Act 2": "won", "Act 3": "won"}
    assert [each.status for each in campaign.state(RULES).characters.values()] == ["active"] * 3
    assert [(name, times) for (_, name), times in reminders.items()] == [("ben", 1), ("ben", 1)]
    assert campaign.table.away == [table.server.person("ben").id]
