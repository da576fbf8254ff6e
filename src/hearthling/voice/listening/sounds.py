"""The short sounds. They are pure tones, which neither the voice detector nor Whisper takes for words."""

import numpy as np

from hearthling.voice.audio import SAMPLE_RATE, Sound


def _notes(*pitches: float, seconds: float, peak: float, rest: float = 0) -> Sound:
    time = np.arange(round(seconds * SAMPLE_RATE)) / SAMPLE_RATE
    shape = peak * np.sin(np.pi * (time / seconds) ** 0.6) ** 2
    notes = [shape * np.sin(2 * np.pi * pitch * time) for pitch in pitches]
    return Sound.from_floats(np.concatenate([*notes, np.zeros(round(rest * SAMPLE_RATE))], dtype=np.float32))


def _breath(seconds: float, peak: float) -> Sound:
    count = round(seconds * SAMPLE_RATE)
    spectrum = np.fft.rfft(np.random.default_rng(0).standard_normal(count))
    noise = np.fft.irfft(spectrum / np.sqrt(np.fft.rfftfreq(count, 1 / SAMPLE_RATE) + 400), count)
    return Sound.from_floats((noise / np.abs(noise).max() * peak * np.hanning(count) ** 0.5).astype(np.float32))


WAKING = _notes(1175, 1568, seconds=0.07, peak=0.12)
SENDING = _notes(1568, seconds=0.05, peak=0.08)
ENDING = _notes(1568, 1175, seconds=0.09, peak=0.12)
FAULT = _notes(880, 880, seconds=0.12, peak=0.15)
RING = _notes(1568, 2093, 1568, 2093, seconds=0.14, peak=0.5, rest=1.2)
READY = _breath(1.2, peak=0.3)
"""Noise, unlike the rest: it holds every pitch, so the echo canceller learns the room before the first reply."""
