"""/scene forecast, in the real processes that run it."""

import subprocess
import sys
from pathlib import Path

from tests.support.discord_table import SCENES
from tests.wire.harness import ANA, GM, wired


async def test_other_commands_are_answered_while_a_forecast_runs(tmp_path):
    async with wired(tmp_path) as wire:
        await wire.start()
        await wire.seat_a_table()
        await wire.start_a_fight()
        await wire.use(GM, "scene combat", title="Siege")
        await wire.use(GM, "scene threat", kind="infantry", count=30, danger=0)
        forecast = await wire.send(GM, "scene forecast")
        assert "rolls Regroup" in await wire.use(ANA, "roll regroup")
        assert "Siege" in await wire.use(GM, "scene discard")
        assert not wire.answered(forecast)
        assert "Forecast: Siege" in await wire.answer(forecast)


def test_a_play_script_can_ask_for_one(tmp_path):
    (script := tmp_path / "forecast.play").write_text(f"""
        include {SCENES / "table.play"}
        gm: /scene combat title:Walkover
        gm: /scene threat kind:infantry danger:0
        gm: /scene forecast
        expect gm sees "Won: 100%"
    """)
    played = subprocess.run(
        [Path(sys.executable).with_name("repeater"), "play", script], capture_output=True, check=False
    )
    assert played.returncode == 0, played.stderr
