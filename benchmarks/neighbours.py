"""How one table's rolls fare while another, with a long past, makes a transcript or an export."""

import asyncio
from statistics import median

from benchmarks.fight import Fight
from benchmarks.rig import repeater, rigged


async def neighbours(old_file):
    figures = {}
    async with rigged(repeater(old_file)) as rig:
        old, other = Fight(rig, 1), await Fight(rig, 2).begin()
        for name in ("transcript", "export"):
            job, times = asyncio.create_task(old.use(old.gm, f"campaign {name}")), []
            while not job.done():
                began = asyncio.get_running_loop().time()
                await asyncio.sleep(0.1)  # a stall counts against the roll that would have come in during it
                late = asyncio.get_running_loop().time() - began - 0.1
                times.append(late + await other.roll(*await other.next_roll()))
            figures[f"long {name} seconds"] = (await job).seconds
            figures[f"roll during it, median ms ({name})"] = 1000 * median(times)
            figures[f"roll during it, worst ms ({name})"] = 1000 * max(times)
    return figures
