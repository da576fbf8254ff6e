"""Evens out what speech does to a sentence before it is read: run-together words, asides within phrases, restarts."""

from dataclasses import replace
from itertools import pairwise

from hearthling.language.index import Index
from hearthling.language.tables import phrases, table
from hearthling.language.tokens import Token, stem
from hearthling.language.vocabulary import NOUN_PHRASES, PHRASES, Tag

_TABLE = table("spelling")["speech"]
_HESITATIONS, _INTERJECTED = set(phrases(_TABLE["hesitations"])), set(phrases(_TABLE["interjected"]))
_NEIGHBOURS = {pair for phrase in PHRASES for pair in pairwise(phrase)}
_AFTER_IS = {
    *(Tag.ARTICLE, Tag.STATE, Tag.QUALITY, Tag.COMPARATIVE, Tag.SUPERLATIVE, Tag.BOUND, Tag.DEGREE, Tag.NEGATION),
    *(Tag.STILL, Tag.HELPER, Tag.PRONOUN, Tag.PREPOSITION, Tag.GERUND, Tag.FILLER, Tag.SCOPE, Tag.SUBJECT),
}
_VAGUE = {("a", "couple", "of"): 2, ("a", "couple"): 2, ("couple", "of"): 2, ("couple",): 2, ("a", "few"): 3}
_VAGUE_DEGREES = {("half", "a"): 0.5, ("a",): 1, ("another",): 1, **_VAGUE}


def evened(tokens: list[Token], index: Index) -> list[Token]:
    result: list[Token] = []
    position = 0
    while position < len(tokens):
        token, ahead = tokens[position], tokens[position + 1 : position + 4]
        position += 1
        if result and ahead and _is_interjected(result[-1], token, ahead[0]):
            if token.text in _HESITATIONS and result[-1].stop == "," and _wants_more(result[-1]):
                result[-1] = replace(result[-1], stop="")
        elif ahead and token.text == ahead[0].text and _wants_more(token):
            pass  # "the the lamp"
        elif token.possessive and ahead and not _is_ordered(result) and _ends_in_is(token, ahead, index):
            word = token.text[:-1]
            result += [
                replace(token, text=word, stem=stem(word), possessive=False),
                replace(token, text="is", stem="is"),
            ]
            result[-1].possessive = False
        elif counted := _vague_count([token, *ahead]):
            length, number = counted
            result.append(Token(f"{number:g}", f"{number:g}", token.start, tokens[position + length - 2].end, number))
            position += length - 1
        else:
            result.append(token)
    return result


def _wants_more(token: Token) -> bool:
    return token.text in ("the", "my", "a", "to", "turn", "set", "can", "you", "i", "and", "is", "what", "put", "of")


def _is_interjected(before: Token, token: Token, after: Token) -> bool:
    """The "just" of "I was just wondering"."""
    if token.text in _HESITATIONS:
        return not token.stop or _wants_more(before)
    if token.text not in _INTERJECTED or token.stop or before.stop:
        return False
    return (before.text, after.text) in _NEIGHBOURS and (token.text, after.text) not in _NEIGHBOURS


def _is_ordered(before: list[Token]) -> bool:
    """Whether the clause so far is an order, whose object has no "is" after it."""
    for token in reversed(before):
        senses = PHRASES.get((token.text,), {})
        if token.stop or token.text == "sure" or not senses.keys().isdisjoint((Tag.CONDITION, Tag.JOINT, Tag.WH)):
            return False
        if Tag.VERB in senses and (token.stem,) not in NOUN_PHRASES and Tag.PROPERTY not in senses:
            return True
    return False


def _ends_in_is(token: Token, ahead: list[Token], index: Index) -> bool:
    """ "The door's open" and "how bright's the lamp", but not "Sam's left lamp"."""
    following = ahead[0]
    if token.stop or (token.stem, following.stem) in index.neighbours:
        return False
    senses = PHRASES.get((following.text,), {})
    if Tag.ARTICLE in senses or Tag.PRONOUN in senses:
        return True
    owned = [t for t in ahead[:2] if (t.stem,) in NOUN_PHRASES and t.text not in ("playing", "cleaning", "heating")]
    return not _AFTER_IS.isdisjoint(senses) and not (owned and Tag.PREPOSITION not in senses)


def _vague_count(tokens: list[Token]) -> tuple[int, float] | None:
    """ "A couple of degrees": how many words make the number, and the number."""
    if tokens[0].text not in ("a", "another", "couple", "half"):
        return None
    texts = tuple(token.text for token in tokens)
    for words, number in _VAGUE_DEGREES.items():
        unit = PHRASES.get(texts[len(words) : len(words) + 1], {})
        if texts[: len(words)] == words:
            if (Tag.UNIT in unit and unit[Tag.UNIT].key in ("°", "%")) or (Tag.SPAN in unit and words == ("a", "few")):
                return len(words), number
    return None
