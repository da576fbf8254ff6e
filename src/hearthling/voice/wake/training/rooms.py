"""Clean speech as a microphone in a home would hear it: echo, colour, noise and level."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hearthling.voice.audio import SAMPLE_RATE, Samples
from hearthling.voice.wake.training.speakers import log_uniform

_BANDS_HZ = (0, 100, 250, 500, 1000, 2000, 3000, 4000, 8000)


def in_a_room(audio: Samples, background: Sequence[Samples], random: np.random.Generator) -> Samples:
    """The same length, and the direct sound stays where it was. `background` may play behind it."""
    size = -(-(len(audio) + SAMPLE_RATE // 2) // 8192) * 8192
    spectrum = np.fft.rfft(audio, size) * _colour(size, 4, random)
    if random.random() < 0.6:
        spectrum *= np.fft.rfft(_echo(random), size)
    heard = unit(np.fft.irfft(spectrum)[: len(audio)])
    heard += _noise(len(audio), random) * _gain(-random.uniform(5, 45))
    if background and random.random() < 0.2:
        other = np.resize(background[int(random.integers(len(background)))], len(audio))
        heard += unit(other) * _gain(-random.uniform(10, 25))
    if random.random() < 0.15:
        heard += _beeps(len(audio), random) * _gain(-random.uniform(3, 25))
    heard *= _gain(-random.uniform(12, 45))
    return heard.clip(-1, 1)


def unit(audio: NDArray[np.floating[Any]]) -> Samples:
    """Scaled so that the louder part, which is the speech and not the pauses, has a power of 1."""
    power = np.square(audio)
    loud = power[power >= power.mean() / 10]
    return np.asarray(audio / (np.sqrt(loud.mean()) + 1e-9), np.float32)


def _gain(decibels: float) -> np.float32:
    return np.float32(10 ** (decibels / 20))


def _colour(size: int, spread_db: float, random: np.random.Generator) -> Samples:
    decibels = random.normal(0, spread_db, len(_BANDS_HZ)) + np.linspace(-1, 1, len(_BANDS_HZ)) * random.normal(0, 5)
    decibels[:2] -= random.uniform(0, 15)  # small microphones lose the bass
    return np.asarray(np.interp(np.fft.rfftfreq(size, 1 / SAMPLE_RATE), _BANDS_HZ, 10 ** (decibels / 20)), np.float32)


def _echo(random: np.random.Generator) -> Samples:
    seconds = np.arange(SAMPLE_RATE // 2) / SAMPLE_RATE
    tail = random.normal(size=len(seconds)) * 10 ** (-3 * seconds / random.uniform(0.12, 0.7))
    tail[: random.integers(30, 200)] = 0
    response = tail / np.linalg.norm(tail) * _gain(random.uniform(-15, 3))
    response[0] = 1
    return np.asarray(response, np.float32)


def _noise(length: int, random: np.random.Generator) -> Samples:
    """From hiss to rumble, steady or coming and going."""
    size = -(-length // 8192) * 8192
    slope = (np.fft.rfftfreq(size, 1 / SAMPLE_RATE) + 60) ** -random.uniform(0, 1)
    white = np.fft.rfft(random.standard_normal(size, np.float32))
    noise = np.fft.irfft(white * slope.astype(np.float32) * _colour(size, 5, random))[:length]
    if random.random() < 0.4:
        swells = np.exp(random.normal(0, 1, 2 + length // random.integers(800, 8000)))
        noise *= np.interp(np.linspace(0, len(swells) - 1, length), np.arange(len(swells)), swells)
    return unit(noise)


def _beeps(length: int, random: np.random.Generator) -> Samples:
    """A ringing timer, more or less."""
    seconds = np.arange(length) / SAMPLE_RATE
    phase = 2 * np.pi * log_uniform(random, 300, 2500) * seconds
    since = (seconds + random.random()) % random.uniform(0.15, 0.8)
    return unit((np.sin(phase) + random.random() * np.sin(2 * phase) / 2) * np.exp(-since * random.uniform(3, 25)))
