"""The audio bus and its permanent listeners: the echo canceller, voice activity, and the wake and stop detectors."""

import asyncio
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import NoReturn

from hearthling.settings import Settings
from hearthling.understand.lexicon.comparison import mentions
from hearthling.voice.devices import Device
from hearthling.voice.listening import sounds
from hearthling.voice.listening.activity import Activity
from hearthling.voice.listening.bus import AudioBus
from hearthling.voice.listening.echo import Echo
from hearthling.voice.listening.frames import FRAME, frames_in
from hearthling.voice.listening.speaker import Speaker
from hearthling.voice.wake.detector import Kind, WakeDetector
from hearthling.voice.wake.words import STOCK

_WORD = frames_in(0.8)
_STANDS_OUT = 0.2
_STALE = frames_in(2.5)
"""After this long, the first words that followed a wake word may have left the bus's ring."""


@dataclass(frozen=True)
class DetectedWord:
    kind: Kind
    name: str
    frame: int
    """The index of the frame in which the word ended."""


class AudioInputs:
    def __init__(
        self, settings: Settings, device: Device, detector: WakeDetector, notify: Callable[[str], None]
    ) -> None:
        self._settings, self.detector = settings.listen, detector
        self.speaker = Speaker(settings.listen.volume)
        self.bus = AudioBus(device, self.speaker, notify)
        self.echo = Echo(settings.listen.buffer_ms)
        self.changed = asyncio.Event()
        """Set by whatever a state may be waiting for."""
        self.wake_words = [word.title() for word in settings.wake.words if word.lower() in STOCK]
        """Words from model files and wake servers are added when first detected, as only then is their name known."""
        self.on_lost: list[Callable[[], None]] = []
        """Called when a microphone that worked has gone."""
        self._activity = Activity()
        self._words: deque[DetectedWord] = deque()
        self.hearing = asyncio.Event()
        self.bus.subscribe(self.echo, priority=0)
        self.bus.subscribe(self._activity, priority=10)
        self.bus.subscribe(lambda frame: detector.feed(frame.samples), priority=20)
        self.bus.on_change.append(self._microphone_changed)

    async def watch(self) -> NoReturn:
        while True:
            found = await anext(self.detector)
            if found.kind == "wake" and found.name.title() not in self.wake_words:
                self.wake_words.append(found.name.title())
            self._words.append(DetectedWord(found.kind, found.name, found.end // FRAME))
            self.changed.set()

    def set_mode(self, *, idle: bool, stop: bool) -> None:
        self.bus.relaxed = idle
        self._activity.rest(idle)
        self.detector.listen(wake=True, stop=stop)
        self._words = deque(word for word in self._words if stop or word.kind == "wake")

    async def next(self) -> None:
        """Returns when there is something new, with every frame that has come handed over."""
        await self.changed.wait()
        self.bus.catch_up()
        self.changed.clear()

    def detection(self, *, saying: str = "") -> DetectedWord | None:
        """The next word that a person said. `saying` is the reply that is being spoken."""
        while self._words:
            word = self._words.popleft()
            self._activity.rest(False)
            if self.bus.index - word.frame < _STALE and not self._is_own(word, saying):
                return word
        self._activity.rest(self.bus.relaxed)
        return None

    def _is_own(self, word: DetectedWord, saying: str) -> bool:
        frames = [frame for frame in self.bus.ring if word.frame - _WORD <= frame.index <= word.frame]
        if not any(frame.masked for frame in frames):
            return False
        stands_out = max(frame.level for frame in frames) > _STANDS_OUT * max(frame.loudest for frame in frames)
        return mentions(saying, word.name) or not stands_out

    def _microphone_changed(self) -> None:
        if self.bus.hearing and not self.hearing.is_set():
            self.hearing.set()
            self.echo.expect(frames_in(self._settings.buffer_ms / 1000))
            if self._settings.sounds:
                self.speaker.chime(sounds.READY)
        elif self.hearing.is_set() and not self.bus.hearing:
            self.hearing.clear()
            for callback in self.on_lost:
                callback()
        self.changed.set()
