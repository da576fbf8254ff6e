"""The parsers that we wrote, on mangled input. `FUZZ=20` makes the search twenty times as long.

A parser that refused everything would be safe too, so each search also counts the input that was accepted.
"""

import json
import os
from collections import Counter
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hearthling.assistant import Request
from hearthling.assistant.model_fallback.devices import Device
from hearthling.assistant.model_fallback.proposals import proposed
from hearthling.llm.answers import Unusable, read_calls
from hearthling.plan import Act, Later, acts_in, flatten
from hearthling.server.gateway.client_tasks import client_task_answer
from hearthling.server.gateway.wire import Asked
from hearthling.settings.llm import ModelSettings
from hearthling.understand.context import Context
from hearthling.understand.readings import understand
from tests.support.model_server import calls
from tests.support.rounds import FOLDER, load
from tests.understand.test_restraint import ORDERS, demo  # noqa: F401

pytestmark = pytest.mark.slow
fuzz = settings(derandomize=True, database=None, deadline=None, max_examples=500 * int(os.environ.get("FUZZ", 1)))

SAID = [case["say"] for path in sorted(FOLDER.glob("*.yaml"))[:4] for case in load(path)["cases"]]
WORDS = sorted({word for said in (*SAID, *ORDERS) if isinstance(said, str) for word in said.split()})
NUMBERS = [
    "0",
    "-1",
    "1e309",
    "9" * 25,
    "0.0000001",
    "1/0",
    "25:61",
    "12:00",
    "½",
    "٣",
    "²",
    "31st",
    "2.5",
    "1,000",
    "nan",
]
TIME_WORDS = """in at on for every until after before past to half quarter a an and am pm noon midnight tomorrow tonight
monday weekday february next last second minutes hours days weeks years sunset o'clock seven twenty million"""
TIMES = TIME_WORDS.split()
TIMED = [
    *("set a timer {}", "wake me {}", "remind me {} to go", "kettle on {}", "add {} to the timer", "kitchen light {}"),
    *("what's the weather {}", "what's on my calendar {}", "add lunch to my calendar {}", "what did I say {}"),
    *("thermostat to {}", "set a timer for {} minutes", "kettle on in {} days", "wake me at {}"),
]


def phrases(words, most):
    return st.lists(st.sampled_from(words) | st.sampled_from(NUMBERS), min_size=1, max_size=most).map(" ".join)


@pytest.fixture
def seen():
    """How often each outcome came up, over all the examples of one search."""
    return Counter()


def with_words_added(order, words, place):
    said = order.split()
    return " ".join([*said[:place], words, *said[place:]])


def with_a_word_replaced(order, word, place):
    said = order.split()
    said[place % len(said)] = word
    return " ".join(said)


NEAR_ORDERS = st.builds(with_words_added, st.sampled_from(ORDERS), phrases(WORDS, 2), st.integers(0, 8)) | st.builds(
    with_a_word_replaced, st.sampled_from(ORDERS), st.sampled_from(WORDS), st.integers(0, 8)
)


def test_any_words_get_a_verdict_and_unlock_nothing_unasked(demo, seen):  # noqa: F811
    def unlocks(verdict):
        return verdict[0] == "allowed" and "lock.unlock" in str(verdict)

    @fuzz
    @given(phrases(WORDS, 14) | NEAR_ORDERS)
    def search(text):
        verdict = demo.explain(Request(text, "Hall")).verdict
        seen[verdict[0] == "allowed"] += 1
        assert not unlocks(verdict) or "unlock" in text.casefold() or "open" in text.casefold()

    assert unlocks(demo.explain(Request("unlock the front door", "Hall")).verdict)
    search()
    assert min(seen[True], seen[False]) >= 10, seen


