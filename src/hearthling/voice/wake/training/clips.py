"""The clean clips that a model learns from: synthesised, and the household's own."""

import hashlib
import io
import zipfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from hearthling.errors import BadInput
from hearthling.system.files import write_whole
from hearthling.voice.audio import Samples, Sound
from hearthling.voice.vad import FRAME_SAMPLES, VoiceDetector
from hearthling.voice.wake.features import RATE
from hearthling.voice.wake.recordings import read_recording
from hearthling.voice.wake.training.recipe import Progress, Recipe, tracked
from hearthling.voice.wake.training.speakers import Speakers, trimmed
from hearthling.voice.wake.training.wording import Vocabulary, bare, phonemes, sayings

LONGEST_PHRASE_SECONDS = 3
_PIECE = 4 * RATE


@dataclass(frozen=True)
class Clips:
    said: list[Samples]
    near: list[Samples]
    talk: list[Samples]


def synthesise(phrase: str, recipe: Recipe, models_dir: Path, random: np.random.Generator, progress: Progress) -> Clips:
    progress("Loading the voices", 0, 1)
    speakers, vocabulary = Speakers(recipe.voices, models_dir), Vocabulary(models_dir)
    progress("Loading the voices", 1, 1)

    def say(texts: Sequence[str], stage: str) -> list[Samples]:
        return [speakers.say(text, random) for text in tracked(texts, stage, progress)]

    said = say(sayings(phrase, recipe.sayings, random), "Saying the phrase")
    # Now and then a voice adds babble of its own to a short text.
    longest = 1.7 * np.median([len(clip) for clip in said])
    near = say(vocabulary.near_misses(phrase, recipe.near_misses, random), "Saying near misses")
    folder = models_dir / "wake" / f"talk-{hashlib.sha256(repr(recipe.voices).encode()).hexdigest()[:8]}"
    sounds = bare(phonemes(phrase))
    talk = [
        clip
        for minute in tracked(range(recipe.talk_minutes), "Saying other things", progress)
        for text, clip in _minute_of_talk(folder, minute, speakers, vocabulary)
        if sounds not in bare(text)
    ]
    return Clips([clip for clip in said if len(clip) <= longest], near, talk)


def own_saying(path: Path) -> Samples:
    """A recording of the phrase, without the wait before and after it."""
    audio = read_recording(path)
    speech = np.flatnonzero(VoiceDetector().feed(np.pad(audio, (0, RATE // 4))) > 0.5)
    if not len(speech):
        raise BadInput(f"I hear no speech in {path}.")
    clip = trimmed(audio[max(0, speech[0] - 4) * FRAME_SAMPLES : (speech[-1] + 1) * FRAME_SAMPLES])
    if len(clip) > LONGEST_PHRASE_SECONDS * RATE:
        raise BadInput(
            f"{path} should hold the phrase alone, said once, but its speech lasts {len(clip) / RATE:.0f} s."
        )
    return clip


def own_talk(path: Path) -> list[Samples]:
    """A recording of anything but the phrase, in pieces."""
    audio = read_recording(path)
    return [piece for piece in np.array_split(audio, 1 + len(audio) // _PIECE) if piece.any()]


def _minute_of_talk(folder: Path, minute: int, speakers: Speakers, vocabulary: Vocabulary) -> list[tuple[str, Samples]]:
    path = folder / f"{minute}.npz"
    try:
        with np.load(path) as kept:
            return [(str(text), Sound(kept[f"arr_{at}"], RATE).floats()) for at, text in enumerate(kept["texts"])]
    except (OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile):
        pass
    random = np.random.default_rng(minute)
    texts: list[str] = []
    clips: list[Samples] = []
    while sum(map(len, clips)) < 60 * RATE:
        texts.append(vocabulary.babble(random))
        clips.append(speakers.say(texts[-1], random))
    file = io.BytesIO()
    np.savez(file, *(Sound.from_floats(clip).samples for clip in clips), texts=texts)
    write_whole(path, file.getvalue())
    return list(zip(texts, clips, strict=True))
