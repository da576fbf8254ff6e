"""A request that arrives as one whole recording, and a reply that leaves as one."""

import asyncio
from dataclasses import replace

from hearthling.assistant import Assistant, Request, Turn
from hearthling.errors import Unavailable
from hearthling.settings import Settings
from hearthling.voice import audio
from hearthling.voice.speech import make_recogniser, make_synthesiser, say

HEARD_NOTHING = Turn("I didn't hear any words.")


class RecordedSpeech:
    def __init__(self, settings: Settings) -> None:
        if not settings.voice:
            raise Unavailable("Speech is switched off: set voice = true to use it.")
        self._recogniser, self._synthesiser = make_recogniser(settings), make_synthesiser(settings)

    async def load(self) -> None:
        await self._recogniser.load()
        await self._synthesiser.load()

    async def close(self) -> None:
        await self._recogniser.close()
        await self._synthesiser.close()

    async def hear(self, recording: bytes, request: Request, assistant: Assistant) -> Request:
        """The request with the recording's words, which are empty if nobody spoke."""
        samples = await asyncio.to_thread(audio.decode, recording)
        heard = await self._recogniser.transcribe(samples, assistant.names())
        return replace(request, text=heard.text, alternatives=heard.alternatives)

    async def speak(self, text: str, suffix: str = ".wav") -> bytes:
        return await asyncio.to_thread(audio.encode, await say(self._synthesiser, text), suffix)
