"""Traits: choosing or rolling them, and the rules of Ahimsa, Demagogue, No Innocents, Front Group and Sub-Faction."""

from rules.core.actions import Play
from rules.core.errors import RuleError, refuse_if
from rules.core.names import join, spell
from rules.insurgency.actions.effects import apply_effects, change_stat
from rules.insurgency.dice import attempt
from rules.insurgency.state import MOST_IN_A_ROW, Faction, Insurgency
from rules.insurgency.yaml_tables import OPERATIONS, TRAITS, Operation

MOST_TRAITS = 3
SUB_FACTION = "Sub-Faction"
SUB_FACTION_STATS = ("strength", "organization", "visibility")
AHIMSA_BONUS = 10
DEMAGOGUE_MULTIPLIER = 4
SCAPEGOAT_PENALTY = -10  # for each earlier use of a Front Group


def _cannot_have(war: Insurgency, faction: Faction, trait: str) -> str:
    if len(faction.traits) == MOST_TRAITS:
        return f"A faction has {MOST_TRAITS} traits at most."
    if TRAITS[trait].insurgent and war.governs(faction):
        return f"A government cannot have {trait}."
    if TRAITS[trait].contradicts in faction.traits:
        return f"{trait} contradicts {TRAITS[trait].contradicts}."
    return ""


def choose_traits(war: Insurgency, faction: Faction, typed: list[str], parent: str | None) -> None:
    chosen = [spell(each, TRAITS, "a trait") for each in typed]
    if parent:
        others = (each.name for each in war.contenders if each is not faction)
        faction.parent = spell(parent, others, "an independent faction")
        chosen.append(SUB_FACTION)
    elif SUB_FACTION in chosen:
        raise RuleError("A Sub-Faction needs a parent.")
    for trait in dict.fromkeys(chosen):
        refuse_if(_cannot_have(war, faction, trait))
        faction.traits.append(trait)


def roll_traits(play: Play, war: Insurgency, faction: Faction) -> None:
    faces = [play.dice.roll(10).face for _ in range(MOST_TRAITS - len(faction.traits))]
    play.note(f"🎲 Traits: {' '.join(map(str, faces))}", to=faction.audience)
    # A player's faction is not made a Sub-Faction by chance, since a Sub-Faction has no turn.
    stays_independent = faction.player or faction.pro_government
    parents = [] if stays_independent else [each.name for each in war.insurgents if each is not faction]
    for trait in (list(TRAITS)[face - 1] for face in faces):
        if trait not in faction.traits and not _cannot_have(war, faction, trait) and (trait != SUB_FACTION or parents):
            faction.traits.append(trait)
            if trait == SUB_FACTION:
                faction.parent = parents[0]


def tell_traits(play: Play, faction: Faction) -> None:
    if faction.traits:
        sub_faction = f", within {faction.parent}" if faction.parent else ""
        play.note(f"{join(faction.traits)}{sub_faction}.", to=faction.audience)


def apply_traits(play: Play, war: Insurgency, faction: Faction) -> None:
    tell_traits(play, faction)
    for trait in faction.traits:
        apply_effects(play, war, faction, TRAITS[trait].effects)
    if faction.parent:
        for stat in SUB_FACTION_STATS:
            change_stat(play, faction, stat, -(getattr(faction, stat) // 2), SUB_FACTION)
    # Traits must not leave a new faction defeated.
    faction.strength, faction.organization = max(1, faction.strength), max(1, faction.organization)


def outgrows(war: Insurgency, sub_faction: Faction, parent: Faction) -> bool:
    compared = (stat for stat in SUB_FACTION_STATS if stat != "visibility" or not war.governs(parent))
    return parent.status != "active" or any(getattr(sub_faction, stat) > getattr(parent, stat) for stat in compared)


def break_off(play: Play, sub_faction: Faction) -> None:
    play.note(f"{sub_faction.name} breaks off from {sub_faction.parent}.")
    sub_faction.parent = ""


def ahimsa_bonus(faction: Faction, operation: Operation) -> int:
    return AHIMSA_BONUS if "Ahimsa" in faction.traits and "nonviolent" in operation.kinds else 0


def breaks_ahimsa(faction: Faction, operation: Operation) -> bool:
    """If it does, the Popularity that it loses is doubled."""
    return "Ahimsa" in faction.traits and bool({"guerrilla", "terrorist"} & set(operation.kinds))


def strikes_demagogue(operation: Operation, target: Faction) -> bool:
    return operation.demagogues and "Demagogue" in target.traits


def trait_obstacle(faction: Faction, name: str) -> str:
    operation = OPERATIONS[name]
    if operation.needs and operation.needs not in faction.traits:
        return f"{name} needs the {operation.needs} trait."
    if "nonviolent" in operation.kinds and "No Innocents" in faction.traits:
        return f"No Innocents rules out {name}."
    return ""


def front_group_odds(faction: Faction) -> tuple[int, int]:
    """The score and the modifier for blaming a Front Group."""
    return faction.organization, SCAPEGOAT_PENALTY * faction.scapegoats


def blame_front_group(play: Play, faction: Faction) -> bool:
    result = attempt(play, "Front Group", *front_group_odds(faction))
    faction.scapegoats = min(faction.scapegoats + 1, MOST_IN_A_ROW)
    if result.success:
        play.note("The front group takes the blame.")
    return result.success
