"""Recordings to measure with, and how their transcripts are scored. The sentences are model-written."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path

import numpy as np
from rapidfuzz.distance import Levenshtein

from hearthling.errors import BadInput
from hearthling.voice.audio import SAMPLE_RATE, SUFFIXES, Samples, decode
from hearthling.voice.speech.piper import Voice
from hearthling.voice.speech.spelling import spell_out
from hearthling.voice.vad import FRAME_SAMPLES, VoiceDetector

VOICES = ("en_US-john-medium", "en_US-ljspeech-medium")
SENTENCES = (
    "turn on the kitchen light",
    "is the front door locked",
    "set the living room light to 40 percent",
    "turn on the bedroom fan",
    "what is the thermostat set to",
    "close the living room blinds",
    "switch on the light in the office",
    "set a timer for 20 minutes",
    "which lights are on",
    "make the living room light brighter",
    "set the thermostat to 21 degrees",
    "turn off all the lights except the office",
)
_PEAK = 0.4
_AUDIBLE = 0.03


@dataclass(frozen=True)
class Clip:
    text: str
    samples: Samples
    group: str


def made_clips(models_dir: Path, sentences: Sequence[str]) -> list[Clip]:
    """By turns in each voice, and the same on every run."""
    voices = cycle([Voice(name, models_dir) for name in VOICES])
    sounds = [next(voices).render(spell_out(f"{text}."), noise=0, rhythm_noise=0) for text in sentences]
    return [Clip(text, sound.floats() * _PEAK, "made") for text, sound in zip(sentences, sounds, strict=True)]


def recorded_clips(folder: Path) -> list[Clip]:
    """`turn-on-the-lamp.wav` says "turn on the lamp". What follows an underscore tells takes apart."""
    paths = sorted(path for path in folder.glob("*") if path.suffix.lower() in SUFFIXES and path.is_file())
    if not paths:
        raise BadInput(f"{folder} is not a folder of recordings named by their words, as in turn-on-the-lamp.wav.")
    clips = []
    for path in paths:
        try:
            clips.append(Clip(path.stem.partition("_")[0].replace("-", " "), decode(path.read_bytes()), "real"))
        except (BadInput, OSError) as error:
            raise BadInput(f"{path.name} cannot be used. {error}") from None
    return clips


def speech_span(clip: Clip) -> tuple[int, int]:
    """The samples at which talk begins and ends: where the voice detector hears it, within 30 dB of its loudest."""
    chances = VoiceDetector().feed(np.pad(clip.samples, (0, FRAME_SAMPLES))).repeat(FRAME_SAMPLES)
    window = SAMPLE_RATE // 100
    levels = np.sqrt(np.convolve(np.square(clip.samples), np.ones(window) / window, "same"))
    talk = np.flatnonzero((chances[: len(levels)] > 0.5) & (levels > _AUDIBLE * levels.max()))
    if not len(talk):
        raise BadInput(f'The recording of "{clip.text}" holds no speech.')
    return int(talk[0]), int(talk[-1])


def words(text: str) -> list[str]:
    """Case, punctuation and the way that numbers are written are not errors."""
    return re.findall(r"[a-z]+", re.sub("['’]", "", spell_out(text).lower()))


def word_errors(said: str, heard: str) -> int:
    return Levenshtein.distance(words(said), words(heard))
