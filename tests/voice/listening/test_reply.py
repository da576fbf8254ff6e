"""Replies, and talking over them in a room where the microphone hears the speaker."""

import asyncio

import pytest

from hearthling.voice.listening.states import Event, State
from tests.support.hass import eventually

LONG = "Tomorrow will be cloudy. There may be rain in the afternoon. The wind will drop by the evening. Take a coat."
ORDERS = "Turn on the bedroom light. Unlock the front door. Yes. Stop. Hey Jarvis, turn on the office light."


async def talking(scene, reply=LONG):
    scene.reply_with = reply
    await scene.ask("Turn on the kitchen light.")
    scene.reply_with = None


async def test_a_reply_begins_before_its_last_sentence_is_made(scene):
    await talking(scene)
    await scene.wait(0.3)
    assert scene.voice_seconds(0) > 0 and "Take a coat." not in scene.voice.made
    await scene.until(State.LISTENING)
    assert scene.voice.made[-1] == "Take a coat."


@pytest.mark.parametrize(
    "room", [{"echo": 0}, {"echo": 0.3}, {"echo": 1, "sounds": False}, {"delay_ms": 300}, {"delay_ms": 1200}], ids=str
)
async def test_it_never_acts_on_its_own_voice(stage, room):
    scene = await stage(**room)
    await talking(scene, ORDERS)
    await scene.until(State.IDLE, 60)
    assert scene.heard == ["turn on the kitchen light"]
    assert scene.voice.made[-1] == "Hey Jarvis, turn on the office light."


@pytest.mark.parametrize(("name", "kind"), [("stop", "stop"), ("hey jarvis", "wake")])
async def test_a_detector_that_fires_on_its_own_voice_is_not_believed(scene, name, kind):
    await talking(scene)
    await scene.wait(1)
    scene.detect(name, kind)
    await scene.wait(0.5)
    assert scene.state is State.SPEAKING


@pytest.mark.parametrize("detected", [True, False])
async def test_stop_cuts_the_reply_and_goes_no_further(scene, detected):
    await talking(scene)
    await scene.say(0.7, "Stop!")
    since = len(scene.frames)
    if detected:
        scene.detect("stop", "stop")
    await scene.until(State.IDLE)
    assert scene.voice_seconds(since) == 0
    assert Event.STOPPED in scene.events
    assert scene.heard == ["turn on the kitchen light"]


async def test_speech_cuts_the_reply_where_no_echo_reaches_the_microphone(stage):
    scene = await stage(echo=0)
    await talking(scene)
    await scene.say(0.7, "Stop!")
    assert scene.state is State.INTERRUPTED


async def test_stop_may_begin_a_request(scene):
    await talking(scene)
    await scene.say(3.5, "Stop")
    scene.detect("stop", "stop")
    await scene.say("the bedroom fan.", 1.5)
    assert scene.heard[1].startswith("stop ") and scene.heard[1].endswith("bedroom fan")


@pytest.mark.parametrize(("after", "amends"), [(0.6, True), (3.6, False)])
async def test_speech_cuts_the_reply_and_soon_after_sending_it_amends(scene, after, amends):
    await talking(scene)
    await scene.say(after, "Turn on the office light.", 1.2)
    assert scene.heard[1:] == ["turn on the office light"]
    assert scene.requests[1].amends is amends
    assert (scene.state_of("light.kitchen"), scene.state_of("light.office")) == ("on", "on")
    await scene.until(State.LISTENING, 4)


@pytest.mark.parametrize("echo", [0.1, 0.5, 2])
@pytest.mark.parametrize("pause", [0, 0.5])
async def test_a_negation_under_the_reply_is_never_lost(stage, echo, pause):
    scene = await stage(echo=echo)
    await talking(scene)
    await scene.say(3.5, "Do not", pause, "turn on the office light.", 3)
    assert scene.state_of("light.office") == "off"


async def test_the_reply_goes_on_after_a_noise(scene, noises):
    await talking(scene)
    await scene.wait(1)
    scene.room.say(noises["loud hiss"][:3000])
    await scene.until(State.LISTENING)
    assert scene.events[-4:] == [Event.TALKED_OVER, Event.FALSE_ALARM, Event.ANSWERED, Event.FINISHED]
    assert scene.voice.made[-1] == "Take a coat." and len(scene.requests) == 1


async def test_a_hiccup_that_moves_the_echo_costs_one_false_alarm_at_most(stage):
    scene = await stage(echo=1)
    await talking(scene)
    await scene.until(State.LISTENING)
    scene.room.delay_ms += 37
    await scene.wait(3)
    await talking(scene)
    await scene.wait(3)
    assert scene.events.count(Event.FALSE_ALARM) <= 1
    latest = [frame for frame in scene.frames[-50:] if frame.masked]
    assert max(frame.level for frame in latest) < 0.15 * max(frame.loudest for frame in latest)


async def test_with_barge_in_off_only_the_detector_cuts_it(stage):
    scene = await stage(barge_in=False)
    await talking(scene)
    await scene.say(0.5, "Turn on the office light.", 0.5, "Stop!")
    assert scene.state is State.SPEAKING
    scene.detect("stop", "stop")
    await scene.wait(0.04)
    assert not scene.speaker.seconds_left
    await scene.until(State.IDLE)
    assert len(scene.requests) == 1


async def test_words_while_it_thinks_wait_for_the_earlier_request_and_replace_its_reply(scene):
    await scene.wake()
    scene.gate.clear()
    await scene.say("Turn on the kitchen light.", 0.8, "And the office light.", 1.3)
    assert len(scene.requests) == 1
    scene.gate.set()
    await scene.until(State.LISTENING)
    assert [request.amends for request in scene.requests] == [False, True]
    assert scene.events.count(Event.ANSWERED) == 1
    assert (scene.state_of("light.kitchen"), scene.state_of("light.office")) == ("on", "on")


async def test_a_models_first_sentence_is_spoken_before_it_writes_the_next(stage, model, monkeypatch):
    monkeypatch.setenv("HEARTHLING_LLM", model.url)
    scene, more = await stage(), asyncio.Event()
    await eventually(lambda: len(model.requests) == 3)  # each role is warmed with one
    model.answers = [["Here is one. W", more, "ell, perhaps not."]]
    asking = asyncio.create_task(scene.ask("Tell me a riddle."))
    await eventually(lambda: scene.voice.made)
    assert scene.voice.made == ["Here is one."]
    more.set()
    await asking
    await scene.until(State.LISTENING)
    assert scene.voice.made == ["Here is one.", "Well, perhaps not."]
