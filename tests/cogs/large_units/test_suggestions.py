SETUP = """
gm: /campaign toolkit name:large-units
gm: /campaign deadline after:24h
gm: /unit create name:Marines player:@ana
gm: /unit create name:Guards injuries:40
gm: /unit vulnerability unit:Guards name:Sleepy area:speed
gm: /battle start title:Ford
"""


async def test_hidden_vulnerabilities_are_not_suggested(night_market):
    table = night_market
    await table(SETUP)
    assert "Sleepy" not in await table.suggest("ana", "unit vulnerability", "replaces", unit="Guards")
    assert "Sleepy" in await table.suggest("gm", "unit vulnerability", "replaces", unit="Guards")
    assert await table.suggest("ana", "battle leverage", "vulnerability") == []
    await table(
        'dice 10 10 10 1 1 1\nana: /battle roll pool:secondary\nana: /battle spend tricks:"identify vulnerability"'
    )
    assert await table.suggest("ana", "battle leverage", "vulnerability") == ["Guards: Sleepy"]


async def test_a_late_unit_rolls_and_divides_its_hits(night_market):
    table = night_market
    await table(f"{SETUP}\nwait 13h\nwait 10h\nwait 2h\nexpect units.Marines.acted = true")
