"""Clips for the recognition benchmark. The sentences are model-written."""

from itertools import cycle
from pathlib import Path

import numpy as np

from hearthling.voice.audio import SAMPLE_RATE, Samples, resample
from hearthling.voice.bench.clips import Clip
from hearthling.voice.speech.piper import Voice
from hearthling.voice.speech.spelling import spell_out

VOICES = ("en_US-ljspeech-medium", "en_US-john-medium")
NAMES = (
    *("Kitchen", "Lounge", "Study", "Nursery", "Pantry", "Patio", "Landing", "Utility Room"),
    *("Reading Lamp", "Porch Light", "Ceiling Fan", "Back Door", "Side Gate", "Radiator", "Sonos", "Roomba"),
    *("Dehumidifier", "Coffee Maker", "Dishwasher", "Movie Night", "Groceries", "Sprinklers", "Freezer", "Skylight"),
)
SENTENCES = (
    "turn on the reading lamp",
    "switch off the porch light",
    "dim the lounge to 30 percent",
    "make the nursery a little warmer",
    "is the back door unlocked",
    "don't open the side gate",
    "close the skylight and turn off the ceiling fan",
    "set the radiator to 21 degrees",
    "play some jazz on the Sonos",
    "send the Roomba back to its dock",
    "add oat milk and bananas to the groceries",
    "how cold is the freezer",
    "start movie night",
    "is the dishwasher still running",
    "which windows are open upstairs",
    "remind me to call the dentist in 20 minutes",
    "will it rain tomorrow afternoon",
    "run the sprinklers later but not now",
    "make the landing lights dark blue",
    "who wrote the book about the white whale",
    "my sister is coming over for dinner on Thursday",
    "turn off everything in the study except the dehumidifier and then tell me how warm it is on the patio",
    "never mind",
    "pause",
    "resume",
    "stop",
    "yes",
    "no",
    "louder",
    "thanks",
)


def synthetic_clips(models_dir: Path, seed: int) -> list[Clip]:
    """Each sentence twice, by turns in each voice: once clean, once in a noisy room."""
    random = np.random.default_rng(seed)
    voices = cycle([Voice(name, models_dir) for name in VOICES])
    clips = []
    for text in SENTENCES:
        for group in ("clean", "noisy"):
            # Without Piper's own randomness, a seed gives the same clips on every run.
            sound = next(voices).render(
                spell_out(f"{text}."), speed=random.uniform(0.85, 1.15), noise=0, rhythm_noise=0
            )
            speech = resample(sound.floats(), round(SAMPLE_RATE * random.uniform(0.92, 1.08)))  # shifts the pitch
            speech = np.pad(speech, (random.uniform(0.2, 0.8, 2) * SAMPLE_RATE).astype(int))
            clips.append(Clip(text, in_a_room(speech, random) if group == "noisy" else speech, group))
        next(voices)
    return clips


def in_a_room(speech: Samples, random: np.random.Generator, below: tuple[int, int] = (10, 20)) -> Samples:
    """Echo that dies away in 0.2 to 0.5 seconds, and pink noise that is so many dB `below` the speech."""
    length = int(random.uniform(0.2, 0.5) * SAMPLE_RATE)
    echo = random.standard_normal(length) * np.logspace(0, -3, length)
    echo *= 0.5 / np.linalg.norm(echo)
    echo[0] = 1
    size = len(speech) + length
    wet = np.fft.irfft(np.fft.rfft(speech, size) * np.fft.rfft(echo, size), size)
    spectrum = np.fft.rfft(random.standard_normal(size))
    noise = np.fft.irfft(spectrum / np.sqrt(np.arange(len(spectrum)) + size * 50 / SAMPLE_RATE), size)
    mixed = wet + noise * wet.std() / noise.std() * 10 ** (-random.uniform(*below) / 20)
    return (mixed * random.uniform(0.1, 0.7) / np.abs(mixed).max()).astype(np.float32)
