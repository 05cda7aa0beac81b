"""The example in docs/architecture.md, saved as it says and played on the real bot."""

import re
import subprocess
import sys
from pathlib import Path
from shutil import copytree

ROOT = Path(__file__).parents[2]
SCRIPT = """
gm: /campaign create name:Fair game:none
gm: /campaign invite player:@ana
gm: /campaign toolkit name:tug
dice 4
ana: click Pull
expect gm sees "pulled 0 → 4"
gm: /campaign deadline after:1h
dice 2
wait 61m
expect tug.pulled = 6
gm: /gm set field:tug.pulled value:20
ana: /turn
expect ana sees "Nothing is waiting"
"""


def test_it_plays(tmp_path):
    for package in ("rules", "cogs"):
        copytree(ROOT / package, tmp_path / package)
    for name, code in re.findall(
        r"```python\n# (\S+)\n(.*?)```", (ROOT / "docs/architecture.md").read_text(), re.DOTALL
    ):
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_text(code)
    (tmp_path / "tug.play").write_text(SCRIPT)
    command = [sys.executable, "-c", "from bot.cli import app; app()", "play", "tug.play"]
    played = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert played.returncode == 0, played.stderr
