"""/challenge: tests of every shape, and rolling whatever is open."""

from discord import app_commands

from bot.client import Interaction
from bot.ui.options import Named, options
from bot.ui.post import Post
from bot.ui.text import escape
from bot.visit import Visit, act
from cogs.challenges.names import CONDITIONS, PROSE, TASK, WAY, WHO, character, machine, skill
from rules.challenges import surroundings
from rules.challenges.catalogue import PROJECTS, SITUATIONS, Quality, Stat
from rules.challenges.game import RULES
from rules.challenges.rolling import Close, QuickTest, Roll
from rules.challenges.tasks.computers import Decrypt, Hack
from rules.challenges.tasks.engineering import Project
from rules.challenges.tasks.skills import SPACE_COMBAT_TALLY, Extended, Opposed, PlainTest, Sneak
from rules.core.names import split

group = app_commands.Group(name="challenge", description="Tests, hazards and long tasks")

_TN, _STAT, _SKILL = "Target number", "Which stat", skill("Which skill")
_SWAY = {"boons": "How many boons", "banes": "How many banes"}
_EDGE = "Spend an Edge for a boon"
_TITLE = "What to call it"
_INTERVAL = "Time for each test, as in 1 day"
_RATING = "Their stat plus skill, with no sheet"


@group.command(name="test", description="Make a test now")
@options(tn=_TN, skill=_SKILL, stat=_STAT, edge=_EDGE, who=WHO, text=PROSE, **_SWAY)
async def roll_now(
    interaction: Interaction,
    tn: int,
    skill: str | None = None,
    stat: Stat | None = None,
    boons: int = 0,
    banes: int = 0,
    edge: bool = False,
    who: str | None = None,
    text: str = "",
) -> None:
    quick = QuickTest(character=who, tn=tn, skill=skill, stat=stat, boons=boons, banes=banes, edge=edge, text=text)
    await act(interaction, quick)


@group.command(description="Call for a test: plain, persuasion, research, a clue…")
@options(
    who=WHO,
    tn=_TN,
    situation=Named("Fills in the stat and skill", lambda _: SITUATIONS),
    conditions=CONDITIONS,
    skill=_SKILL,
    stat=_STAT,
    clue="GM, in secret: found even on a failure",
    complication="GM, in secret: comes of a failure",
    **_SWAY,
)
async def call(
    interaction: Interaction,
    who: str | None = None,
    tn: int | None = None,
    situation: str | None = None,
    conditions: str = "",
    skill: str | None = None,
    stat: Stat | None = None,
    boons: int = 0,
    banes: int = 0,
    clue: str = "",
    complication: str = "",
) -> None:
    called = PlainTest(
        character=who,
        tn=tn,
        situation=situation,
        conditions=split(conditions),
        skill=skill,
        stat=stat,
        boons=boons,
        banes=banes,
        clue=clue.strip(),
        complication=complication.strip(),
    )
    await act(interaction, called)


@group.command(description="Make the next test of an open challenge")
@options(challenge=TASK, way=WAY, edge=_EDGE, who=WHO, text=PROSE, **_SWAY)
async def roll(
    interaction: Interaction,
    challenge: str | None = None,
    edge: bool = False,
    boons: int = 0,
    banes: int = 0,
    way: str | None = None,
    who: str | None = None,
    text: str = "",
) -> None:
    await act(interaction, Roll(task=challenge, character=who, way=way, edge=edge, boons=boons, banes=banes, text=text))


@group.command(description="Close a challenge: give up, find relief, or skip quality control")
@options(challenge=TASK)
async def end(interaction: Interaction, challenge: str | None = None) -> None:
    await act(interaction, Close(task=challenge))


@group.command(description="Open an opposed test")
@options(
    skill=_SKILL,
    stat=_STAT,
    against=character("The defender"),
    rating=_RATING,
    their_skill=skill("If theirs differs"),
    their_stat="If theirs differs",
    who=WHO,
)
async def oppose(
    interaction: Interaction,
    skill: str | None = None,
    stat: Stat | None = None,
    against: str | None = None,
    rating: int | None = None,
    their_skill: str | None = None,
    their_stat: Stat | None = None,
    who: str | None = None,
) -> None:
    theirs = {"defender": against, "rating": rating, "their_skill": their_skill, "their_stat": their_stat}
    await act(interaction, Opposed(character=who, skill=skill, stat=stat, **theirs))


