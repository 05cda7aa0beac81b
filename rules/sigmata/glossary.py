"""Every term that /rules knows."""

from collections.abc import Iterator
from functools import cache

from rules.core.files import packaged
from rules.core.names import join
from rules.sigmata.characters.subroutines_and_talents import ULTIMATES
from rules.sigmata.combat.ordnance import ORDNANCE, SMALL_ARMS, able_to_hurt
from rules.sigmata.combat.reinforcements import UNITS
from rules.sigmata.combat.threats import THREAT_STATS, ThreatStats
from rules.sigmata.evasion.evasion_scene import EVASION_STYLES
from rules.sigmata.hacks.hack import FAMILIES
from rules.sigmata.intrigue.intrigue_scene import INTRIGUE_STYLES
from rules.sigmata.relationships.triggers import TRIGGERS
from rules.sigmata.signal.tracker_steps import MEANING
from rules.sigmata.state import State
from rules.sigmata.turns.tactic_names import APPROACH, APPROACHES, PURPOSE, SCENE, TACTICS, of_approach
from rules.sigmata.war.eyeops import REGIME_MOVES, describe_counter
from rules.sigmata.war.faction_waves import describe_wave

_THREAT_NOTES = {
    "infantry": "It adds the danger that the GM gives it, usually 2 to 4.",
    "jammer": "After 3 hits in a round, or any from an Ultimate, it can use its own: 6 danger to all. It may retreat.",
}


def glossary(view: State) -> dict[str, str]:
    abilities = {
        name: f"A {family[:-1]}. {about}" for family in FAMILIES for name, about in view.hack.offered(family).items()
    }
    factions = {}
    for key, faction in view.war.factions.items():
        wave = describe_wave(view.war, key)
        factions[faction.wave] = f"The wave of {faction.name}. {wave}"
        factions[faction.name] = (
            f"A faction. Its wave is {faction.wave}. {wave} Its EyeOps move: {describe_counter(faction, None)}"
        )
    return abilities | factions | _book()


@cache
def _book() -> dict[str, str]:
    terms: dict[str, str] = packaged(__package__, "glossary.yaml")
    return terms | dict(_from_the_tables())


def _from_the_tables() -> Iterator[tuple[str, str]]:
    yield from (
        (t.title(), f"The {APPROACH[t].title()} tactic in {SCENE[t]}: {PURPOSE[APPROACH[t]]}.") for t in TACTICS
    )
    yield from ((a.title(), f"{join(map(str.title, of_approach(a)))}: {PURPOSE[a]}.") for a in APPROACHES)
    yield from ((bond.title(), f"A relationship, triggered when {when}.") for bond, when in TRIGGERS.items())
    yield from ((name, f"An Ultimate. {about}") for name, about in ULTIMATES.items())
    yield from ((move.name, f"A Regime move in the EyeOps phase. {move.about}") for move in REGIME_MOVES.values())
    yield from ((f"Signal {step}", meaning) for step, meaning in MEANING.items())
    yield from ((f"{style.title()} evasion", about) for style, about in EVASION_STYLES.items())
    yield from ((f"{style.title()} intrigue", about) for style, about in INTRIGUE_STYLES.items())
    yield from ((f"{unit.name} reinforcement", unit.about) for unit in UNITS.values())
    yield from ((f"{name} ({key})", "A small arm, with no rules of its own.") for key, name in SMALL_ARMS.items())
    yield from ((stats.name, _threat(stats, _THREAT_NOTES.get(kind, ""))) for kind, stats in THREAT_STATS.items())
    for key, weapon in ORDNANCE.items():
        about = f"Ordnance. {weapon.about} {weapon.supply}".strip()
        yield f"{weapon.name} ({key})", f"{about}\nIn a threat's hands: {weapon.against_you}"


def _threat(stats: ThreatStats, note: str) -> str:
    attacks = [f"{attack.name}: {attack.about}." for attack in stats.attacks]
    carries = "It is moving cover for infantry, and makes no attack." if stats.carries else ""
    able = able_to_hurt(stats.position)
    armour = f"Hurt only by subroutines, artillery, waves, {able}." if stats.position != "open" else ""
    return " ".join(filter(None, [f"A threat that takes {stats.toughness} hits.", *attacks, carries, note, armour]))
