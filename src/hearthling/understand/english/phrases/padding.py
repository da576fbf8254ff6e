"""Whether a sentence holds any word that is not the request, plain politeness or the assistant's own name."""

from hearthling.understand.english.phrases.clause import FREE_TEXT, Clause, ClauseType
from hearthling.understand.english.tagging.words import Word, Words, at, is_filler, skip_openers
from hearthling.understand.lexicon.tokens import tokenize
from hearthling.understand.lexicon.vocabulary import PHRASES, Tag

_CALLS = ("hey", "hi", "ok", "okay")
_NAMES = ("hearthling", "computer", "assistant")


def is_padded(text: str, words: Words, clauses: list[Clause], *, follows: bool) -> bool:
    """With `follows`, there is an earlier request that these words may correct."""
    if any(clause.sort in (ClauseType.REMARK, ClauseType.NEED, ClauseType.RETRACTION) for clause in clauses):
        return True
    used = [word for clause in clauses for word in _request_in(clause)]
    first = min((word.tokens[0].start for word in used), default=0)
    used += (w for i, w in enumerate(words) if _is_plain(words, i, follows=follows or w.tokens[0].start > first))
    spans = [(word.tokens[0].start, word.tokens[-1].end) for word in used]
    rest = (token for token in tokenize(text) if not any(start <= token.start < end for start, end in spans))
    return any(
        Tag.POLITE not in PHRASES.get((token.text,), ()) and token.text not in ("another", "number") for token in rest
    )


def pads_an_answer(words: Words) -> bool:
    core = [word for word in skip_openers(words) if not is_filler(word)]
    return any(word not in core and not _is_plain(words, i, follows=True) for i, word in enumerate(words))


def _request_in(clause: Clause) -> Words:
    if clause.sort in FREE_TEXT:
        return clause.words
    core = skip_openers(clause.words, leads=True)
    return [word for word in core if not (is_filler(word) or Tag.POINTED in word)]


def _is_plain(words: Words, position: int, *, follows: bool) -> bool:
    word: Word = words[position]
    if word.has(Tag.POLITE, Tag.WHILE) or (word.text in _CALLS and at(words, position + 1).text in _NAMES):
        return True
    if word.has(Tag.POINTED, Tag.ADDRESS):
        return False
    joins = word.has(Tag.CONDITION, Tag.ALSO) or word.key(Tag.JOINT) not in ("", "so", "because")
    return joins or (Tag.LEAD in word and not is_filler(word)) or (follows and Tag.CORRECTION in word)