@group.command(description="Sneak past guards")
@options(
    active="They are on full alert",
    close="Within 5 meters",
    guard=character("A guard with a sheet"),
    rating=_RATING,
    group=character("Who else follows", several=True),
    who=WHO,
    **_SWAY,
)
async def sneak(
    interaction: Interaction,
    active: bool = False,
    close: bool = False,
    guard: str | None = None,
    rating: int | None = None,
    group: str = "",
    boons: int = 0,
    banes: int = 0,
    who: str | None = None,
) -> None:
    sneaking = Sneak(
        character=who,
        active=active,
        close_by=close,
        defender=guard,
        rating=rating,
        group=split(group),
        boons=boons,
        banes=banes,
    )
    await act(interaction, sneaking)


@group.command(description="Open an extended action")
@options(
    title=_TITLE,
    tn=_TN,
    tally="The Margins to gather",
    skill=_SKILL,
    stat=_STAT,
    interval=_INTERVAL,
    tries="The most tests allowed",
    who=WHO,
)
async def extended(
    interaction: Interaction,
    title: str,
    tn: int,
    tally: int,
    skill: str | None = None,
    stat: Stat | None = None,
    interval: str | None = None,
    tries: int | None = None,
    who: str | None = None,
) -> None:
    opened = Extended(
        character=who, title=title, tn=tn, goal=tally, skill=skill, stat=stat, interval=interval, tries=tries
    )
    await act(interaction, opened)


@group.command(description="Open a spacecraft fight, in which each failure is a direct hit")
@options(tn="The opposition's strength", tally=f"{SPACE_COMBAT_TALLY} if not given", who=WHO)
async def dogfight(interaction: Interaction, tn: int, tally: int = SPACE_COMBAT_TALLY, who: str | None = None) -> None:
    piloting = SITUATIONS["Spacecraft"].skill
    await act(
        interaction, Extended(character=who, title="Dogfight", tn=tn, goal=tally, skill=piloting, setback="direct hit")
    )


@group.command(description="Open an engineering project")
@options(
    project=Named("A suggested one, or your own title", lambda _: PROJECTS),
    tn=_TN,
    interval=_INTERVAL,
    concept=skill("The first step's skill"),
    prototype=skill("The second step's skill"),
    concept_stat=_STAT,
    prototype_stat=_STAT,
    price="Of a similar item; half is the cost",
    offset="Percent covered by parts in hand, up to 75",
    buy="False to go without the rest, for banes",
    who=WHO,
)
async def engineer(
    interaction: Interaction,
    project: str,
    tn: int | None = None,
    interval: str | None = None,
    concept: str | None = None,
    prototype: str | None = None,
    concept_stat: Stat | None = None,
    prototype_stat: Stat | None = None,
    price: int | None = None,
    offset: int = 0,
    buy: bool = True,
    who: str | None = None,
) -> None:
    opened = Project(
        character=who,
        title=project,
        tn=tn,
        interval=interval,
        concept=concept,
        prototype=prototype,
        concept_stat=concept_stat,
        prototype_stat=prototype_stat,
        price=price,
        offset=offset,
        buy=buy,
    )
    await act(interaction, opened)


@group.command(description="Break encryption by brute force")
@options(quality="The encryption's quality", computer="Your Computer rating", exploits="How many you have", who=WHO)
async def decrypt(
    interaction: Interaction, quality: Quality, computer: int, exploits: int = 0, who: str | None = None
) -> None:
    await act(interaction, Decrypt(character=who, quality=quality, computer=computer, exploits=exploits))


@group.command(description="Begin to hack a machine")
@options(
    machine=machine("Which machine"),
    root="Try for root access",
    chain=machine("Hacked machines to go through, nearest first", several=True),
    physical="You can touch its network",
    who=WHO,
)
async def hack(
    interaction: Interaction,
    machine: str,
    root: bool = False,
    chain: str = "",
    physical: bool = False,
    who: str | None = None,
) -> None:
    opened = Hack(
        character=who, machine=machine, goal="root" if root else "user", chain=split(chain), physical=physical
    )
    await act(interaction, opened)


async def _answer(interaction: Interaction, text: str) -> None:
    visit = await Visit.of(interaction)
    visit.view(RULES)  # refuses if the toolkit is off
    await visit.show(Post(text=escape(text)))


@group.command(description="See how many programs a computer can run")
@options(computer="Its rating", software="The program's rating")
async def computing(interaction: Interaction, computer: int, software: int) -> None:
    await _answer(interaction, surroundings.programs(computer, software))


@group.command(description="See what water leaves of a ranged attack")
@options(damage="In the open", meters="Of water")
async def underwater(interaction: Interaction, damage: int, meters: int) -> None:
    await _answer(interaction, surroundings.underwater(damage, meters))


@group.command(description="GM: set the gravity for everyone")
@options(g="As in 0.38")
async def gravity(interaction: Interaction, g: str) -> None:
    await act(interaction, surroundings.SetGravity(g=g.lower().removesuffix("g").strip()))
