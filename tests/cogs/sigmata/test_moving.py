from rules.core.events import Viewer
from rules.sigmata.game import RULES


async def test_an_exported_campaign_keeps_every_secret_of_the_gms(fight):
    await fight("""
        ana: /affinity declare faction:makers
        ben: /autopilot
        ben: click Flank, Sneak or Snoop
        ben: choose Never
        gm: /gm set field:characters.Wren.ups value:17
        gm: /scene aim threat:"Guard 1" at:Wren
        gm: /scene import file:sigmata/apartment.yaml
        gm: /scene evasion title:Cellar alarm:1 navpoints:"Stairs; Pit" style:horror
        gm: /scene save
        ben: /scene withdraw
        gm: /campaign export
    """)
    filename, content = fight.download()
    before = (await fight.campaign()).state(RULES)
    old, fight.server.channel = fight.server.channel, fight.server.named_channel("new")
    await fight.upload("gm", "campaign import", "file", filename, content)
    after = (await fight.campaign()).state(RULES)
    assert after.model_dump_json() == before.model_dump_json().replace(str(old.id), str(fight.server.channel.id))
    assert after.played
    assert not RULES.view(after, Viewer(fight.server.person("ana").id)).played
