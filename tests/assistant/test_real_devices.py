"""What is said when a device ignores a call or only guesses its state, and who may announce, arm and disarm."""

import pytest

from hearthling.people.grants import HOUSEHOLD
from tests.support.rounds import assistant_in

HOME = {
    "areas": {"Den": {}, "Loft": {}},
    "entities": {
        "media_player.tv": {"name": "Den TV", "class": "tv", "state": "off", "shows": "on"},
        "climate.den": {"name": "Den Thermostat", "state": "off", "current": 17},
        "light.den": {"name": "Den Light", "area": "Den"},
        "assist_satellite.den": {"name": "Den Voice", "area": "Den", "exposed": False},
        "assist_satellite.loft": {"name": "Loft Voice", "area": "Loft", "exposed": False},
        "alarm_control_panel.main": {"name": "Burglar Alarm", "state": "armed_away"},
        "lock.side": {"name": "Side Door", "attributes": {"supported_features": 1}},
    },
}


@pytest.fixture
async def say(talker):
    async with assistant_in(HOME) as assistant:
        yield talker(assistant)


def said(say):
    return {i: device.values["said"] for i, device in say.home.devices.items() if device.values.get("said")}


async def test_a_guessed_state_gets_its_command_and_no_claim(say):
    assert await say("turn on the den tv") == "I sent the signal to turn on the Den TV."
    assert say.home.devices["media_player.tv"].values["state"] == "on"
    assert (await say("is the den tv on")).startswith("I can't tell")


async def test_a_call_that_is_ignored_is_not_told_as_done(say):
    say.home.devices["light.den"].turn_on = lambda: None
    assert "can't see that it has happened" in await say("turn on the den light")


async def test_a_thermostat_that_is_deaf_while_off_is_offered_with_its_mode(say):
    thermostat = say.home.devices["climate.den"]
    listens = thermostat.set_temperature
    thermostat.set_temperature = lambda **points: thermostat.values["state"] == "off" or listens(**points)
    assert "is off, and didn't take that. Shall I" in await say("set the den thermostat to 21")
    await say("yes")
    assert (thermostat.values["state"], thermostat.values["target"]) == ("heat", 21)


async def test_an_announcement_reaches_only_the_satellites_that_are_granted(say):
    guest = await say.as_person("guest", ("light", "*"))
    assert "couldn't find" in await guest("announce that tea is ready")
    assert said(say) == {}
    lodger = await say.as_person("lodger", ("*", "loft"))
    await lodger("announce that tea is ready")
    assert said(say) == {"assist_satellite.loft": "tea is ready"}


async def test_the_satellite_that_is_listening_does_not_announce(say):
    await say("announce that tea is ready", satellite="assist_satellite.den")
    assert said(say) == {"assist_satellite.loft": "tea is ready"}


@pytest.mark.parametrize(
    "text", ["disarm the burglar alarm", "turn off the alarm", "arm the alarm in home mode", "unlatch the side door"]
)
async def test_a_voice_in_a_room_lets_nobody_in_without_the_spoken_code(say, text):
    room = await say.as_person(HOUSEHOLD, ("*", "*"))
    assert "spoken code" in await room(text)
    await room("yes")
    assert (say.state("alarm_control_panel.main"), say.state("lock.side")) == ("armed_away", "locked")


@pytest.mark.parametrize(
    "text", ["turn off the alarm", "burglar alarm off", "disarm", "maybe disarm the alarm", "turn everything off"]
)
async def test_a_panel_with_no_code_is_disarmed_unasked_only_in_so_many_words(say, text):
    await say(text)
    assert say.state("alarm_control_panel.main") == "armed_away"
    assert await say("disarm the burglar alarm") == "Disarmed the Burglar Alarm."


@pytest.mark.parametrize("which", ["all interior lights", "the lights indoors", "all the inside lights"])
async def test_indoors_leaves_out_what_is_outdoors(talker, which):
    lights = {"den": ("Den Light", "Den"), "loft": ("Loft Light", "Loft"), "porch": ("Exterior Lantern", "Porch")}
    entities = {f"light.{key}": {"name": name, "area": area} for key, (name, area) in lights.items()}
    async with assistant_in({"areas": {"Den": {}, "Loft": {}, "Porch": {}}, "entities": entities}) as assistant:
        await talker(assistant)(f"turn on {which}")
        assert [assistant.home.catalog.entities[each].state for each in entities] == ["on", "on", "off"]


@pytest.mark.parametrize("heard", ["whole", "hole", "all", "entire", "whole way", "haul"])
@pytest.mark.parametrize("room", ["Hall", "Loft"])
async def test_a_misheard_room_does_not_become_the_whole_house(talker, heard, room):
    entities = {f"light.{name.lower()}": {"name": f"{name} Light", "area": name} for name in ("Den", "Shed", room)}
    layout = {"areas": {"Den": {}, "Shed": {}, room: {}}, "entities": entities | {"todo.home": {"name": "Home Jobs"}}}
    async with assistant_in(layout) as assistant:
        await talker(assistant)(f"turn on the {heard} light")
        lit = [each for each in entities if assistant.home.catalog.entities[each].state == "on"]
        assert lit == ["light.hall"] * (room == "Hall" and heard in ("whole", "hole", "haul"))


async def test_a_plural_name_takes_a_plural_verb(talker):
    heating = {"climate.den": {"name": "Den Radiators", "area": "Den", "target": 20, "current": 19}}
    async with assistant_in({"areas": {"Den": {}}, "entities": heating}) as assistant:
        assert await talker(assistant)("what's the temperature in the den") == "The Den Radiators read 19°C."


@pytest.mark.parametrize("title", ["the last song again", "the last track", "that last one again", "the next one"])
async def test_a_track_named_by_its_place_is_not_searched_for(talker, title):
    player = {"media_player.den": {"name": "Den Speaker", "area": "Den", "state": "playing"}}
    async with assistant_in({"areas": {"Den": {}}, "entities": player}) as assistant:
        done = "Skipped to the next" if "next" in title else "Went back a"
        assert await talker(assistant)(f"play {title}") == f"{done} track on the Den Speaker."
