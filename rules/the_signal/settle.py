"""The checks that run after every action: who has left, which rolls now stand, and any revelations."""

from rules.core.actions import Play
from rules.the_signal.exposure import send_revelations
from rules.the_signal.loyalties.consent import conclude_consent
from rules.the_signal.pull_strings.clues import drop_frame
from rules.the_signal.rolls.questions_and_choices import safest_picks
from rules.the_signal.rolls.results import take_as_rolled, trust_would_help
from rules.the_signal.state import State

MOST_OPEN_ROLLS = 6


def settle(state: State, play: Play) -> None:
    cast = {each.name for each in state.cast(play.table)}
    _release_the_departed(state, cast, play)
    _settle_rolls(state, cast, play)
    for character in state.characters.values():
        if character.helper and (character.helper not in cast or state.characters[character.helper].harm == "broken"):
            play.note(f"{character.helper} can no longer Assist {character.name}.")
            character.helper = None
        if call := character.call:
            call.tags = [tag for tag in call.tags if tag in character.tags]
            call.harm &= character.harm != "none"
    send_revelations(state, play)


def _release_the_departed(state: State, cast: set[str], play: Play) -> None:
    """Nobody waits on a character who has gone, and nothing is agreed for them."""
    for consent in list(state.desk.consents):
        if not {consent.asked, consent.asker or consent.asked} <= cast:
            conclude_consent(state, consent, play, agreed=False)
    for request in state.desk.requests:
        if request.frame and request.frame not in cast and not request.frame_agreed:
            drop_frame(state, request, play)


def _settle_rolls(state: State, cast: set[str], play: Play) -> None:
    place, kept = play.place, []
    for n, roll in enumerate(state.rolls):
        if roll.character not in cast:
            continue
        newer = sum(each.character == roll.character for each in state.rolls[n + 1 :])
        too_old = newer >= MOST_OPEN_ROLLS
        if not roll.stands and (too_old or not trust_would_help(state, roll)):
            take_as_rolled(state, roll, play)
        choosers = [state.characters[name] for name in roll.picks_left if name in cast]
        if too_old:
            for character in choosers:
                safest_picks(roll, character).act(state, character, play)
        elif choosers or not roll.stands or not newer:
            kept.append(roll)
    state.rolls, play.place = kept, place
