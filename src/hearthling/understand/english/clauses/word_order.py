"""A sentence in its usual order, without the tag that may close it."""

from dataclasses import replace

from hearthling.understand.english.phrases.clause import is_question
from hearthling.understand.english.tagging.words import Words, at, find, skip_openers
from hearthling.understand.house.index import Index
from hearthling.understand.lexicon.vocabulary import PHRASES, Tag

_MACHINES = ("robot", "vacuum", "mower", "speaker", "tv")


def without_tag(words: Words) -> Words:
    """Without the "do you know?" or "right?" that may close a question."""
    if size := _or_not(words):  # "Sam is home or not"
        return [*words[: -size - 1], words[-size - 1].ending("?")]
    asks = len(words) > 2 and (words[-1].stop == "?" or (words[-1].text == "right" and Tag.STATE in words[-2]))
    if asks and (size := _tag_length(words)):
        told, last = words[:-size], words[-size - 1]
        if find(told, Tag.HELPER, "be", "was") or find(told, Tag.STATEMENT) or find(told[:2], Tag.PAST):
            if not find(told, Tag.LEAD) and not (Tag.VERB in told[0] and Tag.NOUN not in told[0]):
                return [*told[:-1], last.ending("?")]
        elif words[-1].text in ("yeah", "ok", "okay", "alright"):
            return told
    tagged = len(words) > 2 and words[-1].key(Tag.LEAD) == "ask" and len(words[-1].tokens) > 1
    return words[:-1] if tagged and is_question(words) else words


def in_usual_order(words: Words) -> Words:
    """ "The hall I meant" as "I meant the hall", and "should it be open, close it" as a condition."""
    if len(words) > 1 and words[-1].text in ("i meant", "i mean") and not words[-2].stop:
        start = next((i + 1 for i in range(len(words) - 2, -1, -1) if words[i].stop), 0)
        return [*words[:start], replace(words[-1], tokens=[replace(words[-1].tokens[0], stop="")]), *words[start:-1]]
    topic = next((i for i, word in enumerate(words) if word.text in ("is", "are")), 0)
    if topic and at(words, topic + 1).text in ("it", "they") and len(words) > topic + 2:  # "the door, is it locked"
        if Tag.ARTICLE in words[0] and all(w.unknown or w.has(Tag.NOUN, Tag.NAME, Tag.PLACE) for w in words[1:topic]):
            return [words[topic], *words[: topic - 1], words[topic - 1].ending(""), *words[topic + 2 :]]
    if words and words[0].text == "should" and Tag.ARTICLE in at(words, 1) and words[-1].stop != "?":
        pause = next((i for i, word in enumerate(words) if word.stop == ","), None)
        if pause and at(skip_openers(words[pause + 1 :], leads=True), 0).has(Tag.VERB):
            return [replace(words[0], text="if", senses=PHRASES["if",]), *words[1:]]
    return words


def as_direct_order(words: Words, index: Index) -> Words:
    """ "Tell the vacuum to go home" as "go the vacuum home". Telling a person stays as it is."""
    core = skip_openers(words, leads=True)
    to = next((i for i, word in enumerate(core[:5]) if word.text == "to"), 0)
    if to < 2 or core[0].text not in ("tell", "ask", "get", "order") or Tag.VERB not in at(core, to + 1):
        return words
    told, machines = core[to - 1], index.of_kind["robot"] | index.of_kind["player"]
    if told.key(Tag.NOUN) not in _MACHINES and not index.by_name.get(told.stems, {""}) <= machines:
        return words
    verb = replace(core[to + 1], tokens=[replace(core[to + 1].tokens[0], stop="")])
    return [*words[: len(words) - len(core)], verb, *core[1:to], *core[to + 2 :]]


def _or_not(words: Words) -> int:
    """How many words at the end make a question of a plain statement."""
    texts = [word.text for word in words]
    size = 1 if texts[-1:] == ["or not"] else 2 if texts[-2:] == ["or", "no"] else 0
    orders = any(word.has(Tag.LEAD, Tag.ERRAND) or (Tag.VERB in word and Tag.STATE not in word) for word in words)
    return size if size and not orders and find(words[1:], Tag.HELPER, "be") and Tag.VERB not in words[0] else 0


def _tag_length(words: Words) -> int:
    if words[-1].text in ("right", "yeah", "yes", "correct", "no", "ok", "okay", "alright") and (
        words[-2].stop or Tag.STATE in words[-2]
    ):
        return 1
    for size in (2, 3):  # "is it?", "isn't it?"
        if len(words) > size + 1 and words[-size - 1].stop == "," and Tag.HELPER in words[-size]:
            if words[-1].text in ("it", "they", "i", "we", "he", "she", "there"):
                return size
    return 0
