"""What a calendar or weather question costs beyond its service, and how soon a briefing plays after a wake.

python -m benchmarks.tools

It starts the tests' Home Assistant and CalDAV server, so run script/test once before.
"""

import asyncio
import statistics
import time
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from datetime import UTC, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self

from hearthling.assistant import Assistant, Request, open_assistant
from hearthling.home.hass.socket import open_socket
from hearthling.memory.briefings import Briefing
from hearthling.settings import Settings
from hearthling.voice.bench.room import LiveRoom
from hearthling.voice.bench.stacks import until
from hearthling.voice.listening.start import open_conversation
from hearthling.voice.listening.states import State
from hearthling.voice.speech import make_recogniser, make_synthesiser
from hearthling.voice.wake.detector import Detection
from tests.support import hass, services

ROUNDS, WAKES = 40, 10
NOTICE = "A parcel has come, and it is waiting behind the green bin."
QUERY = """<calendar-query xmlns="urn:ietf:params:xml:ns:caldav"><prop xmlns="DAV:">
<calendar-data xmlns="urn:ietf:params:xml:ns:caldav"/></prop><filter><comp-filter name="VCALENDAR"/></filter>
</calendar-query>"""


async def compare(label: str, assistant: Assistant, text: str, wanted: str, bare: Callable[[], Awaitable[Any]]) -> None:
    ours, theirs = [], []
    for _ in range(ROUNDS):
        started = time.perf_counter()
        reply = (await assistant.handle(Request(text))).reply
        between = time.perf_counter()
        await bare()
        ours.append((between - started) * 1e3)
        theirs.append((time.perf_counter() - between) * 1e3)
        assert wanted in reply, reply
    whole, own = statistics.median(ours), statistics.median(theirs)
    print(f"{label}: {whole:.1f} ms (slowest {max(ours):.0f}), the service alone {own:.1f} ms", flush=True)


async def home_assistant(folder: Path, start: datetime) -> None:
    with hass.running(folder) as house:
        house.add_integration("local_calendar", calendar_name="Family")
        span = {"start_date_time": start.isoformat(), "end_date_time": (start + timedelta(hours=1)).isoformat()}
        house.call("calendar.create_event", "calendar.family", summary="Dentist", **span)
        await house.expose("calendar.family", "weather.demo_weather_south")
        settings = house.settings(folder, ignore=["calendar.calendar_*"])
        async with open_assistant(settings) as assistant, open_socket(house.url, house.token) as socket:
            await assistant.ready()

            def bare(service: str, entity: str, **data: Any) -> Callable[[], Awaitable[Any]]:
                fields = {"domain": entity.partition(".")[0], "service": service, "service_data": data}
                return lambda: socket.request(
                    "call_service", target={"entity_id": entity}, return_response=True, **fields
                )

            events = bare("get_events", "calendar.family", **span)
            await compare("Home Assistant's calendar", assistant, "what's on my calendar tomorrow?", "Dentist", events)
            forecast = bare("get_forecasts", "weather.demo_weather_south", type="daily")
            await compare("Home Assistant's weather", assistant, "what's the weather tomorrow?", "will be", forecast)


async def caldav(folder: Path, start: datetime) -> None:
    with services.radicale(folder) as dav:
        dav.request("MKCALENDAR", path := f"/{services.USER}/family/").raise_for_status()
        event = f"BEGIN:VEVENT\nUID:1\nSUMMARY:Dentist\nDTSTART:{start:%Y%m%dT%H%M%SZ}\nDURATION:PT1H\nEND:VEVENT"
        dav.put(f"{path}1.ics", content=f"BEGIN:VCALENDAR\nVERSION:2.0\n{event}\nEND:VCALENDAR").raise_for_status()
        account = {"url": str(dav.base_url), "user": services.USER, "password": services.PASSWORD}
        tools = {"caldav": {"enabled": True, "calendars": {"Family": account}}}
        async with open_assistant(Settings(data_dir=folder, tools=tools, ignore=["calendar.home"])) as assistant:

            def bare() -> Awaitable[Any]:
                return asyncio.to_thread(dav.request, "REPORT", path, content=QUERY, headers={"Depth": "1"})

            await compare("CalDAV", assistant, "what's on my calendar tomorrow?", "Dentist", bare)


class Cue:
    """In the wake detector's place, so that the moment of the wake is known."""

    def __init__(self) -> None:
        self.found, self.position = asyncio.Queue[Detection](), 0

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        pass

    async def __anext__(self) -> Detection:
        return await self.found.get()

    def feed(self, frame: Any) -> None:
        self.position += len(frame)

    def listen(self, *, wake: bool, stop: bool) -> None:
        pass


async def briefings(folder: Path) -> None:
    never_quiet = {"wake_words": {"hey jarvis": "household"}, "quiet_from": "00:00", "quiet_until": "00:00"}
    settings = Settings(data_dir=folder, briefings=never_quiet, listen={"timeout_seconds": 1})
    room, cue, buffer_ms = LiveRoom(delay_ms=settings.listen.buffer_ms), Cue(), settings.listen.buffer_ms
    heard, ours, afresh = list[float](), list[float](), list[float]()
    async with AsyncExitStack() as exits:
        assistant = await exits.enter_async_context(open_assistant(settings))
        recogniser, voice = make_recogniser(settings), make_synthesiser(settings)
        exits.push_async_callback(recogniser.close)
        exits.push_async_callback(voice.close)
        parts: Any = (room, cue, recogniser, voice, lambda *_: None)
        conversation = await exits.enter_async_context(open_conversation(settings, assistant, *parts))
        conversation.inputs.bus.subscribe(lambda frame: frame.speaking and heard.append(time.monotonic()), priority=-1)
        for number in range(WAKES):
            await assistant.briefings.add("household", Briefing(str(number), "notice", NOTICE, time.time() + 600))
            await asyncio.sleep(4)
            heard.clear()
            woken = time.monotonic()
            cue.found.put_nowait(Detection("hey jarvis", cue.position, "wake"))
            await until(lambda: heard and conversation.machine.state is State.IDLE)
            ours.append((heard[0] - woken) * 1e3 + buffer_ms)
            started = time.monotonic()
            made = [time.monotonic() async for _ in voice.speak(f"Parcel {number} has come for you.")]
            afresh.append((made[0] - started) * 1e3 + buffer_ms)
    median, peer = statistics.median(ours), statistics.median(afresh)
    print(f"Wake to a briefing's first sound: {median:.0f} ms (slowest {max(ours):.0f}), voiced afresh {peer:.0f} ms")


async def main() -> None:
    noon = (datetime.now(UTC) + timedelta(1)).replace(hour=12, minute=0, second=0, microsecond=0)
    with TemporaryDirectory() as first, TemporaryDirectory() as second, TemporaryDirectory() as third:
        await home_assistant(Path(first), noon)
        await caldav(Path(second), noon)
        await briefings(Path(third))


if __name__ == "__main__":
    asyncio.run(main())
