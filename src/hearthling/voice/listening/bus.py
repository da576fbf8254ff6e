"""The one owner of the sound card. It stays open from start to end, and is opened again only after a fault."""

import asyncio
import time
from bisect import insort
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import NamedTuple, NoReturn, TypeVar

import av
import numpy as np

from hearthling.errors import Unavailable
from hearthling.system.waiting import within
from hearthling.voice.audio import SAMPLE_RATE, Samples
from hearthling.voice.devices import Device
from hearthling.voice.listening.frames import FRAME, RING_SECONDS, Frame, frames_in
from hearthling.voice.listening.speaker import SAMPLE_BYTES, Speaker

STALL_SECONDS = 2.0
RETRY_SECONDS = 1.0
SILENT_SECONDS = 10.0
_WATCH_SECONDS = 1
_DEVICE_SECONDS = 15
_SPEAKER_ALONE_SECONDS = 6
_LIVELY_BATCH = frames_in(0.16)
_STILL_BATCH = frames_in(0.48)
"""For a quiet room. Shorter than a wake word, so that batches are short again by the time that the word ends."""
_BACKLOG_BLOCKS = frames_in(30)

Listener = Callable[[Frame], None]
Result = TypeVar("Result")


class _Block(NamedTuple):
    heard: bytes
    played: bytes
    speaking: bool
    after_gap: bool


