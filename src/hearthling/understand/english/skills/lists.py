"""To-do and shopping lists. An item is free text, so the list's own name is found first."""

import re
from dataclasses import dataclass

from hearthling.plan import Certainty, Op
from hearthling.understand.english.phrases.mentions import MentionReader
from hearthling.understand.english.phrases.times import mentions_time
from hearthling.understand.english.state import ParseState
from hearthling.understand.english.tagging.words import Word, Words, at, is_filler, trimmed
from hearthling.understand.intent import ListRequest
from hearthling.understand.lexicon.vocabulary import PAIRS, PHRASES, WORD_SYNONYMS, Tag
from hearthling.understand.unclear import Unclear

MAX_ITEMS = 30
_OPS = {"add": Op.ADD, "lack": Op.ADD, "complete": Op.COMPLETE, "remove": Op.REMOVE}
_LEADS = ("to", "onto", "into", "on", "in", "from", "off", "of")
_NOT_ITEM = ("off", "out", "as", "done", "complete", "completed", "finished", "down")
_PLACEHOLDERS = ("a", "an", "the", "this", "that", "another", "new", "item", "items", "thing", "things", "entry")
_NEEDS_NO_LIST = ("add", "cross off", "tick off", "check off", "cross out", "cross", "tick")


@dataclass(frozen=True, slots=True)
class _Span:
    start: int
    """Where its preposition stands."""
    end: int


def list_clause(words: Words, parse: ParseState) -> int:
    """How many of these words are about a list; 0 if they are not."""
    first = words[0]
    if first.key(Tag.ERRAND) not in _OPS and first.key(Tag.HELPER) not in ("be", "do"):
        return len(words) if _is_bare_item(words, parse) else 0
    if span := _find_list(words, parse):
        end = span.end
        if span.start == 1:  # "add to the list eggs and milk"
            return next((i + 1 for i in range(end, len(words)) if words[i].stop in (".", "?")), len(words))
        while at(words, end).text in _NOT_ITEM and not words[end - 1].stop:
            end += 1
        return end if _is_about_items(words[: span.start]) else 0
    finished = first.text == "mark" and at(words, len(words) - 1).text in _NOT_ITEM
    alone = first.text in _NEEDS_NO_LIST or first.key(Tag.ERRAND) == "lack"
    removes = first.text in ("remove", "delete") and all(word.unknown or word.text == "the" for word in words[1:])
    if ((finished and len(words) > 2) or (removes and words[-1].unknown)) and parse.index.of_kind["list"]:
        return len(words)
    if (
        alone
        and any(not word.has(Tag.NUMBER, Tag.JOINT) for word in words[1:])
        and parse.index.of_kind["list"]
        and not mentions_time(words)
    ):
        if not any(word.has(Tag.JOB, Tag.PREPOSITION, Tag.UNIT) and word.text != "of" for word in words[1:]):
            return len(words)
    return 0


def with_list_last(words: Words, parse: ParseState) -> Words:
    """ "Shopping list, add lemons" as "add lemons to shopping list"."""
    verb = next((i for i, word in enumerate(words[:6]) if word.key(Tag.ERRAND) in _OPS), 0)
    named = [word for word in words[:verb] if not (is_filler(word) or word.text in _LEADS or Tag.ARTICLE in word)]
    lists = parse.index.of_kind["list"]
    if not named or not all(
        w.key(Tag.NOUN) == "list" or parse.index.by_name.get(w.stems, {""}) <= lists for w in named
    ):
        return words
    to = Word(named[0].tokens[:1], dict(PHRASES["to",]), "to")
    said = [*trimmed(words[verb:]), to, *named]
    return [w.ending(w.stop * (w.stop == ",")) for w in said]


def _is_bare_item(words: Words, parse: ParseState) -> bool:
    """ "Lemons on the shopping list", with no verb."""
    span = _find_list(words, parse) if words[0].unknown else None
    if span is None or words[span.start].text not in ("on", "to", "onto") or words[-1].stop == "?":
        return False
    item = words[: span.start]
    plain = all(word.unknown or word.has(Tag.NOUN, Tag.COLOR, Tag.NUMBER) or word.text == "and" for word in item)
    return plain and len(item) <= 5 and all(map(is_filler, words[span.end :]))


