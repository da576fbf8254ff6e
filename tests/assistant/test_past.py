"""Questions about the past, over a scripted recorder. `tests/home/hass` asks Home Assistant's own."""

from datetime import datetime, time, timedelta

import pytest

from hearthling.home.records import State
from tests.support.rounds import assistant_in, zone_where_it_is

HOME = {
    "areas": {"Hall": {}, "Garden": {}, "Study": {}},
    "entities": {
        "binary_sensor.porch": {"name": "Porch Door", "class": "door", "area": "Hall"},
        "binary_sensor.motion": {"name": "Garden Motion", "class": "motion", "area": "Garden"},
        "lock.back": {"name": "Back Door"},
        "climate.hall": {"name": "Heating", "area": "Hall"},
        "switch.kiln": {"name": "Kiln"},
        "person.sam": {"name": "Sam", "state": "home"},
        "sensor.garden": {
            "name": "Garden Temperature",
            "area": "Garden",
            "class": "temperature",
            "unit": "°C",
            "state": 9,
        },
        "sensor.study": {
            "name": "Study Temperature",
            "area": "Study",
            "class": "temperature",
            "unit": "°C",
            "state": 20,
        },
        "sensor.meter": {"name": "House Energy", "class": "energy", "unit": "kWh", "state": 120},
        "sensor.water": {"name": "Water Meter", "class": "water", "unit": "L", "state": 900},
        "weather.home": {"name": "Weather"},
    },
}
RECORDED = {  # hours from today's midnight
    "binary_sensor.porch": [
        (-900, "off"),
        (-5, "on"),
        (-4.5, "off"),
        (7, "on"),
        (7.25, "off"),
        (9, "on"),
        (9.5, "off"),
    ],
    "binary_sensor.motion": [(-900, "off"), (2, "on"), (2.1, "off")],
    "lock.back": [(-900, "locked"), (-10, "unlocked"), (-9, "locked")],
    "climate.hall": [(-900, "off"), (-18, "heat"), (-15, "off"), (6, "heat")],
    "switch.kiln": [(-900, "off"), (8, "on"), (10, "off")],
    "person.sam": [(-900, "home"), (8, "not_home"), (11, "home")],
    "sensor.garden": [(-900, "6"), (-10, "14"), (-7, "8"), (4, "-2"), (9, "9")],
    "sensor.study": [(-900, "18"), (-12, "22"), (0, "17"), (10, "20")],
    "sensor.meter": [(-900, "100"), (-6, "111"), (9, "120")],
    "sensor.water": [(-900, "750"), (9, "900")],
}


@pytest.fixture
async def say(talker):
    async with assistant_in(HOME | {"zone": zone_where_it_is(14)}) as assistant:
        midnight = datetime.combine(assistant.now().date(), time(), assistant.home.catalog.zone)

        async def history(entity_id, start, end, *, attributes):
            rows = [(midnight + timedelta(hours=hours), state) for hours, state in RECORDED[entity_id]]
            first = [(start, state) for at, state in rows if at <= start][-1:]
            return [State(state, {}, at.timestamp()) for at, state in first + [r for r in rows if start < r[0] <= end]]

        assistant.home.history = history
        yield talker(assistant)


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("when did the porch door last open", "opened today at 9:00"),
        ("when was the porch door last opened?", "opened today at 9:00"),
        ("what time did the porch door close", "closed today at 9:30"),
        ("when was the last time the back door was unlocked", "unlocked yesterday at 2:00"),
        ("how many times has the porch door been opened today", "2 times today"),
        ("how often did the porch door open yesterday", "once"),
        ("did anyone open the porch door last night", "Yes"),
        ("was the back door unlocked today", "No"),
        ("was there any motion in the garden last night", "Yes"),
        ("was the kiln on at 9 this morning", "was on"),
        ("when did the heating come on", "came on today at 6:00"),
        ("how long has the heating been on", "has been on for 8 hours"),
        ("how long was the heating on yesterday", "3 hours yesterday"),
        ("how long did the kiln run today", "2 hours today"),
        ("when did Sam get home", "came home today at 11:00"),
        ("when did Sam leave", "left today at 8:00"),
        ("what was last night's lowest temperature", "-2°C"),
        ("how cold did it get in the garden last night", "-2°C"),
        ("what was the highest temperature in the study yesterday", "22°C"),
        ("what was the average study temperature yesterday", "20°C"),
        ("what was the temperature in the study at 9 am", "17°C"),
        ("what was the study temperature two hours ago", "20°C"),
        ("how much energy have we used today", "9 kWh today"),
        ("how much electricity did we use yesterday", "11 kWh yesterday"),
        ("how cold did it get last night?", "-2°C"),
        ("how many times did the porch door open today?", "2 times today"),
        ("was there motion in the garden last night?", "Yes"),
        ("how much energy did we use yesterday?", "11 kWh yesterday"),
        ("how much water did we use today", "150 L"),
    ],
)
async def test_the_past_is_told(say, text, told):
    assert told in await say(text)


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("did I lock the back door", "Yes, the Back Door is locked."),
        ("is the porch door open", "No, the Porch Door is closed."),
        ("what's the temperature in the study", "The Study Temperature is 20°C."),
    ],
)
async def test_a_question_about_how_things_stand_is_still_about_now(say, text, told):
    assert await say(text) == told


async def test_the_past_of_what_is_not_granted_is_not_told(say):
    guest = await say.as_person("guest", ("switch", "*"))
    assert "9:00" not in await guest("when did the porch door last open")


async def test_with_no_recorder_it_says_that_it_cannot_tell(talker):
    async with assistant_in(HOME) as assistant:
        assert (await talker(assistant)("how much energy did we use yesterday")).startswith("I can't tell")
