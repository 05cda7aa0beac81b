"""Missions, EyeOps, waves and ordnance points."""

from collections.abc import Iterator
from functools import partial
from typing import get_args

from rules.core.decisions import Decision, Option, Steps, ask, ask_several, choose, confirm
from rules.core.events import GMS
from rules.core.table import Table
from rules.sigmata.campaign import armoury, cycle, eyeops, missions, stakes, waves
from rules.sigmata.campaign.loyalty import ChargeFallout, Offer
from rules.sigmata.character import Character
from rules.sigmata.decisions.block_wars import city_branches
from rules.sigmata.decisions.factions import design
from rules.sigmata.decisions.menus import Branch, menu, numbers
from rules.sigmata.scene import Scene
from rules.sigmata.state import Mission, State
from rules.sigmata.tactics import SCENE_KINDS
from rules.sigmata.war import MOST_LOYALTY, PILLARS, Errand, EyeOps, Phase, Verdict, War

MOST_STAKE = 5  # on buttons; the command goes higher


def campaign_decisions(state: State, table: Table) -> Iterator[Decision]:
    war, mission, gms = state.war, state.mission, table.gms
    if mission and not state.running:
        key = f"end mission {mission.id} {mission.scenes} {mission.failed}"
        yield Decision(key, "End the mission", gms, partial(_end, war, mission), offered=_played_out(state, mission))
    if not missions.busy(state) and not war.block_war:
        now, under_way = f"{war.schedule} {war.eyeops and (war.eyeops.id, war.eyeops.errand)}", bool(war.channel)
        is_due = not (war.schedule or (war.eyeops and war.eyeops.errand))
        is_next = under_way and not is_due and not cycle.unsettled(war)
        yield Decision(f"mission {now} {is_next}", "Start a mission", gms, partial(_start, state), offered=is_next)
        if not eyeops.cannot_begin(state):
            steps = partial(_regime_move, war)
            yield Decision(
                f"eyeops {now}", "EyeOps phase", gms, steps, offered=is_due, listed=under_way, topic="eyeops"
            )
    if war.eyeops and war.eyeops.checked:
        steps = partial(_offer, war, war.eyeops)
        yield Decision(
            f"offer {war.eyeops.id}",
            "Offer faction missions",
            gms,
            steps,
            waits="which Favors or Fallout to offer",
            topic="eyeops",
        )
    if war.fallouts:
        name = stakes.errand_title(war, war.fallouts[0], "fallout")
        yield Decision(
            f"fallout {war.fallouts}", "Count the cost", gms, partial(_fallout, war, name), waits=f"the cost of {name}"
        )
    if war.points and not war.order and any(_shelf(state)):
        buyers = [person for person in table.people if person in gms or person in state.players]
        yield Decision(f"buy {war.points}", "Spend ordnance points", buyers, partial(_buy, state))


def war_extras(state: State, table: Table) -> Iterator[Decision]:
    private = partial(Decision, who=table.gms, audience=GMS)
    yield private("war room", "War Room", steps=partial(_war_room, state), topic="war room")
    steps = partial(design, state)
    yield private("factions", "Design factions", steps=steps, listed=False, topic="faction", continues=True)


def _played_out(state: State, mission: Mission) -> bool:
    """Whether it has had a scene, and the rules have no other in store."""
    wave_is_coming = mission.kind == "offensive" and not (mission.repelled or mission.failed)
    return bool(mission.scenes) and not wave_is_coming and not any(draft.death_squad for draft in state.drafts)


def _war_room(state: State) -> Steps:
    verdicts = [
        Option(missions.DeclareVerdict(verdict=each), "The war goes on" if each == "open" else f"The war is {each}")
        for each in get_args(Verdict)
        if each != state.war.verdict
    ]
    branches: list[Branch] = [
        Option(missions.PinWarRoom(), "Pin it here"),
        Option(partial(design, state), "Factions"),
        Option(partial(choose, "How does the war stand?", verdicts), "Declare the outcome"),
        *city_branches(state),
    ]
    return menu(f"Signal Strength is {state.war.strength}: {state.war.outlook}.", branches)


