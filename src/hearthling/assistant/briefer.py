"""Prepares briefings in the background: reminders of events, weather worth a warning, and digests."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from itertools import product
from typing import NoReturn

from hearthling.errors import HearthlingError
from hearthling.home.base import send
from hearthling.home.catalog import Entity, convert
from hearthling.home.kinds.base import Reading
from hearthling.home.kinds.calendar import fetch_events
from hearthling.home.kinds.weather import fetch_forecast, sky
from hearthling.memory.briefings import Briefing
from hearthling.people.accounts import People
from hearthling.people.view import View
from hearthling.replies.phrasing import DAYS, clock, sentence
from hearthling.settings.briefings import BriefingSettings
from hearthling.tools.base import Kit, clipped, guarded

log = logging.getLogger(__name__)

FIRST_SECONDS, ROUND_SECONDS = 5, 120
DIGEST_HOURS = 6
FROST_CELSIUS, HEAT_CELSIUS = -3, 33
_GRAVE_SKIES = ("pouring", "lightning", "lightning-rainy", "hail", "snowy", "snowy-rainy", "exceptional")
_DIGESTS = ("read_news", "email_digest")


class Briefer:
    def __init__(self, settings: BriefingSettings, people: People, kit_of: Callable[[str], Kit]) -> None:
        """`kit_of` gives what one account may reach, which is all that is ever read here."""
        self._settings, self._people, self._kit_of = settings, people, kit_of
        self._digested: dict[tuple[str, str], str] = {}

    async def run(self) -> NoReturn:
        await asyncio.sleep(FIRST_SECONDS)
        while True:
            await self.prepare()
            await asyncio.sleep(ROUND_SECONDS)

    async def prepare(self) -> None:
        readers: dict[str, list[str]] = {}
        for account in self._people.all:
            view = self._kit_of(account).view
            for entity in view.catalog.entities.values() if view.connected else ():
                if entity.domain in ("calendar", "weather"):
                    readers.setdefault(entity.id, []).append(account)
        work = [partial(self._of_entity, entity_id, accounts) for entity_id, accounts in readers.items()]
        work += [partial(self._digest, account, tool) for account in self._people.all for tool in _DIGESTS]
        for each in work:
            try:
                await guarded(each())
            except HearthlingError as error:
                log.debug("A briefing could not be prepared: %s", error)

    async def _of_entity(self, entity_id: str, accounts: list[str]) -> None:
        """Each of the accounts may use it, so one reading serves them all."""
        kit = self._kit_of(accounts[0])
        await kit.view.freshen(entity_id)
        if not ((entity := kit.view.catalog.entities.get(entity_id)) and entity.available):
            return
        source = self._reminders if entity.domain == "calendar" else self._warnings
        current = [replace(each, source=entity_id) async for each in source(entity, kit.view, kit.now)]
        await kit.briefings.withdraw(entity_id, [briefing.key for briefing in current])
        for account, briefing in product(accounts, current):
            if account in self._people.all:  # a person may be removed while it is read
                await kit.briefings.add(account, briefing)

    async def _reminders(self, calendar: Entity, view: View, now: datetime) -> AsyncIterator[Briefing]:
        """The words may be heard at any time before the event, so they give its hour and not the time left."""
        if minutes := self._settings.reminder_minutes:
            end = now + timedelta(minutes=minutes)
            for event in await fetch_events(partial(send, view, calendar.id), now, end, view.catalog.zone):
                title = clipped(event.summary, 150)
                key = f"{calendar.id} {event.start.isoformat()} {title}"
                if event.all_day and event.start.date() == now.date():
                    yield Briefing(key, "calendar", sentence(f"Today: {title}"), _end_of_day(now))
                elif not event.all_day and event.start > now:
                    yield Briefing(key, "calendar", f"{title} is at {clock(event.start)}.", event.start.timestamp())

    async def _warnings(self, station: Entity, view: View, now: datetime) -> AsyncIterator[Briefing]:
        if not self._settings.weather:
            return
        unit = station.attributes.get("temperature_unit") or view.catalog.temperature_unit
        for forecast in await fetch_forecast(station, partial(send, view, station.id), view.catalog.zone):
            low, high = forecast.high if forecast.low is None else forecast.low, forecast.high
            warnings = {"sky": sky(forecast.condition)} if forecast.condition in _GRAVE_SKIES else {}
            if low is not None and convert(low, unit, "°C") <= FROST_CELSIUS:
                warnings["frost"] = f"as cold as {Reading(low, unit)}"
            if high is not None and convert(high, unit, "°C") >= HEAT_CELSIUS:
                warnings["heat"] = f"as hot as {Reading(high, unit)}"
            for kind, words in warnings.items() if 0 <= (forecast.at.date() - now.date()).days <= 1 else ():
                text = f"A weather warning for {DAYS[forecast.at.weekday()]}: it will be {words}."
                yield Briefing(f"weather {forecast.at.date()} {kind}", "weather", text, _end_of_day(forecast.at))

    async def _digest(self, account: str, tool: str) -> None:
        kit = self._kit_of(account)
        now = kit.now
        times = (
            datetime.combine(now.date() - timedelta(back), at, now.tzinfo)
            for at in self._settings.digests_at
            for back in (0, 1)
        )
        due = max((at for at in times if timedelta() <= now - at < timedelta(hours=DIGEST_HOURS)), default=None)
        if due is None or self._digested.get((account, tool)) == (key := f"{tool} {due.isoformat()}"):
            return
        offer = kit.toolbox.offer(tool, kit.view.access)
        result = await offer.run("{}", kit)
        if await kit.briefings.unheard(account, result.marks):
            expires = (due + timedelta(hours=DIGEST_HOURS)).timestamp()
            digest = Briefing(key, offer.toolset, result.text, expires, offer.toolset, result.marks)
            await kit.briefings.add(account, digest)
        self._digested[account, tool] = key


def _end_of_day(moment: datetime) -> float:
    return moment.replace(hour=23, minute=59, second=59).timestamp()
