"""Whose time is whose, and what a reminder says. It is Saturday, 8 in the evening."""

import pytest


@pytest.mark.parametrize(
    ("text", "at_once"),
    [
        ("lock the patio door, and at 11 pm turn on the hall light", ["lock.patio_door"]),
        ("lock the patio door and turn on the hall light at 11 pm", ["lock.patio_door"]),
        ("turn on the hall light at 11 pm and lock the patio door", ["lock.patio_door"]),
        ("turn on the kettle and in five minutes turn on the hall light", ["switch.kettle"]),
        ("turn on the hall light in an hour, and turn on the kettle", ["switch.kettle"]),
        ("turn on the kettle, wait ten minutes, and turn on the hall light", ["switch.kettle"]),
        ("at 11 pm turn on the hall light and lock the patio door", []),
        ("turn on the hall light at 11 pm and then lock the patio door", []),
        ("turn on the kettle and the hall light in ten minutes", []),
    ],
)
async def test_each_clause_has_its_own_time(doors, text, at_once):
    await doors.say(text)
    assert [target for target, *_ in doors.home.calls] == at_once
    assert len(doors.jobs) == 2 - len(at_once)


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("remind me tonight at 9 to iron a shirt for Monday", "today at 9:00 PM: iron a shirt for Monday"),
        ("remind me to pack for tomorrow at 10 pm", "today at 10:00 PM: pack for tomorrow"),
        ("remind me at 9 pm that the rent is due on Friday", "today at 9:00 PM: the rent is due on Friday"),
        ("remind me at 5 pm to ring the bank on Monday", "on Monday at 5:00 PM: ring the bank"),
        ("remind me tomorrow to ring my aunt at 5", "tomorrow at 5:00 PM: ring my aunt"),
        ("remind me in 5 minutes to leave in 10 minutes", "in 5 minutes: leave in 10 minutes"),
        ("remind me in an hour to send €9.99 to #42 re XK-120", "in 1 hour: send €9.99 to #42 re XK-120"),
        ('remind me in an hour to watch "Up"', 'in 1 hour: watch "Up"'),
        ("remind me to ask Dr. Lee about the 3 o'clock in an hour", "in 1 hour: ask Dr. Lee about the 3 o'clock"),
        ("at 9 pm, could you remind me to say thanks", "today at 9:00 PM: say thanks"),
        ("remind me in an hour to say that I like it, please", "in 1 hour: say that I like it"),
        ("remind me at ten to go", "today at 10:00 PM: go"),
    ],
)
async def test_a_reminders_text_is_kept_as_it_was_said(doors, text, reply):
    assert await doors.say(text) == f"I'll remind you {reply}."


@pytest.mark.parametrize(
    ("length", "reply"),
    [
        ("1/2 an hour", "Timer set for 30 minutes."),
        ("¾ of an hour", "Timer set for 45 minutes."),
        ("1 1/2 hours", "Timer set for 1 hour and 30 minutes."),
        ("2 years", "I can't wait that long, or that little, so I've set nothing."),
        ("3 songs", "For how long?"),
        ("5", "For how long?"),
    ],
)
async def test_a_timers_length_is_never_taken_for_an_hour_of_the_day(doors, length, reply):
    assert await doors.say(f"set a timer for {length}") == reply
    if reply.endswith("?"):
        assert await doors.say("five minutes") == "Timer set for 5 minutes."


@pytest.mark.parametrize(
    ("text", "rings"),
    [
        ("skip tomorrow's alarm", [0, 1, 1]),
        ("skip the next alarm", [0, 1, 1]),
        ("cancel tomorrows alarm", [0, 1, 1]),
        ("don't wake me tomorrow", [0, 1, 1]),
        ("no alarm on Monday", [1, 0, 1]),
    ],
)
async def test_one_turn_of_a_repeating_alarm_is_skipped(doors, text, rings):
    await doors.say("wake me at 7 every day")
    assert (await doors.say(text)).startswith("I'll skip the alarm")
    await doors.restart()
    assert [len(await doors.wait(seconds)) for seconds in (10 * 3600 + 3, 86400, 86400)] == rings


async def test_an_alarm_that_does_not_ring_that_day_is_left(doors):
    await doors.say("wake me at 7 on weekdays")
    assert await doors.say("skip tomorrow's alarm") == "You have no alarm tomorrow."
    assert await doors.wait(34 * 3600) == ["The alarm is ringing."]


@pytest.mark.parametrize(
    "text", ["actually, do it now", "just do that right away", "no, now", "actually turn it on now"]
)
async def test_what_waits_can_be_done_now(doors, text):
    await doors.say("turn on the kettle in ten minutes")
    assert (await doors.say(text)).endswith("Turned on the Kettle.")
    assert doors.jobs == []
