"""Standing pays for the Commission's help, and Favours for anyone else's."""

from typing import Literal

from rules.core.actions import Play
from rules.core.events import Change
from rules.the_signal.characters.character import Character
from rules.the_signal.state import COMMISSION, Request, State

Purse = Literal["standing", "favours"]


def purse_for(source: str) -> Purse:
    return "standing" if source == COMMISSION else "favours"


def is_on_record(request: Request) -> bool:
    """The Commission's help always is. Other help is unattributed, unless the player asks for the credit."""
    return request.source == COMMISSION or request.credit


def change_purse(state: State, character: Character, purse: Purse, amount: int, play: Play) -> None:
    dossier = state.dossiers[character.name]
    before = getattr(dossier, purse)
    setattr(dossier, purse, before + amount)
    play.change(Change(character.name, purse.title(), before, before + amount), character.player_and_gms)
