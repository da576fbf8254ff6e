"""Against a real Home Assistant: devices' settings, a household's scripts and sentences, and the recorder."""

import asyncio
import logging
import re
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from hearthling.assistant import open_assistant
from hearthling.people.grants import HOUSEHOLD
from tests.support.hass import eventually, running

EXPOSED = (
    *("alarm_control_panel.security", "lock.openable_lock", "select.speed", "number.small_range", "text.text"),
    *("date.date", "datetime.date_and_time", "siren.siren_with_all_features", "script.mist", "script.ferry"),
    *("input_datetime.school", "counter.cups", "timer.dough", "vacuum.demo_vacuum_0_ground_floor"),
    *("media_player.walkman", "media_player.kitchen", "media_player.lounge_room", "media_player.bedroom"),
)
CODE = "1234"


@pytest.fixture(scope="module")
def house(tmp_path_factory):
    with running(tmp_path_factory.mktemp("hass"), Path(__file__).with_name("household_main.py")) as started:
        yield started


@pytest.fixture
async def say(house, tmp_path, talker):
    await house.expose(*EXPOSED)
    house.call("input_text.set_value", "input_text.log", value="")
    async with open_assistant(house.settings(tmp_path)) as assistant:
        await assistant.ready()
        yield talker(assistant)


@pytest.mark.parametrize(
    ("text", "entity_id", "attribute", "value"),
    [
        ("make the living room fan oscillate", "fan.living_room_fan", "oscillating", True),
        ("reverse the living room fan", "fan.living_room_fan", "direction", "reverse"),
        ("set the hvac swing to auto", "climate.hvac", "swing_mode", "auto"),
        ("turn off horizontal swing on the hvac", "climate.hvac", "swing_horizontal_mode", "off"),
        ("set the hvac fan mode to auto low", "climate.hvac", "fan_mode", "auto_low"),
        ("set the humidity of the hvac to 50%", "climate.hvac", "humidity", 50),
        ("put the ecobee in away mode", "climate.ecobee", "preset_mode", "away"),
        ("set the hygrostat to eco mode", "humidifier.hygrostat", "mode", "eco"),
        ("turn on away mode for the demo water heater", "water_heater.demo_water_heater", "away_mode", "on"),
        ("set the demo water heater to high demand", "water_heater.demo_water_heater", "state", "high_demand"),
        ("switch lounge room to youtube", "media_player.lounge_room", "source", "youtube"),
        ("put the walkman in movie mode", "media_player.walkman", "sound_mode", "Movie"),
        ("shuffle the walkman", "media_player.walkman", "shuffle", True),
        ("put the walkman on repeat", "media_player.walkman", "repeat", "all"),
        ("set the ground floor vacuum to max", "vacuum.demo_vacuum_0_ground_floor", "fan_speed", "max"),
        ("set the small range to 100", "number.small_range", "state", "100.0"),
        ("set the text to Gone fishing", "text.text", "state", "Gone fishing"),
        ("move the school run to 3:20", "input_datetime.school", "state", "15:20:00"),
        ("add three to the cup count", "counter.cups", "state", "3"),
        ("start the dough timer for 25 minutes", "timer.dough", "state", "active"),
    ],
)
async def test_a_setting_is_changed_confirmed_and_undone(house, say, text, entity_id, attribute, value):
    before = house.state(entity_id)[attribute]
    reply = await say(text)
    assert (house.state(entity_id)[attribute], before != value) == (value, True), reply
    assert "n't" not in reply
    await say("undo that")
    after = house.state(entity_id)[attribute]
    assert after == before or round(float(after)) == round(float(before))


async def test_slats_that_are_shut_at_both_ends_open_to_the_middle(house, say):
    await say("tilt the office blind to 40%")
    await eventually(lambda: house.state("cover.office_blind")["current_tilt_position"] == 40)
    await say("open the slats of the office blind")
    await eventually(lambda: house.state("cover.office_blind")["current_tilt_position"] == 50)


async def test_an_effect_is_started_and_stopped(house, say):
    assert await say("set the bed light to rainbow") == "Set the effect of the Bed Light to rainbow."
    await say("stop the effect on the bed light")
    assert (house.state("light.bed_light")["effect"], house.state("light.bed_light")["state"]) == ("off", "on")


async def test_players_are_grouped(house, say):
    await say("group the kitchen with the walkman")
    assert house.state("media_player.walkman")["group_members"] == ["media_player.walkman", "media_player.kitchen"]


async def test_a_player_that_cannot_search_says_so(house, say):
    before = house.state("media_player.walkman")["media_title"]
    assert "can't search" in await say("play Harvest Moon on the walkman")
    assert house.state("media_player.walkman")["media_title"] == before


async def test_a_latch_opens_only_on_its_own_verb(house, say):
    await say("open the openable lock")
    assert house.state("lock.openable_lock")["state"] == "locked"
    assert await say("unlatch the openable lock") == "Unlatched the Openable Lock."


