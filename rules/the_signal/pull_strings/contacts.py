"""The people a character can call on, known only to their player and the GMs."""

from collections.abc import Iterator
from typing import Annotated

from rules.core.actions import Play
from rules.core.decisions import Decision
from rules.core.errors import RuleError
from rules.core.forms import form
from rules.core.inputs import Input
from rules.core.names import Title, find, spell
from rules.the_signal.actions import CharacterAction, Context, GmAction, able, own_dossiers
from rules.the_signal.buttons import own_decision
from rules.the_signal.characters.character import Character, Contact, Dossier, Reach
from rules.the_signal.pull_strings.costs import COSTS
from rules.the_signal.state import COMMISSION, FACTION, State

MOST_CONTACTS = 20
SOURCES = {COMMISSION: COMMISSION, "Commission": COMMISSION, FACTION: FACTION, "Faction": FACTION}
_REACHES = {"minor": "minor", "significant": "significant", "lost": None}


def own_contacts(context: Context) -> list[str]:
    return [name for dossier in own_dossiers(context) for name in dossier.contacts]


def beyond_reach(dossier: Dossier, source: str, cost: int) -> str:
    """No contact handles a Major request."""
    if (contact := dossier.contacts.get(source)) and cost > COSTS[contact.reach]:
        return f"{source} handles only {contact.reach.title()} requests, and a false clue makes one a size larger."
    return ""


def set_contact(state: State, character: Character, name: str, reach: Reach, play: Play) -> None:
    contacts = state.dossiers[character.name].contacts
    if find(name, SOURCES):
        raise RuleError(f"A contact is a person, so “{name}” cannot be one.")
    if not (known := find(name, contacts)) and len(contacts) >= MOST_CONTACTS:
        raise RuleError(f"A character keeps {MOST_CONTACTS} contacts at most.")
    contacts[known or name] = Contact(reach=reach)
    text = f"{character.name}'s contact {known or name} handles {reach.title()} requests."
    play.note(text, to=character.player_and_gms, by=character.player)


class NameContact(CharacterAction):
    """Says who a starting contact is."""

    name: Annotated[Title, Input("Who they are, as in “Anton, a night porter”")]

    @staticmethod
    def obstacle(state: State, character: Character) -> str:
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

    name: Annotated[Title, Input("The contact", own_contacts, free=True)]
    reach: Annotated[Reach | None, Input("The largest request that they handle", words=_REACHES)]

    def act(self, state: State, character: Character, play: Play) -> None:
        if self.reach:
            set_contact(state, character, self.name, self.reach, play)
            return
        contacts = state.dossiers[character.name].contacts
        del contacts[lost := spell(self.name, contacts, f"one of {character.name}'s contacts")]
        play.note(f"{character.name} can no longer call on {lost}.", to=character.player_and_gms, by=character.player)


def decisions(context: Context) -> Iterator[Decision]:
    for character in able(context, NameContact.obstacle):
        naming = form(NameContact, context, "Your contact", who=character.name)
        yield own_decision(context, character, "Name a contact", naming)
