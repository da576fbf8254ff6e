import asyncio

import pytest

from hearthling.memory.facts import MAX_FACTS
from hearthling.settings import data_dir
from tests.support.program import run

ABOUT_ME, NOTHING = "what do you know about me?", "You haven't asked me to remember anything."


def stored(words):
    return any(words.encode() in path.read_bytes().lower() for path in data_dir().glob("demo.db*"))


@pytest.mark.parametrize(
    ("told", "question", "answer"),
    [
        ("remember that I like the bedroom at 19", ABOUT_ME, "you like the bedroom at 19"),
        (
            "remember that I like the bedroom at 19",
            "what temperature do I like the bedroom?",
            "you like the bedroom at 19",
        ),
        ("Please remember my favourite colour is green.", "what's my favorite color", "your favourite colour is green"),
        ("note that the spare key is under the mat", "where is the spare key?", "the spare key is under the mat"),
        ("don't forget that I’m allergic to nuts, thanks", "what did I tell you about nuts", "you're allergic to nuts"),
    ],
)
async def test_a_fact_is_kept_and_recalled_with_no_model(say, told, question, answer):
    assert await say(told) == f"I'll remember that {answer}."
    assert await say(question, conversation_id="another day") == f"You told me that {answer}."


async def test_an_order_inside_a_fact_is_not_carried_out(say):
    await say("remember that I always unlock the front door and turn on the kettle")
    await say(ABOUT_ME)
    assert (say.state("lock.front_door"), say.state("switch.kettle")) == ("locked", "off")


@pytest.mark.parametrize(
    ("first", "then", "known"),
    [
        ("I like the bedroom at 19", "remember that I prefer the bedroom at 20", "you prefer the bedroom at 20"),
        ("I like the bedroom at 19", "no, 20", "you like the bedroom at 20"),
        ("I like the bedroom at 19", "actually I like it at 18", "you like the bedroom at 18"),
        ("I like tea", "remember that I don't like tea", "you don't like tea"),
        ("the key is under the mat", "remember the key is in the shed", "the key is in the shed"),
        ("I like tea", "remember that I like jazz", "you like jazz and that you like tea"),
        ("I like red", "remember that I like blue", "you like blue and that you like red"),
        ("my son is tall", "remember that my son is clever", "your son is clever and that your son is tall"),
        ("locker 1 is empty", "remember that locker 2 is empty", "locker 2 is empty and that locker 1 is empty"),
    ],
)
async def test_a_new_fact_replaces_only_what_it_contradicts(say, first, then, known):
    await say(f"remember that {first}")
    await say(then)
    assert await say(ABOUT_ME) == f"You told me that {known}."


async def test_undo_brings_back_what_was_replaced(say):
    for text in ("remember that I get up at 7", "remember that I get up at 6", "undo that"):
        await say(text)
    assert await say(ABOUT_ME) == "You told me that you get up at 7."


@pytest.mark.parametrize("words", ["forget that", "forget about the marzipan", "forget that I hide marzipan"])
def test_forgetting_leaves_no_trace_in_the_files(words):
    run("ask", "is the marzipan that I hide on?")
    run("ask", "remember that I hide marzipan")
    assert stored("marzipan")
    assert run("ask", words).stdout == "I've forgotten that you hide marzipan.\n"
    assert not stored("marzipan")


async def test_forgetting_everything_needs_a_yes_and_spares_other_people(say):
    for person, thing in (("Ann", "kumquats"), ("Bo", "quinces")):
        await say.as_person(person.lower(), ("todo", "*"))
        await say(f"remember that I like {thing}", person=person)
        await say(f"add {thing} to the shopping list", person=person)
    await say("undo that", person="Bo")
    assert (await say("forget everything about me", person="Ann")).startswith("Shall I")
    assert "kumquats" in await say(ABOUT_ME, person="Ann")
    await say("forget everything about me", person="Ann")
    await say("yes", person="Ann")
    assert (await say(ABOUT_ME, person="Ann"), stored("kumquat"), stored("quince")) == (NOTHING, False, True)


async def test_with_several_facts_that_fit_it_asks_and_deletes_none(say):
    await say("remember that I like green tea")
    await say("remember that the tea is in the larder")
    assert "Say which" in await say("forget about the tea")
    assert (await say(ABOUT_ME)).count("tea") == 2


async def test_past_conversations_are_searched_for_their_owner_alone(say):
    await say.as_person("ann", ("todo", "*"))
    await say("add plums to the shopping list", person="Ann")
    found = await say('what did I say about "plum"?', person="ann", conversation_id="later")
    assert 'you said "add plums to the shopping list", and I answered "Added plums' in found
    assert await say("what did I say about plums?", person="Bo") == "I can't find that in our past conversations."
    await say("forget that", person="Ann")
    assert not stored("plum")


@pytest.mark.slow
async def test_limits_are_refused_and_lose_nothing(say):
    assert "longer than" in await say("remember that " + "it is so " * 50)
    for number in range(MAX_FACTS):
        await say(f"remember that I own a {''.join('bcdfghjklm'[int(digit)] + 'o' for digit in f'{number:03}')}")
    assert "forget some first" in await say("remember that I like tea")
    assert f"{MAX_FACTS - 8} older things" in await say(ABOUT_ME)


async def test_one_persons_memory_never_reaches_anothers_prompt(advised, model):
    say = await advised()
    await say("remember that my sister is called Ines", person="Ann")
    model.answers = ["Hello, Ines."]
    await say("suggest a greeting for my sister", person="Ann")
    assert "my sister is called Ines" in model.prompts.pop()
    model.requests.clear()
    for person in ("Bo", None):
        model.answers = ["$ActionRequired", '{"name": "recall", "arguments": {"about": "sister"}}']
        await say("suggest a greeting for my sister", person=person)
    assert any("Result of recall" in prompt for prompt in model.prompts)
    assert not any("Ines" in prompt for prompt in model.prompts)


async def test_a_long_conversation_rolls_into_a_summary(advised, model):
    say = await advised()
    model.answers = [*(f"Answer {number}." for number in range(6)), "They asked about planets."]
    for number in range(6):
        await say(f"describe planet number {number}")
    await asyncio.gather(*say.assistant.model_pool._background)
    assert "planet number 0" in model.prompts[-1]
    await say("describe another")
    said = [words in model.prompts[-1] for words in ("They asked about planets.", "Answer 5.", "Answer 3.")]
    assert said == [True, True, False]
