"""The six upgrades that UPs buy, their prices, and buying them in private."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, Any, Literal

from rules.core.actions import Play
from rules.core.decisions import Box, Decision, Option, Steps, ask, confirm, fill
from rules.core.errors import RuleError
from rules.core.files import FileModel
from rules.core.names import TITLE_LENGTH, Title, spell
from rules.core.table import Table
from rules.sigmata.actions import CharacterAction, topic_decision
from rules.sigmata.characters.blades_and_trainings import BLADE_WORD
from rules.sigmata.characters.character import AnyCase, Character, Library, Peripheral
from rules.sigmata.characters.creation import STARTING_LIBRARIES, STARTING_PICKS
from rules.sigmata.characters.subroutines_and_talents import FIRST_RATING, POWER_WORD
from rules.sigmata.hacks.hack import Hack, families
from rules.sigmata.state import State
from rules.sigmata.turns.scoring import POOL
from rules.sigmata.turns.tactic_names import SCENE_KINDS, TACTICS

Purchase = Literal["tactic", "rating", "peripheral", "power", "library", "blade"]
PRICES: dict[Purchase, int] = {"tactic": 5, "rating": 10, "peripheral": 15, "power": 20, "library": 30, "blade": 30}
"""For a tactic or a power's rating, that much for each point of the new rating."""
MOST_RATING = 20

_WARNING = (
    "⚠️ This is more than is left of the UPs that the table knows about. Upgrades show on your sheet, so someone"
    " who adds them up may suspect an affinity."
)


def on_offer(character: Character, hack: Hack, buy: Purchase) -> dict[str, int]:
    """What a kind of purchase could be spent on, with the price of each. Nothing useless is offered."""
    blades, powers = families(character.kind)
    price = PRICES[buy]
    match buy:
        case "tactic":
            return {tactic: price * (rating + 1) for tactic, rating in character.tactics.items() if rating < POOL}
        case "rating":
            return {power: price * (rating + 1) for power, rating in character.powers.items() if rating < MOST_RATING}
        case "peripheral":
            return {each: price for each in TACTICS if all(gear.tactic != each for gear in character.peripherals)}
        case "library":
            return {each: price for each in SCENE_KINDS if all(gear.scene != each for gear in character.libraries)}
        case "power":
            return {name: price for name in hack.offered(powers) if name not in character.powers}
    effects = {character.book_name(name) for name in character.blades}
    return {name: price for name in hack.offered(blades) if hack.original(blades, name) not in effects}


class Upgrade(FileModel):
    buy: Annotated[Purchase, AnyCase]
    which: Title
    """The tactic, kind of scene, power or blade."""
    name: Title | None = None
    """What a peripheral or library is called."""

    def improve(self, character: Character, hack: Hack) -> int:
        """Gives the price."""
        blades, powers = families(character.kind)
        family = blades if self.buy == "blade" else powers
        offers, typed = on_offer(character, hack, self.buy), hack.renamed(family, self.which)
        which: Any = spell(typed, offers, f"open to {character.handle} as a {self.buy} upgrade")
        if self.buy in ("peripheral", "library") and not self.name:
            raise RuleError(f"A new {self.buy} needs a name.")
        match self.buy:
            case "tactic":
                character.tactics[which] += 1
                character.raised.append(which)
            case "rating":
                character.powers[which] += 1
            case "peripheral":
                character.peripherals.append(Peripheral(name=self.name, tactic=which))
            case "library":
                character.libraries.append(Library(name=self.name, scene=which))
            case _:
                hack.teach(character, family, which)
        return offers[which]


def split_upgrades(character: Character) -> tuple[Character, list[Upgrade]]:
    """The character as first made, and the upgrades bought since."""
    first, picks, libraries = FIRST_RATING[character.kind], STARTING_PICKS, STARTING_LIBRARIES
    upgrades = [
        *(Upgrade(buy="tactic", which=tactic) for tactic in character.raised),
        *(Upgrade(buy="peripheral", which=each.tactic, name=each.name) for each in character.peripherals[picks:]),
        *(Upgrade(buy="library", which=each.scene, name=each.name) for each in character.libraries[libraries:]),
        *(Upgrade(buy="blade", which=name) for name in character.blades[picks:]),
        *(Upgrade(buy="power", which=name) for name in list(character.powers)[picks:]),
        *(Upgrade(buy="rating", which=name) for name, rating in character.powers.items() for _ in range(first, rating)),
    ]
    began = {
        "tactics": {tactic: rating - character.raised.count(tactic) for tactic, rating in character.tactics.items()},
        "peripherals": character.peripherals[:picks],
        "libraries": character.libraries[:libraries],
        "blades": character.blades[:picks],
        "powers": dict.fromkeys(list(character.powers)[:picks], first),
    }
    return character.model_copy(update=began), upgrades


