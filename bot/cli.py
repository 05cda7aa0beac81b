"""The `repeater` command. The simulator is imported only by the subcommands that use it."""

import asyncio
import json
from collections.abc import Coroutine
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, NoReturn, TypeVar

import discord
import typer
from pydantic import ValidationError

from bot.client import Repeater
from bot.hosting.command_reference import Command, reference
from bot.hosting.doctor import examine
from bot.hosting.logs import start_logging
from bot.hosting.serve import GETTING_A_TOKEN, CannotRunError, serve
from bot.settings import Settings
from db.errors import StorageError
from rules.core.errors import RuleError

T = TypeVar("T")

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)

discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # the bot never speaks


@app.callback(invoke_without_command=True)
def main(context: typer.Context) -> None:
    """Run tabletop campaigns played by post on Discord.

    With no command, runs the bot if there is a token, and otherwise opens the practice table.
    """
    if context.invoked_subcommand:
        return
    if _settings().token:
        run()
    else:
        typer.echo(f"There is no DISCORD_TOKEN, so here is a practice table instead.\n{GETTING_A_TOKEN}\n")
        demo()


@app.command()
def run() -> None:
    """Connect to Discord with DISCORD_TOKEN."""
    start_logging()
    _attempt(serve(_settings()))


@app.command()
def doctor() -> None:
    """Check the settings, the database and the token."""
    findings = asyncio.run(examine(_settings()))
    for is_ok, text in findings:
        typer.echo(f"{'ok     ' if is_ok else 'PROBLEM'} {text}")
    raise typer.Exit(0 if all(is_ok for is_ok, _ in findings) else 1)


@app.command()
def backup(
    file: Annotated[Path | None, typer.Argument(help="Where to; by default, beside the others.")] = None,
) -> None:
    """Copy the database to a file. The bot may be running."""
    typer.echo(f"Backed up to {_attempt(_settings().backups.take(file))}")


@app.command()
def restore(
    file: Annotated[
        Path, typer.Argument(exists=True, dir_okay=False, help="A backup, or any SQLite database of Repeater's.")
    ],
) -> None:
    """Replace the database with a backup, and keep the old one. The bot must be stopped."""
    saved = _attempt(_settings().backups.restore(file))
    typer.echo(f"Restored {file}." + (f" What was there is saved as {saved}" if saved else ""))


@app.command()
def demo(
    game: Annotated[str | None, typer.Argument(help="The game or toolkit to try.")] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port on 127.0.0.1; 0 picks a free one.")] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
) -> None:
    """Open a practice table in the browser. It needs no token, and nothing is kept."""
    from bot.practice.demo import opening, practise

    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(practise(opening(game), port, typer.echo, open_browser=browser))
    except (OSError, RuleError) as error:
        _fail(f"Cannot open the practice table: {error}")


@app.command()
def play(files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Play scripts.")]) -> None:
    """Run play scripts on a simulated server, and print what everyone saw."""
    from bot.practice.player import play_script
    from bot.practice.script import ScriptError

    for file in files:
        try:
            asyncio.run(play_script(file, typer.echo))
        except ScriptError as error:
            _fail(str(error))
        typer.echo(f"{file.name} passed.")


@app.command()
def commands(
    as_json: Annotated[bool, typer.Option("--json", help="Print what is registered with Discord.")] = False,
) -> None:
    """Print the command reference."""
    registration = asyncio.run(_registration())
    typer.echo(json.dumps(registration, indent=2) if as_json else reference(registration).rstrip())


async def _registration() -> list[Command]:
    bot = Repeater(Settings.model_construct())
    await bot.load_cogs()
    return bot.registration()


def _attempt(job: Coroutine[Any, Any, T]) -> T:
    try:
        return asyncio.run(job)
    except (CannotRunError, StorageError) as error:
        _fail(str(error))


def _settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        _fail(str(RuleError.listing(error, "The settings need putting right:")))
    except UnicodeError:
        _fail("Save .env as UTF-8 text.")


def _fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)
