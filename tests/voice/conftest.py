"""Real models, shared by the voice tests. They are fetched once, into the user's own cache."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

import numpy as np
import pytest

from hearthling.voice.audio import SAMPLE_RATE, Samples
from hearthling.voice.speech.piper import DEFAULT_VOICE, Voice


@pytest.fixture(scope="session")
def spoken(models_dir: Path) -> Callable[[str], Samples]:
    """Text as a 16 kHz clip with a little silence around it, the same on every run."""
    voice = Voice(DEFAULT_VOICE, models_dir)
    render = cache(lambda text: voice.render(text, noise=0, rhythm_noise=0).floats())
    return lambda text: np.pad(render(text), SAMPLE_RATE // 4)


@pytest.fixture(scope="session")
def noises() -> dict[str, Samples]:
    """Three seconds each of sounds that are not speech."""
    random = np.random.default_rng(0)
    time = np.arange(3 * SAMPLE_RATE) / SAMPLE_RATE
    white = random.standard_normal(len(time))
    rumble = np.convolve(white, np.ones(40) / 40, "same")
    sounds = {
        "silence": 0 * time,
        "faint hiss": 0.001 * white,
        "loud hiss": 0.25 * white,
        "rumble": rumble,
        "hum": 0.2 * np.sign(np.sin(2 * np.pi * 50 * time)),
        "beeps": 0.5 * np.sin(2 * np.pi * 1000 * time) * (time % 0.5 < 0.2),
        "knocks": rumble * np.exp(-40 * (time % 0.4)),
        "siren": 0.4 * np.sin(2 * np.pi * (700 * time + 60 * np.sin(2 * np.pi * time))),
        "chord": 0.15 * sum(np.sin(2 * np.pi * pitch * time) for pitch in (220, 277, 330)) * np.exp(-2 * (time % 1)),
    }
    return {name: np.clip(sound, -1, 1).astype(np.float32) for name, sound in sounds.items()}
