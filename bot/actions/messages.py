"""From an action's events to who is told what, and where."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.actions.applying import Outcome
from bot.actions.tallies import tally_section
from bot.campaigns import Campaign
from bot.memory.scenes import scene_in
from bot.ui.buttons import buttons, event_buttons, turn_button
from bot.ui.events import tell
from bot.ui.pages import pages, speech_pages
from bot.ui.post import Post
from bot.ui.text import bold, escape, moment
from db.history import HistoryRow
from db.outbox import OutboxRow
from db.tables import Status
from rules.core.actions import Play
from rules.core.channels import Scene
from rules.core.decisions import Decision
from rules.core.events import RECEIPT, Event, Ping, Speech

MOST_OFFERED = 10  # the rest are behind Take my turn


@dataclass
class Messages:
    campaign: Campaign
    scene: Scene | None = None
    public: list[tuple[OutboxRow, Post]] = field(default_factory=list)
    private: list[tuple[OutboxRow, Post]] = field(default_factory=list)
    for_actor: Post | None = None
    """All that the person who acted learns in private."""
    in_reply: Sequence[OutboxRow] = ()
    """The DMs that say the same, and so are sent only if `for_actor` cannot be shown."""
    edits: Sequence[tuple[HistoryRow, Post]] = ()
    """Earlier messages, and what each is now to say."""

    @property
    def channel(self) -> int | None:
        """Where the table is told the result. Any post that came with it goes before it."""
        return self.public[-1][0].channel_id if self.public else None

    @property
    def rows(self) -> list[OutboxRow]:
        rows = [row for row, _ in self.public + self.private]
        for old, _ in self.edits:
            edit = Post(edits=(old.version, old.number), fleeting=True).stored()
            key = self.campaign.id, self.campaign.version, len(rows)
            rows.append(OutboxRow(*key, old.channel_id, old.person_id, None, "owed", edit))
        return rows

    def add(
        self,
        posts: Sequence[Post],
        *,
        channel: int | None = None,
        person: int | None = None,
        status: Status = "owed",
        message: int | None = None,
    ) -> None:
        for page in posts:
            page.scene = self.scene if channel else None
            number, text = len(self.public) + len(self.private), page.stored()
            row = OutboxRow(self.campaign.id, self.campaign.version, number, channel, person, message, status, text)
            (self.private if person else self.public).append((row, page))

    def ping_by_dm(self, person: int, channel: int | None, news: str = "") -> None:
        """`news` is what they are told if nothing waits for them."""
        campaign, table = self.campaign, self.campaign.table
        theirs = (each for each in campaign.prompts if each.audience.table and person in each.waits_on(table))
        mine = "; ".join(each.waits for each in theirs if each.waits)
        text = f"Waiting for you: {escape(mine)}" if mine else news or "There is news for you."
        ping = Post(
            text=f"{bold(table.name)}, in <#{channel}>\n{text}", buttons=[turn_button(campaign.id)], fleeting=True
        )
        self.add(pages(ping), person=person)

    def ping_by_dm_instead(self, people: Sequence[int]) -> None:
        """For people who cannot read the result, so the DM repeats none of it."""
        for person in people:
            for n, (row, post) in enumerate(self.public):
                if person in post.pings:
                    post.pings = [each for each in post.pings if each != person]
                    self.public[n] = row._replace(post=post.stored()), post
            self.ping_by_dm(person, self.channel)


def address(outcome: Outcome, here: int | None = None, edits: Sequence[tuple[HistoryRow, Post]] = ()) -> Messages:
    """`here` is where a result that belongs to no scene is told. Whoever took the action needs no ping."""
    play, before, after, present = outcome.play, outcome.before, outcome.after, outcome.person
    if outcome.planned.on_behalf and present:
        play.say_done_for(play.actor, by_gm=present)
    known = {decision.key for decision in before.prompts}
    new = [decision for decision in after.prompts if decision.key not in known]
    messages = Messages(after, scene_in(play.place or play.channel or after.table.home, before, after), edits=edits)
    public = [event for audience, event in play.events if audience.table]
    for speech in (event for event in public if isinstance(event, Speech)):
        status: Status = "sent" if speech.posted and not speech.repost else "owed"
        messages.add(speech_pages(speech), channel=speech.channel, status=status, message=speech.posted)
    if events := [event for event in public if not isinstance(event, Speech)]:
        _tell_the_table(messages, play, events, [each for each in new if each.audience.table], here, present)
    if len(public) < len(play.events):
        _tell_in_private(messages, play, [each for each in new if not each.audience.table], present)
    return messages


def _tell_the_table(
    messages: Messages, play: Play, events: list[Event], new: list[Decision], here: int | None, present: int | None
) -> None:
    campaign, table, post = messages.campaign, messages.campaign.table, tell(events)
    place = play.place or play.channel or table.home
    channel = table.story(place) if post.thread or play.in_story else here or table.mechanics or place
    post.thread = post.thread if table.settings.threads else ""
    new = [each for each in new if not campaign.is_played_at_once(each)]
    offered = [each for each in new if each.layout.offered][:MOST_OFFERED]
    # A ballot changes the count on the vote's own message. Where there is none within reach, this result becomes it.
    counted = play.tallied and bool(messages.edits)
    if play.tallied and not counted:
        offered += [each for each in campaign.prompts if each.tally and each.audience.table and each not in offered]
    post.sections += [tally_section(each) for each in offered if each.tally]
    post.buttons = buttons(campaign.id, offered)
    post.buttons += event_buttons(campaign.id, events, place)
    awaited = [each for each in new if each.waits]
    urgent = any(isinstance(event, Ping) and event.even_away for event in events)
    called = [each for each in post.pings if each in (table.people if urgent else table.present)]
    called += [person for decision in awaited for person in decision.waits_on(table)]
    called_now = [each for each in dict.fromkeys(called) if each != present]
    post.pings = [person for person in called_now if person not in table.pinged_by_dm]
    if due := min(filter(None, map(campaign.deadline, awaited)), default=None):
        post.text += f"\nDue {moment(due)}."
    messages.add(pages(post), channel=channel, status="sent" if counted else "owed")
    if counted:
        messages.for_actor = Post(text="Your vote is counted.")
    for person in (each for each in called_now if each in table.pinged_by_dm):
        messages.ping_by_dm(person, channel, post.title)


def _tell_in_private(messages: Messages, play: Play, new: list[Decision], present: int | None) -> None:
    campaign, table = messages.campaign, messages.campaign.table
    named = {person for audience, _ in play.events for person in audience.players}
    reader = present or play.actor
    for person in sorted({reader, *named, *table.gms}):
        viewer = table.viewer(person)
        theirs = [
            (audience, event)
            for audience, event in play.events
            if not audience.table and (audience.includes(viewer) or (audience == RECEIPT and person == reader))
        ]
        if not theirs:
            continue
        offered = buttons(
            campaign.id, (each for each in new if each.layout.offered and person in each.who), inline=True
        )
        offered += event_buttons(campaign.id, [event for _, event in theirs], play.place or table.home)
        private = {"tone": "secret", "footer": f"Private · {table.name}", "buttons": offered, "pings": []}
        if person == reader and play.by_dm:
            messages.for_actor = tell([event for audience, event in theirs if audience == RECEIPT])
        elif person == reader:
            messages.for_actor = tell([event for _, event in theirs]).model_copy(update=private)
        if kept := [event for audience, event in theirs if audience != RECEIPT]:
            # A GM needs no DM about what they have just done themselves.
            status: Status = "sent" if person == present and person not in named else "owed"
            for page in (told := pages(tell(kept).model_copy(update=private))):
                page.for_gms = all(audience.gms for audience, _ in theirs if audience != RECEIPT)
            messages.add(told, person=person, status=status)
            if person == reader and status == "owed" and not play.by_dm:
                messages.in_reply = [row for row, _ in messages.private[-len(told) :]]