def _start(state: State) -> Steps:
    war, usual = state.war, state.house.stake
    kinds = [*get_args(Phase), *get_args(Errand)]
    starts = [Option((k, ""), stakes.NAMES[k]) for k in kinds if not (k == "regime" and cycle.unanswered(war))]
    if war.eyeops and war.eyeops.errand:
        faction, errand = war.eyeops.errand
        starts.insert(0, Option((errand, faction), stakes.errand_title(war, faction, errand)))
    kind, picked = yield from ask(f"Next in the cycle: {cycle.suggested(war)}.", starts)
    if picked:
        return missions.StartMission(kind=kind, faction=picked)
    if kind in get_args(Errand):
        whose = (Option(missions.StartMission(kind=kind, faction=key), f.name) for key, f in war.factions.items())
        return (yield from choose("For which faction?", whose))
    pillar = yield from ask("Over which pillar?", (Option(p, p.title(), f"now {getattr(war, p)}") for p in PILLARS))
    outcome = "lose if the mission fails" if kind == "regime" else "gain if the mission succeeds"
    question = f"How much does {pillar.title()} {outcome}? {usual} is usual."
    stake = yield from ask(question, numbers(min(1, usual), max(MOST_STAKE, usual)))
    return missions.StartMission(kind=kind, pillar=pillar, stake=stake)


def _end(war: War, mission: Mission) -> Steps:
    results = ["failure"] if mission.failed else get_args(missions.Result)
    stake = "It has already failed." if mission.failed else stakes.at_stake(mission)
    return choose(
        f"{stakes.title(war, mission)}. {stake} Either way, UPs are paid and everyone rests.",
        (Option(missions.EndMission(result=each), each.title()) for each in results),
    )


def _regime_move(war: War) -> Steps:
    moves = (Option(key, *move) for key, move in eyeops.REGIME.items() if not war.under(key))
    move = yield from ask("What is the Regime's move?", moves)
    factions = (Option(key, each.name, f"Loyalty {each.loyalty}") for key, each in war.factions.items())
    checked = yield from ask_several("Whose loyalty is checked?", factions, eyeops.CHECKS * (move == "psyops"))
    cost = f"{eyeops.REGIME[move].about} Whatever the last EyeOps phase put in force ends."
    return (yield from confirm(cost, "Make the move", eyeops.MakeRegimeMove(move=move, factions=checked)))


def _offer(war: War, phase: EyeOps) -> Steps:
    errands = []
    for key, passed in phase.checked.items():
        verdict = "held firm, which suggests a Favor" if passed else "wavered, which suggests Fallout"
        options = [Option[Errand | None](each, each.title()) for each in get_args(Errand)]
        errands.append((yield from ask(f"{war.factions[key].name} {verdict}.", [*options, Option(None, "Nothing")])))
    return Offer(errands=errands)


def _fallout(war: War, name: str) -> Steps:
    loyalty = war.factions[war.fallouts[0]].loyalty
    others = (Option(ChargeFallout(cost=n), str(n)) for n in range(MOST_LOYALTY + 1))
    return menu(
        f"{name} costs each pillar the faction's Loyalty, which is {loyalty}.",
        [
            Option(ChargeFallout(cost=loyalty), "Confirm"),
            Option(partial(choose, "How much instead?", others), "Change it"),
        ],
    )


def _shelf(state: State) -> Iterator[str]:
    return (name for name in armoury.PRICES if any(not armoury.cannot_buy(state, name, each) for each in state.active))


def _buy(state: State) -> Steps:
    items = (Option(name, name, f"costs {armoury.PRICES[name].price}") for name in _shelf(state))
    item = yield from ask(f"The party has {state.war.points} to spend. On what?", items)
    takers = (each.handle for each in state.active if not armoury.cannot_buy(state, item, each))
    orders = (Option(armoury.Buy(item=item, character=handle), handle) for handle in takers)
    return (yield from choose(f"Who is to carry it ({item})? A player's choice is put to the vote.", orders))


def wave_extras(state: State, scene: Scene, character: Character) -> Iterator[Decision]:
    if ready := [key for key, faction in state.war.factions.items() if not waves.cannot_call(scene, faction)]:
        handle, steps = character.handle, partial(_wave, state.war, character, ready)
        yield Decision(f"wave {scene.id} {handle}", f"{handle}: call a wave", [character.player], steps)


def _wave(war: War, character: Character, ready: list[str]) -> Steps:
    about = {key: waves.about(war.factions[key].effect, war.wave_strength(key)) for key in ready}
    key = yield from ask("Call on whom?", (Option(key, war.factions[key].name, about[key]) for key in ready))
    faction, call = war.factions[key], partial(waves.CallWave, who=character.handle, faction=key)
    options = [Option(call(), "Call them in")]
    if faction.effect in SCENE_KINDS:
        options = [Option(call(effect="danger"), "Lower danger"), Option(call(effect="hits"), "Score hits")]
        options = options[: 1 if character.part.hits else 2]
    return (yield from choose(f"{faction.wave}. {about[key]}\nCost: 1 of the party's {faction.waves}.", options))
