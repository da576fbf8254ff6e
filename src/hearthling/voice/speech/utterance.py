"""The part of a recording that is worth recognising."""

import numpy as np

from hearthling.voice.audio import SAMPLE_RATE, Samples
from hearthling.voice.vad import FRAME_SAMPLES, FRAME_SECONDS, VoiceDetector, has_speech

LONGEST_PIECE_SECONDS = 28
_SPEECH_CHANCE = 0.5
_HINT_CHANCE = 0.15
_MARGIN_FRAMES = 10
_ABOVE_BACKGROUND = 2.5
_FAINTEST = 3e-4
_PEAK = 0.7
_MAX_GAIN = 100


def speech_in(samples: Samples) -> list[Samples]:
    """Pieces that fit Whisper's window and hold everything that was said, at an even level. None without speech.

    Starting takes clear speech, but dropping takes clear silence: the detector can miss a quiet "don't", so
    whatever rises above the background is kept too.
    """
    count = len(samples) // FRAME_SAMPLES
    if not count:
        return []
    samples = np.nan_to_num(samples.astype(np.float32))
    samples -= samples.mean()
    samples *= min(_MAX_GAIN, _PEAK / max(float(np.abs(samples).max()), 1e-9))
    chances = VoiceDetector().feed(samples)
    if not has_speech(chances, threshold=_SPEECH_CHANCE):
        return []
    levels = samples[: count * FRAME_SAMPLES].reshape(count, -1).std(axis=1)
    sounding = (chances > _HINT_CHANCE) | (levels > max(_FAINTEST, _ABOVE_BACKGROUND * float(np.quantile(levels, 0.1))))
    kept = np.convolve(sounding, np.ones(2 * _MARGIN_FRAMES + 1))[_MARGIN_FRAMES:-_MARGIN_FRAMES] > 0
    samples = samples[np.pad(kept.repeat(FRAME_SAMPLES), (0, len(samples) % FRAME_SAMPLES), mode="edge")]
    return _pieces(samples, chances[kept], levels[kept])


def _pieces(samples: Samples, chances: Samples, levels: Samples) -> list[Samples]:
    """Cut in the quietest moment of the window's second half. A piece with no hint of a voice is left out."""
    rest: list[Samples] = []
    if len(samples) > LONGEST_PIECE_SECONDS * SAMPLE_RATE:
        last = min(int(LONGEST_PIECE_SECONDS / FRAME_SECONDS), len(levels) - 2 * _MARGIN_FRAMES)
        cut = last // 2 + int(np.convolve(levels, np.ones(7), "same")[last // 2 : last].argmin())
        rest = _pieces(samples[cut * FRAME_SAMPLES :], chances[cut:], levels[cut:])
        samples, chances = samples[: cut * FRAME_SAMPLES], chances[:cut]
    return [samples, *rest] if has_speech(chances, threshold=2 * _HINT_CHANCE, min_frames=2) else rest
