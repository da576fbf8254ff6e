"""The part of a recording that is worth recognising."""

import numpy as np

from hearthling.voice.audio import SAMPLE_RATE, Samples
from hearthling.voice.vad import FRAME_SAMPLES, FRAME_SECONDS, VoiceDetector, has_speech

LONGEST_PIECE_SECONDS = 28
_SPEECH_CHANCE = 0.5
_HINT_CHANCE = 0.15
_DOUBT_CHANCE = 0.3
_LOUD = 0.1
"""Of the loudest frame's level. A voice this loud does not escape the detector."""
_MARGIN_FRAMES = 10
_ABOVE_BACKGROUND = 2.5
_FAINTEST = 3e-4
_PEAK = 0.7
_MAX_GAIN = 100


def speech_in(samples: Samples) -> list[Samples]:
    """Pieces that fit Whisper's window and hold everything that was said, at an even level. None without speech.

    Starting takes clear speech, but dropping takes clear silence: the detector can miss a quiet "don't", so
    whatever rises above the background is kept too, unless it is plainly a chime or a knock.
    """
    count = len(samples) // FRAME_SAMPLES
    if not count:
        return []
    samples = np.nan_to_num(samples.astype(np.float32))
    samples -= samples.mean()
    samples = _levelled(samples)
    chances = VoiceDetector().feed(samples)
    if not has_speech(chances, threshold=_SPEECH_CHANCE):
        return []
    levels = samples[: count * FRAME_SAMPLES].reshape(count, -1).std(axis=1)
    sounding = (chances > _HINT_CHANCE) | (levels > max(_FAINTEST, _ABOVE_BACKGROUND * float(np.quantile(levels, 0.1))))
    for start, end in np.flatnonzero(np.diff(sounding, prepend=False, append=False)).reshape(-1, 2):
        is_loud = levels[start:end].max() > _LOUD * levels.max()
        if is_loud and chances[start:end].max() < _DOUBT_CHANCE:
            sounding[start:end] = _might_be_a_word(samples[start * FRAME_SAMPLES : end * FRAME_SAMPLES])
    kept = np.convolve(sounding, np.ones(2 * _MARGIN_FRAMES + 1))[_MARGIN_FRAMES:-_MARGIN_FRAMES] > 0
    samples = samples[np.pad(kept.repeat(FRAME_SAMPLES), (0, len(samples) % FRAME_SAMPLES), mode="edge")]
    return _pieces(samples, chances[kept], levels[kept])


def _levelled(samples: Samples) -> Samples:
    return samples * np.float32(min(_MAX_GAIN, _PEAK / max(float(np.abs(samples).max()), 1e-9)))


def _might_be_a_word(sound: Samples) -> bool:
    """Asks the detector again, at full level. Whisper turns a wake chime before a command into a word."""
    return bool(VoiceDetector().feed(np.pad(_levelled(sound), 4 * FRAME_SAMPLES)).max() >= _DOUBT_CHANCE)


def _pieces(samples: Samples, chances: Samples, levels: Samples) -> list[Samples]:
    """Cut in the quietest moment of the window's second half. A piece with no hint of a voice is left out."""
    rest: list[Samples] = []
    if len(samples) > LONGEST_PIECE_SECONDS * SAMPLE_RATE:
        last = min(int(LONGEST_PIECE_SECONDS / FRAME_SECONDS), len(levels) - 2 * _MARGIN_FRAMES)
        cut = last // 2 + int(np.convolve(levels, np.ones(7), "same")[last // 2 : last].argmin())
        rest = _pieces(samples[cut * FRAME_SAMPLES :], chances[cut:], levels[cut:])
        samples, chances = samples[: cut * FRAME_SAMPLES], chances[:cut]
    return [samples, *rest] if has_speech(chances, threshold=_DOUBT_CHANCE, min_frames=2) else rest
