"""One reply, made sentence by sentence just ahead of the speaker."""

import asyncio
from collections.abc import Awaitable, Callable

from hearthling.voice.listening.speaker import Speaker
from hearthling.voice.speech import Synthesiser

AHEAD_SECONDS = 3
_LOOK_SECONDS = 0.05


class Reply:
    def __init__(
        self, words: str | Awaitable[str], synthesiser: Synthesiser, speaker: Speaker, changed: Callable[[], None]
    ) -> None:
        """The words may be still to come. Cancelling the reply does not cancel the work that gives them."""
        self.text = ""
        self._speaker, self._changed = speaker, changed
        self._started = False
        self._task = asyncio.create_task(self._speak(words, synthesiser), name="reply")
        self._task.add_done_callback(lambda _: changed())

    def has_started(self) -> bool:
        """Raises what went wrong in making it."""
        return self._is_made() or self._started

    def has_finished(self) -> bool:
        """Raises what went wrong in making it."""
        return self._is_made() and not self._speaker.seconds_left

    def cancel(self) -> None:
        if not self._task.cancel() and not self._task.cancelled():
            self._task.exception()
        self._speaker.hush()

    def _is_made(self) -> bool:
        if self._task.done():
            self._task.result()
        return self._task.done()

    async def _speak(self, words: str | Awaitable[str], synthesiser: Synthesiser) -> None:
        self.text = words if isinstance(words, str) else await asyncio.shield(words)
        async for sound in synthesiser.speak(self.text):
            self._speaker.say(sound)
            self._started = True
            self._changed()
            while self._speaker.seconds_left > AHEAD_SECONDS:  # noqa: ASYNC110 - the sound card's thread sets no event
                await asyncio.sleep(_LOOK_SECONDS)
