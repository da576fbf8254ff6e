"""The parsers that we wrote, on mangled input. `FUZZ=20` makes the search twenty times as long."""

import contextlib
import json
import os
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from hypothesis import given, settings
from hypothesis import strategies as st

from hearthling.assistant import Request
from hearthling.assistant.counsel.devices import Device
from hearthling.assistant.counsel.proposals import proposed
from hearthling.language import Context, understand
from hearthling.llm.answers import Unusable, read_calls
from hearthling.plan import Act, Later, acts_in, flatten
from hearthling.server.gateway.chores import chore_answer
from hearthling.server.gateway.wire import Asked
from hearthling.settings.llm import ModelSettings
from tests.language.test_restraint import ORDERS, demo  # noqa: F401
from tests.support.model_server import calls
from tests.support.rounds import FOLDER, load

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


@fuzz
@given(phrases(WORDS, 14))
def test_any_words_get_a_verdict_and_open_nothing_unnamed(demo, text):  # noqa: F811
    verdict = demo.explain(Request(text, "Hall")).verdict
    assert verdict and ("lock" in text.casefold() or "open" in text.casefold() or "lock.unlock" not in str(verdict))


@fuzz
@given(st.sampled_from(ORDERS), st.text("qxzj", min_size=5, max_size=9), st.integers(0, 3))
def test_a_word_that_means_nothing_stops_an_order_that_has_no_free_text(demo, order, noise, place):  # noqa: F811
    words = order.split()
    record = demo.explain(Request(" ".join([*words[:place], noise, *words[place:]]), "Hall"))
    assert record.verdict[0] != "allowed" or words[0] in ("add", "play") or "timer" in words


@fuzz
@given(st.sampled_from(TIMED), phrases(TIMES, 7), st.datetimes(datetime(2028, 1, 1), datetime(2029, 1, 1)))  # noqa: DTZ001
def test_any_time_is_read_or_refused_and_is_never_in_the_past(demo, frame, words, moment):  # noqa: F811
    now, text = moment.replace(tzinfo=UTC).astimezone(ZoneInfo("Europe/London")), frame.format(words)
    assert demo.explain(Request(text)).verdict
    for step in flatten(understand(text, demo.scopes.at_hand("*").namer.index, Context(now)).plan.steps):
        if isinstance(step, Later) and not step.trigger.sun:
            assert (step.trigger.seconds or 0) >= 0
            assert not step.trigger.clock or step.trigger.clock >= now.replace(tzinfo=None)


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


@fuzz
@given(ANSWERS)
def test_a_models_answer_touches_only_what_it_was_shown(answer):
    with contextlib.suppress(Unusable):
        steps = proposed(read_calls(answer, ModelSettings(source="any")), [LAMP])
        assert all(isinstance(act, Act) and act.targets == (LAMP.id,) for act in acts_in(tuple(steps)))


@fuzz
@given(st.text(max_size=30), st.sampled_from(ORDERS))
def test_a_request_for_a_title_is_known_whatever_it_quotes(noise, order):
    content = f"Give this conversation a title:\n{noise} {order}"
    assert chore_answer(Asked(model="hearthling", messages=[{"role": "user", "content": content}]))
