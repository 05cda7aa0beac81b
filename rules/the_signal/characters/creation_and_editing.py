"""Characters joining, being revised, and leaving."""

from collections.abc import Iterator
from functools import cache, partial

from rules.core.actions import Play
from rules.core.characters import check_name_is_free, roster_is_full
from rules.core.decisions import Box, Decision, Layout, Steps, ask, confirm, fill
from rules.core.errors import RuleError, refuse_if
from rules.core.events import RECEIPT
from rules.core.files import packaged
from rules.core.names import NAME_LENGTH, TITLE_LENGTH, Name, Prose, pick, unused
from rules.core.table import Table
from rules.the_signal.actions import CharacterAction, Context, SignalAction, cast
from rules.the_signal.buttons import own_decision
from rules.the_signal.chapters.development import propose_tag
from rules.the_signal.characters.character import MEMO_LENGTH, Character, Dossier, TagChange
from rules.the_signal.characters.character_file import Languages, Sheet
from rules.the_signal.characters.tags import STARTING_TAGS, Tag, check_different
from rules.the_signal.loyalties.applications import WISH_OPTIONS, Apply
from rules.the_signal.pull_strings.contacts import NameContact
from rules.the_signal.state import State

_TAG_HINT = "Who they are or what they are good at, as in “Night-train conductor”"


@cache
def ready_made() -> dict[str, Sheet]:
    templates = packaged(__package__, "ready_made.yaml")
    return {template: Sheet.model_validate(sheet) for template, sheet in templates.items()}


class AddCharacter(SignalAction):
    """Everyone joins at once and in the same way, so that joining shows nothing of an application."""

    sheet: Sheet

    def apply(self, state: State, play: Play) -> None:
        sheet, house = self.sheet, state.house
        check_name_is_free(sheet.name, state.characters)
        refuse_if(roster_is_full(state.active, state.characters))
        character = state.characters[sheet.name] = Character(
            name=sheet.name, player=play.actor, tags=sheet.tags, languages=sheet.languages, story=sheet.story
        )
        state.dossiers[sheet.name] = Dossier(
            standing=house.standing, favours=house.favours, unnamed_contacts=house.contacts
        )
        play.headline(f"{sheet.name} joins the Commission", "good")
        play.note("; ".join(sheet.tags), by=play.actor)
        play.headline(f"{sheet.name} is ready to play", to=RECEIPT)
        play.note("/turn shows what you can do, and /character edit adds their story.", to=RECEIPT)
        if sheet.loyalty != "none" or sheet.motive:
            Apply(wish=sheet.loyalty, motive=sheet.motive).act(state, character, play)
        else:
            play.note("They serve only the Commission, unless you ask otherwise with /loyalty apply.", to=RECEIPT)
        if sheet.contact:
            NameContact(who=sheet.name, name=sheet.contact).apply(state, play)
        for tag in sheet.earned:
            propose_tag(state, character, TagChange(new=tag), play)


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


class Retire(CharacterAction):
    def act(self, state: State, character: Character, play: Play) -> None:
        state.transfers.require_no_loan(character.name)
        character.leave("retired", "", play)


def extras(context: Context) -> Iterator[Decision]:
    state = context.state
    if not roster_is_full(state.active, state.characters):
        yield from _creation(state, context.table)
    for character in cast(context):
        editing = partial(_edit, character)
        yield own_decision(context, character, "Edit", editing, layout=Layout(topic="edit", listed=False))
        if character.name not in state.transfers.loans:
            cost, layout = f"{character.name} will leave the campaign.", Layout(topic="retire", listed=False)
            retiring = partial(confirm, cost, "Retire", Retire(who=character.name))
            yield own_decision(context, character, "Retire", retiring, layout=layout, consent=True)


def _creation(state: State, table: Table) -> Iterator[Decision]:
    if newcomers := [person for person in table.players if not state.played_by(person)]:
        suggests = "Make a character, or take a ready-made one with /character quick."
        layout = Layout(topic="create")
        yield Decision("first character", "Make a character", newcomers, _create, suggests=suggests, layout=layout)
    if rest := [person for person in table.people if person not in newcomers]:
        layout = Layout(topic="create", listed=False)
        yield Decision("another character", "Make a character", rest, _create, layout=layout)


def _tag_boxes(tags: list[str]) -> list[Box]:
    return [Box(f"tag {n}", f"Tag {n}", TITLE_LENGTH, value=tag, hint=_TAG_HINT) for n, tag in enumerate(tags, 1)]


def _languages_box(known: dict[str, str]) -> Box:
    line = "; ".join(f"{language}: {level}" for language, level in known.items())
    return Box(
        "languages",
        "Languages",
        MEMO_LENGTH,
        required=False,
        value=line,
        hint="As in “German: native; English: fluent”",
    )


def _create() -> Steps:
    question = "Do they secretly serve someone besides the Commission? Only the GMs will know what you choose."
    wish = yield from ask(question, WISH_OPTIONS)
    tags = _tag_boxes([""] * STARTING_TAGS)
    boxes = [Box("name", "Name", NAME_LENGTH), *tags, _languages_box({})]
    # The story is not asked for in the motive's place. It is public, so having one would show that they have no motive.
    if wish != "none":
        boxes.append(
            Box("motive", "The reason for that choice", MEMO_LENGTH, required=False, hint="Only the GMs read this")
        )
    typed = yield from fill("Your character", *boxes)
    return AddCharacter(sheet={"tags": [typed.pop(box.key) for box in tags], "loyalty": wish, **typed})


def _edit(character: Character) -> Steps:
    tags = [] if character.has_rolled else _tag_boxes(character.tags[:STARTING_TAGS])
    story = Box("story", "Story", required=False, value=character.story, hint="Everyone can read this")
    typed = yield from fill(character.name, story, _languages_box(character.languages), *tags)
    return Edit(who=character.name, tags=[typed.pop(box.key) for box in tags], **typed)
