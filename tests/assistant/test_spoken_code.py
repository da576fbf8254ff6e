"""At the household's microphones and satellites, a way in opens only on the spoken code."""

import logging
from dataclasses import replace

import pytest

from hearthling.assistant import Request
from hearthling.errors import BadInput
from hearthling.people import marks
from hearthling.people.spoken_code import CHECKS_A_DAY, FREE_TRIES
from tests.support.doors import CODE


@pytest.fixture
async def coded(doors):
    await doors.assistant.code.set(CODE)
    return doors


@pytest.mark.parametrize(
    "text", ["open the garage door", "unlock the front door", "turn on the door strike", "close the lane gate"]
)
async def test_with_no_code_set_it_refuses_and_says_where_to_set_one(doors, text):
    assert "Admin, Doors" in await doors.shout(text)
    await doors.shout("yes")
    assert doors.home.calls == []


async def test_closing_locking_and_watering_need_no_code(doors):
    await doors.say("open the garage door")
    await doors.say("unlock the front door")
    for text in ("close the garage door", "lock the front door", "open the garden hose"):
        await doors.shout(text)
    assert [doors.state(i) for i in ("cover.garage", "lock.front_door", "valve.hose")] == ["closed", "locked", "open"]


@pytest.mark.parametrize(
    "said",
    ["4711", "4,711.", "4 7 1 1", "4-7-1-1", "47:11", "four seven double one", "It's forty-seven eleven.", "for 711"],
)
async def test_the_code_opens_however_it_is_said_or_written(coded, said):
    assert await coded.shout("open the garage door") == "What is the code to open the Garage Door?"
    assert await coded.shout(said) == "Opening the Garage Door."


@pytest.mark.parametrize("said", ["4712", "471", "47110", "yes", "please", "not 4711", "4711 cancel", "0000 4711 0000"])
async def test_nothing_else_does(coded, said):
    await coded.shout("open the garage door")
    await coded.shout(said)
    assert coded.home.calls == []


async def test_a_code_holds_for_one_request_in_one_conversation_and_for_a_short_time(coded):
    await coded.shout("open the garage door")
    await coded.shout(CODE, conversation_id="another")
    await coded.wait(50)
    await coded.shout(CODE)
    assert coded.home.calls == []
    assert await coded.shout(f"open the garage door, code {CODE}") == "Opening the Garage Door."
    assert "What is the code" in await coded.shout("unlock the front door")
    assert await coded.shout(f"unlock the patio door with the code {CODE}") == "Unlocked the Patio Door."
    assert coded.state("lock.front_door") == "locked"


@pytest.mark.parametrize(
    ("before", "texts"),
    [
        ([], ["unlock the front door in a minute"]),
        ([], ["when I say sesame, unlock the front door", "sesame", "yes"]),
        (["unlock the front door"], ["lock the front door", "undo that", "yes"]),
        (["unlock the front door"], ["lock the front door for a minute", "yes"]),
        (["unlock the front door for a minute"], ["what is scheduled", "add an hour", "yes"]),
        (["unlock the front door for a minute"], ["what is scheduled", "don't lock it after all", "yes"]),
        (["unlock the front door in an hour"], ["what is scheduled", "do it now", "yes"]),
        (["unlock the front door in an hour"], ["what is scheduled", "make that one minute"]),
    ],
)
async def test_there_is_no_way_round_it(coded, before, texts):
    for text in before:
        await coded.say(text)
    replies = [await coded.shout(text) for text in texts]
    assert "What is the code" in replies[-1]
    await coded.wait(120, step=30)
    assert coded.state("lock.front_door") == ("unlocked" if "for a minute" in texts[0] else "locked")


async def test_a_waiting_command_opens_only_if_its_code_was_given(coded):
    await coded.shout(f"unlock the front door in a minute, code {CODE}")
    (job,) = coded.jobs
    await coded.assistant.scheduler.put(replace(job, id="from before codes", trusted=False))
    opened, refused = await coded.wait(60)
    assert (opened, "needs the spoken code" in refused) == ("Unlocked the Front Door.", True)


@pytest.mark.slow
async def test_wrong_tries_lock_it_for_longer_each_time_across_restarts_and_the_admins_hear_of_it(coded):
    await coded.assistant.people.add("Robin", "a long enough password", admin=True)
    replies = [await coded.shout(f"open the garage door code 100{n}") for n in range(FREE_TRIES)]
    assert "for 5 minutes" in replies[-1]
    await coded.restart()
    assert "too many wrong codes" in await coded.shout(f"open the garage door code {CODE}")
    await coded.wait(301)
    assert "for 10 minutes" in await coded.shout("open the garage door code 9999")
    assert coded.home.calls == []
    assert "wrong spoken code" in await coded.say("what's new", person="Robin")
    await coded.wait(601)
    assert await coded.shout(f"open the garage door code {CODE}") == "Opening the Garage Door."


@pytest.mark.slow
async def test_other_requests_are_no_endless_way_to_guess_it(coded):
    for number in range(CHECKS_A_DAY):
        assert "Added" in await coded.shout(f"add {2000 + number} to the shopping list")
    assert await coded.shout(f"add {CODE} to the list") == await coded.shout("add 9999 to the list")
    assert "set for" in await coded.shout("wake me at 10:30")


@pytest.mark.parametrize(
    ("waived", "heard_by", "opens"),
    [("cover.garage", None, True), ("puck", "puck", True), ("puck", "porch", False), ("lock.front_door", None, False)],
)
async def test_it_is_waived_for_one_way_in_or_one_voice_device(doors, waived, heard_by, opens):
    await marks.waive(doors.assistant.store, waived, waived=True)
    await doors.assistant.follow_marks()
    await doors.shout("open the garage door", device=heard_by)
    assert (doors.state("cover.garage") == "open") == opens


@pytest.mark.slow
async def test_it_reaches_no_file_log_reply_or_prompt(advised, model, caplog):
    code, say = "835921", await advised()
    caplog.set_level(logging.DEBUG)
    await say.assistant.code.set(code)
    texts = [
        "unlock the front door",
        code,
        f"open the garage, the code is {code}",
        code,
        f"remember that the code is {code}",
    ]
    texts += [
        f"remind me at noon that it is {code}",
        f"tell me a poem about {code}",
        "unlock the patio door",
        f"no wait {code} I think",
    ]
    texts += ["say that again", "why did you do that", "what do you know about me"]
    replies = []
    for text in texts:
        request = Request(text, conversation_id="test", account="household")
        replies += [say.assistant.printable(request), (await say.assistant.handle_across_runs(request)).reply]
    replies.append(await say(f"take a note that the door code is {code}"))
    await say(
        "tell me a poem", conversation_id="chat", earlier=(("open the garage", "What is the code?"), (code, "Done."))
    )
    await say.assistant.history.flush()
    assert say.state("lock.front_door") == "unlocked" and model.requests
    assert code not in f"{replies} {model.requests} {caplog.text}"
    files = [path for path in say.assistant.settings.data_dir.rglob("*") if path.is_file()]
    assert files and not [path for path in files if code.encode() in path.read_bytes()]


@pytest.mark.parametrize("code", ["123", "1" * 13, "open sesame", "١٢٣٤"])
async def test_a_code_is_four_to_twelve_digits(doors, code):
    with pytest.raises(BadInput, match="4 to 12 digits"):
        await doors.assistant.code.set(code)
