import pytest
from hypothesis import given
from hypothesis import strategies as st

from hearthling.llm.model import CutOff
from hearthling.llm.sentences import NeedsTool, sentences


async def spoken(text, *, size, ending=None):
    async def pieces():
        for start in range(0, len(text), size):
            yield text[start : start + size]
        if ending:
            raise ending

    return [sentence async for sentence in sentences(pieces(), "$ActionRequired")]


@pytest.mark.parametrize("size", [1, 1000])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It is 21.5°C. Ask Dr. Who", ["It is 21.5°C.", "Ask Dr. Who."]),
        ("<think>Hmm. Unlock it?</think>No.", ["No."]),
        ("Fine. <think>never closed. Really", ["Fine."]),
        ("## Tips\n- **Sleep** well 😴\n1. Eat [kale](http://x.test)", ["Tips.", "Sleep well.", "Eat kale."]),
        ("See light.office_lamp for that. It is dim.<|im_end|>", ["It is dim."]),
        ("It is 5 p.m. in the U.S. today.\n* Go *now*\n42.", ["It is 5 p.m. in the U.S. today.", "Go now.", "42."]),
        ("Yes. Yes. Yes. And more.", ["Yes."]),
        ("Well. La " + "la " * 30 + ". More.", ["Well."]),
        (" ".join(f"Line {n}." for n in range(30)), [f"Line {n}." for n in range(5)]),
    ],
)
async def test_only_plain_sentences_are_spoken(text, expected, size):
    assert await spoken(text, size=size) == expected


@pytest.mark.parametrize("text", ["$ActionRequired", "Let me see, ActionRequired.", '{"name": "x"}', "```json\n"])
async def test_a_signal_or_a_call_is_never_spoken(text):
    with pytest.raises(NeedsTool):
        await spoken(text, size=2)


async def test_a_sentence_that_the_limit_cut_is_dropped():
    assert await spoken("It is safe. It is not", size=3, ending=CutOff) == ["It is safe."]


@given(st.lists(st.sampled_from([*'aB1.!*-<_ \n\r\t…。"°C', "<think>", "</think>", "😴"])).map("".join))
async def test_any_stream_gives_trimmed_sentences_with_no_markup(text):
    for sentence in await spoken(text, size=2):
        assert sentence == " ".join(sentence.split()) and not set(sentence) & set("*<>😴")