def worth_of_upgrades(character: Character) -> int:
    """What all the upgrades on their sheet cost."""
    began, upgrades = split_upgrades(character)
    worth = sum(PRICES[each.buy] for each in upgrades if each.buy not in ("tactic", "rating"))
    for tactic, rating in character.tactics.items():
        worth += PRICES["tactic"] * sum(range(began.tactics[tactic] + 1, rating + 1))
    for rating in character.powers.values():
        worth += PRICES["rating"] * sum(range(FIRST_RATING[character.kind] + 1, rating + 1))
    return worth


class BuyUpgrade(CharacterAction):
    upgrade: Upgrade

    @staticmethod
    def obstacle(state: State, character: Character) -> str | None:
        return f"{character.handle} can upgrade once their scene is over." if state.scene_of(character) else None

    def act(self, state: State, character: Character, play: Play) -> None:
        secrets, to = state.secrets[character.handle], character.player_and_gms
        price = self.upgrade.improve(character, state.hack)
        if price > secrets.ups:
            raise RuleError(f"That costs {price} UPs, and {character.handle} has {secrets.ups}.")
        play.headline(f"{character.handle} upgrades: {self.upgrade.name or self.upgrade.which}", to=to)
        state.add_ups(character, -price, play)
        secrets.open_ups -= price


def upgrade_decisions(state: State, table: Table) -> Iterator[Decision]:
    for character in state.in_play(table):
        free_to_spend = state.secrets[character.handle].ups and not BuyUpgrade.obstacle(state, character)
        if free_to_spend and any(_affordable(state, character, each) for each in PRICES):
            steps = partial(_upgrade, state, character)
            yield topic_decision(character, "upgrade", f"{character.handle}: upgrade", steps, listed=True)


def _affordable(state: State, character: Character, buy: Purchase) -> dict[str, int]:
    ups = state.secrets[character.handle].ups
    return {which: price for which, price in on_offer(character, state.hack, buy).items() if price <= ups}


def _about(state: State, character: Character, buy: Purchase, which: str, price: int) -> str:
    blades, powers = families(character.kind)
    match buy:
        case "tactic" | "rating":
            rating = price // PRICES[buy]
            return f"Rating {rating - 1} → {rating}."
        case "peripheral":
            return "Turns one botch into a success."
        case "library":
            return "Each 10 counts as two successes."
    return state.hack.offered(blades if buy == "blade" else powers).get(which, "")


def _upgrade(state: State, character: Character) -> Steps:
    secrets, power = state.secrets[character.handle], POWER_WORD[character.kind]
    labels: dict[Purchase, str] = {
        "tactic": "Raise a tactic",
        "rating": f"Raise a {power}",
        "peripheral": "New peripheral",
        "power": f"New {power}",
        "library": "New library",
        "blade": f"New {BLADE_WORD[character.kind]}",
    }
    offers = {buy: found for buy in PRICES if (found := _affordable(state, character, buy))}
    buy = yield from ask(
        f"{character.handle} has {secrets.ups} UPs. What would you like?",
        (Option(buy, labels[buy], f"from {min(found.values())} UPs") for buy, found in offers.items()),
    )
    about = {name: _about(state, character, buy, name, price) for name, price in offers[buy].items()}
    which = yield from ask(
        f"{labels[buy]}, with {secrets.ups} UPs to spend: which?",
        (Option(n, n[0].upper() + n[1:], f"{price} UPs. {about[n]}") for n, price in offers[buy].items()),
    )
    price = offers[buy][which]
    cost = f"{labels[buy]}: {which}. {about[which]}\nCost: {price} of your {secrets.ups} UPs. It is not announced."
    upgrade = {"buy": buy, "which": which}
    action = BuyUpgrade(who=character.handle, upgrade=upgrade)
    yield from confirm(f"{cost}\n{_WARNING}" if price > secrets.open_ups else cost, "Buy", action)
    if buy not in ("peripheral", "library"):
        return action
    written = yield from fill(labels[buy], Box("name", "What is it?", TITLE_LENGTH))
    return BuyUpgrade(who=character.handle, upgrade=upgrade | written)
