"""Recognition and synthesis by an OpenAI-style audio endpoint."""

import asyncio
import json
from collections.abc import AsyncIterator, Sequence

from hearthling.errors import BadInput
from hearthling.settings import Settings
from hearthling.settings.speech import EngineSettings, RecognitionSettings, SynthesisSettings
from hearthling.system.endpoint import Endpoint
from hearthling.voice.audio import Samples, Sound, decode, encode
from hearthling.voice.speech.names import hints
from hearthling.voice.speech.phrasing import phrases
from hearthling.voice.speech.protocols import MakesSense, Transcript
from hearthling.voice.speech.remote import worth_sending

_RATE = 24_000


class OpenAIRecogniser:
    def __init__(self, settings: RecognitionSettings) -> None:
        self._endpoint = _endpoint(settings)
        self._model = settings.model or "whisper-1"

    async def load(self) -> None:
        await self._endpoint.check()

    async def transcribe(
        self, samples: Samples, names: Sequence[str] = (), makes_sense: MakesSense | None = None
    ) -> Transcript:
        if (sound := await worth_sending(samples)) is None:
            return Transcript("")
        body = await self._endpoint.post(
            "audio/transcriptions",
            data={"model": self._model, "language": "en", "response_format": "json", "prompt": ", ".join(hints(names))},
            files={"file": ("speech.wav", await asyncio.to_thread(encode, sound), "audio/wav")},
        )
        try:
            return Transcript(json.loads(body)["text"].strip())
        except (ValueError, KeyError, TypeError, AttributeError):
            raise self._endpoint.fault("did not answer with a transcript") from None

    async def close(self) -> None:
        await self._endpoint.close()


class OpenAISynthesiser:
    def __init__(self, settings: SynthesisSettings) -> None:
        self._endpoint = _endpoint(settings)
        self._options = {
            "model": settings.model or "tts-1",
            "voice": settings.voice or "alloy",
            "speed": settings.speed,
            "response_format": "wav",
        }

    async def load(self) -> None:
        await self._endpoint.check()

    async def speak(self, text: str) -> AsyncIterator[Sound]:
        for phrase in await asyncio.to_thread(phrases, text):
            body = await self._endpoint.post("audio/speech", json={"input": phrase, **self._options})
            try:
                samples = await asyncio.to_thread(decode, body, rate=_RATE)
            except BadInput:
                raise self._endpoint.fault("did not answer with sound") from None
            yield Sound.from_floats(samples, _RATE)

    async def close(self) -> None:
        await self._endpoint.close()


def _endpoint(settings: EngineSettings) -> Endpoint:
    return Endpoint(
        f"The speech server at {settings.url}", settings.url or "", settings.api_key, settings.timeout_seconds
    )


def recogniser(settings: Settings) -> OpenAIRecogniser:
    return OpenAIRecogniser(settings.speech.recognition)


def synthesiser(settings: Settings) -> OpenAISynthesiser:
    return OpenAISynthesiser(settings.speech.synthesis)
