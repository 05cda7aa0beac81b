"""The GM's panel: what the threats are about to do, and every way to arrange a scene."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import get_args

from rules.core.actions import Play
from rules.core.decisions import Box, Decision, Option, Steps, ask, choose, confirm, fill
from rules.core.dice import Dice
from rules.core.events import GMS, TABLE
from rules.core.names import NAME_LENGTH, TITLE_LENGTH, find, join, split
from rules.core.table import Table
from rules.sigmata import drafts, entries, staging
from rules.sigmata.arguments import needs_agreement
from rules.sigmata.character import Part
from rules.sigmata.combat.fight import Combat
from rules.sigmata.combat.ordnance import SetGas
from rules.sigmata.combat.reinforcements import UNITS
from rules.sigmata.combat.threats import BUILDS, EVERYONE, Threat
from rules.sigmata.combat.weapons import NAMES
from rules.sigmata.decisions.menus import Branch, menu, numbers
from rules.sigmata.endings import EndScene
from rules.sigmata.evasion import STYLES as ROUTES
from rules.sigmata.intrigue import MOST_HITS, REMARK_LENGTH, Intrigue, Link
from rules.sigmata.intrigue import STYLES as INTRIGUES
from rules.sigmata.rounds import NextRound, round_is_over, yet_to_finish
from rules.sigmata.scene import Ending, Scene
from rules.sigmata.state import State
from rules.sigmata.tactics import SCENE_KINDS, SceneKind

MOST_LEVEL = 10  # of danger, in a menu; the commands go higher


def panel_decisions(state: State, table: Table) -> Iterator[Decision]:
    for draft in state.drafts:
        if start := _start(state, draft, table):
            agreed = state.proposal and state.proposal.draft == draft.id
            yield Decision(
                f"start {draft.id} {bool(agreed)}",
                f"Start {draft.title}",
                table.gms,
                start,
                waits=f"the start of {draft.title}" if agreed else "",
                audience=TABLE if agreed else GMS,
            )
    yield from (_panel_of(state, draft, table) for draft in state.drafts)


def panel_extras(state: State, table: Table) -> Iterator[Decision]:
    yield from (_panel_of(state, scene, table) for scene in state.running)
    if len(state.drafts) < drafts.MOST_DRAFTS:
        yield Decision("draft", "Set a scene", table.gms, partial(_draft, state), audience=GMS)


def _panel_of(state: State, scene: Scene, table: Table) -> Decision:
    return Decision(
        f"panel {scene.id}",
        f"{'Panel' if scene.round else 'Draft'}: {scene.title}",
        table.gms,
        partial(_panel, state, scene, table),
        audience=GMS,
        topic="panel",
        continues=True,
        listed=not scene.saved,
    )


def _start(state: State, draft: Scene, table: Table) -> Callable[[], Steps] | None:
    proposing = needs_agreement(state, draft)
    if drafts.cannot_start(state, draft, draft.channel, table.people) or (proposing and state.proposal):
        return None
    cast = join(each.handle for each in state.would_be_cast(draft, table.people))
    verb = "Propose" if proposing else "Start"
    return partial(confirm, f"{verb} {draft.title} with {cast}?", verb, drafts.Start(title=draft.title, here=False))


def _draft(state: State) -> Steps:
    branches: list[Branch] = [Option(partial(_new_draft, kind), kind.title()) for kind in SCENE_KINDS]
    drafted = [draft.title for draft in state.drafts]
    if again := [Option(drafts.Reuse(title=t), t) for t in reversed(state.played) if not find(t, drafted)]:
        branches.append(Option(partial(choose, "Which scene? It is drafted as it began.", again), "Play one again"))
    return menu("What kind of scene?", branches)


def _new_draft(kind: SceneKind) -> Steps:
    title = Box("title", "Title", TITLE_LENGTH)
    if kind == "combat":
        return drafts.DraftCombat(**(yield from fill("A fight", title)))
    styles = ROUTES.items() if kind == "evasion" else INTRIGUES.items()
    style: str = yield from ask("In what style?", (Option(str(style), style.title(), about) for style, about in styles))
    level = yield from ask("How much danger does everyone take each round?", numbers(0, MOST_LEVEL))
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


def intentions(state: State, scene: Combat, table: Table) -> list[str]:
    """What each threat would do if its phase came now, found by playing it on copies."""
    cast = state.present(scene) if scene.round else state.would_be_cast(scene, table.people)
    copies = [each.model_copy(update={"part": each.part.model_copy() if scene.round else Part()}) for each in cast]
    strikes = scene.model_copy(deep=True).endanger(copies, Play(0, 0, table, Dice(int)))
    return [
        f"{threat}, {attack.name}{', aimed' if scene.threats[threat].aim else ''} →"
        f" {join(f'{handle} +{danger}' for handle, danger in dealt.items())}"
        for threat, attack, dealt in strikes
    ]


def _panel(state: State, scene: Scene, table: Table) -> Steps:
    lines = intentions(state, scene, table) if isinstance(scene, Combat) else []
    branches: list[Branch] = []
    if not scene.round:
        if start := _start(state, scene, table):
            branches.append(Option(start, "Start"))
        lines.append(f"It needs {lacking}." if (lacking := scene.lacks()) else "Only GMs can see this draft.")
    elif round_is_over(state, scene):
        lines.append(f"Round {scene.round} is over.")
        branches.append(Option(NextRound(scene=scene.id), "Next round"))
    elif unfinished := yet_to_finish(state, scene):
        late = join(each.handle for each in unfinished)
        lines.append(f"Round {scene.round} is waiting on {late}.")
        skip = NextRound(scene=scene.id, skip=True)
        branches.append(Option(partial(confirm, f"Go on without {late}?", "Skip them", skip), "Skip ahead"))
    else:
        lines.append("The round stays open while someone is at 10 danger or more.")
    if isinstance(scene, Combat):
        if armed := [threat for threat in scene.standing if threat.repertoire and state.active]:
            branches.append(Option(partial(_aim, state, scene, armed), "Aim"))
        if changes := list(_threat_branches(scene)):
            branches.append(Option(partial(menu, "What changes?", changes), "Threats"))
    if isinstance(scene, Intrigue) and len(scene.agendas) < entries.MOST_AGENDAS:
        branches.append(Option(partial(_agenda, scene), "Add an agenda"))
    branches.append(Option(partial(menu, "What else?", _more(state, scene, table)), "More"))
    return menu("\n".join(lines), branches)


def _threat_options(threats: list[Threat]) -> list[Option[Threat]]:
    return [Option(each, each.name, ", ".join([each.kind, *each.weapons])) for each in threats]


def _aim(state: State, scene: Combat, armed: list[Threat]) -> Steps:
    threat = yield from ask("Which threat?", _threat_options(armed))
    attack = yield from ask(
        f"How does {threat.name} attack?",
        [Option(each, each.name, each.about) for each in threat.repertoire],
    )
    named = None if len(threat.repertoire) == 1 else attack.name
    left = [Option[str | None](handle, handle) for handle in scene.cast or [each.handle for each in state.active]]
    anyone = Option[str | None](None, "Whoever has had least")
    at = None if attack.targets == EVERYONE else (yield from ask("At whom?", [*left, anyone]))
    others = [each for each in left if each.value != at]
    also = (yield from ask("And who else?", [*others, anyone])) if at and attack.targets > 1 else None
    return staging.Aim(scene=scene.id, threat=threat.name, at=at, also=also, attack=named)


def _threat_branches(scene: Combat) -> Iterator[Branch]:
    room = entries.MOST_THREATS - len(scene.threats)
    squads = [
        Option(staging.AddOpposition(scene=scene.id, name=name), name, squad.about)
        for name, squad in entries.opposition().items()
        if squad.size <= room
    ]
    if squads:
        yield Option(partial(choose, "Who arrives?", squads), "Add a squad")
    if room:
        yield Option(partial(_add_threat, scene, room), "Add a threat")
    if infantry := [threat for threat in scene.standing if threat.kind == "infantry"]:
        yield Option(partial(_move, scene, infantry), "Move")
    if scene.standing:
        leavers = [Option(staging.RemoveThreat(scene=scene.id, threat=t.name), t.name) for t in scene.standing]
        yield Option(partial(choose, "Who leaves or retreats?", leavers), "Remove")


def _add_threat(scene: Combat, room: int) -> Steps:
    kind = yield from ask("What is it?", (Option(kind, build.name) for kind, build in BUILDS.items()))
    count = yield from ask("How many?", numbers(1, min(room, MOST_LEVEL)))
    add = partial(staging.AddThreat, scene=scene.id, kind=kind, count=count)
    boxes = [Box("name", "Name", NAME_LENGTH, value=BUILDS[kind].name)]
    if kind == "infantry":
        danger = yield from ask("How much danger does each add? 2 to 4 is usual.", numbers(0, MOST_LEVEL))
        weapon = yield from ask("Armed with what?", (Option(key, key, name) for key, name in NAMES.items()))
        add = partial(add, danger=danger, weapon=weapon)
        boxes.append(Box("cover", "Cover", NAME_LENGTH, required=False, hint="A strongpoint or a transport"))
    return add(**{key: text or None for key, text in (yield from fill("A new threat", *boxes)).items()})


def _move(scene: Combat, infantry: list[Threat]) -> Steps:
    threat = yield from ask("Who moves?", _threat_options(infantry))
    move = partial(staging.MoveThreat, scene=scene.id, threat=threat.name)
    places = dict.fromkeys(each.name if each.build.carries else scene.shelter(each) for each in scene.standing)
    covers = [Option[str | None](place, f"Into {place}") for place in places if place]
    cover = yield from ask("Where to?", [Option(None, "The open"), *covers, Option("", "A new strongpoint")])
    if cover == "":
        return move(**(yield from fill("A new strongpoint", Box("cover", "What is it?", NAME_LENGTH))))
    return move(cover=cover)


def _agenda(scene: Intrigue) -> Steps:
    hits = yield from ask("How many hits fulfil it?", numbers(1, MOST_HITS))
    links = [Option[Link | None](None, "Stands alone")]
    if scene.agendas:
        links.append(Option("sequential", "Sequential", f"opens after {scene.agendas[-1].title}"))
    if scene.can_compete:
        links.append(Option("competing", "Competing", f"only it or {scene.agendas[-1].title} can prevail"))
    link = yield from ask("How does it stand to the one before?", links)
    boxes, required = [Box("title", "Agenda", TITLE_LENGTH)], False
    if scene.style == "investigation":
        question = "If you mark any as required, only those are needed to win. The players are not told which."
        required = yield from ask(question, [Option(True, "Required"), Option(False, "Not marked")])
        boxes.append(
            Box("finding", "What it turns up", REMARK_LENGTH, required=False, hint="Secret until it is fulfilled")
        )
    return staging.AddAgenda(
        scene=scene.id, hits=hits, link=link, required=required, **(yield from fill("A new agenda", *boxes))
    )


def _more(state: State, scene: Scene, table: Table) -> Iterator[Branch]:
    switches = [
        Option(
            staging.SetCast(scene=scene.id, character=each.handle),
            f"{'Bench' if staging.is_cast(scene, each) else 'Bring in'} {each.handle}",
        )
        for each in state.active
        if not staging.cannot_switch(state, scene, each, table.people)
    ]
    if switches:
        yield Option(partial(choose, "Who joins, or sits out?", switches), "Cast")
    if isinstance(scene, Combat):
        yield Option(partial(choose, "Which reinforcement?", _reinforcements(scene)), "Reinforcements")
        if scene.round:
            yield Option(SetGas(scene=scene.id, present=not scene.gas), "Clear the gas" if scene.gas else "Release gas")
    if scene.round:
        endings = [Option(EndScene(scene=scene.id, outcome=each), each.title()) for each in get_args(Ending)]
        yield Option(partial(choose, f"How does {scene.title} end?", endings), "End the scene")
        return
    if not scene.death_squad:
        yield Option(
            drafts.Save(title=scene.title, keep=not scene.saved), "Stop saving it" if scene.saved else "Save for reuse"
        )
    yield Option(
        partial(confirm, f"Throw {scene.title} away?", "Discard", drafts.Discard(title=scene.title)), "Discard it"
    )


def _reinforcements(scene: Combat) -> Iterator[Option[staging.Reinforce]]:
    for kind, unit in UNITS.items():
        if len(scene.reinforcements) < entries.MOST_REINFORCEMENTS:
            yield Option(staging.Reinforce(scene=scene.id, kind=kind), unit.name, unit.about)
        if any(each.kind == kind for each in scene.reinforcements):
            yield Option(staging.Reinforce(scene=scene.id, kind=kind, leaves=True), f"Send off the {unit.name}")
