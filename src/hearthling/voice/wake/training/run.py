"""From a phrase to a model file."""

import os
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from hearthling.errors import BadInput
from hearthling.system.files import write_whole
from hearthling.voice.audio import Samples
from hearthling.voice.wake.features import STEP, Features
from hearthling.voice.wake.training.calibrate import Calibration, calibrate
from hearthling.voice.wake.training.clips import own_saying, own_talk, synthesise
from hearthling.voice.wake.training.examples import Augmenter, Examples
from hearthling.voice.wake.training.network import Network, Pool
from hearthling.voice.wake.training.recipe import Progress, Recipe, tracked
from hearthling.voice.wake.training.wording import bare, phonemes

_SOUNDS = range(3, 31)
_HELD_OUT = 5
"""One clip in this many is kept from training, with all its variations, to choose the thresholds."""
_OWN_SHARE = 0.3
"""The household's sayings are repeated until there are this many for each synthesised one."""


def train(
    phrase: str,
    out: Path,
    models_dir: Path,
    recipe: Recipe,
    *,
    progress: Progress,
    positives: Sequence[Path] = (),
    negatives: Sequence[Path] = (),
) -> Calibration:
    """`positives` and `negatives` are the household's recordings, with the phrase and without it."""
    phrase = _checked(phrase)
    _check_writable(out)
    own_said = [own_saying(path) for path in positives]
    own_other = [piece for path in negatives for piece in own_talk(path)]
    random = np.random.default_rng(0)
    clips = synthesise(phrase, recipe, models_dir, random, progress)

    said, said_test = _split(clips.said)
    own_said, own_said_test = _split(own_said)
    if own_said:
        said += own_said * max(1, round(_OWN_SHARE * len(said) / len(own_said)))
    near, near_test = _split(clips.near)
    talk, talk_test = _split(clips.talk + own_other)

    # A row of features itself looks back 760 ms, so this leaves room for a slow speaker.
    window = int(np.quantile([len(clip) for clip in said], 0.75)) // STEP + 3
    augmenter = Augmenter(Features(models_dir / "wake"), talk, random)
    fewer = recipe.rooms * 2 // 3
    groups = [said * recipe.rooms, near * fewer, talk * fewer, (said_test + own_said_test) * fewer]
    groups += [near_test * fewer, talk_test * recipe.rooms]
    augmented = [
        augmenter.play(clip) for clip in tracked([*(c for g in groups for c in g)], "Adding rooms and noise", progress)
    ]
    ends = np.cumsum([len(group) for group in groups])
    yes, almost, no, *held_out = (
        Examples(augmented[end - len(group) : end], window) for group, end in zip(groups, ends, strict=True)
    )

    network = Network(window, no.rows, random)
    pools = [
        Pool(yes, yes.just_said(), is_phrase=True, share=64),
        Pool(yes, yes.half_said(), is_phrase=False, share=16),
        Pool(almost, almost.everywhere(), is_phrase=False, share=32),
        Pool(no, no.everywhere(), is_phrase=False, share=144),
    ]
    network.fit(pools, recipe.steps, progress)
    calibration = calibrate(network, phrase, *held_out, hasty=recipe.hasty)
    write_whole(out, network.export(calibration.metadata))
    return calibration


def _checked(typed: str) -> str:
    phrase = " ".join(typed.lower().split()).strip(".,!? ")
    speakable = phrase.isprintable() and any(letter.isalnum() for letter in phrase)
    sounds = len(bare(phonemes(phrase[:200]))) if speakable else 0
    if sounds not in _SOUNDS:
        fault = "too short" if sounds < _SOUNDS.start else "too long"
        raise BadInput(
            f'That phrase is {fault} for a wake word: three or four syllables work best, as in "hey hearthling".'
        )
    return phrase


def _check_writable(out: Path) -> None:
    """Better to know before the minutes of work than after."""
    folder = next(parent for parent in out.absolute().parents if parent.exists())
    if out.is_dir() or not folder.is_dir() or not os.access(folder, os.W_OK):
        raise BadInput(f"{out} cannot be written: give a file's name in a folder that you may write to.")


def _split(clips: list[Samples]) -> tuple[list[Samples], list[Samples]]:
    """Those to train on, and those held out."""
    return [clip for at, clip in enumerate(clips, 1) if at % _HELD_OUT], clips[_HELD_OUT - 1 :: _HELD_OUT]
