"""Who sits at the table, and who runs it."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from pydantic import Field

from rules.core.actions import Action, Play
from rules.core.decisions import Decision, Layout, Option, choose
from rules.core.errors import RuleError
from rules.core.events import GMS, RECEIPT, Ping, Reminder, only
from rules.core.inputs import Input
from rules.core.names import Title, join, tidy
from rules.core.table import NO_GAME, Table

MOST_PEOPLE = 30


class TableAction(Action[Table]):
    game = "table"


class Create(TableAction):
    seat = "anyone"
    founds = True

    name: Title
    plays: str
    server: int
    home: int
    called: str
    voices: bool = False

    def apply(self, table: Table, play: Play) -> None:
        table.names[play.actor] = tidy(self.called)
        table.name, table.game, table.server, table.home = self.name, self.plays, self.server, self.home
        table.channels[self.home] = "story"
        table.settings.voices = self.voices
        table.gms.append(play.actor)
        play.headline(f"{self.name} begins", "good")
        play.note(f"{table.called(play.actor)} is the GM, and seats players with /campaign invite.")
        play.note("To play, use /campaign join. /help always tells you your next step.")


class Invite(TableAction):
    seat = "gm"

    person: int
    called: str
    others: list[int] = Field(default_factory=list)
    others_called: list[str] = Field(default_factory=list, exclude=True)  # so that erasure has no name to find

    def apply(self, table: Table, play: Play) -> None:
        invited = {self.person: self.called, **dict(zip(self.others, self.others_called, strict=True))}
        new = [person for person in invited if person not in table.people]
        if not new:
            raise RuleError("They already have a seat.")
        for person in new:
            seat_person(table, person, invited[person], table.players)
        play.announce()
        have = "has a seat" if len(new) == 1 else "have seats"
        play.headline(f"{join(map(table.called, new))} {have} in {table.name}", "good")
        play.note("/turn shows what is waiting for you, and /help your next step.")
        play.tell(Ping(tuple(new)))
        if table.game != NO_GAME:
            play.tell(Reminder())  # its button leads to making a character


class Join(TableAction):
    seat = "anyone"

    called: str

    def apply(self, table: Table, play: Play) -> None:
        if play.actor in table.people:
            raise RuleError(f"You already have a seat in {table.name}.")
        if play.actor in table.asking:
            raise RuleError("You have already asked. A GM has yet to answer.")
        if len(table.asking) >= MOST_PEOPLE:
            raise RuleError("Too many people are waiting for a seat. Ask a GM to invite you.")
        table.asking.append(play.actor)
        table.names[play.actor] = tidy(self.called)
        play.note(f"{table.called(play.actor)} asks for a seat in {table.name}.", to=GMS)
        play.note("I have asked the GMs to seat you.", to=RECEIPT)


class Decline(TableAction):
    seat = "gm"

    person: int

    def apply(self, table: Table, play: Play) -> None:
        table.asking.remove(self.person)
        play.note(f"{table.name} has no seat for you just now.", to=only(self.person, gms=False))
        play.note(f"I have told {table.called(self.person)}.", to=RECEIPT)


class Leave(TableAction):
    def apply(self, table: Table, play: Play) -> None:
        _unseat(table, play.actor)
        play.announce()
        play.note(f"{table.called(play.actor)} leaves {table.name}.")


class Kick(TableAction):
    seat = "gm"

    person: Annotated[int, Input("Who", name="player", person=True)]

    def apply(self, table: Table, play: Play) -> None:
        _unseat(table, self.person)
        play.announce()
        play.note(f"{table.called(self.person)} no longer has a seat in {table.name}.")


class Promote(TableAction):
    seat = "gm"

    person: int
    called: str

    def apply(self, table: Table, play: Play) -> None:
        if self.person in table.gms:
            raise RuleError("They are a GM already.")
        seat_person(table, self.person, self.called, table.gms)
        play.announce()
        play.headline(f"A new GM in {table.name}")
        play.note(f"{table.called(self.person)} is now a GM, and can see every secret in the campaign.")
        play.tell(Ping((self.person,)))


class Demote(TableAction):
    seat = "gm"

    person: int

    def apply(self, table: Table, play: Play) -> None:
        if self.person not in table.gms:
            raise RuleError("They are not a GM.")
        _unseat(table, self.person)
        table.players.append(self.person)
        play.announce()
        play.note(f"{table.called(self.person)} is now a player, and no longer a GM.")


def seat_person(table: Table, person: int, called: str, among: list[int]) -> None:
    if person not in table.people and len(table.people) >= MOST_PEOPLE:
        raise RuleError(f"A table seats {MOST_PEOPLE} people at most.")
    for others in (table.asking, table.players):
        if person in others:
            others.remove(person)
    among.append(person)
    table.names[person] = tidy(called)


def _unseat(table: Table, person: int) -> None:
    table.check_seated(person)
    if table.gms == [person]:
        raise RuleError("A campaign needs a GM. Name another with /campaign gm first.")
    (table.gms if person in table.gms else table.players).remove(person)
    table.away = [each for each in table.away if each != person]
    table.calls = [call for call in table.calls if call.person != person]


def decisions(table: Table) -> Iterator[Decision]:
    for person in table.asking:
        answers: list[Option[Action[Table]]] = [
            Option(Invite(person=person, called=table.name_of(person)), "Give a seat"),
            Option(Decline(person=person), "Decline"),
        ]
        yield Decision(
            f"join {person}",
            f"Seat {table.called(person)}?",
            table.gms,
            partial(choose, f"{table.called(person)} asks for a seat.", answers),
            waits=f"{table.called(person)} asks for a seat",
            audience=GMS,
            layout=Layout(inline=True),
        )
