async def test_names_are_suggested_and_a_clue_is_never_shown(table):
    await table.include("challenges/station.play")
    await table('gm: /challenge call who:Marco stat:speed tn:9 clue:"A loose panel"')
    assert "loose panel" not in table.seen_by("ana")
    assert table.pinged() == ["ana"]
    assert "loose panel" not in await table("ana: /challenge sheet show")
    assert await table.suggest("ana", "challenge roll", "challenge") == ["Seal the hull", "Speed"]
    assert await table.suggest("ben", "challenge roll", "who") == ["Argyro"]
    conditions = await table.suggest("gm", "challenge call", "conditions", "Bribe; str", situation="Persuasion")
    assert conditions[0] == "Bribe; Stranger"
