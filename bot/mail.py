"""From an action's events to who is told what, and where."""

from dataclasses import dataclass, field

from bot.campaigns import Campaign
from bot.ui.buttons import buttons
from bot.ui.events import tell
from bot.ui.pages import pages
from bot.ui.post import Post
from db.outbox import Letter
from db.tables import Status
from rules.core.actions import Play
from rules.core.decisions import Decision
from rules.core.events import RECEIPT, Event

MOST_OFFERED = 10  # the rest are behind Take my turn


@dataclass
class Mail:
    campaign: Campaign
    public: list[tuple[Letter, Post]] = field(default_factory=list)
    private: list[tuple[Letter, Post]] = field(default_factory=list)
    for_actor: Post | None = None
    """All that the person who acted learns in private."""

    @property
    def letters(self) -> list[Letter]:
        return [letter for letter, _ in self.public + self.private]

    def add(
        self, post: Post, *, channel: int | None = None, person: int | None = None, status: Status = "owed"
    ) -> None:
        for page in pages(post):
            number, text = len(self.public) + len(self.private), page.model_dump_json(exclude_defaults=True)
            letter = Letter(self.campaign.id, self.campaign.version, number, channel, person, status, text)
            (self.private if person else self.public).append((letter, page))


def address(play: Play, before: Campaign, after: Campaign, *, here: int | None) -> Mail:
    """`here` is where a result that belongs to no scene is told, if not where results usually go."""
    known = {decision.key for decision in before.decisions}
    new = [decision for decision in after.decisions if decision.key not in known]
    mail = Mail(after)
    if events := [event for audience, event in play.events if audience.table]:
        _tell_the_table(mail, play, events, [each for each in new if each.audience.table], here)
    if len(events) < len(play.events):
        _tell_in_private(mail, play, [each for each in new if not each.audience.table])
    return mail


def _tell_the_table(mail: Mail, play: Play, events: list[Event], new: list[Decision], here: int | None) -> None:
    table, post = mail.campaign.table, tell(events)
    awaited = [person for decision in new if decision.waits for person in decision.who]
    post.pings = [each for each in dict.fromkeys(post.pings + awaited) if each != play.actor and each in table.present]
    post.buttons = buttons(mail.campaign.id, [decision for decision in new if decision.offered][:MOST_OFFERED])
    stage = play.place or play.channel or table.home
    if post.thread:
        channel = table.home if stage == table.mechanics else stage
        post.thread = post.thread if table.settings.threads else ""
    else:
        channel = here or table.mechanics or stage
    mail.add(post, channel=channel)


def _tell_in_private(mail: Mail, play: Play, new: list[Decision]) -> None:
    table = mail.campaign.table
    named = {person for audience, _ in play.events for person in audience.players}
    for person in sorted({play.actor, *named, *table.gms}):
        viewer = table.viewer(person)
        theirs = [
            (audience, event)
            for audience, event in play.events
            if not audience.table and (audience.includes(viewer) or (audience == RECEIPT and person == play.actor))
        ]
        if not theirs:
            continue
        offered = buttons(mail.campaign.id, (each for each in new if each.offered and person in each.who), inline=True)
        private = {"tone": "secret", "footer": f"Private · {table.name}", "buttons": offered}
        if person == play.actor:
            mail.for_actor = tell([event for _, event in theirs]).model_copy(update=private)
        if kept := [event for audience, event in theirs if audience != RECEIPT]:
            # A GM needs no DM about what they have just done themselves.
            status: Status = "sent" if person == play.actor and person not in named else "owed"
            mail.add(tell(kept).model_copy(update=private), person=person, status=status)
