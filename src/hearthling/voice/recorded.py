"""A request that arrives as one whole recording, and a reply that leaves as one."""

import asyncio
import time
from collections.abc import AsyncIterator
from dataclasses import replace

from hearthling.assistant import Assistant, Request, Turn
from hearthling.errors import Unavailable
from hearthling.memory.briefings import Briefings
from hearthling.settings import Settings
from hearthling.voice import audio
from hearthling.voice.briefings import keep_voiced
from hearthling.voice.speech import Transcript, make_recogniser, make_synthesiser, say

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
        started = time.perf_counter()
        heard = await self.transcribe(await asyncio.to_thread(audio.decode, recording), request.account, assistant)
        spent = (("hear", (time.perf_counter() - started) * 1e3),)
        return replace(request, text=heard.text, alternatives=heard.alternatives, spent=spent)

    async def transcribe(self, samples: audio.Samples, account: str, assistant: Assistant) -> Transcript:
        await assistant.scope(account)
        return await self._recogniser.transcribe(samples, assistant.names(account))

    async def keep_voiced(self, briefings: Briefings) -> None:
        await keep_voiced(briefings, self._synthesiser)

    def sounds(self, text: str) -> AsyncIterator[audio.Sound]:
        return self._synthesiser.speak(text)

    async def speak(self, text: str, suffix: str = ".wav") -> bytes:
        return await asyncio.to_thread(audio.encode, await say(self._synthesiser, text), suffix)
