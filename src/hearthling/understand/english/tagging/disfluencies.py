"""Evens out what speech does to a sentence before it is read: run-together words, asides within phrases, restarts."""

from dataclasses import replace
from itertools import pairwise

from hearthling.understand.house.index import Index
from hearthling.understand.lexicon.tables import phrases, table
from hearthling.understand.lexicon.tokens import Token, stem
from hearthling.understand.lexicon.vocabulary import NOUN_PHRASES, PHRASES, REAL_WORDS, Tag

_TABLE = table("spelling")["speech"]
_HESITATIONS, _INTERJECTED = set(phrases(_TABLE["hesitations"])), set(phrases(_TABLE["interjected"]))
_NEIGHBOURS = {pair for phrase in PHRASES for pair in pairwise(phrase)}
_AFTER_IS = {
    *(Tag.ARTICLE, Tag.STATE, Tag.QUALITY, Tag.COMPARATIVE, Tag.SUPERLATIVE, Tag.BOUND, Tag.DEGREE, Tag.NEGATION),
    *(Tag.STILL, Tag.HELPER, Tag.PRONOUN, Tag.PREPOSITION, Tag.GERUND, Tag.FILLER, Tag.SCOPE, Tag.SUBJECT),
    *(Tag.STATUS, Tag.PAST, Tag.SIZE, Tag.IMAGINED),
}
_AFTER_VERB = ("the", "on", "off", "up", "down")
_SAID_TWICE = ("undo", "stop", "pause", "cancel", "off", "turn", "open", "close", "lock", "mute", "yes")
_VAGUE = {("a", "couple", "of"): 2, ("a", "couple"): 2, ("couple", "of"): 2, ("couple",): 2, ("a", "few"): 3}
_VAGUE_DEGREES = {("half", "a"): 0.5, ("a",): 1, ("another",): 1, **_VAGUE}


def evened(tokens: list[Token], index: Index) -> list[Token]:
    result: list[Token] = []
    tokens, position = _without_restarts(tokens, index), 0
    while position < len(tokens):
        token, ahead = tokens[position], tokens[position + 1 : position + 4]
        position += 1
        between_numbers = result and ahead and result[-1].number is not None and ahead[0].number is not None
        if between_numbers and token.text in _HESITATIONS:  # "thirty, uh, twenty"
            result.append(replace(token, text="correction", stem="correction"))
        elif (
            token.text == "another" and ahead and ahead[0].number is not None and result and result[-1].text == "for"
        ) or (token.text == "number" and result and ahead and (result[-1].stem, ahead[0].stem) in index.neighbours):
            pass
        elif token.number is not None and (noun := _counted_noun(result, token, ahead, index)):
            result += [replace(noun, text=noun.stem, start=token.start, end=token.end), token]
        elif token.text == "were" and ahead and ahead[0].text.endswith("ing") and _starts(result):
            result += [replace(token, text="we", stem="we"), replace(token, text="are", stem="are")]
        elif result and ahead and _is_interjected(result[-1], token, ahead[0]):
            if token.text in _HESITATIONS and result[-1].stop == "," and _wants_more(result[-1]):
                result[-1] = replace(result[-1], stop="")
        elif ahead and token.text == ahead[0].text and _wants_more(token) and not _ends_a_phrase(result, token):
            pass  # "the the lamp"
        elif token.text.endswith("s") and ahead and _is_a_days_job(token, ahead):
            result.append(replace(token, text=token.text[:-1], stem=token.text[:-1], possessive=False))
        elif ahead and (
            _asks_how(result, token, ahead[0])
            or (token.possessive and not _is_ordered(result) and _ends_in_is(token, ahead, index))
        ):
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


def _without_restarts(tokens: list[Token], index: Index) -> list[Token]:
    """ "Mute the, mute the speaker" and "close the, open the blinds" both begin again."""
    kept: list[Token] = []
    for position, token in enumerate(tokens):
        following = tokens[position + 1].text if position + 1 < len(tokens) else ""
        again = following in _AFTER_VERB and _is_verb(token) and (token.stem, following) not in index.neighbours
        if again and len(kept) > 1 and kept[-1].text == "the":
            start = len(kept) - (3 if kept[-2].text in _AFTER_VERB else 2)
            if start >= 0 and _is_verb(kept[start]) and (token.stem,) not in NOUN_PHRASES:
                del kept[start:]
        elif kept and token.text == kept[-1].text and token.text in _SAID_TWICE:
            kept.pop()
        kept.append(token)
    return kept


def _is_a_days_job(token: Token, ahead: list[Token]) -> bool:
    """ "Tomorrow's alarm", with or without its apostrophe."""
    day = PHRASES.get((token.text[:-1],), {})
    one_day = Tag.DAY in day or token.text == "tonights" or (Tag.WEEKDAY in day and token.possessive)
    return one_day and any(Tag.JOB in PHRASES.get((other.text,), ()) or other.text == "wake" for other in ahead)


def _is_verb(token: Token) -> bool:
    return Tag.VERB in PHRASES.get((token.text,), ())


def _starts(before: list[Token]) -> bool:
    return all(not PHRASES.get((t.text,), {}).keys().isdisjoint((Tag.OPENER, Tag.FILLER)) for t in before)


def _counted_noun(before: list[Token], token: Token, ahead: list[Token], index: Index) -> Token | None:
    """The "lamp" that "lamps four and five" leaves out before "five"."""
    joined = bool(before) and before[-1].text == "and"
    noun, number = ([None, None, *before[: len(before) - joined]])[-2:]
    if noun is None or number is None or number.number is None or not (joined or number.stop == ","):
        return None
    measured = ahead and not token.stop and Tag.UNIT in PHRASES.get((ahead[0].text,), ())
    named = {(noun.stem, number.stem), (noun.stem, token.stem)} <= index.neighbours
    return noun if named and not measured else None


def _asks_how(before: list[Token], token: Token, following: Token) -> bool:
    """ "How bright's", "what times the": the "s" is "is", with or without its apostrophe."""
    if not before or before[-1].text not in ("how", "what") or not token.text.endswith("s"):
        return False
    measured = not PHRASES.get((token.text[:-1],), {}).keys().isdisjoint((Tag.QUALITY, Tag.CLOCK, Tag.PROPERTY))
    return measured and (token.possessive or following.text in ("the", "my", "it"))


def _wants_more(token: Token) -> bool:
    return token.text in ("the", "my", "a", "to", "turn", "set", "can", "you", "i", "and", "is", "what", "put", "of")


def _ends_a_phrase(before: list[Token], token: Token) -> bool:
    """The first "you" of "thank you, you may close it"."""
    return token.text == "you" and bool(before) and Tag.FILLER in PHRASES.get((before[-1].text, token.text), ())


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
    closes = bool(following.stop) or len(ahead) == 1
    foreign = token.stem not in index.vocabulary and closes and following.stem not in REAL_WORDS
    if senses.keys() <= {Tag.PURPOSE, Tag.SITUATION} and following.stem not in index.vocabulary:
        if not (foreign or following.text.endswith(("ed", "ing"))):
            return False
        return (following.stem,) not in NOUN_PHRASES and not any((t.stem,) in NOUN_PHRASES for t in ahead[:2])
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
