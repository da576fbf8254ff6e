"""Recognition and synthesis by any Wyoming server. Each request has its own connection, so restarts go unnoticed."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress

import numpy as np
from wyoming import asr
from wyoming.audio import AudioChunk, AudioChunkConverter, AudioStart, AudioStop
from wyoming.client import AsyncClient
from wyoming.error import Error
from wyoming.event import Event
from wyoming.info import Describe, Info
from wyoming.tts import Synthesize, SynthesizeVoice

from hearthling.errors import Unavailable
from hearthling.settings import Settings
from hearthling.settings.speech import EngineSettings, RecognitionSettings, SynthesisSettings
from hearthling.system.endpoint import MAX_ANSWER_BYTES
from hearthling.system.waiting import within
from hearthling.voice.audio import Samples, Sound
from hearthling.voice.speech.names import hints
from hearthling.voice.speech.phrasing import phrases
from hearthling.voice.speech.protocols import MakesSense, Transcript
from hearthling.voice.speech.remote import worth_sending

_CHUNK_SAMPLES = 2048


class WyomingRecogniser:
    def __init__(self, settings: RecognitionSettings) -> None:
        self._server = _Server(settings)
        self._model = settings.model

    async def load(self) -> None:
        await self._server.check("asr", "speech to text")

    async def transcribe(
        self, samples: Samples, names: Sequence[str] = (), makes_sense: MakesSense | None = None
    ) -> Transcript:
        if (sound := await worth_sending(samples)) is None:
            return Transcript("")
        request = asr.Transcribe(name=self._model, language="en", transcript_names=hints(names) or None)
        async with self._server.connect() as client:
            await client.write_event(request.event())
            await client.write_event(AudioStart(sound.rate, width=2, channels=1).event())
            for start in range(0, len(sound.samples), _CHUNK_SAMPLES):
                block = sound.samples[start : start + _CHUNK_SAMPLES].tobytes()
                await client.write_event(AudioChunk(sound.rate, width=2, channels=1, audio=block).event())
            await client.write_event(AudioStop().event())
            answer = await self._server.wait_for(client, asr.Transcript.is_type)
            return Transcript(asr.Transcript.from_event(answer).text.strip())

    async def close(self) -> None:
        """No connection outlives its request."""


class WyomingSynthesiser:
    def __init__(self, settings: SynthesisSettings) -> None:
        self._server = _Server(settings)
        self._voice = SynthesizeVoice(name=settings.voice, speaker=settings.speaker) if settings.voice else None

    async def load(self) -> None:
        await self._server.check("tts", "text to speech")

    async def speak(self, text: str) -> AsyncIterator[Sound]:
        rate = None
        for phrase in await asyncio.to_thread(phrases, text):
            sound = await self._render(phrase, rate)
            rate = sound.rate
            yield sound

    async def close(self) -> None:
        """No connection outlives its request."""

    async def _render(self, phrase: str, rate: int | None) -> Sound:
        async with self._server.connect() as client:
            await client.write_event(Synthesize(phrase, self._voice).event())
            start = AudioStart.from_event(await self._server.wait_for(client, AudioStart.is_type))
            rate = rate or start.rate
            converter = AudioChunkConverter(rate=rate, width=2, channels=1)
            audio = bytearray()
            while AudioChunk.is_type((event := await self._server.wait_for(client, _is_audio)).type):
                audio += converter.convert(AudioChunk.from_event(event)).audio
                if len(audio) > MAX_ANSWER_BYTES:
                    raise self._server.fault("sent far too much sound")
            if not audio or rate <= 0:
                raise self._server.fault("sent no sound")
            return Sound(np.frombuffer(audio, np.int16), rate)


def _is_audio(kind: str) -> bool:
    return AudioChunk.is_type(kind) or AudioStop.is_type(kind)


class _Server:
    def __init__(self, settings: EngineSettings) -> None:
        self._url = settings.url or ""
        self._timeout_seconds = settings.timeout_seconds

    def fault(self, what: str) -> Unavailable:
        return Unavailable(f"The Wyoming server at {self._url} {what}.")

    async def check(self, service: str, description: str) -> None:
        async with self.connect() as client:
            await client.write_event(Describe().event())
            if not (await self.wait_for(client, Info.is_type)).data.get(service):
                raise self.fault(f"does not offer {description}")

    @asynccontextmanager
    async def connect(self) -> AsyncIterator[AsyncClient]:
        """One exchange under one deadline, with each way it can fail told in a sentence."""
        client = AsyncClient.from_uri(self._url)
        try:
            async with asyncio.timeout(self._timeout_seconds):
                await client.connect()
                yield client
        except TimeoutError:
            raise self.fault(f"did not answer within {self._timeout_seconds:g} seconds") from None
        except (OSError, EOFError):
            raise self.fault("cannot be reached, or hung up") from None
        except (KeyError, TypeError, AttributeError, ValueError):
            raise self.fault("sent something that I cannot read") from None
        finally:
            with suppress(OSError):  # closing waits for unsent sound, which a stalled server never takes
                await within(client.disconnect(), 1)

    async def wait_for(self, client: AsyncClient, wanted: Callable[[str], bool]) -> Event:
        while event := await client.read_event():
            if wanted(event.type):
                return event
            if Error.is_type(event.type):
                reason = " ".join(str(event.data.get("text")).split())[:200].rstrip(".")
                raise self.fault(f"reported a fault: {reason}")
        raise self.fault("hung up without an answer")


def recogniser(settings: Settings) -> WyomingRecogniser:
    return WyomingRecogniser(settings.speech.recognition)


def synthesiser(settings: Settings) -> WyomingSynthesiser:
    return WyomingSynthesiser(settings.speech.synthesis)
