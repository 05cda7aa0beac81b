"""Deadlines, pauses, absence and reminders."""

from typing import Annotated, Literal, NamedTuple

from rules.core.actions import Play, require
from rules.core.errors import RuleError
from rules.core.events import RECEIPT, Absence, Moment, Ping, Reminder, only
from rules.core.inputs import Input
from rules.core.names import join
from rules.core.table import Table
from rules.core.time import DAY, HOUR, in_words
from rules.table.seats import TableAction

SHORTEST_DEADLINE = HOUR
LONGEST_DEADLINE = 30 * DAY


class SetDeadline(TableAction):
    seat = "gm"

    seconds: int | None

    def apply(self, table: Table, play: Play) -> None:
        if self.seconds is not None and not SHORTEST_DEADLINE <= self.seconds <= LONGEST_DEADLINE:
            raise RuleError(
                f"A deadline is from {in_words(SHORTEST_DEADLINE)} to {in_words(LONGEST_DEADLINE)}, or off."
            )
        table.deadline = self.seconds
        play.announce()
        if self.seconds is None:
            play.headline("Deadlines are off")
            return
        play.headline(f"Each turn now has {in_words(self.seconds)}")
        play.note("After that I play something safe for you, or what you tell /autopilot. You get a reminder first.")


class Pause(TableAction):
    seat = "gm"

    def apply(self, table: Table, play: Play) -> None:
        if table.paused:
            raise RuleError(f"{table.name} is paused already.")
        table.paused = "break"
        play.announce()
        play.headline(f"{table.name} is paused", "mixed")
        play.note("There are no deadlines or reminders until a GM uses /campaign resume.")


class Resume(TableAction):
    seat = "gm"

    def apply(self, table: Table, play: Play) -> None:
        table.paused = None
        play.announce()
        play.headline(f"{table.name} goes on", "good")
        if table.deadline:
            play.note("Deadlines count from now.")
        play.tell(Reminder())


class FallIdle(TableAction):
    def apply(self, table: Table, play: Play) -> None:
        play.headline(f"{table.name} has paused itself", "mixed")
        play.note("Nobody has posted or acted for a while. It goes on as soon as somebody does.")
        play.tell(Reminder())


class SetAway(TableAction):
    person: int
    away: bool

    def apply(self, table: Table, play: Play) -> None:
        if self.person != play.actor:
            require("gm", table, play.actor)
        table.check_seated(self.person)
        name = table.called(self.person)
        if self.away == (self.person in table.away):
            raise RuleError(f"{name} is away already." if self.away else f"{name} is not away.")
        if self.away:
            table.away.append(self.person)
            play.headline(f"{name} is away")
            play.note(_while_away(table, self.person))
        else:
            table.away.remove(self.person)
            play.headline(f"{name} is back", "good")
            play.note("/catchup tells what they missed.")


def _while_away(table: Table, person: int) -> str:
    if set(table.gms).isdisjoint(table.present):
        turns = "" if person in table.gms else "Their turns are played safely, or by their /autopilot. "
        return f"{turns}No GM is here, so play stops wherever it needs one, and I still ping them for that."
    if person in table.gms:
        return "Whatever needs a GM goes to the others."
    return "Their turns are played safely, or by their /autopilot. What has no safe answer goes to a GM."


class SetPings(TableAction):
    where: Annotated[Literal["channel", "dm"], Input("In the channel, or by DM")]

    def apply(self, table: Table, play: Play) -> None:
        by_dm = self.where == "dm"
        table.pinged_by_dm = [each for each in table.pinged_by_dm if each != play.actor]
        if by_dm:
            table.pinged_by_dm.append(play.actor)
        play.note(f"In {table.name} I will ping you {'by DM' if by_dm else 'in the channel'}.", to=RECEIPT)


class Overdue(NamedTuple):
    people: list[int]
    waits: str
    deadline: int | None
    public: bool


class Remind(TableAction):
    heading: str
    overdue: list[Overdue]
    place: int | None

    def apply(self, table: Table, play: Play) -> None:
        play.place = self.place
        if public := [each for each in self.overdue if each.public]:
            play.headline(self.heading, "mixed")
            for each in public:
                play.note(f"{join(map(table.called, each.people), 'or')}: {each.waits}", *_due(each))
                play.tell(Ping(tuple(each.people), even_away=True))
            play.tell(Reminder())
        for each in self.overdue:
            if not each.public:
                to = only(*each.people, gms=False)
                play.note(f"{self.heading}: {each.waits}", *_due(each), to=to)
                play.tell(Reminder(), to)


def _due(overdue: Overdue) -> list[str | Moment]:
    return [" (due ", Moment(overdue.deadline), ")"] if overdue.deadline else []


def offer_away(person: int, play: Play) -> None:
    play.note(f"{play.table.called(person)} has missed two turns running. If they are away, nothing need wait.")
    play.tell(Absence(person))
    play.tell(Ping((person, *play.table.gms)))