async def test_a_panels_code_is_asked_for_passed_on_and_kept_nowhere(house, say, tmp_path, caplog):
    caplog.set_level(logging.DEBUG, "hearthling")
    replies = [await say("arm the alarm in night mode"), await say("one two three four")]
    await eventually(lambda: say.state("alarm_control_panel.security") == "armed_night")
    replies += [await say("disarm the alarm"), await say("9876")]
    assert "code" in replies[0] and "may be wrong" in replies[-1]
    assert house.state("alarm_control_panel.security")["state"] == "armed_night"
    replies += [await say(f"disarm the alarm with code {CODE}"), await say("why did you do that")]
    assert house.state("alarm_control_panel.security")["state"] == "disarmed"
    await say.assistant.history.flush()
    rows = await say.assistant.store.rows("SELECT name FROM sqlite_master WHERE type = 'table'")
    kept = [repr(await say.assistant.store.rows(f"SELECT * FROM {name}")) for (name,) in rows]
    assert "disarm the alarm" in " ".join(kept)
    for words in (*kept, *replies, caplog.text):
        assert not re.search(rf"\b({CODE}|9876|one two three four)\b", words)


async def test_a_scripts_field_is_filled_or_asked_for_and_its_limits_hold(house, say):
    assert "1 to 30" in await say("mist the ferns for an hour")
    assert await say("mist the ferns") == 'What should "length" be?'
    assert house.state("input_text.log")["state"] == ""
    await say("five minutes")
    await eventually(lambda: house.state("input_text.log")["state"] == "mist 5")


async def test_a_scripts_response_is_spoken(say):
    assert await say("run next ferry") == "The ferry goes at ten."


async def test_a_sentence_trigger_runs_and_comes_before_our_own_reading(house, say):
    await say("Batten the hatches.")
    assert house.state("input_text.log")["state"] == "hatches"
    house.call("light.turn_off", "light.ceiling_lights")
    await say("turn on the ceiling lights")
    assert (house.state("input_text.log")["state"], house.state("light.ceiling_lights")["state"]) == ("ours", "off")


async def test_a_custom_sentence_answers_but_none_runs_a_built_in_intent(house, say):
    assert await say("what goes out for recycling") == "Glass goes on Monday."
    house.call("light.turn_off", "light.kitchen_lights")
    await say("wake the kitchen lights from its slumber")
    assert house.state("light.kitchen_lights")["state"] == "off"


async def test_sentences_need_the_grant_of_scripts_and_one_that_opens_needs_the_spoken_code(house, say):
    guest = await say.as_person("guest", ("light", "*"))
    await guest("batten down the hatches")
    room = await say.as_person(HOUSEHOLD, ("*", "*"))
    assert "spoken code" in await room("open the side gate")
    assert house.state("input_text.log")["state"] == ""
    await room("batten down the hatches")
    assert house.state("input_text.log")["state"] == "hatches"


async def record(house, say, entity_id, states, **attributes):
    """Writes states one after another, and waits until the recorder has them."""
    for state in states:
        house.rest("POST", f"states/{entity_id}", {"state": state, "attributes": attributes})
    await house.expose(entity_id)
    await say.home.resync()
    start = datetime.now(UTC) - timedelta(hours=1)
    async with asyncio.timeout(30):
        while len(await say.home.history(entity_id, start, datetime.now(UTC), attributes=False)) < len(states):  # noqa: ASYNC110
            await asyncio.sleep(0.05)


async def test_the_recorder_tells_when_and_how_often(house, say):
    states = ["off", "on", "off", "on", "off"]
    await record(house, say, "binary_sensor.shed", states, friendly_name="Shed Door", device_class="door")
    assert (await say("when did the shed door last open")).startswith("The Shed Door opened ")
    assert "opened 2 times" in await say("how many times was the shed door opened in the last hour")
    assert (await say("has anyone opened the shed door in the past 2 hours")).startswith("Yes")
    assert "no record" in await say("was the shed door open last week")


async def test_the_recorder_tells_the_extremes_and_the_amount_used(house, say):
    cellar = {"friendly_name": "Cellar Temperature", "device_class": "temperature", "unit_of_measurement": "°C"}
    meter = {"friendly_name": "Kiln Energy", "device_class": "energy", "unit_of_measurement": "kWh"}
    await record(house, say, "sensor.cellar", [11, 7.5, 13, 12], **cellar)
    await record(house, say, "sensor.kiln", [100, 104, 0, 2], **meter)
    assert "was 7.5°C" in await say("what was the lowest cellar temperature in the last hour")
    assert "was 13°C" in await say("how warm did the cellar get over the last 3 hours")
    assert "counted 6 kWh" in await say("how much energy has the kiln used in the last hour")
