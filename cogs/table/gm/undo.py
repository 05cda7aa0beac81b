"""/gm undo: choosing a recent action, showing what would go with it, and taking it back."""

from contextlib import suppress
from dataclasses import dataclass

from bot.actions.applying import PlannedAction
from bot.campaigns import Campaign
from bot.interactions.context import CommandContext
from bot.interactions.handlers import route
from bot.ui.buttons import Address
from bot.ui.controls import Menu
from bot.ui.events import line
from bot.ui.forms import selected
from bot.ui.post import Post, Section, non_empty_sections, post_of
from bot.ui.text import bold, escape, moment
from bot.undo.replaying import Step
from bot.undo.timeline import Outcome
from bot.undo.undoing import Recent, gist, mark_of
from db.history import HistoryRow
from rules.core.errors import RuleError
from rules.core.forms import MENU_OPTIONS
from rules.core.names import count, in_lower_words

UNDO = "undo"
CHOOSE = "undo-which"


class StaleError(RuleError):
    """What the GM agreed to is no longer what would happen."""


@dataclass(frozen=True)
class _Preview:
    """Recent actions as one GM may know them."""

    ctx: CommandContext
    recent: Recent
    readable: set[HistoryRow]

    @classmethod
    async def of(cls, ctx: CommandContext) -> "_Preview":
        recent = await Recent.of(ctx.bot.db, ctx.campaign)
        rows = (row for rows in recent.messages.values() for row in rows)
        return cls(ctx, recent, set(await ctx.access.readable(ctx.viewer.id, rows)))

    def seen(self, step: Step) -> list[HistoryRow]:
        rows = (self.recent.result(step, person) for person in (None, self.ctx.viewer.id))
        return [row for row in rows if row and row in self.readable]

    def is_known(self, step: Step) -> bool:
        """Whether a GM may know that it happened."""
        if self.seen(step) or self.recent.result(step) or step.is_undo:
            return True
        gms = step.circumstances.gms if step.circumstances else self.ctx.table.gms
        return step.entry.actor_id in gms and all(post_of(row).for_gms for row in self.recent.results(step))

    def name(self, step: Step) -> str:
        if step.is_undo:
            chosen = [each for each in self.recent.steps if each.version in step.took_back[:1]]
            return f"The undo of: {self.name(chosen[0])}" if chosen else "An undo"
        if seen := self.seen(step):
            return gist(step, seen[0])
        if self.recent.result(step):
            return "Something done in a channel that you cannot read"
        if self.is_known(step):
            return f"A GM's own preparation: {in_lower_words(step.entry.action)}"
        return "Something done in private, which the GMs were not told of"

    def choices(self) -> list[Step]:
        """What players did in private is no GM's business, not even that it happened."""
        return [step for step in self.recent.undoable if self.is_known(step)]

    def default(self) -> Step:
        """The last action in this scene, or failing that anywhere. An undo is undone only by choice."""
        if damaged := next((step for step in self.recent.undoable if self._is_damaged(step.entry.document)), None):
            return damaged
        if not (choices := self.choices()):
            raise RuleError("There is nothing to undo. I keep only the most recent actions of play.")
        table, here = self.ctx.table, self.ctx.channel

        def is_here(step: Step) -> bool:
            return here in (None, table.mechanics) or table.story(self.recent.place(step)) == here

        return max(choices, key=lambda step: (step.is_play, is_here(step), step.version))

    def _is_damaged(self, key: str) -> bool:
        with suppress(RuleError):
            self.ctx.campaign.state(self.ctx.campaign.game(key).rules)
            return False
        return True

    def post(self, step: Step) -> Post:
        posts = map(post_of, self.seen(step))
        told = "\n\n".join(f"**{post.title}**\n{post.text}" if post.title else post.text for post in posts)
        place = self.recent.place(step)
        where = f" in <#{place}>" if told and place and place != self.ctx.channel else ""
        text = f"Done {moment(step.entry.at)}{where}:\n\n{told or escape(self.name(step)) + '.'}"
        post = Post(title="Undo this?", text=text, menus=self._menus(step))
        try:
            outcome = self.recent.without(step)
        except RuleError as error:
            post.sections = [Section("It cannot be undone", escape(str(error)))]
            return post
        post.sections = non_empty_sections(self._consequences(outcome))
        going = sum(each.is_play for each in outcome.taken_back if each != step)
        label = "Undo the undo" if step.is_undo else "Undo"
        if going:
            label += f", and {going} more"
        post.buttons = [self.ctx.button(label, UNDO, f"{mark_of([step])}:{_agreed(outcome)}", "primary")]
        return post

    def _consequences(self, outcome: Outcome) -> dict[str, str]:
        def listed(steps: list[Step]) -> str:
            return "\n".join(f"• {escape(self.name(each))}{why(each)}" for each in steps if each.is_play)

        def why(step: Step) -> str:
            """The reason would say something of a secret."""
            return f": {outcome.lost[step].value}" if step in outcome.lost and self.seen(step) else ""

        chosen, *others = outcome.taken_back
        staying = sum(map(self.is_known, outcome.kept))
        numbers = self.recent.new_numbers(outcome) if self.seen(chosen) else []
        return {
            "These must go too": listed(others),
            "These come back": listed(outcome.brought_back),
            "These cannot come back": listed([each for each in outcome.lost if each not in others]),
            "What stays": f"{count(staying, 'later action')}, with the same dice." if staying else "",
            "Numbers that change": "\n".join(line(each) for to, each in numbers if to.includes(self.ctx.viewer)),
        }

    def _menus(self, shown: Step) -> list[Menu]:
        options = []
        others = [step for step in self.choices() if step != shown][:MENU_OPTIONS]
        for number, step in enumerate(others, start=1):
            actor = step.entry.actor_id
            by = f"By {self.ctx.table.called(actor)}" if actor and self.seen(step) else ""
            options.append((f"{number}. {self.name(step)}", mark_of([step]), by))
        address = str(Address(CHOOSE, self.ctx.campaign.id))
        return [Menu(address, options, hint="Choose another action, newest first…")] if options else []


