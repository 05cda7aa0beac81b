"""Every value that a GM can read or correct."""

from rules.core.fields import YES_NO, Field, one_of
from rules.the_signal.characters.character import Character, Dossier, Harm, Reach
from rules.the_signal.exposure import MOST_EXPOSURE
from rules.the_signal.house_rules import SETTINGS
from rules.the_signal.state import State
from rules.the_signal.trust.pool import MOST_TRUST


def fields(state: State, channel: int | None) -> dict[str, Field]:
    found = {
        "trust": Field(state, "trust", range(MOST_TRUST + 1)),
        "chapter": Field(state, "chapter", None, about="Use /chapter start."),
        "downtime": Field(state, "downtime", None, about="Use /chapter end and /chapter start."),
    }
    found |= {
        f"house.{name}": Field(state.house, name, values, about=about) for name, (values, about) in SETTINGS.items()
    }
    for name, character in state.characters.items():
        found |= {f"characters.{name}.{key}": f for key, f in _character(character, state.dossiers[name]).items()}
    return found


def _character(character: Character, dossier: Dossier) -> dict[str, Field]:
    private = character.player_and_gms
    found = {
        "harm": Field(character, "harm", one_of(Harm)),
        "exposure": Field(character, "exposure", range(MOST_EXPOSURE + 1)),
        # Never "dead": that takes the player's agreement.
        "status": Field(character, "status", {"active": "active", "retired": "retired"}),
        "took-downtime": Field(character, "took_downtime", YES_NO),
        "standing": Field(dossier, "standing", range(100), private),
        "favours": Field(dossier, "favours", range(100), private),
        "application": Field(dossier, "wish", None, private, "Its player changes it with /loyalty apply."),
        "loyalty": Field(dossier, "loyalty", None, private, "Use /loyalty grant or /loyalty decline."),
    }
    if dossier.orders:
        found["orders"] = Field(dossier.orders, "text", None, private, "Use /loyalty close and /loyalty order.")
    for contact in dossier.contacts:
        found[f"contacts.{contact}"] = Field(dossier.contacts[contact], "reach", one_of(Reach), private)
    return found
