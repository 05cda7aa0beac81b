"""Forgetting a player who has asked to be erased."""

from rules.core.references import NOBODY
from rules.the_signal.characters.character import Character, Dossier
from rules.the_signal.characters.tags import STARTING_TAGS
from rules.the_signal.moves import MOVES
from rules.the_signal.state import State


def forget(state: State, person: int) -> None:
    """Their characters' names and numbers stay, as part of the others' story. A GM can hand them on."""
    names = {name for name, character in state.characters.items() if character.player == person}
    for name in names:
        numbers = state.characters[name].model_dump(include={"status", "harm", "exposure"})
        state.characters[name] = Character(name=name, player=NOBODY, tags=[], tags_due=STARTING_TAGS, **numbers)
        state.dossiers[name] = Dossier(standing=0, favours=0)
    desk = state.desk
    desk.requests = [each for each in desk.requests if each.character not in names]
    kept = {each.id for each in desk.requests}
    desk.consents = [each for each in desk.consents if each.kind != "frame" or each.id in kept]
    desk.consents = [each for each in desk.consents if each.asker not in names]
    desk.betrayals = [each for each in desk.betrayals if each.character not in names]
    state.questions = [each for each in state.questions if each.character not in names]
    state.leads = {lead: author for lead, author in state.leads.items() if author != person}
    for outcome in [*state.outcomes.values(), *(each.clue for each in state.questions if each.clue)]:
        if outcome.arranger in names:
            outcome.truth, outcome.planted = f"{outcome.arranger} arranged it.", ""
    for roll in state.rolls:
        if roll.proposer == person:
            roll.proposer = None
        if roll.character in names:
            roll.tags = ["erased"] * len(roll.tags)  # the total stays as it was
        if MOVES[roll.move].kind == "questions":
            for name in names & roll.picked.keys():
                roll.picked[name] = ["erased"] * len(roll.picked[name])  # how many they have asked still counts
