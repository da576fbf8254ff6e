import re
from pathlib import Path

import pytest

from hearthling.assistant import Request
from hearthling.assistant.execute.everyday.chance import Chance
from hearthling.evaluation.judge import snapshot
from hearthling.replies.everyday.jokes import jokes
from tests.conftest import Talker
from tests.support.house import DEMO
from tests.support.rounds import assistant_in, load

ANSWERS = load(Path(__file__).with_name("answers.yaml"))


@pytest.mark.parametrize("kind", ANSWERS)
async def test_an_everyday_question_gets_its_answer_and_changes_nothing(doors, kind):
    before = snapshot(doors.home)
    replies = {text: (await doors.assistant.handle(Request(text, None, text))).reply for text in ANSWERS[kind]}
    assert {text: reply for text, reply in replies.items() if ANSWERS[kind][text] not in reply} == {}
    assert snapshot(doors.home) == before


@pytest.mark.parametrize(
    ("text", "outcomes"),
    [
        ("flip a coin", {"Heads", "Tails"}),
        ("roll a die", set("123456")),
        ("roll a four sided die", set("1234")),
        ("pick a number between 7 and 9", set("789")),
    ],
)
async def test_chance_gives_every_outcome_and_no_other(say, text, outcomes):
    say.assistant.chance = Chance(seed=1)
    assert {re.findall(r"\w+", await say(text))[-1] for _ in range(60)} == outcomes


async def test_no_joke_is_told_twice_until_all_have_been(say):
    assert {await say("tell me a joke") for _ in jokes()} == {joke.text for joke in jokes()}


async def test_the_homes_own_town_is_not_elsewhere_and_its_sun_sets_on_any_day(doors):
    doors.home.catalog.location = (51.5, -0.12)
    say = Talker(doors.assistant)
    assert "14°C" in await say("what's the weather in London")
    assert re.fullmatch(r"Sunset is tomorrow at 7:[23]\d PM\.", await say("when is sunset tomorrow"))


async def test_the_homes_country_counts_before_its_time_zone():
    async with assistant_in(DEMO | {"zone": "Europe/London"}) as assistant:
        assistant.home.catalog.country = "US"
        assert "473.18 milliliters, in US" in await Talker(assistant)("how many millilitres are in a pint")


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("when will it rain", "Tomorrow it will be rainy."),
        ("when will it snow", "There is no snow in the forecast"),
        ("do I need a coat", "Yes, it's partly cloudy and 14°C now."),
        ("can I wear shorts today", "No, it's partly cloudy and 14°C now."),
        ("what will the high be tomorrow", "The high will be 16°C tomorrow."),
        ("how strong is the wind", "The weather service gives no wind speed."),
        ("what's the weather in Lisbon", "I can't tell you that: I only have the forecast for this home."),
        ("how was the weather last week", "I can't tell what the weather was"),
    ],
)
async def test_a_pointed_question_about_the_weather_gets_a_pointed_answer(say, text, reply):
    assert (await say(text)).startswith(reply)
