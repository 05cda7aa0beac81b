"""The character file: reading it, with every problem named at once, and writing it."""

from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, Field, ValidationInfo, field_validator

from rules.core.errors import RuleError, refuse_if
from rules.core.files import FileModel
from rules.core.names import Name, Prose, Title, join, spell, tidy
from rules.sigmata.characters import creation
from rules.sigmata.characters.backstories import BACKSTORIES, BACKSTORY_LENGTH
from rules.sigmata.characters.blades_and_trainings import BLADE_WORD
from rules.sigmata.characters.character import AnyCase, Bond, Character, Kind, Library, Peripheral, Relationship
from rules.sigmata.characters.subroutines_and_talents import POWER_WORD, ULTIMATES
from rules.sigmata.characters.upgrades import Upgrade, split_upgrades
from rules.sigmata.hacks.hack import FAMILIES, Hack, families
from rules.sigmata.turns.tactic_names import SceneKind, Tactic

FullName = Annotated[str, Field(max_length=100), AfterValidator(tidy)]

_LISTS: dict[str, Kind] = {family: kind for kind in BLADE_WORD for family in families(kind)}


class TypedPeripheral(Peripheral, FileModel):
    """A peripheral as typed. Its name is checked here, once, and not at every load of the state."""

    name: Title
    tactic: Annotated[Tactic, AnyCase]


class TypedLibrary(Library, FileModel):
    name: Title
    scene: Annotated[SceneKind, AnyCase]


class CharacterFile(FileModel, validate_default=True):
    """Every check is on one field, so that a file's problems are all named together."""

    hack: ClassVar[Hack] = Hack()

    handle: Name
    name: FullName = ""
    kind: Annotated[Kind, AnyCase]
    surface: Prose = ""
    story: Prose = ""
    backstory: list[Annotated[str, Field(max_length=BACKSTORY_LENGTH)]] = Field(default=[], max_length=BACKSTORIES)
    tactics: Annotated[dict[Annotated[str, AnyCase], int], AfterValidator(creation.check_starting_ratings)]
    peripherals: Annotated[list[TypedPeripheral], creation.exactly(creation.STARTING_PICKS, "peripheral")] = []
    libraries: Annotated[list[TypedLibrary], creation.exactly(creation.STARTING_LIBRARIES, "library")] = []
    blades: list[str] = []
    trainings: list[str] = []
    subroutines: list[str] = []
    talents: list[str] = []
    ultimate: str | None = None
    relationships: dict[Name, Annotated[Bond, AnyCase]] = Field(default={}, max_length=30)
    upgrades: list[Upgrade] = Field(default=[], max_length=300)

    @classmethod
    def under(cls, hack: Hack) -> "type[CharacterFile]":
        """The model that also knows a hack's names."""
        return type(cls.__name__, (cls,), {"hack": hack, "__module__": __name__}) if hack.entries else cls

    @field_validator(*_LISTS)
    @classmethod
    def _three_known_abilities(cls, typed: list[str], info: ValidationInfo) -> list[str]:
        family = str(info.field_name)
        owner, word, known = _LISTS[family], family[:-1], [*cls.hack.offered(family), *FAMILIES[family]]
        if not _must_have(info, owner, f"{word}s", given=bool(typed)):
            return typed
        names, problems = [], [creation.miscount(typed, creation.STARTING_PICKS, word)]
        for each in typed[: 4 * creation.STARTING_PICKS]:
            try:
                names.append(cls.hack.renamed(family, spell(each, known, f"a {word}")))
            except RuleError as error:
                problems.append(str(error))
        problems += [f"{name} is listed twice." for name in dict.fromkeys(names) if names.count(name) > 1]
        refuse_if("\n".join(filter(None, problems)))
        return names

    @field_validator("ultimate")
    @classmethod
    def _one_ultimate(cls, typed: str | None, info: ValidationInfo) -> str | None:
        if not _must_have(info, "receiver", "an Ultimate", given=bool(typed)):
            return None
        if not typed:
            raise RuleError(f"A Receiver has one of these: {join(ULTIMATES, 'or')}.")
        return spell(typed, ULTIMATES, "an Ultimate")

    def character(self, player: int, hack: Hack) -> Character:
        character = Character(
            player=player,
            blades=[],
            powers={},
            relationships={other: Relationship(kind=kind) for other, kind in self.relationships.items()},
            **self.model_dump(exclude={*_LISTS, "relationships", "upgrades"}),
        )
        for family in families(self.kind):
            for name in getattr(self, family):
                hack.teach(character, family, hack.renamed(family, name))
        return character


def as_file(character: Character) -> dict[str, Any]:
    """What `CharacterFile` reads."""
    character, upgrades = split_upgrades(character)
    data = character.model_dump(include=set(CharacterFile.model_fields) - {*_LISTS, "relationships"})
    data["upgrades"] = [each.model_dump(exclude_none=True) for each in upgrades]
    data[f"{BLADE_WORD[character.kind]}s"] = character.blades
    data[f"{POWER_WORD[character.kind]}s"] = list(character.powers)
    data["relationships"] = {other: bond.kind for other, bond in character.relationships.items()}
    return {field: data[field] for field in CharacterFile.model_fields if data.get(field)}


def _must_have(info: ValidationInfo, owner: Kind, what: str, *, given: bool) -> bool:
    """Whether a field is this kind of character's. If the kind is itself wrong, check what was given."""
    kind = info.data.get("kind")
    if given and kind not in (owner, None):
        raise RuleError(f"Only a {owner.title()} has {what}.")
    return given or kind == owner
