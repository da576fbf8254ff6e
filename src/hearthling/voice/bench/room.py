"""A room with a microphone and a speaker in it, for a machine that has neither."""

import threading
import time
from collections.abc import Callable

import numpy as np

from hearthling.voice.audio import SAMPLE_RATE, Samples
from hearthling.voice.devices import BLOCK_SECONDS, Exchange
from hearthling.voice.listening.frames import FRAME

_REVERBERATION_SECONDS = 0.3
_HISS = 3e-4


class Room:
    """Time passes only in `step`. What the speaker plays comes back to the microphone, late and with echoes."""

    def __init__(self, *, delay_ms: int, echo: float = 0.3) -> None:
        """`echo` is the gain from speaker to microphone. Over `delay_ms`, sound sits in the sound card's buffer."""
        self._random = np.random.default_rng(0)
        count = round(_REVERBERATION_SECONDS * SAMPLE_RATE)
        response = self._random.standard_normal(count) * np.logspace(0, -3, count)
        response *= 0.5 / np.linalg.norm(response)
        response[0] = 1
        self._size = 1 << (count + FRAME).bit_length()
        self._response = np.fft.rfft(response * echo, self._size)
        self.delay_ms = delay_ms
        self._air: Samples = np.zeros(0, np.float32)
        """What will reach the microphone, from the next block on."""
        self._lock = threading.Lock()
        self._exchange: Exchange | None = None
        self.position = 0
        """Samples gone by."""

    def open(self, exchange: Exchange, *, microphone: bool = True) -> int:
        self._exchange = exchange
        return SAMPLE_RATE

    def start(self) -> None:
        pass

    def close(self) -> None:
        self._exchange = None

    def sounds_elsewhere(self) -> bool:
        return False

    def say(self, samples: Samples) -> int:
        """Gives the position at which it begins."""
        with self._lock:
            self._add(samples, 0)
            return self.position

    def step(self, *, after_gap: bool = False) -> None:
        with self._lock:
            heard = self._random.standard_normal(FRAME, np.float32) * np.float32(_HISS)
            heard[: len(self._air)] += self._air[:FRAME]
            self._air = self._air[FRAME:]
            self.position += FRAME
            if not self._exchange:
                return
            played = np.frombuffer(self._exchange(heard.clip(-1, 1).tobytes(), after_gap), np.float32)
            if played.any():
                echo = np.fft.irfft(np.fft.rfft(played, self._size) * self._response)
                self._add(echo.astype(np.float32), self.delay_ms * SAMPLE_RATE // 1000)

    def _add(self, samples: Samples, start: int) -> None:
        self._air = np.pad(self._air, (0, max(0, start + len(samples) - len(self._air))))
        self._air[start : start + len(samples)] += samples


class LiveRoom(Room):
    """Runs in real time, on a thread of its own as a sound card does."""

    _thread: threading.Thread | None = None
    _origin = 0.0
    on_step: Callable[[], None] | None = None

    def start(self) -> None:
        self._origin = time.monotonic() - self.position / SAMPLE_RATE
        self._thread = threading.Thread(target=self._run, name="room", daemon=True)
        self._thread.start()

    def close(self) -> None:
        thread, self._thread = self._thread, None
        if thread:
            thread.join()
        super().close()

    def time_of(self, position: int) -> float:
        """When this sample reaches the microphone, on the monotonic clock."""
        return self._origin + position / SAMPLE_RATE

    def _run(self) -> None:
        while self._thread:
            time.sleep(max(0, self.time_of(self.position) + BLOCK_SECONDS - time.monotonic()))
            if self.on_step:
                self.on_step()
            self.step()
