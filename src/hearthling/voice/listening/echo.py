"""Takes the speaker's sound out of the microphone's.

WebRTC's canceller removes nearly all echo, but most of whoever talks over it too. So a linear filter goes first: it
only subtracts, and leaves a person's words whole for recognition. WebRTC then gets the little echo that is left, and
its output serves only to judge whether anybody is there.
"""

import statistics
from collections import deque
from collections.abc import Sequence

import numpy as np
from pywebrtc_audio import EchoCanceller

from hearthling.voice.audio import SAMPLE_RATE, Samples
from hearthling.voice.listening.echo_filter import PARTS, EchoFilter
from hearthling.voice.listening.frames import FRAME, Frame, frames_in

_LONGEST_DELAY = frames_in(2.6)
_EARLY = 3
"""Frames of the filter that lie before the expected echo, in case it comes sooner."""
_REVERBERATION = frames_in(0.1)
_LOUDEST_OVER = frames_in(0.3)
_PASSED = 0.3
"""Of the linear filter's output, what WebRTC must let through."""
_UNEXPLAINED = 0.25
_UNEXPLAINED_IN_TAIL = 0.1
_RECENT = frames_in(0.6)
_GAINS_KEPT, _GAINS_NEEDED = frames_in(3), frames_in(0.5)
_LOUD_ENOUGH_TO_GAUGE = 0.01
_BEYOND_ECHO = 5
"""Times the loudest echo that this room could give."""
_CLEAR_PEAK = 15
"""Standard deviations. Unrelated speech reaches about half of this."""


class Echo:
    """A listener on the bus. It does no work while nothing has been played."""

    def __init__(self, buffer_ms: int) -> None:
        self._played: deque[Samples] = deque([np.zeros(FRAME, np.float32)] * _LONGEST_DELAY, maxlen=_LONGEST_DELAY)
        self._spoken: deque[bool] = deque([False] * (_LONGEST_DELAY + 2 * PARTS), maxlen=_LONGEST_DELAY + 2 * PARTS)
        self._levels: deque[float] = deque(maxlen=_LOUDEST_OVER)
        self._recent: deque[Samples] = deque(maxlen=_RECENT)
        """What was heard, beside the echo that was expected."""
        self._played_levels: deque[float] = deque(maxlen=PARTS)
        self._gains: deque[float] = deque(maxlen=_GAINS_KEPT)
        """From the speaker to the microphone."""
        self._quiet = _LONGEST_DELAY + PARTS
        """Frames since anything was played."""
        self.expect(frames_in(buffer_ms / 1000))

    def expect(self, delay: int) -> None:
        """Start afresh, with the echo expected this many frames after its sound."""
        self._delay = min(max(0, delay - _EARLY), _LONGEST_DELAY - 1)
        self._filter = EchoFilter(_EARLY)
        self._judge = EchoCanceller(SAMPLE_RATE)
        self._gains.clear()

    def doubt(self) -> None:
        """Echo was taken for a person. The room may have changed, or a hiccup of the sound card has moved the echo."""
        if self._recent:
            heard, expected = np.concatenate(self._recent, axis=1)
            if shift := _lag(heard, expected, range(-PARTS * FRAME // 2, PARTS * FRAME // 2)):
                self._filter.shift(shift)
            self._recent.clear()
        self._gains.clear()
        self._filter.doubt()

    def __call__(self, frame: Frame) -> None:
        self._played.appendleft(frame.played)
        self._spoken.appendleft(frame.speaking)
        self._quiet = 0 if frame.played.any() else self._quiet + 1
        if self._quiet > self._delay + PARTS:
            self._levels.clear()
            return
        played, raw = self._played[self._delay], _level(frame.samples)
        cleaned = self._filter.subtract(frame.samples, played)
        if played.any():
            self._recent.append(np.stack([frame.samples, frame.samples - cleaned]))
        if (level := min(raw, _level(cleaned))) < raw:  # a filter that adds sound is wrong
            frame.samples = cleaned
        self._levels.append(raw)
        frame.loudest = max(self._levels)
        frame.masked = any(self._spoken[ago] for ago in range(self._delay + self._filter.lag + _REVERBERATION + 1))
        passed = _level(np.asarray(self._judge.process(frame.samples, played), np.float32))
        is_beyond = self._is_beyond_echo(level, frame.loudest, played)
        if frame.masked:
            frame.over_echo = (is_beyond or passed > _PASSED * level) and level > _UNEXPLAINED * frame.loudest
        else:
            frame.over_echo = level > _UNEXPLAINED_IN_TAIL * frame.loudest

    def _is_beyond_echo(self, level: float, loudest: float, played: Samples) -> bool:
        """With a headset or a speakerphone, WebRTC finds no echo to learn from, and so lets nobody through."""
        self._played_levels.append(_level(played))
        source = max(self._played_levels)
        if self._played_levels[-1] > _LOUD_ENOUGH_TO_GAUGE:
            self._gains.append(loudest / source)
        return len(self._gains) >= _GAINS_NEEDED and level > _BEYOND_ECHO * statistics.median(self._gains) * source


def late_echo(frames: Sequence[Frame]) -> int | None:
    """If what seemed to be a person is the speaker's sound after all, how many frames late it came.

    Wireless speakers can lag by more than the filter reaches.
    """
    if not any(frame.speaking for frame in frames):
        return None
    heard = np.concatenate([frame.samples * (frame.person and not frame.masked) for frame in frames])
    lag = _lag(heard, np.concatenate([frame.played for frame in frames]), range(_LONGEST_DELAY * FRAME))
    return None if lag is None else lag // FRAME


def _lag(heard: Samples, source: Samples, lags: range) -> int | None:
    """By how many samples one sound follows the other, if it clearly does.

    This is a cross-correlation with the pitches evened out. It peaks only for the very same sound, never for the same
    words from another speaker.
    """
    size = 1 << (len(heard) + len(lags)).bit_length()
    cross = np.fft.rfft(heard, size) * np.fft.rfft(source, size).conj()
    match = np.abs(np.roll(np.fft.irfft(cross / (np.abs(cross) + 1e-9)), -lags.start)[: len(lags)])
    peak = int(match.argmax())
    around = match[max(0, peak - 5 * FRAME) : peak + 5 * FRAME].astype(np.float32)
    return lags[peak] if match[peak] > _CLEAR_PEAK * _level(around) else None


def _level(samples: Samples) -> float:
    return float(np.sqrt(np.square(samples).mean()))
