"""A year's requests on a clock that runs fast: memory, and the history beside one that is never pruned.

python -m benchmarks.year
"""

import asyncio
import gc
import time
from tempfile import TemporaryDirectory

import psutil

from hearthling.assistant import Request, open_assistant
from hearthling.assistant.schedule.due_times import Clock
from hearthling.settings import Settings

A_DAY = 120
SAID = (
    *("set the kitchen light to {percent} percent", "a bit less", "undo that", "set a timer for {percent} seconds"),
    *("turn off the kettle in a minute", "which lights are on", "please do not unlock the front door", "word{number}"),
    *("remember that my locker is {number}", "what did I say about the kettle"),
)


class FastClock(Clock):
    def __init__(self) -> None:
        self.time = time.time()

    def now(self) -> float:
        return self.time

    def skew(self) -> float:
        return 0


async def live(history_days: float, days: int) -> None:
    clock = FastClock()
    with TemporaryDirectory() as folder:
        settings = Settings(data_dir=folder, history_days=history_days)
        async with open_assistant(settings, clock=clock, keeps_time=False) as assistant:
            for day in range(1, days + 1):
                started = time.perf_counter()
                for number in range(day * A_DAY, (day + 1) * A_DAY):
                    text = SAID[number % len(SAID)].format(number=number, percent=number % 80 + 15)
                    await assistant.handle(Request(text, "Kitchen", str(number // len(SAID)), id=str(number)))
                    clock.time += 86400 / A_DAY * len(SAID) - 900 if number % len(SAID) == len(SAID) - 1 else 100
                    await assistant.scheduler.tick()
                    await assistant.history.flush()
                    await assistant.history.prune()
                if day % 91 == 0:
                    each = (time.perf_counter() - started) / A_DAY * 1e3
                    ((count, oldest),) = await assistant.store.rows("SELECT count(*), min(at) FROM turns")
                    gc.collect()
                    print(
                        f"Keeping {history_days:g} days, on day {day}: {psutil.Process().memory_info().rss / 1e6:.0f}"
                        f" MB of memory, {assistant.store.path.stat().st_size / 1e6:.1f} MB on disk,"
                        f" {count:,} turns, the oldest {(clock.time - oldest) / 86400:.1f} days old,"
                        f" {each:.1f} ms a request",
                        flush=True,
                    )


if __name__ == "__main__":
    asyncio.run(live(30, 365))
    asyncio.run(live(36500, 91))
