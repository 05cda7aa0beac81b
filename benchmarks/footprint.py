"""Start-up time and memory, in a process of their own: python -m benchmarks.footprint DATABASE CAMPAIGNS"""

import asyncio
import json
import sys
import time

from benchmarks.fight import PLAYERS
from benchmarks.rig import peak_mb, quiet, repeater, rigged


async def footprint(file, campaigns):
    began = time.perf_counter()
    async with rigged(repeater(file)) as rig:
        await quiet()
        started = time.perf_counter() - began
        for n in range(1, campaigns + 1):
            assert not (await rig.use(PLAYERS[1], n + 1000, "roll regroup")).refused
            await quiet()
    return {"start_seconds": started, "peak_mb": peak_mb()}


if __name__ == "__main__":
    sys.stdout.write(json.dumps(asyncio.run(footprint(sys.argv[1], int(sys.argv[2])))))
