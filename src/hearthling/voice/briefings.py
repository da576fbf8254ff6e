"""Voices briefings ahead of time, so that one can start the moment that it is called for."""

import asyncio
import logging
from typing import NoReturn

from hearthling.errors import HearthlingError
from hearthling.memory.briefings import Briefings
from hearthling.voice import audio
from hearthling.voice.speech import Synthesiser, say

log = logging.getLogger(__name__)

LOOK_SECONDS, RETRY_SECONDS = 1, 60
RATE = 22_050


async def keep_voiced(briefings: Briefings, synthesiser: Synthesiser) -> NoReturn:
    while True:
        try:
            await voice_all(briefings, synthesiser)
        except HearthlingError as error:
            log.warning("A briefing could not be voiced: %s", error)
            await asyncio.sleep(RETRY_SECONDS)
        await asyncio.sleep(LOOK_SECONDS)


async def voice_all(briefings: Briefings, synthesiser: Synthesiser) -> None:
    while text := await briefings.next_to_voice():
        await briefings.keep_audio(text, await asyncio.to_thread(audio.encode, await say(synthesiser, text), ".flac"))


def sound_of(stored: bytes) -> audio.Sound:
    """Blocks."""
    return audio.Sound.from_floats(audio.decode(stored, rate=RATE, longest_seconds=600), RATE)
