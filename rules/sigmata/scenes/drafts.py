"""Drafting a scene out of the players' sight, and keeping it for later."""

import json
from abc import abstractmethod
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Annotated, Any

from pydantic import Field, TypeAdapter

from rules.core.actions import Play
from rules.core.decisions import Branch, Option, Steps, choose, confirm
from rules.core.errors import RuleError
from rules.core.events import RECEIPT
from rules.core.forms import form
from rules.core.inputs import Input
from rules.core.names import Title, find, pick
from rules.core.table import Table
from rules.sigmata.actions import Context, GmAction, handles
from rules.sigmata.combat.combat_scene import Combat
from rules.sigmata.evasion.evasion_scene import EVASION_STYLES, MOST_NAVPOINTS, Evasion, EvasionStyle
from rules.sigmata.intrigue.intrigue_scene import INTRIGUE_STYLES, Intrigue, IntrigueStyle, Remark
from rules.sigmata.scenes.scene import Scene
from rules.sigmata.state import AnyScene, State

MOST_DRAFTS = 10
MOST_PLAYED = 5
MOST_DANGER = 20

Danger = Annotated[int, Field(ge=0, le=MOST_DANGER)]

DANGER_LEVEL = Input("Danger to everyone each round")
DRAFT = Input("Which draft, if not the newest", lambda context: [each.title for each in context.state.drafts])
_CAST = Input("Who is in it; everyone if not given", handles, when=lambda context: len(handles(context)) > 1)
_ARGUMENT = {"style": ["argument"]}


def _style_input(styles: Mapping[Any, str]) -> Input:
    return Input("Which style", [Option(style, style.title(), about) for style, about in styles.items()], first=True)


def draft_here(state: State, channel: int | None) -> AnyScene | None:
    """The newest draft for this channel. Away from any scene, the newest of all. Saved ones come last."""
    fresh = [draft for draft in state.drafts if not draft.saved]
    here = [draft for draft in fresh if draft.channel == channel]
    if not here and any(scene.channel == channel for scene in state.running):
        return None
    return next(reversed(here or fresh or ([] if state.running else state.drafts)), None)


def pick_draft(state: State, channel: int | None, title: str | None) -> AnyScene:
    if title:
        return pick(title, {draft.title: draft for draft in state.drafts}, "a draft")
    if draft := draft_here(state, channel):
        return draft
    if state.drafts:
        raise RuleError("No draft was opened in this channel. Name the one you mean with “title”.")
    again = " /scene reuse drafts one that has been played." if state.played else ""
    raise RuleError(f"There is no draft. Open one with /scene combat, /scene evasion or /scene intrigue.{again}")


def tell_next_step(draft: Scene, play: Play) -> None:
    lacking = draft.lacks()
    step = f"Add {lacking}." if lacking else "Begin it with /scene start."
    play.note(f"{step} For buttons, use /scene panel.", to=RECEIPT)


class Draft(GmAction):
    title: Annotated[Title, Input("What it is called")]
    cast: Annotated[list[str], _CAST] = []

    @abstractmethod
    def scene(self, channel: int) -> AnyScene: ...

    def apply(self, state: State, play: Play) -> None:
        draft = self.scene(play.channel or play.table.home)
        if cast := [state.character_in_play(typed, play.table) for typed in self.cast]:
            draft.benched = [each.handle for each in state.active if each not in cast]
        _add_draft(state, draft, play)


def _add_draft(state: State, draft: AnyScene, play: Play) -> None:
    if taken := find(draft.title, (each.title for each in state.drafts)):
        raise RuleError(f"There is already a draft called {taken}. Start it, or use /scene discard.")
    if len(state.drafts) >= MOST_DRAFTS:
        raise RuleError(f"You can keep {MOST_DRAFTS} drafts. Drop one with /scene discard.")
    draft.id = play.id
    state.drafts.append(draft)
    play.headline(f"Draft: {draft.title}", to=RECEIPT)
    tell_next_step(draft, play)


