import pytest

from tests.support.hass import eventually
from tests.support.rounds import assistant_in

HOME = {
    "areas": {"Utility": {}},
    "entities": {
        "binary_sensor.shake": {"name": "Shake", "area": "Utility", "exposed": False},
        "sensor.watts": {"name": "Socket Power", "unit": "W", "state": 2},
        "light.utility": {"name": "Utility Light", "area": "Utility"},
        "light.status": {"name": "Status Light", "area": "Utility"},
    },
}
WASHER = {"name": "Washer", "source": "binary_sensor.shake", "state": "on", "within_minutes": 5}


async def test_a_fact_stays_true_for_its_window_after_the_source_rests(talker):
    async with assistant_in(HOME, facts=[WASHER]) as assistant:
        assistant.home.change("binary_sensor.shake", state="on")
        assistant.home.change("binary_sensor.shake", state="off")
        assert await talker(assistant)("is the washing machine running") == "Yes, the Washer is running."


async def test_a_fact_lapses_when_its_window_has_passed(talker):
    async with assistant_in(HOME, facts=[WASHER | {"within_minutes": 0.001}]) as assistant:
        assistant.home.change("binary_sensor.shake", state="on")
        assert talker(assistant).state("fact.washer") == "on"
        assistant.home.change("binary_sensor.shake", state="off")
        await eventually(lambda: talker(assistant).state("fact.washer") == "off")


@pytest.mark.parametrize(("watts", "light"), [(900, "on"), (2, "off"), ("unavailable", "off")])
async def test_a_fact_can_be_a_condition(talker, watts, light):
    async with assistant_in(HOME, facts=[{"name": "Dryer", "source": "sensor.watts", "above": 50}]) as assistant:
        assistant.home.change("sensor.watts", state=watts)
        await talker(assistant)("if the dryer is running turn on the utility light")
        assert talker(assistant).state("light.utility") == light


async def test_ignored_entities_are_neither_named_nor_swept_up(talker):
    async with assistant_in(HOME, ignore=["light.stat*"]) as assistant:
        say = talker(assistant)
        assert await say("turn on all the lights") == "Turned on the Utility Light."
        assert "couldn't find" in await say("turn on the status light")
        assert assistant.home.devices["light.status"].values["state"] == "off"
