import numpy as np
import pytest

from hearthling.settings import Settings
from hearthling.voice.wake.features import RATE


@pytest.fixture(scope="session")
def configured(models_dir):
    """Settings with this `[wake]` section. "Stop" is off unless asked for, as its model takes a minute to make."""
    return lambda folder=models_dir, **wake: Settings(wake={"stop": False} | wake).model_copy(
        update={"models_dir": folder}
    )


@pytest.fixture(scope="session")
def play():
    """Feeds a clip with a pause on each side, in frames that are no multiple of a step. Gives the detections."""

    async def feed(detector, clip):
        found = []
        audio = np.pad(clip, RATE)
        for start in range(0, len(audio), 3000):
            detector.feed(audio[start : start + 3000])
            found += await detector.settle()
        return found

    return feed
