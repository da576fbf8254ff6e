"""What the speaker plays: a voice that can be held, mixed with short sounds."""

import threading
from collections import deque

import numpy as np

from hearthling.voice.audio import SAMPLE_RATE, Samples, Sound

SAMPLE_BYTES = 4
_REWIND_SECONDS = 0.3
_AUDIBLE = 0.002


class Speaker:
    """The sound card's thread calls `take`. Everything else is for the event loop."""

    def __init__(self, volume: float = 1) -> None:
        self._volume = volume
        self._rate = SAMPLE_RATE
        self._lock = threading.Lock()
        self._phrases: deque[Samples] = deque()
        self._cursor = 0
        self._effect: Samples = np.zeros(0, np.float32)
        self._held = False
        self._gain = 1.0

    @property
    def phrases(self) -> int:
        """How many are not yet played to their end."""
        return len(self._phrases)

    @property
    def chiming(self) -> bool:
        return bool(len(self._effect))

    def use_rate(self, rate: int) -> None:
        if rate != self._rate:
            self.silence()
            self._rate = rate

    def say(self, sound: Sound) -> None:
        self._phrases.append(sound.floats(self._rate))

    def chime(self, sound: Sound) -> None:
        effect = sound.floats(self._rate)
        with self._lock:
            self._effect = effect

    def hold(self) -> None:
        self._held = True

    def release(self) -> None:
        """Go on from a little before where the voice was held."""
        with self._lock:
            self._cursor = max(0, self._cursor - int(_REWIND_SECONDS * self._rate))
            self._held = False

    def hush(self) -> None:
        """Drop the voice."""
        with self._lock:
            self._phrases.clear()
            self._cursor, self._held, self._gain = 0, False, 1.0

    def silence(self) -> None:
        self.hush()
        with self._lock:
            self._effect = self._effect[:0]

    def take(self, count: int) -> tuple[bytes, bool]:
        """The next block, and whether the voice can be heard in it."""
        if not self._phrases and not self.chiming:
            return bytes(count * SAMPLE_BYTES), False
        block = np.zeros(count, np.float32)
        with self._lock:
            before, self._gain = self._gain, 0.0 if self._held else 1.0
            if self._gain or (before and self._cursor):
                self._fill(block)
                if before != self._gain:  # a sudden cut would click
                    block *= np.linspace(before, self._gain, count, dtype=np.float32)
            speaking = bool(np.abs(block).max() > _AUDIBLE)
            effect, self._effect = self._effect[:count], self._effect[count:]
        block[: len(effect)] += effect
        return np.clip(block * np.float32(self._volume), -1, 1).tobytes(), speaking

    def _fill(self, block: Samples) -> None:
        filled = 0
        while self._phrases and filled < len(block):
            piece = self._phrases[0][self._cursor : self._cursor + len(block) - filled]
            block[filled : filled + len(piece)] = piece
            filled += len(piece)
            self._cursor += len(piece)
            if self._cursor == len(self._phrases[0]):
                self._phrases.popleft()
                self._cursor = 0
