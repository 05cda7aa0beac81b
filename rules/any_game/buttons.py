"""What a person can do by button. Play never waits for any of it."""

from collections.abc import Iterator
from functools import partial

from rules.any_game.characters.creation_and_editing import CreateCharacter, EditSheet, Retire
from rules.any_game.state import Character, State
from rules.any_game.stats.changes import AddToStat
from rules.any_game.stats.numbers_and_tracks import countable
from rules.any_game.stats.saved_rolls import saved_rolls
from rules.core.decisions import Branch, Decision, Layout, Option, Steps, choose, confirm
from rules.core.forms import form
from rules.core.inputs import InputContext
from rules.core.table import Table
from rules.table.free_dice import FreeRoll

ROLL, ADD, EDIT, RETIRE = "roll", "add or subtract", "edit", "retire"


def extras(state: State, table: Table) -> Iterator[Decision]:
    playing = {each.player for each in state.characters.values() if not each.retired}
    for person in table.people:
        is_gm = person in table.gms
        label = "Make an NPC's sheet" if is_gm else "Make a character"
        steps = form(CreateCharacter, InputContext(state, table, person), "A new sheet")
        layout = Layout(topic="create", listed=not is_gm and person not in playing)
        yield Decision(f"new sheet {person}", label, [person], steps, layout=layout)
    for name, character in state.in_play.items():
        yield from sheet_decisions(state, table, name, character).values()


def sheet_decisions(state: State, table: Table, name: str, character: Character) -> dict[str, Decision]:
    context = InputContext(state, table, table.runners(character.player)[0], given={"who": name})
    leaving = f"{name} will leave the story." if character.player else f"{name}'s sheet will be removed."
    steps: dict[str, Branch] = {EDIT: form(EditSheet, context, name, who=name)}
    if name not in state.transfers.loans:
        steps[RETIRE] = partial(confirm, leaving, "Retire", Retire(who=name))
    if any(map(countable, character.all_stats.values())):
        steps[ADD] = form(AddToStat, context, name, lambda c: c.given.get("name", ""), who=name)
    if next(saved_rolls(character), None):
        steps[ROLL] = partial(_roll, name, character)
    return {
        kind: Decision(
            f"{kind} {character.player} {character.name}",
            f"{name}: {kind}",
            table.runners(character.player),
            each,
            audience=character.audience(table, private=True),
            consent=kind == RETIRE,
            layout=Layout(topic=kind, listed=kind != RETIRE and character.player in table.people),
        )
        for kind, each in steps.items()
    }


def _roll(name: str, character: Character) -> Steps:
    stats = character.all_stats
    rolls = [Option(FreeRoll(notation=each, speaker=name), each, stats[each]) for each in saved_rolls(character)]
    return choose("Which roll?", rolls)
