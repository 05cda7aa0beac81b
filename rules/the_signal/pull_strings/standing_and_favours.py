"""Standing pays for the Commission's help, and Favours for anyone else's."""

from typing import Literal

from rules.core.actions import Play
from rules.core.events import Change
from rules.the_signal.characters.character import Character
from rules.the_signal.state import COMMISSION, Request, State

Resource = Literal["standing", "favours"]


def resource_for(source: str) -> Resource:
    return "standing" if source == COMMISSION else "favours"


def is_on_record(request: Request) -> bool:
    """The Commission's help always is. Other help is unattributed, unless the player asks for the credit."""
    return request.source == COMMISSION or request.credit


def change_resource(state: State, character: Character, resource: Resource, amount: int, play: Play) -> None:
    dossier = state.dossiers[character.name]
    before = getattr(dossier, resource)
    setattr(dossier, resource, before + amount)
    play.change(Change(character.name, resource.title(), before, before + amount), character.player_and_gms)
