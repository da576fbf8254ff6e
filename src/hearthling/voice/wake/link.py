"""Keeps one wake engine fed with audio, and brings it back when it dies or hangs."""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import Any, NoReturn

from wyoming.audio import AudioChunk, AudioStart
from wyoming.error import Error
from wyoming.event import Event, async_read_event, async_write_event
from wyoming.info import Describe
from wyoming.wake import Detect, Detection

from hearthling.errors import BadInput, Unavailable
from hearthling.voice.wake.features import RATE, STEP
from hearthling.voice.wake.noise_gate import NoiseGate, Step
from hearthling.voice.wake.served import spoken
from hearthling.voice.wake.transports import Connect

START_SECONDS = 30
ANSWER_SECONDS = 10
RETRY_SECONDS = (0.1, 1.0, 2.0, 5.0)
BACKLOG = 3 * RATE
"""While the engine is away, this much of the latest audio waits for it."""
PROBE_EVERY = 10 * RATE
"""An engine is silent between detections, so after this many samples it is probed for a sign of life."""

Request = Callable[[dict[str, Any]], Detect]
"""Says what to listen for, given the engine's description of itself."""
Found = Callable[[str, int, dict[str, Any]], None]
"""Takes the word's name, the sample at which it ended, and what else the engine said."""


class Link:
    def __init__(
        self,
        label: str,
        connect: Connect,
        request: Request,
        found: Found,
        notify: Callable[[str], None],
        gate: NoiseGate | None = None,
    ) -> None:
        """A `gate` leaves gaps in the audio, so it is only for an engine that goes by each chunk's timestamp."""
        self._label, self._connect, self._request, self._found, self._notify = label, connect, request, found, notify
        self._gate = gate
        self.fault: Exception | None = None
        """Why the engine is unavailable."""
        self.tried = asyncio.Event()
        """Set when the first attempt has come out one way or the other."""
        self._connected = False
        self._info: dict[str, Any] = {}
        self._backlog: deque[Step] = deque()
        self._ask_again = False
        self._work = asyncio.Event()
        self._answers: asyncio.Queue[dict[str, Any]] = asyncio.Queue()
        self._settling: list[asyncio.Future[None]] = []
        self._origin: int | None = None
        """Where in the stream this connection's audio began."""
        self._fed = self._sent = self._probed = 0

    def feed(self, position: int, step: bytes) -> None:
        self._fed = position + STEP
        self._backlog += self._gate.admit(position, step) if self._gate else [(position, step)]
        while not self._connected and self._backlog and self._backlog[0][0] < self._fed - BACKLOG:
            self._backlog.popleft()
        if self._backlog or self._fed >= self._probed + PROBE_EVERY:
            self._work.set()

    def ask_again(self) -> None:
        """The words to listen for have changed."""
        self._ask_again = True
        self._work.set()

    async def settle(self) -> None:
        """Returns when the engine has read all that was fed."""
        if self.fault:
            raise self.fault
        settled = asyncio.get_running_loop().create_future()
        self._settling.append(settled)
        self._work.set()
        await settled

    async def run(self) -> NoReturn:
        failures = 0
        while True:
            try:
                async with self._connect() as (reader, writer), asyncio.TaskGroup() as tasks:
                    self._answers, self._origin = asyncio.Queue(), None
                    tasks.create_task(self._read(reader))
                    await self._greet(writer)
                    await self._write(writer)
            except* Exception as errors:  # whatever an engine sends, the answer is to begin again
                # One that dies at its first audio must not be restarted ten times a second.
                proved = self._origin is not None and self._probed - self._origin >= PROBE_EVERY
                failures = 0 if proved else failures
                self._failed(errors.exceptions)
            await asyncio.sleep(RETRY_SECONDS[min(failures, len(RETRY_SECONDS) - 1)])
            failures += 1

    def _failed(self, errors: tuple[Exception, ...]) -> None:
        refusal = next((error for error in errors if isinstance(error, BadInput)), None)
        fault = refusal or Unavailable(f"{self._label} is not answering; Hearthling will keep trying.")
        if str(fault) != str(self.fault) and (self.tried.is_set() or not refusal):
            self._notify(str(fault))
        self.fault, self._connected, self._origin = fault, False, None
        self.tried.set()
        self._release(len(self._settling))

    async def _greet(self, writer: asyncio.StreamWriter) -> None:
        async with asyncio.timeout(START_SECONDS):
            self._info = await self._describe(writer)
            await async_write_event(self._request(self._info).event(), writer)
            await async_write_event(AudioStart(RATE, 2, 1, timestamp=0).event(), writer)
            await self._describe(writer)  # answered once the models have loaded
        if self.fault:
            self._notify(f"{self._label} is back.")
        self.fault, self._connected = None, True
        self.tried.set()

    async def _write(self, writer: asyncio.StreamWriter) -> NoReturn:
        while True:
            self._work.clear()
            async with asyncio.timeout(ANSWER_SECONDS):
                if self._ask_again:
                    self._ask_again = False
                    await async_write_event(self._request(self._info).event(), writer)
                due = self._probed + PROBE_EVERY
                while self._backlog and self._backlog[0][0] < due:
                    await async_write_event(self._next_chunk(), writer)
                reached = self._backlog[0][0] if self._backlog else self._fed
                settling = 0 if self._backlog else len(self._settling)
                if settling or reached >= due:
                    await self._describe(writer)
                    self._release(settling)
                    self._probed = reached
            if not self._backlog:
                await self._work.wait()

    def _next_chunk(self) -> Event:
        position, step = self._backlog.popleft()
        self._origin = position if self._origin is None else self._origin
        self._sent = position + STEP
        return AudioChunk(RATE, 2, 1, step, timestamp=(position - self._origin) * 1000 // RATE).event()

    async def _describe(self, writer: asyncio.StreamWriter) -> dict[str, Any]:
        await async_write_event(Describe().event(), writer)
        return await self._answers.get()

    def _release(self, count: int) -> None:
        released, self._settling = self._settling[:count], self._settling[count:]
        for settled in released:
            if settled.done():
                continue
            if self.fault:
                settled.set_exception(self.fault)
            else:
                settled.set_result(None)

    async def _read(self, reader: asyncio.StreamReader) -> NoReturn:
        while event := await async_read_event(reader):
            if event.type == "info":
                self._answers.put_nowait(event.data)
            elif Detection.is_type(event.type):
                found = Detection.from_event(event)
                self._found(spoken(found.name or "wake word"), self._end(found.timestamp), found.context or {})
            elif Error.is_type(event.type):
                raise BadInput(Error.from_event(event).text)
        raise ConnectionError

    def _end(self, timestamp_ms: int | None) -> int:
        """Servers may leave the time out, or use a clock of their own: then the word ended just now."""
        if timestamp_ms is not None and self._origin is not None:
            end = self._origin + int(timestamp_ms) * RATE // 1000
            if self._sent - PROBE_EVERY - RATE <= end <= self._sent:
                return end
        return self._sent
