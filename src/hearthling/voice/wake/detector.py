"""Wake words and "stop" behind one interface, whichever engine hears them.

async with WakeDetector(settings, recogniser) as detector:
    detector.feed(frame)                    # every frame, always
    detector.listen(wake=True, stop=True)   # as the conversation's state changes
    async for detection in detector: ...
"""

import asyncio
import logging
from collections import deque
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Literal, Self

import numpy as np
from wyoming.wake import Detect

from hearthling.errors import BadInput, HearthlingError
from hearthling.settings import Settings
from hearthling.voice.audio import Samples, Sound
from hearthling.voice.speech import Recogniser
from hearthling.voice.wake import transports
from hearthling.voice.wake.confirm import confirmed
from hearthling.voice.wake.features import RATE, STEP
from hearthling.voice.wake.link import Link, Request
from hearthling.voice.wake.noise_gate import NoiseGate
from hearthling.voice.wake.served import served_names
from hearthling.voice.wake.spotter import QUIET
from hearthling.voice.wake.stop import make_stop, stop_file
from hearthling.voice.wake.words import locate

_log = logging.getLogger(__name__)

Kind = Literal["wake", "stop"]

CONFIRM_SECONDS = 10
_HISTORY_STEPS = 15 * RATE // STEP
_MARGIN = RATE // 4
"""Audio on each side of a doubtful word that speech to text gets too, as far as it has been heard."""
_MAX_DOUBTS = 3


@dataclass(frozen=True)
class Detection:
    name: str
    """The phrase, in lower case and with spaces: "hey jarvis", "stop"."""
    end: int
    """The sample at which the word ended, counted from the first that was fed. Good to about 0.2 s."""
    kind: Kind = "wake"


@dataclass(frozen=True)
class _Unconfirmed:
    detection: Detection
    audio: Samples
    likely: bool
    """It would have counted had there been no speech to text to ask."""


