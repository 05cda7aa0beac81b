"""The GM's menu for a scene, which /scene panel opens, and the menu that sets a new one."""

from collections.abc import Iterator
from functools import partial

from rules.core.decisions import Branch, Decision, Layout, Option, Steps, choose, confirm, submenu
from rules.core.events import GMS, TABLE
from rules.core.forms import form
from rules.core.names import count, join
from rules.core.table import Table
from rules.sigmata.actions import Context
from rules.sigmata.combat.combat_scene import Combat
from rules.sigmata.combat.directing_threats import Aim, aimable, planned_attacks, threat_branches
from rules.sigmata.combat.reinforcements import UNITS, reinforcement_options
from rules.sigmata.evasion.evasion_scene import Evasion
from rules.sigmata.forecast.trials import RunForecast, cannot_forecast
from rules.sigmata.intrigue.adding_agendas import MOST_AGENDAS, AddAgenda, DropAgenda
from rules.sigmata.intrigue.agendas import LINK_WORDS
from rules.sigmata.intrigue.intrigue_scene import Intrigue
from rules.sigmata.next_step import gm_step, next_draft
from rules.sigmata.scenes.casting import cast_options
from rules.sigmata.scenes.drafts import MOST_DRAFTS, Save, discard_steps, new_drafts
from rules.sigmata.scenes.editing import SetGas, SetLevel
from rules.sigmata.scenes.endings import EndScene
from rules.sigmata.scenes.rounds import NextRound, round_is_over, yet_to_finish
from rules.sigmata.scenes.scene import Scene
from rules.sigmata.scenes.starting import Start, start_obstacle, start_steps
from rules.sigmata.state import State


def scene_menu_decisions(state: State, table: Table) -> Iterator[Decision]:
    step = gm_step(state, table)
    due = next_draft(state) if step == "start draft" else None
    for draft in state.drafts:
        if start := start_steps(state, draft, table):
            agreed = state.proposal and state.proposal.draft == draft.id
            yield Decision(
                f"start {draft.id} {bool(agreed)}",
                f"Start {draft.title}",
                table.gms,
                start,
                waits=f"the start of {draft.title}" if agreed else "",
                suggests=_advice(draft, "Start it when it is ready.") if draft is due else "",
                audience=TABLE if agreed else GMS,
            )
    for draft in state.drafts:
        obstacle = start_obstacle(state, draft, table) if draft is due else None
        yield _menu_decision(state, draft, table, _advice(draft, obstacle) if obstacle else "")
    if not state.running:
        yield _next_scene(state, table, "Set the mission's next scene." if step == "set scene" else "")


def _advice(draft: Scene, next_step: str) -> str:
    return f"{draft.title} is a draft that only GMs see. {next_step}"


def scene_menu_extras(state: State, table: Table) -> Iterator[Decision]:
    yield from (_menu_decision(state, scene, table) for scene in state.running)
    if state.running:
        yield _next_scene(state, table)


def _next_scene(state: State, table: Table, suggests: str = "") -> Decision:
    """Its button follows a scene in public, so whether it is there must not depend on the drafts."""
    mission = state.mission
    return Decision(
        "draft",
        "Set a scene",
        table.gms,
        partial(_set_a_scene, state, table),
        suggests=suggests,
        layout=Layout(
            offered=bool(mission and not mission.failed and mission.kind != "offensive"),
            topic="" if state.running or state.drafts else "panel",
        ),
    )


def _set_a_scene(state: State, table: Table) -> Steps:
    question, branches = "What kind of scene?", list(new_drafts(state, table))
    if len(state.drafts) >= MOST_DRAFTS:
        spare = [Option(discard_steps(each), each.title) for each in state.drafts]
        question = f"You have {MOST_DRAFTS} drafts, which is the most."
        branches = [Option(partial(choose, "Which?", spare), "Discard a draft")]
    if ready := [Option(start, each.title) for each in state.drafts if (start := start_steps(state, each, table))]:
        branches.append(Option(partial(choose, "Which?", ready), "Start a draft"))
    return choose(question, branches)


def _menu_decision(state: State, scene: Scene, table: Table, suggests: str = "") -> Decision:
    return Decision(
        f"panel {scene.id}",
        f"{'Panel' if scene.round else 'Draft'}: {scene.title}",
        table.gms,
        partial(_scene_menu, state, scene, table),
        suggests=suggests,
        audience=GMS,
        layout=Layout(topic="panel", continues=True, listed=not scene.saved),
    )


