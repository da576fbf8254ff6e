"""What one stage of a pipeline leaves for the next. Each has a connection of its own, and only the text joins them."""

import asyncio
from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from hearthling.voice.audio import Sound
from hearthling.voice.listening.turn import Verdict

KEPT_SECONDS = 5
_Value = TypeVar("_Value")


class _ByText(Generic[_Value]):
    """Briefly, since the text may be private."""

    def __init__(self) -> None:
        self._values: dict[str, list[_Value]] = {}

    def put(self, text: str, value: _Value) -> None:
        self._values.setdefault(text.strip(), []).append(value)
        asyncio.get_running_loop().call_later(KEPT_SECONDS, self._drop, text.strip(), value)

    def take(self, text: str) -> _Value | None:
        waiting = self._values.get(text.strip())
        return waiting.pop(0) if waiting else None

    def _drop(self, text: str, value: _Value) -> None:
        if left := [each for each in self._values.pop(text, ()) if each is not value]:
            self._values[text] = left


class Started:
    """Speech whose first sound is being made already."""

    def __init__(self, sounds: AsyncIterator[Sound]) -> None:
        self._sounds, self._first = sounds, asyncio.ensure_future(anext(sounds, None))
        self._first.add_done_callback(lambda done: done.cancelled() or done.exception())  # nobody may come for it

    async def __aiter__(self) -> AsyncIterator[Sound]:
        if first := await self._first:
            yield first
            async for sound in self._sounds:
                yield sound


@dataclass(frozen=True)
class Handovers:
    verdicts: _ByText[Verdict] = field(default_factory=_ByText)
    replies: _ByText[Started] = field(default_factory=_ByText)
