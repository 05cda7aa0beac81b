"""Opening a new draft."""

from collections.abc import Iterator
from functools import partial

from rules.core.decisions import Box, Option, Steps, ask, choose, fill
from rules.core.names import TITLE_LENGTH, find, split
from rules.sigmata import drafts
from rules.sigmata.decisions.menus import MOST_LEVEL, Branch, numbers
from rules.sigmata.evasion import STYLES as ROUTES
from rules.sigmata.intrigue import REMARK_LENGTH
from rules.sigmata.intrigue import STYLES as INTRIGUES
from rules.sigmata.state import State
from rules.sigmata.tactics import SCENE_KINDS, SceneKind

LEVEL_QUESTION = "How much danger does everyone take each round?"


def new_drafts(state: State) -> Iterator[Branch]:
    yield from (Option(partial(_new_draft, kind), kind.title()) for kind in SCENE_KINDS)
    drafted = [draft.title for draft in state.drafts]
    if again := [Option(drafts.Reuse(title=t), t) for t in reversed(state.played) if not find(t, drafted)]:
        yield Option(partial(choose, "Which scene? It is drafted as it began.", again), "Play one again")


def _new_draft(kind: SceneKind) -> Steps:
    title = Box("title", "Title", TITLE_LENGTH)
    if kind == "combat":
        return drafts.DraftCombat(**(yield from fill("A fight", title)))
    styles = ROUTES.items() if kind == "evasion" else INTRIGUES.items()
    style: str = yield from ask("In what style?", (Option(str(style), style.title(), about) for style, about in styles))
    level = yield from ask(LEVEL_QUESTION, numbers(0, MOST_LEVEL))
    if kind == "evasion":
        written = yield from fill(
            "An evasion", title, Box("route", "Navpoints", 250, hint="One to four, as in “Fence; Yard; Vault”")
        )
        return drafts.DraftEvasion(title=written["title"], alarm=level, navpoints=split(written["route"]), style=style)
    if style != "argument":
        return drafts.DraftIntrigue(pressure=level, style=style, **(yield from fill("An intrigue", title)))
    banned = yield from ask("May the Signal be ignited?", [Option(False, "Allow it"), Option(True, "Ban it")])
    written = yield from fill(
        "An argument", title, Box("crisis", "What happens at 10 danger?", REMARK_LENGTH, required=False)
    )
    return drafts.DraftIntrigue(pressure=level, style=style, signal_banned=banned, **written)
