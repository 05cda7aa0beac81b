"""What /rules says about insurgencies."""

from rules.core.names import join
from rules.insurgency.actions.effects import describe
from rules.insurgency.actions.odds_and_results import LEADERSHIP_MULTIPLIER, LEADERSHIP_PENALTY
from rules.insurgency.factions.statistics import EQUIPMENT
from rules.insurgency.factions.traits import DEMAGOGUE_MULTIPLIER
from rules.insurgency.state import State
from rules.insurgency.yaml_tables import OPERATIONS, TRAITS, Operation

_TERMS = {
    "Stability": "How firmly the government holds the society, from 0 to 100. Stable from 70, Unstable from 40,"
    " and Anarchic below that. At 100 the insurgency is over.",
    "Popularity": "Public support, 0 to 99. It orders the insurgents' turns, and is tested in demonstrations.",
    "Strength": "A faction's size. Insurgents are destroyed at 0. It decides Trading Places.",
    "Organization": "Tested each turn, to act at all. A critical success earns a second action, and a critical"
    " failure costs 1d10/2. Insurgents are defeated at 0.",
    "Loyalty": "−30 to +30, in steps of 10. It helps a faction's own actions, and hinders arrests, searches and"
    " assassinations aimed at it.",
    "Security": "−30 to +30, in steps of 10. It helps a faction's own actions, and hinders Censorship aimed at it.",
    "Visibility": "Insurgents test it after each action. A success doubles the results, good or bad. A critical"
    " moves Strength by 2.",
    "Equipment": "Gear and training, 0 to 99.\n"
    + "\n".join(f"{20 * n}–{20 * n + 19}, {level}: {kit}" for n, (level, kit) in enumerate(EQUIPMENT.items())),
    "Percentile test": "A d100 reads 00 to 99, and succeeds at or under its target. Doubles are critical. 00 always"
    " succeeds and 99 always fails. Modifiers stop at ±60.",
    "General publicity": "Insurgents who do not act test Visibility at −10. Success: +1 Visibility, or +1d10/2 on"
    " a roll of 30 or more. Failure: −1d10/2, or −1d10 when missed by 30. A critical moves Popularity by 1d10/2.",
    "Spontaneous demonstration": "It comes at a turn's end, if tests of Stability and the government's Popularity"
    " both fail. Stability loses half its Strength, and insurgents can test Popularity to gain as much.",
    "Trading Places": "An Anarchic turn opens with 2d10. If that beats Stability, all test Popularity, a success"
    " adds its roll to Strength as a percentage, and the strongest governs.",
    "Pro-government faction": "It takes the government's actions against insurgents, who can strike back at it. It"
    " tests Visibility and can be defeated, and it joins no demonstrations.",
    "Latent faction": "One that only GMs know of, and that takes no turns until /insurgency emerge.",
}


def glossary(view: State) -> dict[str, str]:
    traits = {
        name: each.about or f"When the faction is made: {describe(each.effects)}." for name, each in TRAITS.items()
    }
    actions = {
        name: _operation(each) + ("\nThe GM has switched it off." if name in view.banned else "")
        for name, each in OPERATIONS.items()
    }
    return _TERMS | traits | actions


def _operation(operation: Operation) -> str:
    whose = "minus the target's" if operation.against else "plus your"
    streak = f"Each earlier success in a row adds {operation.streak} to all three. A failure ends the streak."
    lines = [
        f"A {join(operation.kinds, 'or')} action. Test {operation.test.title()} {whose} {operation.modifier.title()}.",
        f"Success: {describe(operation.success)}.",
        f"Failure: {describe(operation.failure)}.",
        operation.bonus > 1 and f"A bonus counts ×{operation.bonus}.",
        operation.needs and f"Needs {operation.needs}.",
        operation.leadership and f"{LEADERSHIP_PENALTY} on the test, and results ×{LEADERSHIP_MULTIPLIER}.",
        operation.demagogues and f"Against a Demagogue, results ×{DEMAGOGUE_MULTIPLIER}.",
        operation.streak and streak,
    ]
    return "\n".join(line for line in lines if line)
