"""Private words between a player and the GMs."""

from collections.abc import Iterator
from functools import partial

from rules.core.actions import Play, require
from rules.core.decisions import Box, Decision, Layout, Option, Steps, ask, fill
from rules.core.errors import RuleError
from rules.core.events import GMS, RECEIPT, only
from rules.core.names import Prose
from rules.core.table import Table, Whispered
from rules.table.seats import TableAction

MOST_UNANSWERED = 10
INBOX = "inbox"


class Whisper(TableAction):
    """To the GMs, or from one to a player."""

    text: Prose
    to: int | None = None
    origin: int | None = None
    """The DM that it was typed in, so that it is not sent twice."""

    def apply(self, table: Table, play: Play) -> None:
        if not self.text:
            raise RuleError("There is nothing to whisper.")
        if self.to:
            require("gm", table, play.actor)
            table.check_seated(self.to)
            _from_a_gm(table, self.to, "whispers to", self.text, play)
            return
        mine = [each.id for each in table.whispers if each.person == play.actor]
        if self.origin in mine:
            raise RuleError("The GMs have that one already.")
        if len(mine) >= MOST_UNANSWERED:
            raise RuleError(f"The GMs have yet to answer your last {MOST_UNANSWERED} whispers.")
        table.whispers.append(Whispered(id=self.origin or play.id, person=play.actor, text=self.text))
        to = only(play.actor, gms=True)
        play.headline(f"{table.called(play.actor)} whispers to the GMs", to=to)
        play.quote(self.text, to)


class AnswerWhisper(TableAction):
    seat = "gm"

    whisper: int
    text: Prose = ""

    def apply(self, table: Table, play: Play) -> None:
        whisper = next(each for each in table.whispers if each.id == self.whisper)
        table.whispers.remove(whisper)
        if self.text:
            _from_a_gm(table, whisper.person, "replies to", self.text, play)
        else:
            play.note(f"{table.called(whisper.person)}'s whisper is marked as read.", to=RECEIPT)


def _from_a_gm(table: Table, person: int, verb: str, text: str, play: Play) -> None:
    to = only(person, gms=True)
    play.headline(f"{table.called(play.actor)} {verb} {table.called(person)}", to=to)
    play.quote(text, to)


def decisions(table: Table) -> Iterator[Decision]:
    for whisper in table.whispers:
        name = table.called(whisper.person)
        yield Decision(
            f"whisper {whisper.id}",
            f"Reply to {name}",
            table.gms,
            partial(_answer, name, whisper),
            waits=f"a whisper from {name}",
            audience=GMS,
            layout=Layout(inline=True, topic=INBOX),
        )


def _answer(name: str, whisper: Whispered) -> Steps:
    reply = yield from ask(f"{name} whispers:\n{whisper.text}", [Option(True, "Reply"), Option(False, "Mark as read")])
    written = (yield from fill(f"Reply to {name}", Box("text", "Your reply"))) if reply else {}
    return AnswerWhisper(whisper=whisper.id, **written)
