"""Times every step of the play scripts, which reach what random use does not. It includes the simulator's own time."""

import re
import time
from collections import defaultdict
from statistics import median

from bot.practice.player import Player
from bot.practice.script import read
from bot.practice.server import simulated
from tests.support.discord_table import SCENES


class Stopwatch(list):
    """Stands in for the simulator's record of requests, to see when the answer goes."""

    def __init__(self):
        self.name, self.began, self.times = "", 0.0, defaultdict(list)

    def append(self, request):
        if request.path.endswith("/callback") and self.name:
            self.times[self.name].append(time.perf_counter() - self.began)

    def heard(self, line):
        step = re.match(r"\n[^:]+: (/[a-z -]+?(?= \S+:|$)|(?:click|choose) .+)?", line)
        self.name = (step[1] or "") if step else self.name

    def start(self, _):
        self.began = time.perf_counter()


async def scripts():
    stopwatch = Stopwatch()
    for file in sorted(SCENES.rglob("*.play")):
        async with simulated() as server:
            server.env.backend.http_requests = stopwatch
            server.env._register_dispatch_observer(stopwatch.start)
            await Player(server, stopwatch.heard).play(read(file))
    return {name: median(times) for name, times in stopwatch.times.items()}
