"""Marks the frames in which a person is talking."""

import math
from collections import deque

import numpy as np

from hearthling.voice.listening.frames import RING_SECONDS, Frame, frames_in
from hearthling.voice.vad import VoiceDetector

_STARTS = 0.5
_GOES_ON = 0.35
_BACKGROUND_RISE = 1.01
_QUIETEST_BACKGROUND = 1e-4
_OVER_BACKGROUND = 5


class Activity:
    """A listener on the bus, after the echo canceller."""

    def __init__(self) -> None:
        self._put_off: deque[Frame] | None = None
        self._detector = VoiceDetector()
        self._is_speech = False
        self._background = 1.0

    def rest(self, resting: bool) -> None:
        """While resting it only buffers frames. It marks the latest on resuming, as a turn may have begun in them."""
        if resting and self._put_off is None:
            self._put_off = deque(maxlen=frames_in(RING_SECONDS))
        elif not resting and self._put_off is not None:
            frames, self._put_off = self._put_off, None
            if len(frames) == frames.maxlen:  # there is a gap
                self._background = 1.0
                self._detector.reset()
            for frame in frames:
                self(frame)

    def __call__(self, frame: Frame) -> None:
        if self._put_off is not None:
            self._put_off.append(frame)
            return
        frame.level = math.sqrt(float(np.dot(frame.samples, frame.samples)) / len(frame.samples))
        self._background = max(_QUIETEST_BACKGROUND, min(frame.level, self._background * _BACKGROUND_RISE))
        frame.background = self._background
        for chance in self._detector.feed(frame.samples):
            self._is_speech = bool(chance >= (_GOES_ON if self._is_speech else _STARTS))
        # The faintest leftover of the assistant's voice is speech to the detector, so under it only levels can tell.
        is_talk = frame.level > _OVER_BACKGROUND * frame.background if frame.masked else self._is_speech
        frame.person = is_talk and frame.over_echo
