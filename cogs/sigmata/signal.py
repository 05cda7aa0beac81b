"""/signal status."""

from bot.interactions.context import CommandContext
from bot.interactions.handlers import command
from bot.ui.post import Post, Section
from cogs.sigmata import commands
from rules.sigmata.game import RULES
from rules.sigmata.signal.tracker_steps import MEANING, STEPS
from rules.sigmata.war.coin_and_signal_strength import PILLARS


@command(commands.signal, "status", "See Signal Strength, and how the Signal Wars stand")
async def status(ctx: CommandContext) -> None:
    view = ctx.view(RULES)
    war, scene = view.war, view.latest_scene(ctx.channel)
    now = scene.signal if scene and scene.outcome == "open" else "off"
    steps = "\n".join(f"{'▶ ' if step == now else ''}**{step.title()}**: {MEANING[step]}" for step in reversed(STEPS))
    pillars = " · ".join(f"{pillar.title()} **{getattr(war, pillar)}**" for pillar in PILLARS)
    await ctx.show(
        Post(
            title=f"The Signal is {now}",
            text=f"Signal Strength **{war.strength}**: {war.outlook}\n{pillars}",
            sections=[Section("Signal Wars", steps)],
            footer=f"Each round after ignition, a d6 of {war.strength} or less moves it up. Higher moves it down.",
        )
    )
