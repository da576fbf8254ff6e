"""What the engines on other machines share."""

import asyncio

import numpy as np

from hearthling.voice.audio import SAMPLE_RATE, Samples, Sound
from hearthling.voice.speech.trimming import speech_in


async def worth_sending(samples: Samples) -> Sound | None:
    """Silence and noise stay here: many servers make up words for them."""
    pieces = await asyncio.to_thread(speech_in, samples)
    return Sound.from_floats(np.concatenate(pieces), SAMPLE_RATE) if pieces else None
