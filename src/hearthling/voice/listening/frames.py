"""What travels on the audio bus."""

from dataclasses import dataclass

from hearthling.voice.audio import SAMPLE_RATE, Samples
from hearthling.voice.devices import BLOCK_SECONDS

FRAME = round(SAMPLE_RATE * BLOCK_SECONDS)
"""Samples in a frame."""
RING_SECONDS = 3
"""The past that the bus keeps."""


def frames_in(seconds: float) -> int:
    return round(seconds / BLOCK_SECONDS)


@dataclass(eq=False, slots=True)
class Frame:
    """20 ms of the microphone and the speaker. Each listener adds what it knows for those after it."""

    index: int
    """Frames before this one. This is the conversation's clock, so a busy processor cannot shorten a pause."""
    samples: Samples
    """From the microphone; after the echo canceller, without the echo."""
    played: Samples
    speaking: bool = False
    """`played` holds a reply's voice."""
    after_gap: bool = False
    """Sound was lost just before it."""

    masked: bool = False
    """The assistant's own voice may be reaching the microphone."""
    loudest: float = 0
    """While there is echo, the microphone's highest level of late, before cancelling."""
    over_echo: bool = True
    """It holds more than the leftovers of the echo."""

    level: float = 0
    background: float = 0
    person: bool = False
    """Somebody other than the assistant seems to be talking."""
