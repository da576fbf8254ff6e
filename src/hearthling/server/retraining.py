"""A tuning run that an admin started in the web app, in a process of its own."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable

from hearthling.errors import BadInput, HearthlingError
from hearthling.system.processes import child

_MOST_LINES = 60
_MOST_SECONDS = 24 * 3600


class Retraining:
    def __init__(self) -> None:
        self.lines: deque[str] = deque(maxlen=_MOST_LINES)
        self._task: asyncio.Task[None] | None = None

    @property
    def running(self) -> bool:
        return bool(self._task and not self._task.done())

    def start(self, arguments: list[str], then: Callable[[], Awaitable[None]]) -> None:
        if self.running:
            raise BadInput("A tuning is under way already.")
        self.lines.clear()
        self._task = asyncio.create_task(self._run(arguments, then))

    async def stop(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.gather(self._task, return_exceptions=True)

    async def _run(self, arguments: list[str], then: Callable[[], Awaitable[None]]) -> None:
        try:
            async with (
                asyncio.timeout(_MOST_SECONDS),
                child("hearthling", "tune", "run", *arguments, errors=True, niceness=15) as run,
            ):
                assert run.stdout
                async for line in run.stdout:
                    self.lines.append(line.decode(errors="replace").rstrip())
                if await run.wait():
                    self.lines.append("The tuning did not finish, and the planner is as it was.")
                    return
            await then()
        except (TimeoutError, HearthlingError) as error:
            self.lines.append(str(error) or "The tuning took more than a day, and was stopped.")
