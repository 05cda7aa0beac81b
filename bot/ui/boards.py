"""A campaign's boards, with whom each is waiting on and the buttons to get on with it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bot.campaigns import Campaign
from bot.ui.buttons import buttons, turn_button
from bot.ui.pages import pages
from bot.ui.post import Post, Section
from bot.ui.text import bold, escape
from rules.core.decisions import Decision
from rules.core.events import ANYONE
from rules.core.names import join
from rules.core.table import Table

MOST_OFFERED = 9  # the rest are behind Take my turn


class Page(NamedTuple):
    key: str
    channel: int
    post: Post
    summary: str
    """What it shrinks to."""
    pinned: bool


def waiting_lines(table: Table, decisions: Iterable[Decision]) -> str:
    awaited = (each for each in decisions if each.waits)
    return "\n".join(f"{bold(join(map(table.called, dict.fromkeys(d.who)), 'or'))}: {escape(d.waits)}" for d in awaited)


def board_pages(campaign: Campaign) -> Iterator[Page]:
    for game in campaign.games.values():
        for board in game.boards(campaign.view(game.rules, ANYONE)):
            decisions = [each for each in campaign.decisions if each.board == board.id and each.audience.table]
            offered = [each for each in decisions if each.offered][:MOST_OFFERED]
            post = board.post
            post.buttons = [turn_button(campaign.id), *buttons(campaign.id, offered)]
            if waiting := waiting_lines(campaign.table, decisions):
                post.sections.append(Section("Waiting on", waiting))
            channel = campaign.table.mechanics or board.channel or campaign.table.home
            for n, page in enumerate(pages(post)):
                key = f"{game.rules.key} {board.id} {board.edition} {channel} {n}"
                yield Page(key, channel, page, f"-# {post.title}", board.pinned and not n)
