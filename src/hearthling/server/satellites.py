"""Hearthling as Home Assistant's conversation agent, recogniser and voice, over Wyoming."""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from ipaddress import ip_address
from typing import Any

import numpy as np
from wyoming import asr, info
from wyoming.audio import AudioChunk, AudioChunkConverter, AudioStart, AudioStop
from wyoming.error import Error
from wyoming.event import Event, async_read_event, async_write_event
from wyoming.handle import Handled, NotHandled
from wyoming.ping import Ping, Pong
from wyoming.tts import Synthesize

from hearthling import __version__
from hearthling.assistant import Announcement, Request
from hearthling.errors import HearthlingError, TooLarge
from hearthling.people.grants import HOUSEHOLD
from hearthling.plan import JobKind, Later
from hearthling.server.routes.talk import MAX_SPOKEN_CHARACTERS
from hearthling.server.runtime import Parts, Runtime
from hearthling.system.waiting import within
from hearthling.voice.audio import MAX_AUDIO_SECONDS, SAMPLE_RATE, Sound

log = logging.getLogger(__name__)

QUIET_SECONDS = 60
MAX_CONNECTIONS = 100
_CHUNK_SAMPLES = 4096


@asynccontextmanager
async def serve_satellites(runtime: Runtime, port: socket.socket) -> AsyncIterator[None]:
    work: set[asyncio.Task[None]] = set()

    def track(task: asyncio.Task[None]) -> None:
        work.add(task)
        task.add_done_callback(work.discard)

    def connected(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        address = ip_address((writer.get_extra_info("peername") or ("0.0.0.0",))[0])
        if not any(address in network for network in runtime.settings.wyoming_allow):
            log.warning("Refused a Wyoming connection from %s, which is not in wyoming_allow.", address)
            writer.close()
        elif len(work) >= MAX_CONNECTIONS:
            writer.close()
        else:
            track(asyncio.create_task(_Exchange(runtime, reader, writer).run()))

    def announce(announcement: Announcement) -> None:
        track(asyncio.create_task(_announce(announcement, runtime)))

    runtime.on_announcement.append(announce)
    with closing(await asyncio.start_server(connected, sock=port)):
        try:
            yield
        finally:
            runtime.on_announcement.remove(announce)
            for task in work:
                task.cancel()
            await asyncio.gather(*work, return_exceptions=True)


async def _announce(announcement: Announcement, runtime: Runtime) -> None:
    """Through Home Assistant, since Wyoming cannot call out. A door that stands open is told of everywhere."""
    with runtime.using() as parts:
        scope, own = await parts.assistant.scope(HOUSEHOLD), announcement.job and announcement.job.satellite
        satellites = scope.home.satellites() if announcement.about else [own] if own else []
        if scope.hears(announcement):
            calls = (scope.home.announce(each, announcement.text) for each in satellites)
            results = await asyncio.gather(*calls, return_exceptions=True)
            for satellite, result in zip(satellites, results, strict=True):
                if isinstance(result, Exception):
                    log.warning("%s could not announce: %s", satellite, result)


class _Exchange:
    def __init__(self, runtime: Runtime, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._runtime, self._reader, self._writer = runtime, reader, writer
        self._converter = AudioChunkConverter(SAMPLE_RATE, width=2, channels=1)
        self._audio = bytearray()

    async def run(self) -> None:
        with closing(self._writer), suppress(OSError, EOFError):
            try:
                while event := await within(async_read_event(self._reader), QUIET_SECONDS):
                    with self._runtime.using() as parts:
                        await self._answer(event, parts)
            except HearthlingError as error:
                await self._send(Error(str(error), error.code).event())
            except (KeyError, TypeError, AttributeError, ValueError):
                await self._send(Error("That is no Wyoming event that I can read.", "bad_input").event())

    async def _answer(self, event: Event, parts: Parts) -> None:
        if info.Describe.is_type(event.type):
            await self._send(_description(speaks=parts.voice is not None).event())
        elif Ping.is_type(event.type):
            await self._send(Pong(Ping.from_event(event).text).event())
        elif asr.Transcript.is_type(event.type):
            await self._send(await _handle(asr.Transcript.from_event(event), parts))
        elif AudioChunk.is_type(event.type):
            self._audio += self._converter.convert(AudioChunk.from_event(event)).audio
            if len(self._audio) > MAX_AUDIO_SECONDS * SAMPLE_RATE * 2:
                raise TooLarge(f"The recording is longer than {MAX_AUDIO_SECONDS} seconds.")
        elif AudioStop.is_type(event.type):
            sound, self._audio = Sound(np.frombuffer(self._audio, np.int16), SAMPLE_RATE), bytearray()
            heard = await parts.speech.transcribe(sound.floats(), HOUSEHOLD, parts.assistant)
            await self._send(asr.Transcript(heard.text, language="en").event())
        elif Synthesize.is_type(event.type):
            await self._speak(Synthesize.from_event(event).text, parts)

    async def _speak(self, text: str, parts: Parts) -> None:
        if len(text) > MAX_SPOKEN_CHARACTERS:
            raise TooLarge(f"I speak at most {MAX_SPOKEN_CHARACTERS} characters at once.")
        rate = None
        async for sound in parts.speech.sounds(text):
            if rate is None:
                await self._send(AudioStart(rate := sound.rate, width=2, channels=1).event())
            for start in range(0, len(sound.samples), _CHUNK_SAMPLES):
                block = sound.samples[start : start + _CHUNK_SAMPLES].tobytes()
                await self._send(AudioChunk(rate, width=2, channels=1, audio=block).event())
        if rate is None:
            await self._send(AudioStart(SAMPLE_RATE, width=2, channels=1).event())
        await self._send(AudioStop().event())

    async def _send(self, event: Event) -> None:
        await within(async_write_event(event, self._writer), QUIET_SECONDS)


async def _handle(said: asr.Transcript, parts: Parts) -> Event:
    context = {key: str(value)[:200] for key, value in (said.context or {}).items() if value}
    known, satellite = parts.assistant.views.of(HOUSEHOLD).catalog.whereabouts, context.get("satellite_id", "")
    # Older Home Assistants name no conversation, and one satellite's yes must never answer another's question.
    thread = context.get("conversation_id")
    request = Request(
        said.text,
        known.get(satellite) or known.get(context.get("device_id", "")),
        thread and f"wyoming {thread}",
        account=HOUSEHOLD,
        satellite=satellite if satellite.startswith("assist_satellite.") else None,
        device=context.get("device_id"),
    )
    try:
        turn = await asyncio.shield(parts.assistant.handle(request))
    except HearthlingError as error:
        return NotHandled(str(error)).event()
    steps = turn.record.plan.steps if turn.record and turn.scheduled and not request.satellite else ()
    rings = any(isinstance(step, Later) and step.kind is not JobKind.COMMAND for step in steps)
    unheard = " I can't ring on this device, so it will only show in the web app." * rings
    return Handled(turn.reply + unheard, continue_conversation=turn.asks and bool(thread)).event()


def _description(*, speaks: bool) -> info.Info:
    about: dict[str, Any] = {"name": "Hearthling", "description": "Hearthling", "version": __version__}
    about |= {"attribution": info.Attribution("Hearthling", ""), "installed": True}
    english: dict[str, Any] = about | {"languages": ["en"]}
    return info.Info(
        handle=[info.HandleProgram(**about, models=[info.HandleModel(**english)], supports_home_control=True)],
        asr=[info.AsrProgram(**about, models=[info.AsrModel(**english)])] * speaks,
        tts=[info.TtsProgram(**about, voices=[info.TtsVoice(**english)])] * speaks,
    )
