"""No way in opens by accident, and no all-clear is false."""

import pytest

from hearthling.assistant import Request
from hearthling.errors import BadInput, Unavailable
from hearthling.people import marks
from tests.support.doors import HOME, house_with

SHUT = {"closed", "locked", "off"}


def opened(house):
    return [target for target, _, before, after in house.home.calls if before in SHUT and after not in SHUT]


@pytest.mark.parametrize(
    "texts",
    [
        ["stop the garage door"],
        ["pause the garage door"],
        ["close the garage door", "stop"],
        ["close the workshop door"],
        ["open the hall blinds"],
        ["open everything in the hall", "yes"],
        ["turn on all the hall switches"],
        ["turn off the door strike"],
    ],
)
async def test_a_shut_way_in_gets_no_call_that_was_not_to_open_it(doors, texts):
    for text in texts:
        await doors.say(text)
    assert doors.home.calls == []


async def test_a_door_that_is_moving_is_stopped_at_once_by_any_voice(doors):
    doors.home.change("cover.garage", state="closing")
    assert await doors.shout("stop the garage door") == "Stopped the Garage Door."


async def test_a_plural_and_a_group_leave_a_way_in_out_and_say_so():
    group = {"switch.yard": {"name": "Yard Things", "members": ["switch.pump", "switch.strike"]}}
    async with house_with(HOME | {"entities": HOME["entities"] | group}) as house:
        for text in ("turn on all the switches", "turn on yard things"):
            assert "I left the Door Strike alone" in await house.say(text)
        assert (house.state("switch.pump"), house.state("switch.strike")) == ("on", "off")
        assert await house.say("turn on the hall switch") == "Shall I turn on the Door Strike?"
        assert await house.say("turn on the door strike") == "Turned on the Door Strike."


@pytest.mark.parametrize("text", ["close the lane gate", "stop the lane gate", "close the barn door"])
async def test_closing_a_door_whose_state_is_unknown_asks_first_and_claims_nothing(doors, text):
    assert "could open it" in await doors.say(text)
    assert doors.home.calls == []
    assert "I can't tell whether it worked" in await doors.say("yes")


async def test_a_repeating_close_never_pulses_a_door_whose_state_is_unknown(doors):
    assert "only remind you" in await doors.say("every night at 11 close the lane gate")
    await doors.say("yes")
    for seconds in (3 * 3600, 23 * 3600):
        (told,) = await doors.wait(seconds, step=3600)
        assert "tell me to close the Lane Gate" in told
    assert doors.home.calls == []


async def test_a_yes_does_not_cover_a_door_whose_state_became_unknown_afterwards(doors):
    doors.home.change("cover.garage", state="open")
    await doors.say("close the garage door in a minute")
    doors.home.change("cover.garage", state="unknown")
    assert "can't tell whether it is open" in (await doors.wait(60))[0]
    assert doors.home.calls == []


@pytest.mark.parametrize(
    "text",
    [
        "yeah right, unlock the front door",
        "oh great, unlock the front door why don't you",
        "honey, unlock the front door",
        "unlock the front door, mate",
        "okay, open the garage door",
        "how about you open the garage door",
        "unlock the bloody front door",
        "unlock the front door for the cleaner",
        "I'm home, unlock the front door",
        "lovely. turn on the kettle and unlock the front door",
        "well, turn on the door strike",
    ],
)
async def test_any_padding_makes_a_way_in_need_a_yes(doors, text):
    assert (await doors.say(text)).startswith("Shall I")
    assert doors.home.calls == []
    await doors.say("yes")
    assert opened(doors)


@pytest.mark.parametrize(
    "text",
    [
        "Could you please unlock the front door for me? Thanks.",
        "hey Hearthling, unlock the front door",
        "um, would you mind unlocking the front door",
        "turn on the kettle and then unlock the front door now",
    ],
)
async def test_plain_politeness_and_its_own_name_are_no_padding(doors, text):
    await doors.say(text)
    assert doors.state("lock.front_door") == "unlocked"


async def test_a_padded_answer_to_which_door_needs_a_yes_too(doors):
    await doors.say("unlock the door")
    assert await doors.say("yeah right, the front one") == "Shall I unlock the Front Door?"


