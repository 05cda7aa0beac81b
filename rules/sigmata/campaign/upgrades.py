"""The six things that UPs buy."""

from typing import Annotated, Any, Literal

from rules.core.errors import RuleError
from rules.core.files import FileModel
from rules.core.names import Title, spell
from rules.sigmata.catalogue import FIRST_RATING, families
from rules.sigmata.character import AnyCase, Character, Library, Peripheral
from rules.sigmata.hack import Hack
from rules.sigmata.scoring import POOL
from rules.sigmata.tactics import SCENE_KINDS, TACTICS

Purchase = Literal["tactic", "rating", "peripheral", "power", "library", "blade"]
PRICES: dict[Purchase, int] = {"tactic": 5, "rating": 10, "peripheral": 15, "power": 20, "library": 30, "blade": 30}
"""For a tactic or a power's rating, that much for each point of the new rating."""
MOST_RATING = 20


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
    effects = {character.like.get(name, name) for name in character.blades}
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
        offers = on_offer(character, hack, self.buy)
        typed = hack.renamed(blades if self.buy == "blade" else powers, self.which)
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
                character.learn(blades if self.buy == "blade" else powers, which, hack)
        return offers[which]


def unpick(character: Character, picks: int) -> tuple[Character, list[Upgrade]]:
    """The character as they began, with that many of each pick, and the upgrades that came after."""
    first = FIRST_RATING[character.kind]
    upgrades = [
        *(Upgrade(buy="tactic", which=tactic) for tactic in character.raised),
        *(Upgrade(buy="peripheral", which=each.tactic, name=each.name) for each in character.peripherals[picks:]),
        *(Upgrade(buy="library", which=each.scene, name=each.name) for each in character.libraries[1:]),
        *(Upgrade(buy="blade", which=name) for name in character.blades[picks:]),
        *(Upgrade(buy="power", which=name) for name in list(character.powers)[picks:]),
        *(Upgrade(buy="rating", which=name) for name, rating in character.powers.items() for _ in range(first, rating)),
    ]
    began = {
        "tactics": {tactic: rating - character.raised.count(tactic) for tactic, rating in character.tactics.items()},
        "peripherals": character.peripherals[:picks],
        "libraries": character.libraries[:1],
        "blades": character.blades[:picks],
        "powers": dict.fromkeys(list(character.powers)[:picks], first),
    }
    return character.model_copy(update=began), upgrades
