"""/challenge and /bond."""

from discord import app_commands

from bot.interactions.context import CommandContext
from bot.interactions.handlers import command
from bot.interactions.options import Named, options
from bot.interactions.slash import slash
from bot.ui.post import Post
from bot.ui.text import escape
from cogs.challenges.sheets import sheet_post
from rules.challenges.bonds import AddBond, CallBond, DropBond, NewChapter
from rules.challenges.computers.administrators_and_tracing import AddMachine, RemoveMachine, Respond
from rules.challenges.computers.computing import CountPrograms
from rules.challenges.computers.encryption import Decrypt
from rules.challenges.computers.hacking import Hack
from rules.challenges.dangers.falls_and_collisions import Collision, Fall
from rules.challenges.dangers.flames import Flames
from rules.challenges.dangers.stasis import Stasis, Wake
from rules.challenges.dangers.underwater_attacks import UnderwaterAttack
from rules.challenges.dangers.vacuum_and_pressure import Bends, Decompression
from rules.challenges.engineering import Project
from rules.challenges.game import RULES
from rules.challenges.gravity.changing import SetGravity
from rules.challenges.gravity.microgravity_leaps import Leap
from rules.challenges.hazards.endurance_tests import Hazard
from rules.challenges.maladies.resisting import Malady
from rules.challenges.rolls.extended_and_spacecraft import Dogfight, Extended
from rules.challenges.rolls.open_challenges import Close, Roll
from rules.challenges.rolls.opposed import Opposed
from rules.challenges.rolls.single_tests_and_clues import PlainTest, QuickTest
from rules.challenges.rolls.stealth import Sneak
from rules.challenges.sheets.editing import Create, Edit, Remove
from rules.challenges.sheets.harm import Clear, Harm, Heal
from rules.challenges.state import Calculation
from rules.core.errors import RuleError

challenge = app_commands.Group(name="challenge", description="Tests, hazards and long tasks")

slash(challenge, "test", QuickTest, "Make a test now")
slash(challenge, "call", PlainTest, "Call for a test: plain, persuasion, research, a clue…")
slash(challenge, "roll", Roll, "Make the next test of an open challenge")
slash(challenge, "end", Close, "Close a challenge: give up, find relief, or skip quality control")
slash(challenge, "oppose", Opposed, "Open an opposed test")
slash(challenge, "sneak", Sneak, "Sneak past guards")
slash(challenge, "extended", Extended, "Open an extended action")
slash(challenge, "dogfight", Dogfight, "Open a spacecraft fight, in which each failure is a direct hit")
slash(challenge, "engineer", Project, "Open an engineering project")
slash(challenge, "decrypt", Decrypt, "Break encryption by brute force")
slash(challenge, "hack", Hack, "Begin to hack a machine")
slash(challenge, "computing", CountPrograms, "See how many programs a computer can run")
slash(challenge, "underwater", UnderwaterAttack, "See what water leaves of a ranged attack")
slash(challenge, "gravity", SetGravity, "GM: set the gravity for everyone")

sheets = app_commands.Group(name="sheet", description="Stats, skills, Edge and harm", parent=challenge)

slash(sheets, "create", Create, "Make a sheet")
slash(sheets, "edit", Edit, "Change stats, Edge or skills, or hand a sheet over")
slash(sheets, "harm", Harm, "Take damage, fatigue or a consequence")
slash(sheets, "heal", Heal, "Heal damage or fatigue")
slash(sheets, "clear", Clear, "Remove one consequence")
slash(sheets, "remove", Remove, "Put a sheet away for good")

dangers = app_commands.Group(name="danger", description="Hazards, maladies and accidents", parent=challenge)

slash(dangers, "hazard", Hazard, "Begin sleeplessness, hunger, thirst, suffocation, heat, cold or high g")
slash(dangers, "malady", Malady, "Expose someone to a poison or a disease")
slash(dangers, "fall", Fall, "Someone falls")
slash(dangers, "collision", Collision, "Someone hits something")
slash(dangers, "flames", Flames, "Someone may catch fire")
slash(dangers, "leap", Leap, "Leap in microgravity")
slash(dangers, "vacuum", Decompression, "Sudden vacuum: decompression, then the bends and suffocation")
slash(dangers, "bends", Bends, "A sudden change of pressure")
slash(dangers, "stasis", Stasis, "Put a passenger into stasis")
slash(dangers, "wake", Wake, "GM: wake a passenger from stasis")

machines = app_commands.Group(name="machine", description="Computers to hack", parent=challenge)

slash(machines, "add", AddMachine, "GM: add a machine")
slash(machines, "respond", Respond, "GM: trace or oppose a hacker, or end a lockout")
slash(machines, "remove", RemoveMachine, "GM: remove a machine")

bond = app_commands.Group(name="bond", description="Contacts, enemies, favors and other ties")

slash(bond, "add", AddBond, "Take a bond, or in downtime replace one")
slash(bond, "call", CallBond, "Call on a bond. Each is free once in a chapter")
slash(bond, "drop", DropBond, "Let go of a bond and refund its cost. A GM can veto one this way")
slash(bond, "chapter", NewChapter, "GM: begin a new chapter of play, which brings back every free call")


@command(sheets, "show", "See a sheet and its open challenges")
@options(who=Named("Yours if not given", lambda ctx: ctx.view(RULES).sheets))
async def show(ctx: CommandContext, who: str | None = None) -> None:
    view = ctx.view(RULES)
    shown = [view.sheet(who)] if who else view.living_sheets(ctx.viewer.id) or view.sheets_of(ctx.viewer.id)
    if len(shown) != 1:
        raise RuleError("Name a character." if shown else "Name a character, or use /challenge sheet create.")
    await ctx.show_board(sheet_post(view, shown[0]))


async def show_answer(ctx: CommandContext, calculation: Calculation) -> None:
    ctx.view(RULES)  # refuses if the toolkit is off
    await ctx.show(Post(text=escape(calculation.answer())))
