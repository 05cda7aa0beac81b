"""The people a character can call on, known only to their player and the GMs."""

from rules.core.actions import Play
from rules.core.errors import RuleError
from rules.core.names import Title, find, spell
from rules.the_signal.acting import CharacterAction, GmAction
from rules.the_signal.character import Character, Contact, Reach
from rules.the_signal.state import COMMISSION, FACTION, State

MOST_CONTACTS = 20
SOURCES = {COMMISSION: COMMISSION, "Commission": COMMISSION, FACTION: FACTION, "Faction": FACTION}


def set_contact(state: State, character: Character, name: str, reach: Reach, play: Play) -> None:
    contacts = state.dossiers[character.name].contacts
    if find(name, SOURCES):
        raise RuleError(f"A contact is a person, so “{name}” cannot be one.")
    if not (known := find(name, contacts)) and len(contacts) >= MOST_CONTACTS:
        raise RuleError(f"A character keeps {MOST_CONTACTS} contacts at most.")
    contacts[known or name] = Contact(reach=reach)
    play.note(f"{character.name}'s contact {known or name} handles {reach.title()} requests.", to=character.confidants)


class NameContact(CharacterAction):
    """Says who a starting contact is."""

    name: Title

    def obstacle(self, state: State, character: Character) -> str:
        unnamed = state.dossiers[character.name].unnamed_contacts
        return "" if unnamed else f"{character.name} has no contact left to name. Cultivate one in downtime."

    def act(self, state: State, character: Character, play: Play) -> None:
        dossier = state.dossiers[character.name]
        if known := find(self.name, dossier.contacts):
            raise RuleError(f"{known} is already a contact.")
        dossier.unnamed_contacts -= 1
        set_contact(state, character, self.name, "minor", play)


class SetContact(GmAction):
    """With no reach, the contact is lost."""

    name: Title
    reach: Reach | None

    def act(self, state: State, character: Character, play: Play) -> None:
        if self.reach:
            set_contact(state, character, self.name, self.reach, play)
            return
        contacts = state.dossiers[character.name].contacts
        del contacts[lost := spell(self.name, contacts, f"one of {character.name}'s contacts")]
        play.note(f"{character.name} can no longer call on {lost}.", to=character.confidants)
