"""The sound of one turn: where the talking began, how long it has been quiet, and what is worth recognising."""

from collections.abc import Iterable

import numpy as np

from hearthling.voice.audio import Samples
from hearthling.voice.listening.frames import RING_SECONDS, Frame, frames_in

_ONSET_FRAMES, _ONSET_WINDOW = 4, 6
_KEPT = frames_in(RING_SECONDS)
_LEAD = frames_in(2.5)
"""Recognised along with the speech, in case it holds a "don't" that was too quiet for the voice detector."""
_MASKED_LEAD = frames_in(0.4)
_HANGOVER = frames_in(0.16)
"""The voice detector can go on saying speech for this long after the sound has died."""
_CLOSURE = frames_in(0.28)
"""The puff that ends "locked" can come this long after the voice, and the voice detector does not hear it."""
_FOR_EVER = frames_in(3600)
_AUDIBLE = 0.03
_SOUND_LEVEL = 0.1
_SOUND_FRAMES = 3
_OVER_BACKGROUND = 3
_CLEAR_FRAMES = 3
_SUSPECT = frames_in(1.2)
_COULD_HIDE = 0.25
"""Levels here are shares of the talker's loudest frame."""


class Utterance:
    def __init__(self, past: Iterable[Frame], *, floor: int, since: int, barge_in: bool = True) -> None:
        """Frames before `floor` are left out, and speech before `since` cannot start the utterance."""
        self.frames = list(past)
        self.floor, self._since = floor, since
        self.barge_in = barge_in
        self.onset: int | None = None
        self.last_talk = since
        self.now = since
        self._masked_from = floor
        self._peak = 0.0
        self._clear_frames = 0
        self._last_sound = 0
        self._last_voiced = -_CLOSURE - 1

    def add(self, frame: Frame) -> None:
        self.frames.append(frame)
        self.now = frame.index + 1
        if self.onset is not None:
            self._follow(frame)
            return
        del self.frames[:-_KEPT]
        talk = [
            recent.index
            for recent in self.frames[-_ONSET_WINDOW:]
            if recent.person and recent.index >= self._since and (self.barge_in or not recent.masked)
        ]
        if len(talk) >= _ONSET_FRAMES:
            self.begin(talk[0], until=talk[-1])
            self._masked_from = talk[0] - _MASKED_LEAD

    def begin(self, onset: int, *, until: int) -> None:
        """There was talk between these frames, as when a detector says that a word ended."""
        self.onset = self._masked_from = max(onset, self.floor)
        self.last_talk = max(until, self.onset)
        self.now = self.frames[-1].index + 1 if self.frames else self.now
        for frame in self._from(self.onset):
            self._follow(frame)

    def end(self) -> None:
        """No more sound will come, which counts as any length of silence."""
        self.now += _FOR_EVER

    @property
    def silence(self) -> int:
        """Frames since the last talk."""
        return self.now - self.last_talk - 1

    @property
    def has_sound(self) -> bool:
        """There is a sound just now, which the voice detector may yet call speech."""
        return self.now - self._last_sound <= _SOUND_FRAMES

    @property
    def heard_clear(self) -> bool:
        """Somebody spoke while the speaker was silent. Any other sound may be echo, and must not become a request."""
        return self._clear_frames >= _CLEAR_FRAMES

    @property
    def has_gap(self) -> bool:
        return any(frame.after_gap for frame in self._from(max(self.floor, (self.onset or 0) - _MASKED_LEAD) + 1))

    @property
    def may_have_missed(self) -> bool:
        """The reply's echo just before the onset was loud enough to have hidden a first word."""
        unheard = self._from(max(self.floor, (self.onset or 0) - _SUSPECT))
        levels = [frame.level for frame in unheard if frame.masked and frame.index < self._masked_from]
        bar = max(_COULD_HIDE * self._peak, _OVER_BACKGROUND * self.frames[-1].background)
        return sum(level > bar for level in levels) >= _CLEAR_FRAMES

    def has_talk_after(self, index: int) -> bool:
        return any(frame.person for frame in self._from(index + _HANGOVER))

    def clip(self) -> Samples:
        """What is left of the assistant's voice before the talking is blanked: Whisper reads the faintest words."""
        frames = self._from(max(self.floor, (self.onset or 0) - _LEAD))
        return np.concatenate(
            [frame.samples * np.float32(not frame.masked or frame.index >= self._masked_from) for frame in frames]
        )

    def _from(self, index: int) -> list[Frame]:
        return self.frames[max(0, index - self.frames[0].index) :] if self.frames else []

    def _follow(self, frame: Frame) -> None:
        if frame.level > max(_SOUND_LEVEL * self._peak, _OVER_BACKGROUND * frame.background) and frame.over_echo:
            self._last_sound = frame.index
            if frame.index - self._last_voiced <= _CLOSURE and not frame.masked:
                self.last_talk = max(self.last_talk, frame.index)
        if not frame.person:
            return
        self._peak = max(self._peak, frame.level)
        is_audible = frame.level > max(_AUDIBLE * self._peak, 1.5 * frame.background)
        if is_audible or frame.index - self.last_talk > _HANGOVER:
            self.last_talk, self._last_voiced = max(self.last_talk, frame.index), frame.index
        self._clear_frames += is_audible and not frame.masked