async def offer(ctx: CommandContext) -> None:
    preview = await _Preview.of(ctx)
    await ctx.show(preview.post(preview.default()))


def _agreed(outcome: Outcome) -> str:
    return mark_of(outcome.taken_back + outcome.brought_back)


def _find(recent: Recent, chosen: str) -> Step:
    if step := next((each for each in recent.undoable if mark_of([each]) == chosen), None):
        return step
    raise RuleError("That has been undone already, or is now too far back. /gm undo shows what can be undone.")


async def _show(ctx: CommandContext, chosen: str, notice: str = "") -> None:
    preview = await _Preview.of(ctx)
    await ctx.show(preview.post(_find(preview.recent, chosen)).model_copy(update={"content": notice}))


@route(CHOOSE, seat="gm")
async def _chosen(ctx: CommandContext, _: str) -> None:
    await _show(ctx, selected(ctx.interaction)[0])


@route(UNDO, seat="gm")
async def _pressed(ctx: CommandContext, rest: str) -> None:
    chosen, _, agreed = rest.partition(":")

    async def plan(campaign: Campaign) -> PlannedAction:
        recent = await Recent.of(ctx.bot.db, campaign)
        outcome = recent.without(_find(recent, chosen))
        if _agreed(outcome) != agreed:
            raise StaleError
        return recent.plan(ctx.viewer.id, outcome)

    try:
        await ctx.decide(plan)
    except StaleError:
        notice = f"{bold('Nothing is undone yet.')} Play has moved on, so this is what would happen now."
        await _show(await CommandContext.to(ctx.interaction, ctx.campaign.id, "gm"), chosen, notice)