class DraftCombat(Draft):
    def scene(self, channel: int) -> AnyScene:
        return Combat(title=self.title, channel=channel)


class DraftEvasion(Draft):
    alarm: Annotated[Danger, DANGER_LEVEL]
    navpoints: Annotated[list[Title], Input("One to four navpoints, as in “Fence; Yard; Vault”")]
    style: Annotated[EvasionStyle, _style_input(EVASION_STYLES)] = "foot"

    def scene(self, channel: int) -> AnyScene:
        if not 1 <= len(self.navpoints) <= MOST_NAVPOINTS:
            raise RuleError(f"Give 1 to {MOST_NAVPOINTS} navpoints, such as “Fence; Yard; Vault”.")
        return Evasion(channel=channel, **self.model_dump(exclude={"cast"}))


class DraftIntrigue(Draft):
    pressure: Annotated[Danger, DANGER_LEVEL]
    style: Annotated[IntrigueStyle, _style_input(INTRIGUE_STYLES)] = "plain"
    signal: Annotated[bool, Input("In an argument, the Signal may be ignited", only_with=_ARGUMENT)] = True
    crisis: Annotated[Remark, Input("In an argument, what happens at 10 danger", only_with=_ARGUMENT)] = ""

    def scene(self, channel: int) -> AnyScene:
        if self.style != "argument" and (self.crisis or not self.signal):
            raise RuleError("Only an argument has a crisis or bans the Signal. Set the style to “argument”.")
        return Intrigue(channel=channel, signal_banned=not self.signal, **self.model_dump(exclude={"cast", "signal"}))


class Reuse(GmAction):
    """Drafts a scene that has been played, as it was when it started."""

    title: Annotated[
        str | None, Input("Which scene, if not the latest", lambda context: reversed(context.state.played))
    ] = None

    def apply(self, state: State, play: Play) -> None:
        if not state.played:
            raise RuleError("No scene has been played yet.")
        setup = pick(self.title or [*state.played][-1], state.played, f"one of the last {MOST_PLAYED} scenes")
        here = {"channel": play.channel or play.table.home}
        _add_draft(state, TypeAdapter(AnyScene).validate_python(json.loads(setup) | here), play)


class Discard(GmAction):
    title: Annotated[str | None, DRAFT] = None

    def apply(self, state: State, play: Play) -> None:
        draft = pick_draft(state, play.channel, self.title)
        state.drafts.remove(draft)
        play.note(f"The draft of {draft.title} is discarded.", to=RECEIPT)


class Save(GmAction):
    title: Annotated[str | None, DRAFT] = None
    keep: Annotated[bool, Input("False makes it an ordinary draft again")] = True

    def apply(self, state: State, play: Play) -> None:
        draft = pick_draft(state, play.channel, self.title)
        if draft.death_squad:
            raise RuleError("The death squads come for one scene only. To keep this one, use /scene export.")
        draft.saved = self.keep
        fate = "is saved: starting it now plays a copy" if self.keep else "is no longer saved: starting it uses it up"
        play.note(f"{draft.title} {fate}.", to=RECEIPT)


def new_drafts(state: State, table: Table) -> Iterator[Option[Branch]]:
    context = Context(state, table)
    yield Option(form(DraftCombat, context, "A fight"), "Combat")
    yield Option(form(DraftEvasion, context, "An evasion"), "Evasion")
    yield Option(form(DraftIntrigue, context, "An intrigue"), "Intrigue")
    drafted = [draft.title for draft in state.drafts]
    if again := {title: Reuse(title=title) for title in reversed(state.played) if not find(title, drafted)}:
        yield Option(partial(choose, "Which scene? It is drafted as it began.", again), "Play one again")


def discard_steps(draft: Scene) -> Callable[[], Steps]:
    return partial(confirm, f"Throw {draft.title} away?", "Discard", Discard(title=draft.title))
