"""Which channels belong to a campaign, and what each is for."""

from rules.core.actions import Play
from rules.core.errors import RuleError
from rules.core.events import Channel
from rules.core.table import Role, Table
from rules.table.seats import TableAction

MOST_CHANNELS = 25

_PURPOSE: dict[Role, str] = {
    "story": "is for the story.",
    "mechanics": "is for mechanics: results and boards go there.",
    "out-of-character": "is for talk out of character. Commands work there too.",
}


class SetChannel(TableAction):
    seat = "gm"

    channel: int
    role: Role | None
    holds_posts: bool
    """A forum or a category holds only other channels."""

    def apply(self, table: Table, play: Play) -> None:
        if self.channel == table.home and self.role != "story":
            raise RuleError("The campaign's first channel is always a story channel.")
        if self.role is None:
            if table.channels.pop(self.channel, None) is None:
                raise RuleError("That channel has no role in this campaign.")
            play.note(Channel(self.channel), f" is no longer part of {table.name}.")
            return
        if self.role == "mechanics" and not self.holds_posts:
            raise RuleError("Results need one place to go. Choose a text channel or a thread for mechanics.")
        if self.channel not in table.channels and len(table.channels) >= MOST_CHANNELS:
            raise RuleError(f"A campaign has {MOST_CHANNELS} channels at most. Give a category a role instead.")
        if self.role == "mechanics" and (old := table.mechanics) and old != self.channel:
            table.channels[old] = "out-of-character"
            play.note(Channel(old), " ", _PURPOSE["out-of-character"])
        table.channels[self.channel] = self.role
        play.note(Channel(self.channel), " ", _PURPOSE[self.role])