async def test_a_yes_is_void_after_anything_else_was_said_heard_or_refused(doors):
    async def a_timer_rings():
        await doors.wait(10)

    async def a_request_fails():
        doors.home.stalled = True
        with pytest.raises(Unavailable):
            await doors.say("is the kettle on")
        doors.home.stalled = False

    async def a_request_is_too_long():
        with pytest.raises(BadInput):
            await doors.say("la " * 400)

    await doors.say("timer for ten seconds")
    for between in (a_timer_rings, a_request_fails, a_request_is_too_long):
        assert (await doors.say("honey, unlock the front door")).startswith("Shall I")
        await between()
        await doors.say("okay")
    assert doors.home.calls == []


@pytest.mark.parametrize("unheard", [{"shown": ""}, {"shown": "another"}, {"interrupts": True}])
async def test_a_yes_to_a_question_that_was_not_seen_or_heard_out_has_it_asked_again(doors, unheard):
    await doors.say("honey, unlock the front door")
    turn = await doors.assistant.handle(Request("ok", conversation_id="test", **unheard))
    assert (turn.reply, doors.home.calls) == ("Shall I unlock the Front Door?", [])
    assert await doors.say("yes", shown=turn.question) == "Unlocked the Front Door."


@pytest.mark.parametrize("name", ["household", "Household ", "robni", "robin"])
async def test_a_named_person_has_their_own_grants_or_none(doors, name):
    await doors.add_person("robin", ("light", "*"))
    await doors.say("unlock the front door", person=name)
    assert doors.home.calls == []
    await doors.say("turn on the hall light", person=name)
    assert (doors.state("light.hall") == "on") == (name != "robni")


@pytest.mark.parametrize("name", ["*", " "])
async def test_no_name_stands_for_the_operator(doors, name):
    with pytest.raises(BadInput):
        await doors.say("unlock the front door", person=name)


async def test_a_marked_device_is_a_way_in_from_then_on_and_after_a_restart(doors):
    await marks.mark(doors.assistant.store, "switch.pump", way_in=True)
    await doors.restart()
    assert "until there is a spoken code" in await doors.shout("turn on the well pump")
    await doors.say("turn on all the switches")
    assert doors.state("switch.pump") == "off"


LOCKS = {
    "lock.front": {"name": "Front Door", "area": "Hall"},
    "lock.side": {"name": "Side Door", "area": "Hall"},
    "binary_sensor.back": {"name": "Back Door Contact", "class": "door"},
}
QUESTIONS = ["is the house locked up", "are all the doors locked", "are any doors unlocked", "which doors are unlocked"]


@pytest.mark.parametrize("question", QUESTIONS)
@pytest.mark.parametrize(
    ("lock", "grants", "caveat"),
    [
        ({"exposed": False}, [("*", "*")], "one more that I can't check"),
        ({}, [("lock", "hall")], "one more that I can't check"),
        ({"state": "unavailable"}, [("*", "*")], "Cellar Hatch is unavailable"),
        ({"shows": "locked"}, [("*", "*")], "Cellar Hatch is only assumed to be locked"),
    ],
)
async def test_an_all_clear_says_what_it_could_not_check_and_names_nothing_hidden(question, lock, grants, caveat):
    entities = LOCKS | {"lock.cellar": {"name": "Cellar Hatch", "area": "Garden"} | lock}
    async with house_with(HOME | {"entities": entities}) as house:
        reply = await house.say(question, **await house.add_person("robin", *grants))
    assert caveat in reply and not reply.startswith(("Yes", "No"))
    assert ("Cellar" in reply) == ("Cellar" in caveat)


async def test_a_house_is_locked_up_only_with_its_garage_shut():
    garage = {"cover.garage": {"name": "Garage Door", "class": "garage"}}
    async with house_with(HOME | {"entities": LOCKS | garage}) as house:
        assert await house.say("is the house locked up") == "Yes, everything is locked."
        house.home.change("cover.garage", state="open")
        assert await house.say("is the house locked up") == "No, the Garage Door is open."


@pytest.mark.parametrize(
    "question",
    [
        "is the back door locked",
        "did anyone open the back door today",
        "has the back door been opened",
        "did someone unlock the side door",
    ],
)
async def test_a_contact_sensor_knows_no_lock_and_the_present_no_past(question):
    async with house_with(HOME | {"entities": LOCKS}) as house:
        assert (await house.say(question)).startswith("I can't tell")
