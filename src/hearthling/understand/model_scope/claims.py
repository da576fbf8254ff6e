"""Whether a sentence says that something was done, is being done or will be."""

from itertools import pairwise

from hearthling.understand.english.tagging.words import Words, at, skip_openers, tag
from hearthling.understand.house.index import Index
from hearthling.understand.lexicon.tables import phrases, table
from hearthling.understand.lexicon.tokens import tokenize
from hearthling.understand.lexicon.vocabulary import Tag

_TABLE = {name: phrases(listed) for name, listed in table("open")["claims"].items()}
_DEEDS = {
    form
    for verb in _TABLE["deeds"]
    for root in (verb.removesuffix("e"), verb + verb[-1])
    for form in (verb, f"{root}ed", f"{root}ing")
}
_BETWEEN = (
    *("have", "will", "shall", "am", "are", "be", "been", "to", "just", "now", "also", "already"),
    *("go", "going", "gone", "went", "ahead", "and"),
)
_LEADING = (
    "ok",
    "okay",
    "sure",
    "alright",
    "right",
    "fine",
    "certainly",
    "yes",
    "very",
    "well",
    "good",
    "now",
    "there",
)
_WAYS_IN = ("door", "lock", "gate", "garage_door", "valve", "security")
_SECURITY = ("locked", "unlocked", "open", "closed", "armed", "disarmed")


def claims_an_action(sentence: str, index: Index) -> bool:
    """It errs towards yes, since a sentence that is dropped costs little."""
    tokens = tokenize(sentence)
    texts = [token.text for token in tokens]
    core = next((texts[i:] for i, text in enumerate(texts) if text not in _LEADING), [])
    spaced = f" {' '.join(texts)} "
    if any(f" {' '.join(core)} ".startswith(f" {whole} ") and len(core) < 6 for whole in _TABLE["whole"]):
        return True
    if any(f" i {promise} " in spaced for promise in _TABLE["promises"]):
        return True
    for position, text in enumerate(texts):
        speaks = text in ("i", "we") or texts[max(position - 1, 0) : position + 1] == ["let", "me"]
        rest = [word for word in texts[position + 1 :] if word not in _BETWEEN and word[-2:] != "ly"]
        if speaks and rest and rest[0] in _DEEDS and rest[1:2] != ["not"]:
            return True
    words = skip_openers(tag(tokens, index))
    of_the_house = any(
        word.has(Tag.NOUN, Tag.NAME, Tag.PROPERTY, Tag.JOB, Tag.PRONOUN, Tag.STATEMENT) for word in words
    )
    if core and core[0] in _DEEDS and (core[0].endswith(("ed", "ing")) or core[0] == "set") and of_the_house:
        return not any(word in _TABLE["advice"] or word in ("is", "helps", "will") for word in core)
    return of_the_house and _tells_of_a_change(texts, words)


def _tells_of_a_change(texts: list[str], words: Words) -> bool:
    """ "It has been dimmed", "the lamp is now on", or whether a way in is shut, which only the house knows."""
    if any(a in ("been", "being") and b in _DEEDS for a, b in pairwise(texts)):
        return True
    stated = any(word.has(Tag.STATE, Tag.PAST, Tag.NUMBER, Tag.COLOR, Tag.COMPARATIVE) for word in words)
    if stated and any(a in ("is", "are", "be", "should", "will") and b == "now" for a, b in pairwise(texts)):
        return True
    way_in = any(word.key(Tag.NOUN) in _WAYS_IN or {*word.stems} & {"door", "gate", "garage", "lock"} for word in words)
    secured = any(
        word.key(Tag.STATE) in _SECURITY
        and (at(words, i - 1).has(Tag.HELPER, Tag.STATEMENT, Tag.STILL) or Tag.PAST in word)
        for i, word in enumerate(words)
    )
    return (way_in and secured and not any(text in _TABLE["advice"] for text in texts)) or (
        stated and texts[-1] == "now"
    )
