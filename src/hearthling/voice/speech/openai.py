"""Recognition and synthesis by an OpenAI-style audio endpoint."""

import asyncio
import json
from collections.abc import AsyncIterator, Sequence
from typing import Any

import httpx

from hearthling.errors import BadInput, Unavailable
from hearthling.settings.speech import EngineSettings, RecognitionSettings, SynthesisSettings
from hearthling.voice.audio import Samples, Sound, decode, encode
from hearthling.voice.speech.names import hints
from hearthling.voice.speech.phrasing import phrases
from hearthling.voice.speech.protocols import Transcript
from hearthling.voice.speech.remote import MAX_REPLY_BYTES, worth_sending

_RATE = 24_000
_REFUSALS = {
    401: "refused the API key",
    403: "refused the API key",
    404: "has no such route or model; the address usually ends in /v1",
    429: "is too busy",
}


class OpenAIRecogniser:
    def __init__(self, settings: RecognitionSettings) -> None:
        self._endpoint = _Endpoint(settings)
        self._model = settings.model or "whisper-1"

    async def load(self) -> None:
        await self._endpoint.check()

    async def transcribe(self, samples: Samples, names: Sequence[str] = ()) -> Transcript:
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
        self._endpoint = _Endpoint(settings)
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


class _Endpoint:
    """An error never quotes the server's answer, since some servers repeat the key in it."""

    def __init__(self, settings: EngineSettings) -> None:
        self._settings = settings
        self._client: httpx.AsyncClient | None = None
        self._opening = asyncio.Lock()

    def fault(self, what: str) -> Unavailable:
        return Unavailable(f"The speech server at {self._settings.url} {what}.")

    async def check(self) -> None:
        """Not every server lists its models, so any answer but a refused key will do."""
        status, _ = await self._request("GET", "models")
        if status == httpx.codes.UNAUTHORIZED:
            raise self.fault(_REFUSALS[status])

    async def post(self, route: str, **content: Any) -> bytes:
        status, body = await self._request("POST", route, **content)
        if status != httpx.codes.OK:
            raise self.fault(f"{_REFUSALS.get(status, 'could not do it')} (HTTP {status})")
        return body

    async def close(self) -> None:
        client, self._client = self._client, None
        if client:
            await client.aclose()

    async def _request(self, method: str, route: str, **content: Any) -> tuple[int, bytes]:
        async with self._opening:
            client = self._client = self._client or await asyncio.to_thread(self._open)  # reads certificates
        body = bytearray()
        seconds = self._settings.timeout_seconds
        try:
            async with asyncio.timeout(seconds), client.stream(method, route, **content) as response:
                async for block in response.aiter_bytes():
                    body += block
                    if len(body) > MAX_REPLY_BYTES:
                        raise self.fault("sent far too long an answer")
        except (TimeoutError, httpx.TimeoutException):
            raise self.fault(f"did not answer within {seconds:g} seconds") from None
        except httpx.HTTPError:
            raise self.fault("cannot be reached, or hung up") from None
        return response.status_code, bytes(body)

    def _open(self) -> httpx.AsyncClient:
        """A proxy named in the environment is ignored: speech goes to the address that was set, and nowhere else."""
        key = self._settings.api_key
        return httpx.AsyncClient(
            base_url=self._settings.url or "",
            headers={"Authorization": f"Bearer {key.get_secret_value()}"} if key else {},
            timeout=self._settings.timeout_seconds,
            transport=httpx.AsyncHTTPTransport(),
        )
