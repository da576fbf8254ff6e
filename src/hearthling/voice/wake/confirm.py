"""The second opinion on a doubtful trigger: does speech to text hear the phrase too?"""

import re

from anyascii import anyascii
from jellyfish import metaphone
from rapidfuzz import fuzz

from hearthling.voice.audio import Samples
from hearthling.voice.speech import Recogniser

_ALIKE = 90


async def confirmed(recogniser: Recogniser, phrase: str, audio: Samples) -> bool:
    heard = await recogniser.transcribe(audio, [phrase])
    return holds(heard.text, phrase)


def holds(text: str, phrase: str) -> bool:
    """Whether some run of the text's words is the phrase, give or take spelling and spaces."""
    words, wanted = _words(text), _words(phrase)
    runs = (words[start : start + count] for start in range(len(words)) for count in range(1, len(wanted) + 3))
    return any(_alike("".join(run), "".join(wanted)) for run in runs)


def _alike(heard: str, wanted: str) -> bool:
    return fuzz.ratio(heard, wanted) >= _ALIKE or metaphone(heard) == metaphone(wanted)


def _words(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", anyascii(text).lower().replace("'", ""))
