"""Facts that a person has told: what each is about, which replaces which, and how one is said back."""

import re
from itertools import takewhile

from hearthling.understand.lexicon.comparison import NEGATIONS, PLAIN_WORDS, keyword, keywords
from hearthling.understand.lexicon.tables import phrases, table
from hearthling.understand.lexicon.tokens import Token, tokenize
from hearthling.understand.lexicon.vocabulary import PHRASES, Tag

_LISTS = table("open")["lists"]
LIKING = set(phrases(_LISTS["liking"]))
_LOCATING = set(phrases(_LISTS["locating"]))
_SAID_BACK: dict[str, str] = table("open")["said_back"]
_PERSONAL = re.compile(rf"\b({'|'.join(sorted(_SAID_BACK, key=len, reverse=True))})\b(?!')", re.IGNORECASE)
_VALUES = (Tag.COLOR, Tag.WEEKDAY, Tag.MONTH)
_UNTELLING = PLAIN_WORDS | NEGATIONS | {"longer", "more", "anymore"}


def topic_words(text: str) -> set[str]:
    """Its keywords, less those that any taste or any reading shares."""
    general = {word for word in keywords(text) if word in LIKING or Tag.PROPERTY in PHRASES.get((word,), ())}
    return (keywords(text) - general) or general - LIKING or general


def said_back(fact: str) -> str:
    """ "I like my tea strong" as "you like your tea strong"."""
    return _PERSONAL.sub(lambda found: _SAID_BACK[found[0].lower()], fact.replace("’", "'"))


def replaces(new: str, old: str) -> bool:
    """Only where both cannot be so: "Sam is six" replaces "Sam is five", and not "Sam is tall"."""
    fresh, stale = tokenize(new), tokenize(old)
    if (_frame(fresh) == _frame(stale) and len(_frame(fresh)) > 0) and not _adds_a_taste(fresh, stale):
        return True
    (subject, said), (old_subject, old_said) = _sides(fresh), _sides(stale)
    if not (subject and said and old_said) or subject != old_subject:
        return False
    single = {"favourite", "name", "birthday", "code", "number", "password", "address"} & subject
    return bool(single) or (said in _LOCATING and old_said in _LOCATING)


def corrected(old: str, correction: str) -> str | None:
    """The fact with a new value, or the correction where that is a whole fact. None if it is unclear which value."""
    tokens, given = tokenize(correction), [token for token in tokenize(correction) if _is_value(token)]
    if len(given) != 1 or not topic_words(correction) <= {
        keyword(given[0]),
        *LIKING,
        "make",
        "degree",
        "percent",
        "%",
        "°",
    }:
        return correction if keywords(correction) & keywords(old) and len(tokens) > 2 else None
    alike = [
        token for token in tokenize(old) if _is_value(token) and (token.number is None) == (given[0].number is None)
    ]
    if len(alike) != 1:
        return None
    return old[: alike[0].start] + correction[given[0].start : given[0].end] + old[alike[0].end :]


def _is_value(token: Token) -> bool:
    figure = token.number is not None or token.text[0].isdigit()
    return figure or not PHRASES.get((token.text,), {}).keys().isdisjoint(_VALUES)


def _frame(tokens: list[Token]) -> set[str]:
    """What is left without its values and its "not". The 2 of "locker 2 is empty" is a name, and stays."""
    subject = next((position for position, token in enumerate(tokens) if token.text in ("is", "are")), 0)
    kept = (
        t
        for position, t in enumerate(tokens)
        if t.text not in _UNTELLING
        and (position < subject or not (_is_value(t) or Tag.UNIT in PHRASES.get((t.text,), ())))
    )
    return {"like" if token.text in ("prefer", "love", "hate", "dislike") else keyword(token) for token in kept}


def _adds_a_taste(fresh: list[Token], stale: list[Token]) -> bool:
    """One can like red and like blue."""
    values = [{keyword(token) for token in tokens if _is_value(token)} for tokens in (fresh, stale)]
    return _frame(fresh) <= LIKING and values[0] != values[1]


def _sides(tokens: list[Token]) -> tuple[set[str], str]:
    """The words before "is", and the one after it."""
    subject = list(takewhile(lambda token: token.text not in ("is", "are"), tokens))
    after = [token.text for token in tokens[len(subject) + 1 :] if token.text not in ("now", "actually")]
    return {keyword(token) for token in subject if token.text not in ("the", "a")}, after[0] if after else ""
