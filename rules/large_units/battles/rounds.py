"""Beginning a battle, its rounds, who is in it, and its end."""

from collections.abc import Iterator
from typing import Annotated

from rules.core.actions import Play
from rules.core.decisions import Decision, Layout, Timing
from rules.core.errors import RuleError
from rules.core.inputs import Input
from rules.core.names import Title, join
from rules.core.table import Table
from rules.large_units.actions import Context, GmAction, Text
from rules.large_units.state import Battle, BattleStatus, State, Unit
from rules.large_units.tricks.effects import expire_evasion
from rules.large_units.units.injuries import at_half_injuries
from rules.large_units.units.vulnerabilities import complete_vulnerabilities


def yet_to_act(state: State) -> list[Unit]:
    return [each for each in state.standing if not each.in_battle.acted or each.in_battle.roll]


def rolled_against(state: State, unit: Unit) -> list[str]:
    """Those who hold hits that they rolled against it."""
    return [each.name for each in state.fielded if each.in_battle.roll and each.in_battle.roll.target == unit.name]


def _enter(state: State, play: Play, unit: Unit) -> None:
    if not unit.injuries:
        raise RuleError(f"{unit.name} is Taken Out. Bring it back with /unit rest.")
    if unit in state.fielded:
        raise RuleError(f"{unit.name} is already in the battle.")
    state.running.units.append(unit.name)
    complete_vulnerabilities(play, unit)


def _leave(state: State, unit: Unit) -> None:
    battle, unit.in_battle = state.running, BattleStatus()
    battle.units.remove(unit.name)
    for each in unit.vulnerabilities:
        each.known = {}
    for other in state.fielded:
        for each in other.vulnerabilities:
            each.known.pop(unit.name, None)


def _close(state: State, play: Play, how: str) -> None:
    battle = state.running
    play.headline(f"{battle.title} is over: {how}")
    state.last_battle = Battle(id=battle.id, title=battle.title, channel=None, round=battle.round, units=battle.units)
    for unit in state.fielded:
        if unit.injuries:
            play.note(f"{unit.name}: {unit.injuries} of {unit.most_injuries} Injuries left.")
        else:
            play.note(f"{unit.name}: Taken Out. Its survivors flee or fall to the victors.")
        _leave(state, unit)
    state.battle = None


def _clear_links_to_absent_units(state: State) -> None:
    """Nobody stays aboard, or borrows the Advantages of, a unit that has left or is Taken Out."""
    standing = {each.name for each in state.standing}
    for unit in state.fielded:
        if unit.in_battle.aboard not in standing:
            unit.in_battle.aboard = ""
    for person in state.individuals.values():
        person.aboard, person.lent = (name if name in standing else "" for name in (person.aboard, person.lent))


def settle(state: State, play: Play) -> None:
    for unit in state.units.values():
        unit.injuries = min(unit.injuries, unit.most_injuries)
        unit.in_battle.demoralized &= at_half_injuries(unit)
        if not unit.injuries:
            unit.in_battle.roll = None
    _clear_links_to_absent_units(state)
    for unit in state.standing:
        expire_evasion(unit, state.enemies(unit))
    if state.battle and len(sides := {each.side for each in state.standing}) < 2:
        _close(state, play, f"{join(sides)} holds the field")


def reserves(context: Context) -> list[str]:
    state = context.state
    return [name for name, each in state.units.items() if each.injuries and each not in state.fielded]


def free_to_withdraw(context: Context) -> list[str]:
    return [each.name for each in context.state.fielded if not rolled_against(context.state, each)]


class Start(GmAction):
    title: Annotated[Title, Input("What it is called")]
    units: Annotated[list[str], Input("Who fights; all if not given", reserves, preset=reserves)] = []

    def apply(self, state: State, play: Play) -> None:
        if state.battle:
            raise RuleError(f"{state.battle.title} is still on. Finish it with /battle end.")
        chosen = [state.unit(each) for each in self.units] or [each for each in state.units.values() if each.injuries]
        sides = {each.side: [unit.name for unit in chosen if unit.side == each.side] for each in chosen}
        if len(sides) < 2:
            raise RuleError("A battle needs units on two sides or more. Make them with /unit create.")
        state.battle = Battle(id=play.id, title=self.title, channel=play.channel)
        play.headline(f"{self.title} · round 1")
        for side, names in sides.items():
            play.note(f"{side}: {join(names)}")
        for unit in chosen:
            _enter(state, play, unit)


class NextRound(GmAction):
    text: Text = ""
    skip: Annotated[bool, Input("Go on without units that have yet to act")] = False

    def apply(self, state: State, play: Play) -> None:
        battle, late = state.running, yet_to_act(state)
        if late and not self.skip:
            raise RuleError(f"Still to act: {join(each.name for each in late)}. Use skip to go on without them.")
        battle.round, play.place = battle.round + 1, battle.channel
        play.headline(f"{battle.title} · round {battle.round}")
        play.quote(self.text)
        for unit in state.fielded:
            unit.in_battle.acted = unit.in_battle.roll is not None  # hits still in hand are this round's turn
        for person in battle.individuals.values():
            person.acted = False


class Join(GmAction):
    unit: Annotated[str, Input("Which unit", reserves)]

    def apply(self, state: State, play: Play) -> None:
        unit = state.unit(self.unit)
        play.note(f"{unit.name} joins {state.running.title}.")
        _enter(state, play, unit)


class Withdraw(GmAction):
    unit: Annotated[str, Input("Which unit", free_to_withdraw)]

    def apply(self, state: State, play: Play) -> None:
        battle, unit = state.running, state.unit(self.unit)
        if unit not in state.fielded:
            raise RuleError(f"{unit.name} is not in {battle.title}.")
        if rivals := rolled_against(state, unit):
            raise RuleError(f"{join(rivals)} must first divide the hits rolled against {unit.name}.")
        _leave(state, unit)
        play.note(f"{unit.name} withdraws.")


class End(GmAction):
    def apply(self, state: State, play: Play) -> None:
        _close(state, play, "called off")


def round_decisions(state: State, table: Table) -> Iterator[Decision]:
    if (battle := state.battle) and not yet_to_act(state):
        waits, on_board = f"round {battle.round + 1} of {battle.title}", Layout(board=battle.id)
        # Play does not wait for individuals, but an automatic round must not take their chance away.
        timing = Timing(automatic=all(p.acted or p.player not in table.present for p in battle.individuals.values()))
        yield Decision(
            battle.round_key, "Next battle round", table.gms, NextRound(), waits, timing=timing, layout=on_board
        )
