"""The waves of a Regime offensive: drafting each, and whether another follows."""

from rules.core.actions import Play
from rules.core.events import GMS
from rules.core.names import unused
from rules.sigmata.block_wars.city import City
from rules.sigmata.combat.adding_threats import opposition
from rules.sigmata.combat.combat_scene import Combat
from rules.sigmata.scenes.drafts import MOST_DRAFTS
from rules.sigmata.state import Mission, State
from rules.sigmata.war.stakes import fail_mission

FOLLOW_UP = (5, 2)
"""The d10 that brings a second wave, and a third."""
WAVES = ("Fireteam", "Mounted patrol", "Armour")


def send_wave(state: State, mission: Mission, play: Play) -> None:
    mission.waves += 1
    if len(state.drafts) >= MOST_DRAFTS:
        play.note(f"Draft wave {mission.waves} as a combat scene.", to=GMS)
        return
    title = unused(f"Wave {mission.waves}", (draft.title for draft in state.drafts))
    draft = Combat(id=play.id + 1, title=title, channel=play.place or play.channel or play.table.home)
    opposition()[WAVES[mission.waves - 1]].add_to(draft)
    state.drafts.append(draft)
    play.note(f"{title} is drafted. Make it your own with /scene panel.", to=GMS)


def judge_wave(state: State, city: City, mission: Mission, play: Play) -> None:
    ours = (each for each in state.scenes if each.mission == mission.id and each.kind == "combat")
    fights = [each for each in ours if each.id not in mission.judged]
    if not fights or mission.failed or mission.repelled or state.running:
        return
    mission.judged += [each.id for each in fights]
    if any(each.outcome != "won" for each in fights):
        fail_mission(state, play)
        return
    chance = FOLLOW_UP[mission.waves - 1] - city.holds("stronghold") if mission.waves <= len(FOLLOW_UP) else 0
    if chance > 0:
        face = play.dice.roll(10).face
        play.note(f"Another wave comes on {chance} or less, and the d10 shows {face}.")
        if face <= chance:
            play.headline(f"Wave {mission.waves + 1} is coming", "bad")
            send_wave(state, mission, play)
            return
    mission.repelled = True
    play.headline("The offensive is repelled", "good")
