"""What ten times the entities, history or sentence length costs, and how long a command takes to start.

python -m benchmarks.growth
"""

import asyncio
import statistics
import subprocess
import sys
import time
from collections.abc import Awaitable, Callable
from functools import partial
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.crowded_hass import NAMES
from hearthling.assistant import Request
from hearthling.understand.house.index import Index
from tests.support.house import DEMO
from tests.support.program import PROGRAM, environment
from tests.support.rounds import assistant_in

ROUNDS = 15
LONG = {
    "orders in a row": "kettle on and ",
    "one name after another": "kitchen light ",
    "misspelt words": "kitchin lihgt ",
    "times": "in ten minutes at 7 ",
    "no known word": "zorp blick ",
}
Figures = dict[str, float]


async def median(work: Callable[[], Awaitable[Any]]) -> float:
    times = []
    for _ in range(ROUNDS):
        started = time.perf_counter()
        await work()
        times.append((time.perf_counter() - started) * 1e3)
    return statistics.median(times)


async def entities(count: int) -> Figures:
    rooms = [name.title() for name in NAMES[: count // 10]]
    more = {
        f"{domain}.more_{n}_{k}": {"name": f"{room} {noun} {k + 1}", "area": room}
        for n, room in enumerate(rooms)
        for domain, noun in (("light", "Lamp"), ("switch", "Socket"))
        for k in range(5)
    }
    layout = DEMO | {"areas": DEMO["areas"] | {room: {} for room in rooms}, "entities": DEMO["entities"] | more}
    said = ("kitchen light on", "turn on the kitchin light", "turn on the zorp", "which lights are on")
    async with assistant_in(layout) as assistant:
        figures = {f'"{text}"': await median(partial(assistant.handle, Request(text))) for text in said}
        return figures | {"indexing": await median(partial(asyncio.to_thread, Index, assistant.home.catalog))}


async def history(count: int) -> Figures:
    async with assistant_in(DEMO) as assistant:
        request = Request("kettle on", conversation_id="old")
        record = (await assistant.handle(request)).record
        for number in range(1, count + 1):
            assistant.history.add(request, record)
            if number % 1000 == 0:
                await assistant.history.flush()
        said = ("kitchen light on", "what did I say about the kettle", "what did I say about the dentist")
        figures = {f'"{text}"': await median(partial(assistant.handle, Request(text))) for text in said}
        figures["a page"] = await median(partial(assistant.history.page, None, most=30))
        return figures | {"a page of misses": await median(partial(assistant.history.page, None, most=30, missed=True))}


async def characters(count: int) -> Figures:
    async with assistant_in(DEMO) as assistant:
        texts = {label: f"{words * ((count - 10) // len(words))}kettle off" for label, words in LONG.items()}
        return {label: await median(partial(assistant.handle, Request(text))) for label, text in texts.items()}


async def main() -> None:
    for measure, few in ((entities, 500), (history, 10_000), (characters, 100)):
        small, large = await measure(few), await measure(10 * few)
        print(f"{measure.__name__}: {few:,} and {10 * few:,}")
        for label, first in small.items():
            print(f"  {label}: {first:.1f} and {large[label]:.1f} ms, {large[label] / first:.1f} times", flush=True)
    with TemporaryDirectory() as folder:
        start = partial(subprocess.run, env=environment({"data_dir": folder}), capture_output=True, check=True)
        commands = {"Python alone": [sys.executable, "-c", ""], "--help": [PROGRAM, "--help"]}
        for label, command in (commands | {"ask": [PROGRAM, "ask", "kettle on"]}).items():
            print(f"{label}: {await median(partial(asyncio.to_thread, start, command)):.0f} ms")


if __name__ == "__main__":
    asyncio.run(main())
