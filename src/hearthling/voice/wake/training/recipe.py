"""How much of everything goes into a model."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

Progress = Callable[[str, int, int], None]
"""Takes a stage's name, how much of it is done, and how much there is."""

_Item = TypeVar("_Item")


@dataclass(frozen=True)
class Recipe:
    voices: tuple[str, ...] = ("en_US-ljspeech-medium", "en_US-john-medium", "en_GB-cori-high")
    sayings: int = 240
    """Times that the phrase is synthesised."""
    near_misses: int = 180
    talk_minutes: int = 16
    """Ordinary speech. It does not depend on the phrase, so it is kept for the next training."""
    rooms: int = 8
    """Each saying is heard in this many rooms."""
    steps: int = 2500
    hasty: bool = False
    """Speed matters more than a rare mistake: a score above the threshold never waits for speech to text."""


FULL = Recipe()
QUICK = Recipe(voices=FULL.voices[:2], sayings=90, near_misses=70, talk_minutes=3, rooms=6, steps=900)
STOP = replace(QUICK, hasty=True)


def tracked(items: Sequence[_Item], stage: str, progress: Progress) -> Iterator[_Item]:
    for done, item in enumerate(items):
        progress(stage, done, len(items))
        yield item
    progress(stage, len(items), len(items))