class WakeDetector:
    """Entering raises `BadInput` for a word that cannot be loaded. An engine that is away is reported and retried."""

    def __init__(
        self,
        settings: Settings,
        recogniser: Recogniser | None = None,
        notify: Callable[[str], None] = _log.warning,
    ) -> None:
        """`recogniser`, best loaded already, confirms doubtful triggers. `notify` gets sentences to show."""
        self._settings, self._notify = settings, notify
        self._recogniser = recogniser if settings.wake.double_check else None
        self.position = 0
        """Samples fed so far."""
        self._pending = b""
        self._history: deque[bytes] = deque(maxlen=_HISTORY_STEPS)
        self._history_end = 0
        self._wanted_from: dict[Kind, int] = {"wake": 0}
        self._quiet_until: dict[Kind, int] = {"wake": 0, "stop": 0}
        self._files: list[Path] = []
        self._stop_file = stop_file(settings.models_dir)
        self._links: list[Link] = []
        self._tasks: set[asyncio.Task[Any]] = set()
        self._doubts: asyncio.Queue[_Unconfirmed] = asyncio.Queue()
        self._detections: asyncio.Queue[Detection] = asyncio.Queue()

    async def __aenter__(self) -> Self:
        try:
            await self._start()
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> Detection:
        return await self._detections.get()

    def feed(self, frame: Samples) -> None:
        """The stream's next samples, of any length. Returns at once. Call it on the event loop's thread."""
        self.position += len(frame)
        self._pending += Sound.from_floats(frame).samples.tobytes()
        whole = len(self._pending) - len(self._pending) % (2 * STEP)
        for start in range(0, whole, 2 * STEP):
            step = self._pending[start : start + 2 * STEP]
            for link in self._links:
                link.feed(self._history_end, step)
            self._history.append(step)
            self._history_end += STEP
        self._pending = self._pending[whole:]

    def listen(self, *, wake: bool, stop: bool) -> None:
        """What to report, of words that end from now on. At first it is wake words alone."""
        wanted: dict[Kind, bool] = {"wake": wake, "stop": stop}
        self._wanted_from = {kind: self._wanted_from.get(kind, self.position) for kind, on in wanted.items() if on}

    @property
    def hears_stop(self) -> bool:
        """False when it is switched off, or while its model is being made."""
        return self._stop_file in self._files

    @property
    def problem(self) -> str | None:
        """Why a wake engine is unavailable, if one is."""
        return next((str(link.fault) for link in self._links if link.fault), None)

    async def settle(self) -> list[Detection]:
        """For recordings: waits until all that was fed has been judged, and takes the detections that are waiting."""
        for link in self._links:
            await link.settle()
        await self._doubts.join()
        return [self._detections.get_nowait() for _ in range(self._detections.qsize())]

    async def _start(self) -> None:
        wake = self._settings.wake
        if wake.server:
            connect = partial(transports.server, wake.server)
            self._link(
                f"The wake server at {wake.server}", connect, lambda info: Detect(served_names(wake.words, info))
            )
        else:
            self._files = [await asyncio.to_thread(locate, word, self._settings.data_dir) for word in wake.words]
        if wake.stop and await asyncio.to_thread(self._stop_file.is_file):
            self._files.append(self._stop_file)
        if self._files or wake.stop:
            connect = partial(transports.worker, self._settings.models_dir / "wake")
            self._link("The wake-word process", connect, self._embedded_request, NoiseGate())
        self._spawn(self._resolve_doubts())
        for link in self._links:
            await link.tried.wait()
            if isinstance(link.fault, BadInput):
                raise link.fault
        if wake.stop and not self.hears_stop:
            self._spawn(self._learn_stop(self._links[-1]))

    def _link(self, label: str, connect: transports.Connect, request: Request, gate: NoiseGate | None = None) -> None:
        self._links.append(Link(label, connect, request, self._found, self._notify, gate))
        self._spawn(self._links[-1].run())

    def _spawn(self, work: Coroutine[Any, Any, Any]) -> None:
        self._tasks.add(asyncio.create_task(work))

    def _embedded_request(self, _info: dict[str, Any]) -> Detect:
        thresholds = {str(file): self._settings.wake.threshold for file in self._files if file != self._stop_file}
        return Detect(
            [str(file) for file in self._files],
            context={"thresholds": thresholds, "can_ask": self._recogniser is not None},
        )

    async def _learn_stop(self, embedded: Link) -> None:
        try:
            await make_stop(self._settings.models_dir, self._notify)
        except HearthlingError as error:
            self._notify(str(error))
        else:
            self._files.append(self._stop_file)
            embedded.ask_again()
            self._notify('I can hear "stop" now.')

    def _found(self, name: str, end: int, context: dict[str, Any]) -> None:
        detection = Detection(name, end, "stop" if context.get("file") == str(self._stop_file) else "wake")
        if context.get("sure", True):
            self._report(detection)
        elif self._recogniser and self._is_wanted(detection):
            if (
                self._doubts.qsize() >= _MAX_DOUBTS
            ):  # speech to text has fallen behind, so the oldest trigger is dropped
                self._doubts.get_nowait()
                self._doubts.task_done()
            start = end - context["length_ms"] * RATE // 1000 - _MARGIN
            self._doubts.put_nowait(_Unconfirmed(detection, self._heard(start, end + _MARGIN), context["likely"]))

    def _is_wanted(self, detection: Detection) -> bool:
        since = self._wanted_from.get(detection.kind)
        return since is not None and detection.end >= max(since, self._quiet_until[detection.kind])

    def _report(self, detection: Detection) -> None:
        if self._is_wanted(detection):
            self._quiet_until[detection.kind] = detection.end + QUIET
            self._detections.put_nowait(detection)

    def _heard(self, start: int, end: int) -> Samples:
        kept = np.frombuffer(b"".join(self._history), np.int16)
        first = self._history_end - len(kept)
        return Sound(kept[max(0, start - first) : max(0, end - first)], RATE).floats()

    async def _resolve_doubts(self) -> None:
        failing = False
        while self._recogniser:
            doubt = await self._doubts.get()
            detection = doubt.detection
            try:
                async with asyncio.timeout(CONFIRM_SECONDS):
                    if self._is_wanted(detection) and await confirmed(
                        self._recogniser, detection.name, doubt.audio, loosely=doubt.likely
                    ):
                        self._report(detection)
                failing = False
            except Exception as error:  # a recogniser's error must not end wake word detection
                if not failing:
                    cause = str(error) if isinstance(error, HearthlingError) else "It did not answer."
                    self._notify(f"Speech to text could not confirm a wake word. {cause}")
                failing = True
                if doubt.likely:
                    self._report(detection)
            finally:
                self._doubts.task_done()
