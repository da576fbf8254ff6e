"""What the speaker plays: a voice that can be held, mixed with short sounds."""

import threading

import av
import numpy as np

from hearthling.voice.audio import SAMPLE_RATE, Samples, Sound

SAMPLE_BYTES = 4
_REWIND_SECONDS = 0.3
_AUDIBLE = 0.002
_NOTHING: Samples = np.zeros(0, np.float32)


class Speaker:
    """The sound card's thread calls `take`. Everything else is for the event loop."""

    def __init__(self, volume: float = 1) -> None:
        self._volume = volume
        self._rate = SAMPLE_RATE
        self._lock = threading.Lock()
        self._voice = self._effect = _NOTHING
        self._cursor = 0
        self._held = False
        self._gain = 1.0
        self._resamplers: dict[int, av.AudioResampler] = {}
        """Kept from one sound of a reply to the next, or the seams would click."""

    @property
    def seconds_left(self) -> float:
        """Of the voice."""
        with self._lock:
            return (len(self._voice) - self._cursor) / self._rate

    @property
    def chiming(self) -> bool:
        return bool(len(self._effect))

    def use_rate(self, rate: int) -> None:
        if rate != self._rate:
            self.silence()
            self._rate = rate

    def say(self, sound: Sound) -> None:
        if not len(sound.samples):
            return
        frame = av.AudioFrame.from_ndarray(np.ascontiguousarray(sound.samples)[None], format="s16", layout="mono")
        frame.sample_rate = sound.rate
        resampler = self._resamplers.setdefault(sound.rate, av.AudioResampler(format="flt", rate=self._rate))
        parts = [part.to_ndarray()[0] for part in resampler.resample(frame)]
        with self._lock:
            spent = self._rewound()
            self._voice = np.concatenate([self._voice[spent:], *parts], dtype=np.float32)
            self._cursor -= spent

    def chime(self, sound: Sound) -> None:
        effect = sound.floats(self._rate)
        with self._lock:
            self._effect = effect

    def hold(self) -> None:
        self._held = True

    def release(self) -> None:
        """Go on from a little before where the voice was held."""
        with self._lock:
            self._cursor, self._held = self._rewound(), False

    def hush(self) -> None:
        """Drop the voice."""
        self._resamplers.clear()
        with self._lock:
            self._voice, self._cursor, self._held, self._gain = _NOTHING, 0, False, 1.0

    def silence(self) -> None:
        self.hush()
        with self._lock:
            self._effect = _NOTHING

    def take(self, count: int) -> tuple[bytes, bool]:
        """The next block, and whether the voice can be heard in it."""
        with self._lock:
            if self._cursor == len(self._voice) and not self.chiming:
                return bytes(count * SAMPLE_BYTES), False
            block = np.zeros(count, np.float32)
            before, self._gain = self._gain, 0.0 if self._held else 1.0
            if self._gain or (before and self._cursor):
                voice = self._voice[self._cursor : self._cursor + count]
                self._cursor += len(voice)
                block[: len(voice)] = voice * np.linspace(before, self._gain, len(voice))  # a sudden cut would click
            effect, self._effect = self._effect[:count], self._effect[count:]
        speaking = bool(np.abs(block).max() > _AUDIBLE)
        block[: len(effect)] += effect
        return np.clip(block * np.float32(self._volume), -1, 1).tobytes(), speaking

    def _rewound(self) -> int:
        return max(0, self._cursor - int(_REWIND_SECONDS * self._rate))
