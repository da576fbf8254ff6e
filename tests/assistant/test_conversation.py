import pytest

from hearthling.assistant import Request
from hearthling.errors import BadInput, TooLarge
from tests.support.rounds import assistant_in, snapshot


@pytest.mark.parametrize(
    "text",
    [
        "turn on all the lights",
        "set the office light to 10%",
        "make the office light red",
        "make the office light warmer",
        "open the blinds halfway",
        "set the thermostat to 25",
        "turn off the thermostat",
        "mute the speaker and turn on the kettle",
        "add tea to the shopping list",
        "take rice off the shopping list",
        "unlock the front door",
        "open the garage",
    ],
)
async def test_undo_restores_the_earlier_state(say, text):
    say.home.change("light.office", state="on", brightness=70)
    before = snapshot(say.home)
    await say(text)
    assert snapshot(say.home) != before
    await say("undo that")
    assert snapshot(say.home) == before


async def test_undo_says_why_it_cannot(say):
    assert await say("undo that") == "There is nothing to undo."
    await say("reading time")
    assert "can't undo that for Reading Time" in await say("undo that")


async def test_undo_goes_back_turn_by_turn_and_past_questions(say):
    for text in ("hall light on", "kettle on", "is the fan on", "undo"):
        await say(text)
    assert (say.state("light.hall"), say.state("switch.kettle")) == ("on", "off")
    await say("undo")
    assert say.state("light.hall") == "off"


async def test_why_is_answered_from_the_record_of_the_last_turn(say):
    await say("turn on the kitchin light")
    reply = await say("why did you do that?")
    assert "a request to turn on the Kitchen Light" in reply
    assert '"kitchin" was taken as "kitchen"' in reply


async def test_explain_changes_nothing(say):
    before = snapshot(say.home)
    record = say.assistant.explain(Request("unlock the front door and set a timer for a minute"))
    assert record.verdict == ("allowed", "lock.front_door: lock.unlock")
    assert (snapshot(say.home), say.assistant.scheduler.jobs) == (before, {})


@pytest.mark.parametrize(
    ("first", "interruption", "expected"),
    [
        ("turn on the kitchen light", "and the hall", {"light.kitchen": "on", "light.hall": "on"}),
        ("turn on the kitchen light", "no, the hall", {"light.kitchen": "off", "light.hall": "on"}),
        ("turn on the kitchen light", "in ten minutes", {"light.kitchen": "off"}),
        ("turn on the kitchen light", "never mind", {"light.kitchen": "off"}),
        ("unlock the front door", "no, don't", {"lock.front_door": "locked"}),
        ("don't", "unlock the front door", {"lock.front_door": "locked"}),
        ("toggle the kettle", "and the hall light", {"switch.kettle": "on", "light.hall": "on"}),
    ],
)
async def test_an_interruption_is_merged_with_the_request_and_nothing_is_done_twice(say, first, interruption, expected):
    await say(first)
    await say(interruption, amends=True)
    assert {entity_id: say.state(entity_id) for entity_id in expected} == expected


async def test_taking_a_request_back_never_reopens_a_way_in(say):
    say.home.change("lock.front_door", state="unlocked")
    await say("lock the front door")
    assert "left the Front Door as it is" in await say("never mind", amends=True)
    assert say.state("lock.front_door") == "locked"


async def test_a_phrase_is_taught_used_listed_and_forgotten(say):
    await say("when I say film time, dim the lounge and open the blinds")
    assert say.state("light.living_room") == "off"
    await say("film time please", conversation_id="another")
    assert (say.state("light.living_room"), say.state("cover.living_room")) == ("on", "open")
    assert "film time" in await say("what phrases do you know")
    await say("forget film time")
    assert await say("what phrases do you know") == "You haven't taught me any phrases."


async def test_a_name_with_braces_or_markup_stays_text(talker):
    async with assistant_in({"entities": {"light.odd": {"name": "{names} <b>Lamp {be}"}}}) as assistant:
        assert await talker(assistant)("turn on all lights") == "Turned on the {names} <b>Lamp {be}."
        assert await talker(assistant)("which lights are on") == "The {names} <b>Lamp {be} is on at 60%."


@pytest.mark.parametrize(("text", "fault"), [("", BadInput), (" \n", BadInput), ("on " * 400, TooLarge)])
async def test_empty_and_oversized_text_is_refused(say, text, fault):
    with pytest.raises(fault):
        await say(text)


@pytest.mark.parametrize(
    ("text", "area", "plays"),
    [
        ("play Debussy", None, False),
        ("play Debussy", "Kitchen", False),
        ("play Debussy", "Den", True),
        ("play Debussy on the TV", None, True),
        ("play the film Metropolis", None, True),
    ],
)
async def test_a_screen_in_another_room_is_only_offered_for_what_may_be_music(talker, text, area, plays):
    television = {"media_player.tv": {"name": "TV", "area": "Den", "class": "tv"}}
    async with assistant_in({"areas": {"Den": {}, "Kitchen": {}}, "entities": television}) as assistant:
        say = talker(assistant)
        reply = await say(text, area=area)
        assert (say.state("media_player.tv") == "playing", reply.startswith("Shall I")) == (plays, not plays)