class AudioBus:
    def __init__(self, device: Device, speaker: Speaker, notify: Callable[[str], None]) -> None:
        self._device, self._speaker, self._notify = device, speaker, notify
        self.ring: deque[Frame] = deque(maxlen=frames_in(RING_SECONDS))
        """The latest frames, so that a turn can begin in the past."""
        self.index = 0
        """Of the next frame."""
        self.hearing = False
        self.problem: str | None = None
        """Why no audio is arriving."""
        self.relaxed = False
        """Hand frames over in batches, as waking the event loop is most of what idling costs."""
        self.on_change: list[Callable[[], None]] = []
        """Called when the microphone comes or goes."""
        self._listeners: list[tuple[int, Listener]] = []
        self._blocks: deque[_Block] = deque()
        self._loop = asyncio.get_running_loop()
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="sound-card")
        self._resampler = _Resampler(SAMPLE_RATE)
        self._last_block = self._last_signal = 0.0
        self._gap = False
        self._usual_peak, self._batch = 1.0, _LIVELY_BATCH

    def subscribe(self, listener: Listener, *, priority: int) -> None:
        """Lower priorities get each frame first, and may change it."""
        insort(self._listeners, (priority, listener), key=lambda entry: entry[0])

    def catch_up(self) -> None:
        """Hand over every frame that has come."""
        blocks = [self._blocks.popleft() for _ in range(len(self._blocks))]
        if not blocks:
            return
        sound = self._resampler.convert(blocks)
        if peak := float(np.abs(sound[0]).max()):
            self._last_signal = time.monotonic()
        self._usual_peak = min(peak, self._usual_peak * 1.1) + 1e-5
        self._batch = _LIVELY_BATCH if peak > 2 * self._usual_peak else _STILL_BATCH
        for number, block in enumerate(blocks):
            heard, played = sound[:, number * FRAME : (number + 1) * FRAME]
            frame = Frame(self.index, heard, played, block.speaking, block.after_gap)
            self.index += 1
            self.ring.append(frame)
            for _, listener in self._listeners:
                listener(frame)

    async def run(self) -> NoReturn:
        try:
            while True:
                try:
                    await self._run_both()
                except Unavailable as error:
                    self._lose(str(error))
                    await self._run_speaker_alone()
                    await asyncio.sleep(RETRY_SECONDS)
        finally:
            with suppress(Unavailable):
                await self._call(self._device.close)
            self._thread.shutdown(wait=False)

    async def _run_both(self) -> None:
        """Returns when the device should be opened afresh."""
        await self._open(microphone=True)
        while self._gap:  # a microphone counts as connected only once it has delivered audio
            self._check_alive()
            await asyncio.sleep(0.02)
        if self.problem:
            self._notify("The microphone is back.")
        self.hearing, self.problem = True, None
        self._changed()
        is_silent = False
        while True:
            await asyncio.sleep(_WATCH_SECONDS)
            self._check_alive()
            if time.monotonic() - self._last_signal < SILENT_SECONDS:
                continue
            # A sound server hides an unplugged microphone behind silence, and does not always move back to it.
            if not is_silent:
                self._notify("The microphone gives only silence: is it muted or unplugged?")
            is_silent, probed = True, time.monotonic()
            self._last_signal = probed
            if await self._call(self._device.sounds_elsewhere) and self._last_signal == probed:
                self.problem = "The microphone was silent."
                return

    async def _run_speaker_alone(self) -> None:
        """Timers ring and faults are told with no microphone too."""
        try:
            if self._speaker.seconds_left or self._speaker.chiming:
                await self._open(microphone=False)
                for _ in range(_SPEAKER_ALONE_SECONDS // _WATCH_SECONDS):
                    await asyncio.sleep(_WATCH_SECONDS)
                    self._check_alive()
                    if not (self._speaker.seconds_left or self._speaker.chiming):
                        break
        except Unavailable:
            self._speaker.silence()
        self._changed()

    async def _open(self, *, microphone: bool) -> None:
        await self._call(self._device.close)
        self.catch_up()
        rate = await self._call(lambda: self._device.open(self._exchange, microphone=microphone))
        self._speaker.use_rate(rate)
        self._resampler, self._gap = _Resampler(rate), True
        self._last_block = self._last_signal = time.monotonic()
        await self._call(self._device.start)

    def _check_alive(self) -> None:
        if time.monotonic() - self._last_block > STALL_SECONDS:
            raise Unavailable("The microphone has stopped: is it unplugged?")

    def _lose(self, problem: str) -> None:
        if not self.problem:
            self._notify(f"{problem} I will listen as soon as it is there.")
        self.hearing, self.problem = False, problem
        self._changed()

    def _changed(self) -> None:
        for callback in self.on_change:
            callback()

    async def _call(self, job: Callable[[], Result]) -> Result:
        try:
            return await within(self._loop.run_in_executor(self._thread, job), _DEVICE_SECONDS)
        except TimeoutError:
            raise Unavailable("The sound card does not answer.") from None

    def _exchange(self, heard: bytes, after_gap: bool) -> bytes:
        """On the sound card's thread."""
        played, speaking = self._speaker.take(len(heard) // SAMPLE_BYTES)
        self._last_block = time.monotonic()
        if len(self._blocks) < _BACKLOG_BLOCKS:
            self._blocks.append(_Block(heard, played, speaking, after_gap or self._gap))
        self._gap = len(self._blocks) >= _BACKLOG_BLOCKS
        if not self.relaxed or len(self._blocks) % self._batch == 0:
            with suppress(RuntimeError):  # the loop has closed
                self._loop.call_soon_threadsafe(self.catch_up)
        return played


class _Resampler:
    """Both directions go through one filter, so that they stay in step for the echo canceller."""

    def __init__(self, rate: int) -> None:
        self._rate = rate
        self._filter = av.AudioResampler(format="fltp", layout="stereo", rate=SAMPLE_RATE)
        self._spare: Samples = np.zeros((2, 0), np.float32)

    def convert(self, blocks: list[_Block]) -> Samples:
        """Exactly one frame's samples for each block."""
        sound = np.frombuffer(b"".join([*(b.heard for b in blocks), *(b.played for b in blocks)]), np.float32).reshape(
            2, -1
        )
        frame = av.AudioFrame.from_ndarray(sound, format="fltp", layout="stereo")
        frame.sample_rate = self._rate
        parts = [self._spare, *(part.to_ndarray() for part in self._filter.resample(frame))]
        if (short := len(blocks) * FRAME - sum(part.shape[1] for part in parts)) > 0:  # the filter's own delay
            parts.insert(0, np.zeros((2, short + 1), np.float32))
        converted, self._spare = np.split(np.concatenate(parts, axis=1, dtype=np.float32), [len(blocks) * FRAME], 1)
        return converted
