"""Tells satellites of what nobody has just asked for."""

import asyncio
import logging

from hearthling.assistant import Announcement
from hearthling.people.grants import HOUSEHOLD
from hearthling.server.runtime import Runtime

log = logging.getLogger(__name__)


async def announce_on_satellites(announcement: Announcement, runtime: Runtime) -> None:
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
