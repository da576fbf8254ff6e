"""A CalDAV client (RFC 4791) that answers as Home Assistant's calendars do."""

import asyncio
import hashlib
import re
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any
from urllib.parse import urljoin, urlsplit
from xml.etree.ElementTree import Element, ParseError, fromstring

from anyascii import anyascii

from hearthling.errors import Unavailable
from hearthling.home.base import Call, EntityProvider
from hearthling.home.catalog import Catalog, Entity
from hearthling.home.kinds.calendar import CREATE, DELETE, UPDATE
from hearthling.system.web import Rejected, Web

_SPACES = {"d": "DAV:", "c": "urn:ietf:params:xml:ns:caldav"}
_DECLARED = " ".join(f'xmlns:{prefix}="{name}"' for prefix, name in _SPACES.items())
_ABOUT = (
    f"<d:propfind {_DECLARED}><d:prop><d:resourcetype/><d:displayname/><d:current-user-principal/>"
    "<c:calendar-home-set/><c:supported-calendar-component-set/></d:prop></d:propfind>"
)
_BETWEEN = (
    f"<c:calendar-query {_DECLARED}><d:prop><d:getetag/><c:calendar-data/></d:prop><c:filter>"
    '<c:comp-filter name="VCALENDAR"><c:comp-filter name="VEVENT"><c:time-range start="{:%Y%m%dT%H%M%SZ}"'
    ' end="{:%Y%m%dT%H%M%SZ}"/></c:comp-filter></c:comp-filter></c:filter></c:calendar-query>'
)
_EXISTS = 412
_MOST_STEPS = 4


class Calendars(EntityProvider):
    def __init__(self, collections: Mapping[str, "Collection"]) -> None:
        slug = {name: "_".join(re.findall(r"[a-z0-9]+", anyascii(name).lower())) for name in collections}
        self._collections = {f"calendar.caldav_{slug[name]}": each for name, each in collections.items()}

    def entities(self, catalog: Catalog) -> list[Entity]:
        features = {"supported_features": CREATE | DELETE | UPDATE}
        return [
            Entity(i, each.name, "off", features, area=each.area if each.area in catalog.areas else None)
            for i, each in self._collections.items()
        ]

    async def call(self, call: Call, entity_id: str, catalog: Catalog) -> Any:
        ics = await asyncio.to_thread(_ics)
        collection, data = self._collections[entity_id], call.data
        try:
            if call.service in ("get_events", "list_events"):
                start, end = (datetime.fromisoformat(data[key]) for key in ("start_date_time", "end_date_time"))
                stored = await collection.between(start, end)
                return {"events": await asyncio.to_thread(ics.occurrences, stored, start, end, catalog.zone)}
            if call.service == "create_event":
                return await collection.create(ics.new_event, data)
            address, tag = data["uid"].split(" ", 1)
            if call.service == "delete_event" and not data.get("recurrence_id"):
                return await collection.change(address, tag, None)
            text = await collection.read(address)
            changed = await asyncio.to_thread(ics.changed, text, data.get("recurrence_id"), data.get("event"))
            return await collection.change(address, tag, changed)
        except (ParseError, ValueError):
            raise Unavailable("The CalDAV server's answer cannot be read.") from None


class Collection:
    def __init__(self, web: Web, name: str, url: str, account: tuple[str, str], area: str | None) -> None:
        self.name, self.area = name, area
        self._web, self._given, self._account = web, f"{url}/", account if account[0] else None
        self._url: str | None = None

    async def between(self, start: datetime, end: datetime) -> dict[str, bytes]:
        """Each stored object, by its address and its version's tag."""
        url, query = await self._located(), _BETWEEN.format(start.astimezone(UTC), end.astimezone(UTC))
        return {
            f"{urljoin(url, _text(row, 'd:href'))} {_text(row, './/d:getetag')}": data.encode()
            for row in await self._ask("REPORT", url, query)
            if (data := _text(row, ".//c:calendar-data"))
        }

    async def create(self, make: Any, data: Mapping[str, Any]) -> None:
        """Its name follows from its content, so a request that is sent twice cannot make two."""
        seed = repr(sorted(data.items()))
        for attempt in range(2):  # an event that has that name may have been moved since
            uid = hashlib.sha256(f"{seed} {datetime.now(UTC) if attempt else ''}".encode()).hexdigest()[:32]
            try:
                await self._send("PUT", f"{await self._located()}{uid}.ics", make(uid, data), {"If-None-Match": "*"})
                return
            except Rejected as refusal:
                if refusal.status != _EXISTS or attempt:
                    raise

    async def read(self, address: str) -> bytes:
        return await self._send("GET", address)

    async def change(self, address: str, tag: str, content: bytes | None) -> None:
        """Only if nobody else has changed it since it was read."""
        await self._send("PUT" if content else "DELETE", address, content, {"If-Match": tag} if tag else {})

    async def _located(self) -> str:
        url = self._url or self._given
        for _ in range(0 if self._url else _MOST_STEPS):
            rows = await self._ask("PROPFIND", url, _ABOUT)
            calendars = {urljoin(url, _text(row, "d:href")): row for row in rows if _holds_events(row)}
            named = [each for each, row in calendars.items() if _text(row, ".//d:displayname") == self.name]
            if len(found := named or list(calendars)) == 1:
                self._url = f"{found[0].rstrip('/')}/"
                break
            ways = (
                _text(row, f".//{way}/d:href")
                for way in ("c:calendar-home-set", "d:current-user-principal")
                for row in rows
            )
            if calendars or not (onward := next(filter(None, ways), "")):
                break
            url = urljoin(url, onward)
        if self._url is None:
            raise Unavailable(f"I can't tell which CalDAV calendar is {self.name}: give its own address.")
        return self._url

    async def _ask(self, method: str, url: str, query: str) -> list[Element]:
        body = await self._send(method, url, query.encode(), {"Depth": "1", "Content-Type": "application/xml"})
        return (await asyncio.to_thread(fromstring, body)).findall("d:response", _SPACES)

    async def _send(self, method: str, url: str, body: bytes | None = None, headers: Mapping[str, str] = {}) -> bytes:
        if urlsplit(url)[:2] != urlsplit(self._given)[:2]:  # the password goes only where the admin said
            raise Unavailable(f"The CalDAV server keeps {self.name} at {urlsplit(url).hostname}: give that address.")
        headers = {"Content-Type": "text/calendar; charset=utf-8", **headers}
        return (await self._web.fetch(method, url, content=body, headers=headers, auth=self._account))[0]


def _ics() -> Any:
    """Its libraries take a while to import."""
    from hearthling.tools.outside import ics

    return ics


def _text(row: Element, path: str) -> str:
    return row.findtext(path, "", _SPACES).strip()


def _holds_events(row: Element) -> bool:
    kinds = [each.get("name") for each in row.findall(".//c:comp", _SPACES)]
    return row.find(".//d:resourcetype/c:calendar", _SPACES) is not None and (not kinds or "VEVENT" in kinds)
