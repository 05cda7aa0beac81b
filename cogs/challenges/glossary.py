"""What /rules says about challenges."""

from rules.challenges.bonds import BONDS
from rules.challenges.dangers.stasis import STASIS_COMPLICATIONS
from rules.challenges.engineering import PROJECTS
from rules.challenges.gravity.bands_and_move import GRAVITY
from rules.challenges.hazards.endurance_tests import HAZARDS, HazardRow
from rules.challenges.maladies.resisting import MALADIES, SYMPTOMS, MaladyRow
from rules.challenges.rolls.dice import describe_boons
from rules.challenges.rolls.single_tests_and_clues import SITUATIONS, Situation
from rules.challenges.sheets.sheet import CONSEQUENCES

_DAMAGE = {"none": "only symptoms", "half": "half its Margin in damage", "margin": "its Margin in damage"}

_TERMS = {
    "Test": "d10 + stat + skill, to reach a TN. Without the skill, the stat is halved. Twice the TN is a critical"
    " success. Under half of it, or two 1s with banes, is a critical failure.",
    "Margin": "How far a test's total is from its TN.",
    "Boons and banes": "They cancel out. Roll one more die for each that is left, and keep the best with boons or the"
    " worst with banes. With boons, a pair counts as its sum.",
    "Edge": "Spend one for a boon, or for a further call on a bond.",
    "Opposed test": "Both sides roll, and the higher total wins. The defender wins a tie.",
    "Extended action": "One test for each interval. The Margins of the successes add up towards a Tally.",
    "Grave Wound": "It comes of a critical hit, or of harm that leaves damage plus fatigue at Health (Strength plus"
    " Endurance) or more. The GM describes it.",
    "Bond": "A tie to call on: free once in a chapter, then for an Edge. Someone who is two kinds of bond has a free"
    " call as each. Replacing one in downtime refunds its cost.",
    "Computing": "A Computer runs Software of its own rating or lower: one program at its rating, and ten times as"
    " many for each step below. An ordinary workstation is Computer 5.",
    "Encryption": "After Academics (Computers) at TN 12, Basic takes a year, Pro a decade, Deluxe a century and"
    " Ultimate a millennium, divided by the Computer rating. Each exploit is one step quicker, on through a month"
    " and a day to an hour.",
    "Engineering": "Concept, prototype and optional quality control, for Tally 15. Failing either of the first two"
    " restarts it. Rushing halves a step's time for a bane, and each quarter of the cost left unpaid is a bane."
    " Falling short leaves one bug, and one more for each 3 missing.\n"
    + "\n".join(f"{name}: TN {each.tn}, {each.interval}" for name, each in PROJECTS.items()),
    "Hacking": "Three hourly tests of Academics (Computers), at TN 10, 12, 14 or 16 by security. Tally 10 gives user"
    " access and 15 root; falling short is a lockout. Each failure lets the administrator trace, and oppose. Each"
    " chained machine is a bane, and soaks up one trace. A private network needs a bridge or physical access.",
    "Access level": "A user cannot change permissions, touch others' data or override security. Root can do anything"
    " that software can.",
    "Falls and collisions": "Damage is half the meters fallen (30 at most in air), or half the closing speed. Size 2"
    " or more multiplies it, and −2 or less divides it. Speed/Athletics at TN 10 takes off a success's Margin.",
    "Flames": "Fail Speed at TN 12 and you are Burning. One action to stop, drop and roll puts out each.",
    "Gravity": "Micro is under 0.1 g, low under 0.5, and high from 1.2.\n"
    + "\n".join(f"{name.title()}: {text}" for name, text in GRAVITY.items()),
    "Clue": "The character finds it whatever they roll. A failure adds a complication, or else Stressed.",
    "Malady": "A poison or disease: Endurance tests until Tally 5, with an effect on each failure. A transient one"
    " passes after three. If it gives a Grave Wound, its symptoms stay as long as that does.",
    "Symptoms": "\n".join(
        f"{name}: {consequence} {describe_boons(CONSEQUENCES.get(consequence, {}))}".strip()
        for name, consequence in SYMPTOMS.items()
    ),
    "Simspaces": "Virtual realms are worlds on the net, open or private. They are hacked like any machine, by someone"
    " whose senses are in the real world. Augmented reality lays tags over real places, for those with glasses or an"
    " implant. Tags belong to clouds that can be shown or hidden, and usually record who posted them and when.",
    "Dogfight": "Spacecraft combat is an extended action, usually to Tally 10. Each failure is a direct hit.",
    "Stasis": "The technician tests Medicine at TN 10. Passengers age and heal at a tenth of the rate, and wake sick"
    " for about a day. A failure draws a card:\n"
    + "\n".join(f"{suit}: {text}" for suit, _, text in STASIS_COMPLICATIONS),
    "Stealth": "TN 12 against passive guards, and a failure makes them active. Against active ones, or within 5"
    " meters, it is opposed by Awareness. A group's leader rolls, with a bane for each unskilled member.",
    "Underwater": "Swimming is Athletics at TN 12, for half Move. A ranged attack loses 5 damage for each meter.",
    "Vacuum": "Decompression is Endurance at TN 16: 1d10 damage, plus a failure's Margin. Suffocation follows.",
    "The bends": "Endurance at TN 16. A critical success is harmless, a success is 1d10 fatigue, a failure adds"
    " unconsciousness, and a critical failure kills.",
}


def _situation(row: Situation) -> str:
    tested = f"{row.stat.title()}/{row.skill}" if row.stat else row.skill
    conditions = f" Conditions: {describe_boons(row.conditions)}." if row.conditions else ""
    return f"Test {tested} at {f'TN {row.tn}' if row.tn else 'a TN that the GM sets'}.{conditions}"


def _hazard(row: HazardRow) -> str:
    sentences = {
        f"Endurance at TN {row.tn}, every {row.interval or 'interval that the GM sets'}.": True,
        f"A failure is its Margin in {row.harm}.": True,
        f"That cannot heal without {row.relief}.": row.relief,
        f"It also leaves them {row.consequence}.": row.consequence,
        f"It begins at {row.gravity:g} g.": row.gravity,
        "A held breath delays it by Endurance in rounds.": row.breath,
    }
    return " ".join(text for text, applies in sentences.items() if applies)


def _malady(row: MaladyRow) -> str:
    return f"Endurance at TN {row.tn} every {row.interval}, to Tally 5. A failure brings {_DAMAGE[row.damage]}."


GLOSSARY = {
    **_TERMS,
    **{name: _situation(row) for name, row in SITUATIONS.items()},
    **{name: _hazard(row) for name, row in HAZARDS.items()},
    **{name: _malady(row) for name, row in MALADIES.items()},
    **{f"{kind.title()} bond": about for kind, about in BONDS.items()},
}
