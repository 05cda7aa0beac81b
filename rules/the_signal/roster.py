"""Characters joining, being revised, and leaving."""

from functools import cache
from importlib.resources import files

import yaml

from rules.core.actions import Play
from rules.core.errors import RuleError
from rules.core.events import RECEIPT
from rules.core.names import Name, Prose, find, pick, unused
from rules.the_signal.acting import CharacterAction, SignalAction
from rules.the_signal.character import Character, Dossier, Status, Tag, TagChange
from rules.the_signal.contacts import NameContact
from rules.the_signal.development import propose
from rules.the_signal.loyalties import Apply
from rules.the_signal.sheet import Languages, Sheet, check_different
from rules.the_signal.state import State

MOST_ACTIVE = 24
MOST_EVER = 100


@cache
def ready_made() -> dict[str, Sheet]:
    templates = yaml.safe_load((files(__package__) / "ready_made.yaml").read_bytes())
    return {template: Sheet.model_validate(sheet) for template, sheet in templates.items()}


def has_room(state: State) -> bool:
    return len(state.active) < MOST_ACTIVE and len(state.characters) < MOST_EVER


class AddCharacter(SignalAction):
    """Everyone joins at once and in the same way, so that joining shows nothing of an application."""

    sheet: Sheet

    def apply(self, state: State, play: Play) -> None:
        sheet, house = self.sheet, state.house
        if taken := find(sheet.name, state.characters):
            raise RuleError(f"{taken} is the name of another character. Choose a different one.")
        if not has_room(state):
            raise RuleError(f"The cast is full: it holds {MOST_ACTIVE} at once, and {MOST_EVER} over a campaign.")
        character = state.characters[sheet.name] = Character(
            name=sheet.name, player=play.actor, tags=sheet.tags, languages=sheet.languages, story=sheet.story
        )
        state.dossiers[sheet.name] = Dossier(
            standing=house.standing, favours=house.favours, unnamed_contacts=house.contacts
        )
        play.headline(f"{sheet.name} joins the Commission", "good")
        play.note("; ".join(sheet.tags))
        play.headline(f"{sheet.name} is ready to play", to=RECEIPT)
        play.note("/turn shows what you can do, and /character edit adds their story.", to=RECEIPT)
        if sheet.loyalty != "none" or sheet.motive:
            Apply(wish=sheet.loyalty, motive=sheet.motive).act(state, character, play)
        else:
            play.note("They serve only the Commission, unless you ask otherwise with /loyalty apply.", to=RECEIPT)
        if sheet.contact:
            NameContact(who=sheet.name, name=sheet.contact).apply(state, play)
        for tag in sheet.earned:
            propose(state, character, TagChange(new=tag), play)


class QuickCharacter(SignalAction):
    name: Name | None = None
    template: str | None = None

    def apply(self, state: State, play: Play) -> None:
        in_use = [each.tags for each in state.active]
        freshest = min(ready_made().values(), key=lambda sheet: in_use.count(sheet.tags))
        sheet = pick(self.template, ready_made(), "a ready-made character") if self.template else freshest
        name = self.name or unused(sheet.name, state.characters)
        AddCharacter(sheet=sheet.model_copy(update={"name": name})).apply(state, play)


class Edit(CharacterAction):
    languages: Languages
    story: Prose
    tags: list[Tag] = []
    """The first tags, reworded."""

    def act(self, state: State, character: Character, play: Play) -> None:
        tags = self.tags + character.tags[len(self.tags) :]
        check_different(tags)
        if tags != character.tags and character.has_rolled:
            raise RuleError(f"{character.name} has rolled, so tags now change only with /chapter develop.")
        character.tags, character.languages, character.story = tags, self.languages, self.story
        play.note(f"{character.name}'s sheet has been revised.")


def leave(character: Character, status: Status, text: str, play: Play) -> None:
    character.status = status
    play.headline(f"{character.name} {'dies' if status == 'dead' else 'leaves the Commission'}", "bad")
    play.quote(text)
    # Private business may close with them, and the form of the reply must not show whether any did.
    play.note("/character create makes another character.", to=RECEIPT)


class Retire(CharacterAction):
    def act(self, state: State, character: Character, play: Play) -> None:
        leave(character, "retired", "", play)
