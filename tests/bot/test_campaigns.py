from rules.sigmata.game import RULES


async def test_a_copy_that_was_read_ahead_is_handed_out_only_once(fight):
    await fight("ana: /roll regroup")
    campaign = await fight.campaign()
    campaign.copy(RULES).scenes.clear()
    campaign.copy_clock().waits.clear()
    assert campaign.copy(RULES) == campaign.state(RULES)
    assert campaign.state(RULES).running
    assert campaign.copy_clock() == campaign.clock
    assert campaign.clock.waits
