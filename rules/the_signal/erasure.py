"""Forgetting a player who has asked to be erased."""

from rules.the_signal.character import Character, Dossier
from rules.the_signal.state import State


def forget(state: State, person: int) -> None:
    """Their characters' names stay, as part of the others' story."""
    names = {name for name, character in state.characters.items() if character.player == person}
    for name in names:
        state.characters[name] = Character(name=name, player=0, tags=[], status="retired")
        state.dossiers[name] = Dossier(standing=0, favours=0)
    desk = state.desk
    desk.requests = [each for each in desk.requests if each.character not in names]
    desk.betrayals = [each for each in desk.betrayals if each.character not in names]
    state.questions = [each for each in state.questions if each.character not in names]
    for outcome in state.outcomes.values():
        if outcome.arranger in names:
            outcome.truth = outcome.planted = ""
    for roll in state.rolls:
        if roll.proposer == person:
            roll.proposer = None
