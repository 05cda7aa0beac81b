"""A campaign's boards, with whom each is waiting on and the buttons to get on with it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bot.campaigns import Campaign
from bot.ui.buttons import buttons, turn_button
from bot.ui.pages import pages
from bot.ui.post import Post, Section
from bot.ui.text import escape, mention
from rules.core.decisions import Decision
from rules.core.events import ANYONE

MOST_OFFERED = 9  # the rest are behind Take my turn


class Page(NamedTuple):
    key: str
    channel: int
    post: Post
    summary: str
    """What it shrinks to."""


def waiting_lines(decisions: Iterable[Decision]) -> str:
    return "\n".join(f"{' or '.join(map(mention, d.who))}: {escape(d.waits)}" for d in decisions if d.waits)


def board_pages(campaign: Campaign) -> Iterator[Page]:
    for game in campaign.games.values():
        for board in game.boards(campaign.view(game.rules, ANYONE)):
            decisions = [each for each in campaign.decisions if each.board == board.id and each.audience.table]
            offered = [each for each in decisions if each.offered][:MOST_OFFERED]
            post = board.post
            post.buttons = [turn_button(campaign.id), *buttons(campaign.id, offered)]
            if waiting := waiting_lines(decisions):
                post.sections.append(Section("Waiting on", waiting))
            channel = campaign.table.mechanics or board.channel
            for n, page in enumerate(pages(post)):
                yield Page(f"{board.id} {board.edition} {channel} {n}", channel, page, f"-# {post.title}")