@pytest.mark.parametrize("order", [order for order in ORDERS if not order.startswith(("add", "play", "set a timer"))])
def test_a_word_that_means_nothing_stops_an_order_that_has_no_free_text(demo, order):  # noqa: F811
    @settings(fuzz, max_examples=fuzz.max_examples // 10)
    @given(st.text("qxzj", min_size=5, max_size=9), st.integers(0, len(order.split())))
    def search(noise, place):
        assert demo.explain(Request(with_words_added(order, noise, place), "Living Room")).verdict[0] != "allowed"

    assert demo.explain(Request(order, "Living Room")).verdict[0] == "allowed"
    search()


MOMENTS = st.datetimes(datetime(2028, 1, 1), datetime(2029, 1, 1)).map(  # noqa: DTZ001
    lambda moment: moment.replace(tzinfo=UTC).astimezone(ZoneInfo("Europe/London"))
)
NEAR_TIMES = st.builds(
    "{} {} {}".format,
    st.sampled_from(["in", "at", "for", "tomorrow at", "on monday at", "at half past", "at quarter to"]),
    st.integers(0, 30) | st.sampled_from(NUMBERS),
    st.sampled_from(["", "am", "pm", "minutes", "hours", "days", "tonight"]),
)


def triggers(assistant, text, now):
    steps = flatten(understand(text, assistant.scopes.at_hand("*").namer.index, Context(now)).plan.steps)
    return [step.trigger for step in steps if isinstance(step, Later) and not step.trigger.sun]


def test_any_time_is_read_or_refused_and_is_never_in_the_past(demo, seen):  # noqa: F811
    @fuzz
    @given(st.sampled_from(TIMED), phrases(TIMES, 7) | NEAR_TIMES, MOMENTS)
    def search(frame, words, now):
        text = frame.format(words)
        assert demo.explain(Request(text)).verdict
        for trigger in triggers(demo, text, now):
            seen["clock" if trigger.clock else "length"] += 1
            assert (trigger.seconds or 0) >= 0
            assert not trigger.clock or trigger.clock >= now.replace(tzinfo=None)

    search()
    assert min(seen["clock"], seen["length"]) >= 3, seen


@fuzz
@given(st.integers(1, 23), st.integers(1, 59), MOMENTS)
def test_a_well_formed_time_is_read_exactly(demo, hours, minutes, now):  # noqa: F811
    (timer,) = triggers(demo, f"set a timer for {hours} hours and {minutes} minutes", now)
    assert timer.seconds == hours * 3600 + minutes * 60
    (alarm,) = triggers(demo, f"wake me at {hours % 12 or 12}:{minutes:02} {'am' if hours < 12 else 'pm'}", now)
    assert (alarm.clock.hour, alarm.clock.minute) == (hours, minutes)


LAMP = Device("light.lamp", "Lamp", "off", "", ("turn_on", "brightness", "color", "volume", "play"))
KEYS = ["calls", "name", "function", "arguments", "device", "action", "value", "domain", "data", "rgb_color", "about"]
LEAVES = st.sampled_from(
    ["control", "recall", "Lamp", "lock.front_door", "unlock", "{", "#", *LAMP.actions, None, True]
)
VALUES = st.recursive(
    LEAVES | st.floats() | st.integers(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner, max_size=4),
    max_leaves=8,
)
WHOLE = calls(("Lamp", "brightness", 40))
ANSWERS = st.one_of(
    VALUES.map(json.dumps),
    st.builds(lambda action, value: calls(("Lamp", action, value)), st.sampled_from(LAMP.actions), VALUES),
    st.builds(lambda i, j, text: WHOLE[:i] + text + WHOLE[j:], *[st.integers(0, len(WHOLE))] * 2, st.text(max_size=4)),
    st.builds(str.__mul__, st.sampled_from(["[", '{"a":', "<think>", "\\", "9", ", "]), st.integers(0, 4000)),
)


def acts_of(answer):
    return list(acts_in(tuple(proposed(read_calls(answer, ModelSettings(source="any")), [LAMP]))))


def test_a_models_answer_touches_only_what_it_was_shown(seen):
    @fuzz
    @given(ANSWERS | st.builds(lambda name: calls((name, "turn_on")), LEAVES))
    def search(answer):
        try:
            acts = acts_of(answer)
        except Unusable:
            seen["refused"] += 1
        else:
            seen["acts"] += len(acts)
            assert all(isinstance(act, Act) and act.targets == (LAMP.id,) for act in acts)

    search()
    assert min(seen["acts"], seen["refused"]) >= 10, seen


@fuzz
@given(
    st.integers(1, 100),
    st.sampled_from(["{}", "```json\n{}\n```", "<tool_call>{}</tool_call>", "Sure. $ActionRequired {}"]),
    st.text(max_size=30),
)
def test_a_sound_call_is_read_through_its_wrapping_and_any_thought(value, wrapping, thought):
    (act,) = acts_of(f"<think>{thought}</think>{wrapping.format(calls(('Lamp', 'brightness', value)))}")
    assert (act.targets, [change.value for change in act.changes]) == ((LAMP.id,), [value])


@fuzz
@given(st.text(max_size=30), st.sampled_from(ORDERS))
def test_a_request_for_a_title_is_known_whatever_it_quotes(noise, order):
    def answer(content):
        return client_task_answer(Asked(model="hearthling", messages=[{"role": "user", "content": content}]))

    assert answer(f"Give this conversation a title:\n{noise} {order}")
    assert answer(order) is None
