import asyncio
import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import discord
import typer

from benchmarks.ratios import STORED_CAMPAIGNS, measure
from benchmarks.sweep import sweep

SIZES = {"usual": {"players": 3, "passes": 2}, "ten times": {"players": 24, "passes": 20}}


def footprint(file, campaigns):
    command = [sys.executable, "-m", "benchmarks.footprint", str(file), str(campaigns)]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def main(
    quick: Annotated[bool, typer.Option(help="Only the ratios, from fewer rolls.")] = False,
    as_json: Annotated[bool, typer.Option("--json")] = False,
):
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    # Here and not in the system's temporary folder, which may be in memory.
    with TemporaryDirectory(dir=".", prefix=".bench-") as scratch:
        folder = Path(scratch)
        figures = asyncio.run(measure(folder, quick=quick))
        for name, campaigns in {} if quick else {"ours": 0, "old": STORED_CAMPAIGNS}.items():
            figures |= {f"{name}_{key}": each for key, each in footprint(folder / f"{name}.sqlite3", campaigns).items()}
        for size, scale in {} if quick else SIZES.items():
            times, only_refused = asyncio.run(sweep(folder, **scale))
            figures |= {f"{size}: timed": len(times), f"{size}: of which only as refusals": len(only_refused)}
            figures |= {f"{size}: {name} ms": 1000 * times[name] for name in sorted(times, key=times.get)[:-13:-1]}
    figures = {name: round(figure, 3) for name, figure in figures.items()}
    typer.echo(json.dumps(figures) if as_json else "\n".join(f"{each:>10}  {name}" for name, each in figures.items()))


typer.run(main)
