"""What a GM may do unprompted."""

from collections.abc import Iterator
from functools import partial

from rules.core.decisions import Box, Decision, Option, Steps, ask, fill
from rules.core.events import GMS
from rules.core.names import TITLE_LENGTH, join
from rules.core.table import Table
from rules.the_signal import rolls
from rules.the_signal.calls import CallForRoll, OfferNotice, WithdrawCall
from rules.the_signal.chapters import EndChapter, StartChapter
from rules.the_signal.character import MOST_EXPOSURE, Character, Reach
from rules.the_signal.consent import AskDeath
from rules.the_signal.contacts import SetContact
from rules.the_signal.decisions.desk import judge_loyalty, write_orders
from rules.the_signal.decisions.parts import Ways, branch, form, just, memo, which, yes_or_no
from rules.the_signal.decisions.rolling import which_modifiers, which_move
from rules.the_signal.downtime import no_downtime_action
from rules.the_signal.loyalties import Betray, SendOrders
from rules.the_signal.state import State
from rules.the_signal.strings import Announce
from rules.the_signal.tracks import MarkExposure, MarkHarm, Rest, SetRevelation
from rules.the_signal.trust import MOST_TRUST, ChangeTrust

_STORY = Box("text", "What the table reads", required=False)


def extras(state: State, table: Table) -> Iterator[Decision]:
    tools: Ways = {}
    if cast := state.cast(table):
        if not state.downtime:
            tools["Call for a roll"] = partial(_call, cast)
        tools["A character…"] = partial(_character, state, cast)
    if state.trust < MOST_TRUST:
        tools["Award Trust"] = partial(_trust, gain=True)
    if state.trust:
        tools["Lose Trust"] = partial(_trust, gain=False)
    tools |= {"Announce an outcome": _announce, "Write a revelation": partial(_revelation, state)}
    if state.in_chapter:
        tools["End the chapter"] = form(f"End chapter {state.chapter}", _STORY, EndChapter)
    else:
        tools["Start a chapter"] = partial(_start, state, cast)
    for label, steps in tools.items():
        yield Decision(label, label, table.gms, steps, audience=GMS)
    if state.house.awards == "anyone" and state.trust < MOST_TRUST and table.players:
        yield Decision("players award", "Award Trust", table.players, partial(_trust, gain=True))


def _call(cast: list[Character]) -> Steps:
    character = yield from which("Who rolls?", cast)
    move = yield from which_move()
    tags, harm = yield from which_modifiers(character)
    calling = form(f"{character.name} rolls", _STORY, CallForRoll, who=character.name, move=move, tags=tags, harm=harm)
    return (yield from calling())


def _character(state: State, cast: list[Character]) -> Steps:
    character = yield from which("Which character?", cast)
    ways = _in_the_open(state, character) | _in_private(state, character)
    return (yield from branch(f"What about {character.name}?", ways))


def _in_the_open(state: State, character: Character) -> Ways:
    name, ways = character.name, Ways()
    if not MarkHarm.obstacle(state, character):
        ways["Mark harm"] = partial(_harm, name)
    for label, action in (("Mark Exposure", MarkExposure), ("Rest", Rest)):
        if not action.obstacle(state, character):
            ways[label] = form(label, _STORY, action, who=name)
    if character.call:
        ways["Withdraw the call"] = just(WithdrawCall(who=name))
    if roll := rolls.latest(state, name):
        ways |= {f"Last roll: strike {tag}": just(rolls.Retotal(who=name, strike=tag)) for tag in roll.tags}
        if character.harm != "none" and not roll.harm:
            ways["Last roll: apply harm"] = just(rolls.Retotal(who=name, harm=True))
    return ways


def _in_private(state: State, character: Character) -> Ways:
    name, dossier, ways = character.name, state.dossiers[character.name], Ways()
    if not rolls.cannot_act(state, character):
        box = memo("text", "What seems off?", required=True)
        ways["Offer a roll to notice"] = form(f"{name} may notice", box, OfferNotice, characters=[name])
    ways["Contacts"] = partial(_contact, name, list(dossier.contacts))
    if dossier.wish != "none":
        ways["Loyalty"] = partial(judge_loyalty, state, character)
    if dossier.loyalty:
        ways["Acted against the team"] = form("Against the team", memo("text", "What?"), Betray, who=name)
    if not SendOrders.obstacle(state, character):
        ways["Write orders"] = partial(write_orders, name)
    ways["Propose their death"] = form("Ask their player", memo("text", "How would it happen?"), AskDeath, who=name)
    return ways


def _harm(name: str) -> Steps:
    severe = yield from yes_or_no("How bad is it?", "One step", "Severe: two steps")
    return (yield from form(f"Harm {name}", _STORY, MarkHarm, who=name, severe=severe)())


def _contact(name: str, contacts: list[str]) -> Steps:
    known = [Option[str | None](None, "A new contact"), *(Option(each, f"Change {each}") for each in contacts)]
    contact = yield from ask("Which contact?", known)
    reaches: list[Option[Reach | None]] = [Option("minor", "Minor"), Option("significant", "Significant")]
    reach = yield from ask("What is their reach?", [*reaches, Option(None, "Lost")] if contact else reaches)
    contact = contact or (yield from fill("A new contact", Box("name", "Who are they?", TITLE_LENGTH)))["name"]
    return SetContact(who=name, name=contact, reach=reach)


def _trust(*, gain: bool) -> Steps:
    reason = memo("reason", "The private reason", hint="Only the GMs read this")
    return ChangeTrust(gain=gain, **(yield from fill("Award Trust" if gain else "Lose Trust", reason, _STORY)))


def _announce() -> Steps:
    truth = memo("truth", "Who really arranged it?", hint="Shown to you when someone Digs")
    return Announce(**(yield from fill("An arranged outcome", Box("title", "Headline", TITLE_LENGTH), _STORY, truth)))


def _revelation(state: State) -> Steps:
    level = yield from ask("At what Exposure?", (Option(n, f"Exposure {n}") for n in range(1, MOST_EXPOSURE + 1)))
    box = memo("text", "What the player is told", value=state.desk.revelations.get(level, ""))
    return (yield from form(f"Exposure {level}", box, SetRevelation, level=level)())


def _start(state: State, cast: list[Character]) -> Steps:
    idle = [each.name for each in cast if not no_downtime_action(state, each)]
    title = Box("title", "Title", TITLE_LENGTH, hint=f"This ends downtime, unused by {join(idle)}" if idle else "")
    return StartChapter(**(yield from fill("A new chapter", title, _STORY)))
