"""Requests about memory: "remember that", "what do you know about", "forget that"."""

from itertools import pairwise

from hearthling.plan import Remember
from hearthling.understand.english.phrases.clause import is_question
from hearthling.understand.english.phrases.times import take_time
from hearthling.understand.english.skills.reminders import reminder_clause
from hearthling.understand.english.skills.teaching import taught
from hearthling.understand.english.state import ParseState
from hearthling.understand.english.tagging.words import Word, Words, is_filler, skip_openers, tag, trimmed
from hearthling.understand.house.index import longest
from hearthling.understand.lexicon.comparison import keywords
from hearthling.understand.lexicon.statements import LIKING
from hearthling.understand.lexicon.tables import phrases, table
from hearthling.understand.lexicon.tokens import Token, tokenize
from hearthling.understand.lexicon.vocabulary import Tag, prefixes
from hearthling.understand.moments import period

_OPENINGS = {
    tuple(token.text for token in tokenize(phrase)): action
    for action in ("keep", "recall", "search", "forget", "forget_all")
    for phrase in phrases(table("open")["memory"][action])
}
_LAST = {tuple(phrase.split()) for phrase in phrases(table("open")["memory"]["forget_last"])}
_PREFIXES = prefixes(_OPENINGS)
_SPEAKER = ("i", "my", "we", "our")


def remembering(words: Words, parse: ParseState) -> Remember | None:
    core = trimmed(skip_openers(words, leads=True))
    corrects = any(Tag.CORRECTION in word for word in words[:3])
    while core[1:] and Tag.CORRECTION in core[0]:
        core = skip_openers(core[1:], leads=True)
    tokens, memory = [token for word in core for token in word.tokens], parse.context.memory
    texts = tuple(token.text for token in tokens)
    if texts in _LAST:
        return None if memory.jobs else Remember("forget_last", facts=memory.facts)
    end = longest(texts, 0, _OPENINGS, _PREFIXES)
    if not end:
        if corrects and len(memory.facts) == 1 and _could_correct(core):
            return Remember("correct", parse.said(core), memory.facts)
        about_taste = not LIKING.isdisjoint(texts) and not set(_SPEAKER).isdisjoint(texts) and "you" not in texts
        return (
            Remember("recall", parse.said(core))
            if about_taste and _asks_for_a_fact(core) and not reminder_clause(core)
            else None
        )
    rest, said = tag(tokens[end:], parse.index), _spelled(tokens[end:], parse)
    match _OPENINGS[texts[:end]]:
        case "keep" if rest and (Tag.WH in rest[0] or rest[0].text in ("if", "whether")) and end == 1:
            return Remember("recall", said)
        case "keep" if end == 1 and _only_names(rest):
            return Remember("recall", said)
        case "keep" if _states(rest, bare=end == 1):
            return Remember("keep", said, memory.facts if corrects else ())
        case "recall":
            return Remember("recall", said)
        case "search":
            topic, when = take_time(rest)
            start, stop = period(when, parse.context.now) if when.names_a_day else (None, None)
            return Remember("search", parse.spelled(topic), start=start, end=stop)
        case "forget" if keywords(said) and not _is_about_something_else(rest, parse):
            return Remember("forget", said)
        case "forget_all" if not rest:
            return Remember("forget_all")
    return None


def _spelled(tokens: list[Token], parse: ParseState) -> str:
    return parse.text[tokens[0].start : tokens[-1].end] if tokens else ""


def _states(words: Words, *, bare: bool) -> bool:
    """ "Remember to lock up" and "remember me to call" are no facts."""
    orders = bare and bool(words) and (words[0].text in ("to", "me", "us", "do not") or _is_only_a_verb(words[0]))
    return sum(len(word.tokens) for word in words) > 1 + bare and not orders


def _only_names(words: Words) -> bool:
    """ "Remember my pin" says nothing about it."""
    return len(words) == 2 and words[0].text in ("my", "our") and len(words[1].tokens) == 1


def _is_only_a_verb(word: Word) -> bool:
    return word.has(Tag.VERB, Tag.NEGATION) and not word.has(Tag.NOUN, Tag.NAME)


def _could_correct(words: Words) -> bool:
    """ "No, 20" or "actually, I like it at 20", just after a fact."""
    said = [word for word in words if not is_filler(word) and word.text not in ("make", "it", "it is", "at")]
    if len(said) in (1, 2) and said[0].has(Tag.NUMBER, Tag.COLOR, Tag.WEEKDAY, Tag.MONTH):
        return len(said) == 1 or Tag.UNIT in said[1]
    wishes = any(word.has(Tag.LEAD) for word in words)
    return len(words) > 2 and words[0].tokens[0].text in _SPEAKER and not wishes and words[-1].stop != "?"


def _asks_for_a_fact(words: Words) -> bool:
    """Not "what is the weather like where I am?"."""
    texts = [token.text for word in words for token in word.tokens]
    own = any(a in _SPEAKER and b in LIKING for a, b in pairwise(texts))
    return own and is_question(words) and not any(word.key(Tag.HELPER) == "modal" for word in words[:2])


def _is_about_something_else(rest: Words, parse: ParseState) -> bool:
    """A taught phrase, a timer, or a request that is taken back."""
    named = [word for word in rest if not word.has(Tag.ARTICLE, Tag.NAMED)]
    if taught(rest, parse) or taught(named, parse) or named[0].text in ("phrase", "command", "shortcut", "it"):
        return True
    told = rest[0].tokens[0].text in _SPEAKER
    return not told and any(
        word.has(Tag.JOB, Tag.CORRECTION) or word.stop == "," or _is_only_a_verb(word) for word in rest[:3]
    )
