"""Keeps steady background noise from the wake models, which saves most of their processor time.

A model that misses a stretch of steady noise has still heard the same noise before it, so nothing has to be caught up.
"""

from collections import deque

import numpy as np

from hearthling.voice.wake.features import RATE, STEP

Step = tuple[int, bytes]
"""Where in the stream it begins, and its 16-bit samples."""

_BANDS = 7
_BINS = slice(200 * STEP // RATE, 200 * STEP // RATE + _BANDS * 42)
"""From 200 Hz to about 3.9 kHz, which is as high as the models hear."""
_CHANGE = 2.5
"""Of a band's usual power. Steady noise all but never reaches it, and a voice as loud as the noise does."""
_FAINTEST = 4.0 * STEP * 42
"""A band's power when the samples are only their last two bits."""
_SETTLING = 0.05
_STEPS_BEFORE = 4
"""A word can begin more softly than the noise."""
_STEPS_AFTER = 20


class NoiseGate:
    def __init__(self) -> None:
        self._usual = np.full(_BANDS, _FAINTEST)
        self._held: deque[Step] = deque(maxlen=_STEPS_BEFORE)
        self._steady_steps = 0

    def admit(self, position: int, step: bytes) -> list[Step]:
        """What the models should hear, now that this step has come. In order, and nothing twice."""
        self._steady_steps = 0 if self._changed(step) else self._steady_steps + 1
        if self._steady_steps > _STEPS_AFTER:
            self._held.append((position, step))
            return []
        admitted = [*self._held, (position, step)]
        self._held.clear()
        return admitted

    def _changed(self, step: bytes) -> bool:
        # Differences, so that hum and rumble do not leak into the bands.
        spectrum = np.fft.rfft(np.diff(np.frombuffer(step, np.int16).astype(np.float32)), STEP)[_BINS]
        power = np.square(np.abs(spectrum)).reshape(_BANDS, -1).sum(axis=1) + _FAINTEST
        ratios = power / self._usual
        # Capped, so that one bang does not raise the threshold above speech.
        self._usual *= np.minimum(ratios, _CHANGE**4) ** _SETTLING
        return bool(ratios.max() > _CHANGE or ratios.max() < 1 / _CHANGE)
