"""A model's stream as sentences that are fit to be spoken: no JSON, ids, markup, thoughts or babble."""

import re
import unicodedata
from collections.abc import AsyncGenerator, AsyncIterator

from hearthling.errors import HearthlingError
from hearthling.llm.model import CutOff
from hearthling.system.text import split_sentences

MAX_SENTENCES = 5
MAX_SENTENCE_CHARACTERS = 400
_THOUGHT = re.compile(r"<(think|thinking)>.*?</\1>", re.DOTALL)
_LIST_MARK = re.compile(r"^ *(?:[-+•>]|\d+[.)]) +", re.MULTILINE)
_CODE = re.compile(r"""[{}]|```|<tool_call>|\[\s*["“]|["”]\s*:\s*["“\[\d]""")
_ID = re.compile(r"\b[a-z_]{3,}\.[a-z0-9_]{2,}|\w_\w|://|\$[A-Za-z]")
_MARKUP = re.compile(r"</?[\w|][^<>]*>|\]\([^)]*\)|(?<!\w)_|_(?!\w)|[#`~\[\]<>|\\^]")


class NeedsTool(HearthlingError):
    """The model wrote the tool marker, or began a call, in place of an answer."""


async def sentences(pieces: AsyncIterator[str], marker: str) -> AsyncGenerator[str, None]:
    """It ends early where the model repeats itself, runs on or turns to code."""
    said: list[str] = []
    async for raw in _cut(pieces):
        if marker.strip("$").casefold() in raw.casefold() or _CODE.search(raw):
            raise NeedsTool
        plain = "".join(
            c
            for c in _MARKUP.sub("", raw)
            if c in "°\t" or (unicodedata.category(c)[0] != "C" and unicodedata.category(c) != "So")
        )
        sentence = " ".join(plain.split())
        words = re.findall(r"\w+", sentence.casefold())
        if sentence in said or len(sentence) > MAX_SENTENCE_CHARACTERS or len(words) > 4 + 2 * len(set(words)):
            return
        if words and not _ID.search(sentence):
            said.append(sentence)
            yield sentence if sentence.rstrip("\"”')")[-1:] in tuple(".!?…:") else f"{sentence}."
        if len(said) == MAX_SENTENCES:
            return


async def _cut(pieces: AsyncIterator[str]) -> AsyncGenerator[str, None]:
    """Each sentence once the next has begun, since only then is its end certain."""
    rest = ""
    try:
        async for piece in pieces:
            rest = _LIST_MARK.sub("", _THOUGHT.sub("", rest + piece.replace("*", "")))
            if "<think" not in rest and (found := split_sentences(rest)):
                for sentence in found[:-1]:
                    yield sentence
                rest = rest[rest.rindex(found[-1]) :]
            if "<think" not in rest and len(rest) > MAX_SENTENCE_CHARACTERS:
                break
    except CutOff:
        return
    yield rest.partition("<think")[0]
