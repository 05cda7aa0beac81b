"""/scene: setting scenes up and running them."""

from discord import app_commands

from bot.client import Interaction
from bot.ui.buttons import turn_button
from bot.ui.options import Named, options
from bot.visit import Visit, act
from cogs.sigmata.boards import board
from cogs.sigmata.names import CHARACTER, DRAFT, THREAT
from rules.core.names import split
from rules.sigmata import drafts, staging
from rules.sigmata.brink import AcceptOutcome, RuleOnFate
from rules.sigmata.combat import ThreatKind
from rules.sigmata.endings import EndScene
from rules.sigmata.game import RULES
from rules.sigmata.intrigue import MOST_HITS, Link
from rules.sigmata.rounds import NextRound
from rules.sigmata.scene import Ending

group = app_commands.Group(name="scene", description="Set up and run scenes")

Danger = app_commands.Range[int, 0, drafts.MOST_DANGER]
_PROSE = "What happens, in your own words"
_TITLE = "What it is called"


@group.command(description="GM: draft a fight")
@options(title=_TITLE)
async def combat(interaction: Interaction, title: str) -> None:
    await act(interaction, drafts.DraftCombat(title=title))


@group.command(description="GM: draft a break-in or an escape")
@options(title=_TITLE, alarm="Danger to everyone each round", navpoints="One to four, as in “Fence; Yard; Vault”")
async def evasion(interaction: Interaction, title: str, alarm: Danger, navpoints: str) -> None:
    await act(interaction, drafts.DraftEvasion(title=title, alarm=alarm, navpoints=split(navpoints)))


@group.command(description="GM: draft a negotiation or an inquiry")
@options(title=_TITLE, pressure="Danger to everyone each round")
async def intrigue(interaction: Interaction, title: str, pressure: Danger) -> None:
    await act(interaction, drafts.DraftIntrigue(title=title, pressure=pressure))


@group.command(description="GM: add threats to a fight")
@options(
    kind="What it is",
    name="What to call it",
    danger=f"Danger it adds each round; {staging.USUAL_DANGER} if not given",
    count="How many",
)
async def threat(
    interaction: Interaction,
    kind: ThreatKind,
    name: str | None = None,
    danger: Danger | None = None,
    count: app_commands.Range[int, 1, staging.MOST_THREATS] = 1,
) -> None:
    await act(interaction, staging.AddThreat(kind=kind, name=name, danger=danger, count=count))


@group.command(description="GM: add an agenda to an intrigue")
@options(title=_TITLE, hits="Hits to fulfil it", link="How it stands to the agenda before")
async def agenda(
    interaction: Interaction, title: str, hits: app_commands.Range[int, 1, MOST_HITS], link: Link | None = None
) -> None:
    await act(interaction, staging.AddAgenda(title=title, hits=hits, link=link))


@group.command(description="GM: choose whom a threat attacks from now on")
@options(threat=THREAT, at=Named("Whom it attacks", CHARACTER.source))
async def aim(interaction: Interaction, threat: str, at: str) -> None:
    await act(interaction, staging.Aim(threat=threat, at=at))


@group.command(description="GM: add a character to the scene, or bench one")
@options(character=CHARACTER, benched="True to bench, False to add; otherwise it switches")
async def cast(interaction: Interaction, character: str, benched: bool | None = None) -> None:
    await act(interaction, staging.SetCast(character=character, benched=benched))


@group.command(description="See the board in private. A GM sees drafts and aims too")
async def show(interaction: Interaction) -> None:
    visit = await Visit.of(interaction)
    view = visit.view(RULES)
    for scene in [*view.running, *view.drafts] or [view.running_scene(visit.channel)]:
        post = board(view, scene)
        post.buttons = [turn_button(visit.campaign.id)]
        await visit.show(post)


@group.command(description="GM: throw a draft away")
@options(title=DRAFT)
async def discard(interaction: Interaction, title: str | None = None) -> None:
    await act(interaction, drafts.Discard(title=title))


@group.command(description="GM: begin the draft here, and run the GM's phase of round 1")
@options(text=_PROSE, title=DRAFT)
async def start(interaction: Interaction, text: str = "", title: str | None = None) -> None:
    await act(interaction, drafts.Start(title=title, text=text))


@group.command(name="round", description="GM: run the GM's phase of the next round")
@options(text=_PROSE, skip="Go on without those who have yet to act")
async def round_(interaction: Interaction, text: str = "", skip: bool = False) -> None:
    await act(interaction, NextRound(skip=skip, text=text))


@group.command(description="Accept the outcome of ending a round at 10 danger or more")
@options(character=CHARACTER)
async def accept(interaction: Interaction, character: str | None = None) -> None:
    await act(interaction, AcceptOutcome(character=character))


@group.command(description="GM: say whether a character who went down is out of the campaign")
@options(lost="True if they are out", character=CHARACTER)
async def fate(interaction: Interaction, lost: bool, character: str | None = None) -> None:
    await act(interaction, RuleOnFate(character=character, lost=lost))


@group.command(description="GM: stop the scene now")
@options(outcome="How it ends; withdrawn if not given")
async def end(interaction: Interaction, outcome: Ending = "withdrawn") -> None:
    await act(interaction, EndScene(outcome=outcome))
