"""A model that lives on its own thread."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Generic, TypeVar

from hearthling.system.processes import lower_thread

Model = TypeVar("Model")
Result = TypeVar("Result")


class Worker(Generic[Model]):
    """Loads on first use and runs jobs in order. A load that fails is tried again by the next job."""

    def __init__(self, name: str, load: Callable[[], Model]) -> None:
        self._name = name
        self._load = load
        self._model: Model | None = None
        self._thread: ThreadPoolExecutor | None = None

    async def load(self) -> None:
        await self.run(lambda _: None)

    async def run(self, job: Callable[[Model], Result]) -> Result:
        """Cancelling drops a job that has not started."""
        self._thread = self._thread or ThreadPoolExecutor(1, thread_name_prefix=self._name, initializer=lower_thread)
        return await asyncio.get_running_loop().run_in_executor(self._thread, lambda: job(self._loaded()))

    async def close(self) -> None:
        """Free the model once the jobs already given are done, without waiting for them."""
        thread, self._thread = self._thread, None
        if thread:
            thread.submit(self._unload)
            thread.shutdown(wait=False)

    def _loaded(self) -> Model:
        if self._model is None:
            self._model = self._load()
        return self._model

    def _unload(self) -> None:
        self._model = None
