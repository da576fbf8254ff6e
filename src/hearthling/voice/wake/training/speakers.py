"""Many speakers out of a few voices: pace and prosody from Piper, then shifted pitch and formants."""

from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from hearthling.voice.audio import SAMPLE_RATE, Samples, resample
from hearthling.voice.speech.piper import Voice

_FRAME, _HOP = 512, 128
_WINDOW = np.hanning(_FRAME + 1)[:-1].astype(np.float32)
_ENVELOPE_ORDER = 30
"""Cepstral terms that describe the formants and not yet the pitch."""


class Speakers:
    def __init__(self, names: tuple[str, ...], models_dir: Path) -> None:
        self._voices = [Voice(name, models_dir) for name in names]
        # A voice with many speakers is worth more, and a "high" one takes seven times as long.
        shares = np.array(
            [
                (0.3 if name.endswith("-high") else 1) * (4 if voice.config.num_speakers > 1 else 1)
                for name, voice in zip(names, self._voices, strict=True)
            ]
        )
        self._shares = shares / shares.sum()

    def say(self, sounds: str, random: np.random.Generator) -> Samples:
        voice = self._voices[random.choice(len(self._voices), p=self._shares)]
        sound = voice.render(
            f"[[{sounds}]]",
            speed=log_uniform(random, 0.7, 1.25),
            speaker=str(random.integers(voice.config.num_speakers)),
            noise=random.uniform(0.3, 0.9),
            rhythm_noise=random.uniform(0.3, 1.1),
        )
        return trimmed(sound.floats())


def log_uniform(random: np.random.Generator, low: float, high: float) -> float:
    return float(np.exp(random.uniform(np.log(low), np.log(high))))


def trimmed(audio: Samples) -> Samples:
    """Without the quiet at each end."""
    block = SAMPLE_RATE // 100
    power = np.square(np.pad(audio, (0, block - len(audio) % block))).reshape(-1, block).mean(axis=1)
    loud = np.flatnonzero(power >= power.max() / 1500)
    return audio[max(0, loud[0] - 1) * block : (loud[-1] + 2) * block]


def another_person(audio: Samples, random: np.random.Generator) -> Samples:
    pitch = log_uniform(random, 0.78, 1.28)
    # Playing faster raises pitch and formants alike. In people the formants follow the pitch only part of the way.
    formants = pitch**0.4 * log_uniform(random, 0.88, 1.13)
    faster = resample(audio, round(SAMPLE_RATE * pitch / 200) * 200, SAMPLE_RATE)
    return _move_formants(faster, formants / pitch, random)


def _move_formants(audio: Samples, factor: float, random: np.random.Generator) -> Samples:
    padded = np.pad(audio, (_FRAME, _FRAME + -len(audio) % _HOP))
    spectra = np.fft.rfft(sliding_window_view(padded, _FRAME)[::_HOP] * _WINDOW)
    cepstra = np.fft.irfft(np.log(np.abs(spectra) + 1e-4))
    cepstra[:, _ENVELOPE_ORDER : 1 - _ENVELOPE_ORDER] = 0
    envelopes = np.fft.rfft(cepstra).real
    bins = np.arange(envelopes.shape[1])
    uneven = np.interp(bins, [0, 20, 50, 90, bins[-1]], np.exp(random.normal(0, 0.04, 5)))
    source = np.clip(np.round(bins / factor * uneven).astype(int), 0, bins[-1])
    frames = np.fft.irfft(spectra * np.exp(envelopes[:, source] - envelopes)) * _WINDOW
    result = np.zeros(len(padded), np.float32)
    for phase in range(_FRAME // _HOP):
        joined = frames[phase :: _FRAME // _HOP].ravel()
        result[phase * _HOP : phase * _HOP + len(joined)] += joined
    return result[_FRAME : _FRAME + len(audio)]
