"""When a turn ends, and which words become a request."""

import pytest

from hearthling.voice.listening.states import Event, State
from hearthling.voice.listening.turn import SAY_AGAIN


async def test_a_whole_request_is_sent_after_a_short_silence_and_no_sooner(scene):
    await scene.wake()
    await scene.say("Turn on the kitchen light.", 0.1)
    assert scene.requests == []
    await scene.wait(0.35)
    assert scene.heard == ["turn on the kitchen light"]
    assert scene.state_of("light.kitchen") == "on"


async def test_other_words_wait_for_the_full_silence(scene):
    await scene.wake()
    await scene.say("My sister is coming over for dinner.", 0.8)
    assert scene.requests == []
    await scene.wait(0.4)
    assert scene.heard == ["my sister is coming over for dinner"]


async def test_nothing_is_heard_without_the_wake_word(scene):
    await scene.say("Turn on the kitchen light.", 2)
    assert (scene.requests, scene.events) == ([], [])


async def test_words_said_before_the_detector_answers_are_kept(scene):
    await scene.say("Hey Jarvis,", "do not", 0.02)
    scene.detect("hey jarvis")
    await scene.say("unlock the front door.", 1.5)
    assert scene.heard == ["do not unlock the front door"]
    assert scene.state_of("lock.front_door") == "locked"


async def test_a_sweeping_request_waits_for_its_exception(scene):
    await scene.wake()
    await scene.say("Turn on the lights", 0.8, "except the bedroom.", 1.3)
    assert len(scene.requests) == 1
    assert scene.heard[0].endswith("cept the bedroom")
    assert scene.state_of("light.bedroom") == "off"


@pytest.mark.parametrize("pause", [0.5, 2, 3])
async def test_a_negation_holds_across_a_pause(scene, pause):
    await scene.wake()
    await scene.say("Please do not", pause, "unlock the front door.", 1.5)
    assert len(scene.requests) == 1
    assert scene.heard[0].startswith(("please do not", "don't"))
    assert scene.state_of("lock.front_door") == "locked"


async def test_a_sentence_that_breaks_off_is_not_sent(scene):
    await scene.wake()
    await scene.say("Turn on all the lights except", 3)
    assert scene.requests == []
    assert ("".join(scene.voice.made), scene.events[-2]) == (SAY_AGAIN.replace(". ", "."), Event.MISHEARD)


async def test_a_sentence_with_a_hole_in_its_sound_is_not_sent(scene):
    await scene.wake()
    await scene.say("Turn on")
    await scene.wait(0.02, lost=True)
    await scene.say("the kitchen light.", 1.5)
    assert scene.requests == []
    assert Event.MISHEARD in scene.events


async def test_talk_that_goes_on_too_long_is_dropped_with_all_that_follows(stage):
    scene = await stage(longest_turn_seconds=2)
    await scene.wake()
    await scene.say("Whatever you do tonight, and I really do mean this,", "turn on the kitchen light.")
    await scene.until(State.IDLE)
    await scene.wait(2)
    assert scene.requests == []
    assert "too long" in " ".join(scene.voice.made)


async def test_the_send_phrase_ends_the_turn_and_is_left_out(stage):
    scene = await stage(quick_silence_ms=200, silence_ms=2500)
    await scene.wake()
    await scene.say("Turn on all the lights.", 0.3, "Send it.", 0.5)
    assert scene.heard == ["turn on all the lights"]


async def test_a_follow_up_needs_no_wake_word_and_the_end_phrase_ends_it_all(scene):
    await scene.ask("Turn on the kitchen light.")
    await scene.until(State.LISTENING)
    await scene.say(1, "Turn on the office light.", 0.5)
    await scene.until(State.LISTENING)
    await scene.say(0.5, "Over and out.", 0.5)
    assert scene.state is State.IDLE
    await scene.say("Turn on the bedroom light.", 1.5)
    assert scene.heard == ["turn on the kitchen light", "turn on the office light"]
    assert len({request.conversation_id for request in scene.requests}) == 1
    assert scene.room.opened == 1


async def test_a_request_before_the_end_phrase_is_the_last(scene):
    await scene.wake()
    await scene.say("Turn on the kitchen light", "over and out.", 0.5)
    await scene.until(State.IDLE, 4)
    assert scene.heard == ["turn on the kitchen light"]


async def test_with_follow_ups_off_a_reply_ends_the_conversation(stage):
    scene = await stage(follow_up=False)
    await scene.ask("Turn on the kitchen light.")
    await scene.until(State.IDLE, 4)
    assert scene.events[-1] is Event.ENDED


async def test_noise_is_no_request_and_the_conversation_times_out(stage, noises):
    scene = await stage(timeout_seconds=10)
    await scene.wake()
    for name in ("knocks", "beeps", "rumble"):
        scene.room.say(noises[name] / 2)
        await scene.wait(3)
    await scene.until(State.IDLE, 4)
    assert (scene.requests, scene.events[-1]) == ([], Event.TIMED_OUT)


async def test_talk_that_is_not_for_it_cannot_keep_it_listening(scene):
    await scene.wake()
    scene.reply_with = "Sorry."
    for sentence in ("My sister is coming over for dinner.", "She walked along the river.", "It was a long way."):
        await scene.until(State.LISTENING)
        await scene.say(2.5)
        await scene.ask(sentence)
    await scene.until(State.IDLE, 2)
    assert scene.events[-1] is Event.ENDED


@pytest.mark.parametrize("sounds", [True, False])
async def test_sounds_mark_waking_sending_and_ending(stage, sounds):
    scene = await stage(sounds=sounds, timeout_seconds=2)
    chimed = []
    scene.conversation.machine.on_transition.append(lambda move: scene.speaker.chiming and chimed.append(move.event))
    await scene.ask("Turn on the kitchen light.")
    await scene.until(State.IDLE)
    assert set(chimed) >= {Event.WOKEN, Event.SENT, Event.TIMED_OUT} if sounds else not chimed
