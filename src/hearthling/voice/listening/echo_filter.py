"""A model of the echo path from the speaker to the microphone."""

import numpy as np

from hearthling.voice.audio import Samples
from hearthling.voice.listening.frames import FRAME, frames_in

PARTS = frames_in(0.44)
"""The frames of echo that it covers."""
_FIRST_DOUBT = 0.05
_DRIFT = 0.002
_SLIP_DAMPING = 100
_NO_ECHO = 1e-4


class EchoFilter:
    """A Kalman filter over the spectra of the latest frames played.

    It learns fast where it is unsure, and hardly at all while a person talks, so it needs no double-talk detector.
    """

    _PITCHES = np.linspace(0, np.pi, FRAME + 1, dtype=np.float32)

    def __init__(self, lag: int) -> None:
        self._spectra = np.zeros((PARTS, FRAME + 1), np.complex64)
        self._weights = np.zeros_like(self._spectra)
        self._doubts = np.full(self._spectra.shape, _FIRST_DOUBT, np.float32)
        self._unexplained = np.zeros(FRAME + 1, np.float32)
        self._before = np.zeros(FRAME, np.float32)
        self.lag = self._usual_lag = lag
        """The frame in which the echo is strongest."""

    def doubt(self) -> None:
        self._doubts = np.maximum(self._doubts, max(_FIRST_DOUBT / 10, float(np.mean(np.abs(self._weights) ** 2))))

    def shift(self, samples: int) -> None:
        """The echo now comes this much later."""
        response = np.pad(np.fft.irfft(self._weights)[:, :FRAME].ravel(), PARTS * FRAME)
        moved = np.roll(response, samples)[PARTS * FRAME : -PARTS * FRAME].reshape(PARTS, FRAME)
        self._weights = np.fft.rfft(moved, 2 * FRAME).astype(np.complex64)

    def subtract(self, heard: Samples, played: Samples) -> Samples:
        self._spectra = np.roll(self._spectra, 1, axis=0)
        self._spectra[0] = np.fft.rfft(np.concatenate([self._before, played]))
        self._before = played
        power = np.abs(self._spectra) ** 2
        echo = (self._weights * self._spectra).sum(axis=0)
        error = np.fft.rfft(np.concatenate([np.zeros_like(heard), heard - np.fft.irfft(echo)[FRAME:]]))
        self._unexplained = (self._unexplained + np.abs(error) ** 2) / 2
        spread = (self._doubts * power).sum(axis=0) + self._unexplained + 1e-9
        gain = self._doubts / spread

        step = np.fft.irfft(gain * self._spectra.conj() * error)
        step[:, FRAME:] = 0
        self._weights += np.fft.rfft(step)
        # Two devices' clocks slip against each other, which turns every weight at once.
        slope = 1j * self._PITCHES * echo
        slip = ((slope.conj() * error).real / spread).sum() / ((np.abs(slope) ** 2 / spread).sum() + 2 * _SLIP_DAMPING)
        self._weights *= np.exp(1j * self._PITCHES * slip)

        strength = np.abs(self._weights) ** 2
        self._doubts = (1 - _DRIFT) * (1 - gain * power / 2) * self._doubts + _DRIFT * strength
        by_part = strength.mean(axis=1)
        self.lag = int(by_part.argmax()) + 1 if by_part.max() > _NO_ECHO else self._usual_lag
        cleaned = heard - np.fft.irfft((self._weights * self._spectra).sum(axis=0))[FRAME:]
        return cleaned.astype(np.float32, copy=False)
