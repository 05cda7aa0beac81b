SETUP = """
gm: /campaign toolkit name:insurgency
gm: /insurgency start title:Mars stability:80
gm: /insurgency faction name:State role:government traits:none organization:50
gm: /insurgency faction name:Reds role:insurgent traits:none organization:50 player:@ana
gm: /insurgency faction name:Moles role:latent traits:none
dice 5 90 5 10
gm: /insurgency turn
"""


async def test_suggestions_are_legal_and_keep_latent_factions_secret(night_market):
    table = night_market
    await table(SETUP)
    assert table.pinged() == ["ana"]
    assert await table.suggest("ana", "insurgency emerge", "faction") == ["State", "Reds"]
    assert "Moles" in await table.suggest("gm", "insurgency emerge", "faction")
    actions = await table.suggest("ana", "insurgency act", "action")
    assert ("Boycott" in actions, "Arrest" in actions) == (True, False)
    assert "Moles" not in await table("ana: /insurgency show")


async def test_a_late_player_lies_low_and_a_turn_can_be_undone(night_market):
    table = night_market
    await table(f"gm: /campaign deadline after:24h\n{SETUP}")
    assert "lies low" in await table("wait 13h\nwait 10h\nwait 2h")
    await table("gm: /gm undo\ngm: click Undo\nana: /insurgency pass")