def _outline(state: State, scene: Scene, table: Table) -> Iterator[str]:
    """What has been arranged, secrets included."""
    match scene:
        case Combat():
            yield from planned_attacks(state, scene, table)
            if scene.reinforcements:
                yield f"Reinforcements: {join(UNITS[each.kind].name for each in scene.reinforcements)}."
        case Evasion():
            yield f"Alarm {scene.alarm}: {' → '.join(scene.route)}"
        case Intrigue():
            yield f"Pressure {scene.pressure}"
            for each in scene.agendas:
                required = ", required" if each.required else ""
                yield f"• {LINK_WORDS[each.link]}{each.title}: {each.hits} of {count(each.needs, 'hit')}{required}"
    if not scene.round:
        yield f"Cast: {join(each.handle for each in state.would_be_cast(scene, table))}."


def _how_it_stands(state: State, scene: Scene, table: Table) -> tuple[str, dict[str, Branch | None]]:
    """A sentence, and the button that moves the scene on."""
    if not scene.round:
        status = start_obstacle(state, scene, table) or "Only GMs can see this draft."
        return status, {"Start": start_steps(state, scene, table)}
    if round_is_over(state, scene):
        return f"Round {scene.round} is over.", {"Next round": NextRound(scene=scene.id)}
    if unfinished := yet_to_finish(state, scene):
        late = join(each.handle for each in unfinished)
        skip = partial(confirm, f"Go on without {late}?", "Skip them", NextRound(scene=scene.id, skip=True))
        return f"Round {scene.round} is waiting on {late}.", {"Skip ahead": skip}
    return "The round stays open while someone is at 10 danger or more.", {}


def _scene_menu(state: State, scene: Scene, table: Table) -> Steps:
    status, branches = _how_it_stands(state, scene, table)
    context = Context(state, table)
    if isinstance(scene, Combat):
        if any(threat.attacks for threat in scene.standing) and aimable(state, scene, table):
            branches["Aim"] = form(Aim, context, "Aim", scene=scene.id)
        branches["Threats"] = submenu("What changes?", list(threat_branches(state, scene, table)))
    if isinstance(scene, Intrigue) and len(scene.agendas) < MOST_AGENDAS:
        branches["Add an agenda"] = form(AddAgenda, context, "A new agenda", scene=scene.id)
    branches["More"] = partial(choose, "What else?", _more_branches(state, scene, table))
    return choose("\n".join([*_outline(state, scene, table), status]), branches)


def _more_branches(state: State, scene: Scene, table: Table) -> Iterator[Option[Branch]]:
    context = Context(state, table)
    if switches := list(cast_options(state, scene, table)):
        yield Option(partial(choose, "Who joins, or sits out?", switches), "Cast")
    if isinstance(scene, Combat):
        yield Option(partial(choose, "Which reinforcement?", reinforcement_options(scene)), "Reinforcements")
        if scene.round:
            yield Option(SetGas(scene=scene.id, present=not scene.gas), "Clear the gas" if scene.gas else "Release gas")
    else:
        level = "Alarm" if scene.kind == "evasion" else "Pressure"
        yield Option(form(SetLevel, context, level, scene=scene.id), level)
    if scene.round:
        if round_is_over(state, scene):
            narrated = form(NextRound, context, "The next round", scene=scene.id, skip=False)
            yield Option(narrated, "Narrate the next round")
        yield Option(form(EndScene, context, "End the scene", scene=scene.id), "End the scene")
        return
    if not start_obstacle(state, scene, table):
        yield Option(form(Start, context, scene.title, title=scene.title, here=False), "Narrate the start")
    if not cannot_forecast(state, scene, table):
        yield Option(RunForecast(title=scene.title), "Forecast", "play it a few hundred times")
    if isinstance(scene, Intrigue) and scene.agendas:
        yield Option(DropAgenda(scene=scene.id), f"Drop {scene.agendas[-1].title}")
    if not scene.death_squad:
        label = "Stop saving it" if scene.saved else "Save for reuse"
        yield Option(Save(title=scene.title, keep=not scene.saved), label)
    yield Option(discard_steps(scene), "Discard it")