def _is_about_items(words: Words) -> bool:
    if Tag.HELPER not in words[0]:
        return len(words) > 1
    return any(
        not word.has(Tag.HELPER, Tag.SUBJECT, Tag.QUANTIFIER, Tag.STATEMENT) and word.key(Tag.NOUN) != "everything"
        for word in words
    )


def _find_list(words: Words, parse: ParseState) -> _Span | None:
    index = parse.index
    lists = index.of_kind["list"]
    for start, word in enumerate(words):
        if at(words, start - 1).stop in (".", "?"):
            return None
        if not start or word.text not in _LEADS:
            continue
        first = start + 1
        while at(words, first).text in ("of", "from") or Tag.ARTICLE in at(words, first):
            first += 1
        for end in range(min(first + 4, len(words)), first, -1):
            run = words[first:end]
            if any(w.has(Tag.PREPOSITION, Tag.JOINT, Tag.ARTICLE, Tag.PARTICLE) for w in run):
                continue
            forms = [{s, *WORD_SYNONYMS.get(s, ())} for w in run for s in w.stems]
            known = all(any(index.by_word.get(s, set()) & lists for s in form) for form in forms)
            closes = end == len(words) or run[-1].stop or words[end].has(Tag.JOINT, Tag.FILLER, Tag.ALSO)
            if run[-1].stems[-1] == "list" or (known and (closes or words[end].text in _NOT_ITEM)):
                return _Span(start, end)
    return None


def read_list(words: Words, parse: ParseState) -> ListRequest:
    span, verbless, errand = _find_list(words, parse), words[0].unknown, words[0].key(Tag.ERRAND)
    said = words[0 if verbless else 1 : span.start] or words[span.end :] if span else words[1:]
    named = None
    if span:
        reader = MentionReader(words[span.start + 1 : span.end], parse.index)
        for word in reader.words:
            if not word.has(Tag.ARTICLE, Tag.PREPOSITION):
                reader.add(word)
        named = reader.mention
    if Tag.HELPER in words[0]:
        wanted = [w for w in said if not w.has(Tag.HELPER, Tag.SUBJECT, Tag.QUANTIFIER, Tag.STATEMENT, Tag.FILLER)]
        wanted = [w for w in wanted if w.key(Tag.ERRAND) != "add" and w.text != "added"]
        return ListRequest(None, (parse.said(wanted),), named)
    op = Op.ADD if verbless else _OPS[errand]
    parse.doubt(Certainty.GUESSED, when=errand == "lack" and not span)
    return ListRequest(op, read_items(said, op, parse), named)


def read_items(words: Words, op: Op, parse: ParseState) -> tuple[str, ...]:
    def surplus(word: Word) -> bool:
        return (is_filler(word) and word.text in ("please", "um", "uh")) or word.has(Tag.ALSO) or word.text == "some"

    while words and (surplus(words[0]) or (op is not Op.ADD and words[0].text in _NOT_ITEM)):
        words = words[1:]
    while (words := trimmed(words)) and (surplus(words[-1]) or (op is not Op.ADD and words[-1].text in _NOT_ITEM)):
        words = words[:-1]
    if len(words) > 1 and words[0].text in ("i need", "we need"):
        words = words[1:]
    if len(words) > 2 and words[-2].text in _LEADS and words[-1].text in ("it", "there"):
        words = words[:-2]
    if all(word.text in _PLACEHOLDERS for word in words) or (
        len(words) == 1 and (Tag.PRONOUN in words[0] or words[0].key(Tag.NOUN) == "everything")
    ):
        raise Unclear("what_item", final=True)
    items = _split(
        parse.said(words), chores=any(word.has(Tag.VERB, Tag.ERRAND) and Tag.NOUN not in word for word in words[:1])
    )
    if len(items) > MAX_ITEMS:
        raise Unclear("too_many_items", str(MAX_ITEMS), final=True)
    return tuple(items)


def _split(text: str, *, chores: bool) -> list[str]:
    """ "Eggs, rice and lemons" is three items; "mac and cheese" and "call the bank and ask about the card" are one."""
    kept = re.sub("|".join(PAIRS), lambda pair: pair[0].replace(" ", "\0"), text, flags=re.IGNORECASE)
    parts = [part.strip() for part in re.split(r",\s+(?:and\s+)?|\s+(?:and|&)\s+", kept) if part.strip()]
    if "," not in text and (chores or any(len(part.split()) > 4 for part in parts)):
        return [text]
    return [part.replace("\0", " ").removeprefix("some ") for part in parts]
