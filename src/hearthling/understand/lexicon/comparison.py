"""The one place where spoken words are compared: with negations, set phrases, titles and names."""

import re
from collections.abc import Collection, Iterable

from anyascii import anyascii
from rapidfuzz import fuzz, utils

from hearthling.understand.lexicon.tables import phrases, table
from hearthling.understand.lexicon.tokens import Token, stem, stems, tokenize

_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")
_EXCEPTIONS = frozenset({"nothing", "except", "but"})
_SPELLINGS = {"favorite": "favourite", "color": "colour"}
_SAME_TITLE_LIKENESS = 85
_SHORT_DESCRIPTION = 10
_WORDS_BEFORE_WAKE = 4
_WOKEN_LIKENESS = 70
_UNWOKEN_LIKENESS = 88

PLAIN_WORDS = frozenset(phrases(table("open")["lists"]["plain"]))
NEGATIONS = frozenset(
    [phrase.split()[0] for phrase in phrases(table("grammar")["negation"]) if "no" not in phrase.split()[1:]]
    + [short.replace("'", "") for short, long in table("spelling")["contractions"].items() if "not" in long.split()]
)
"""The word that negates in each of the tables' negations and contractions, as `words_in` gives it."""


def words_in(text: str) -> list[str]:
    """As they were said, where tokens would open contractions and join numbers."""
    return [re.sub("['’]", "", word) for word in _WORD.findall(text.casefold())]


def negates(text: str) -> bool:
    return not NEGATIONS.isdisjoint(words_in(text))


def keeps_negations(text: str, other: str) -> bool:
    """Whether the other wording has each of its negations and exceptions."""
    return (NEGATIONS | _EXCEPTIONS).intersection(words_in(text)) <= set(words_in(other))


def mentions(text: str, phrase: str) -> bool:
    return "".join(words_in(phrase)) in "".join(words_in(text))


def is_only(text: str, known: Iterable[str]) -> bool:
    """Whether it is one of the phrases, perhaps repeated or with a please."""
    said = "".join(word for word in words_in(text) if word not in ("please", "ok", "okay"))
    wanted = "|".join(re.escape("".join(words_in(phrase))) for phrase in known)
    return bool(said and re.fullmatch(f"(?:{wanted})+", said))


def ends_with(text: str, endings: Iterable[str]) -> bool:
    said = f" {' '.join(words_in(text))}"
    return any(said.endswith(f" {ending}") for ending in endings)


def before_ending(text: str, known: Iterable[str]) -> str | None:
    """What comes before the phrase that it ends with. None if there is none, or it is negated: "don't send it"."""
    wanted = {"".join(words_in(phrase)) for phrase in known}
    for word in _WORD.finditer(text):
        if "".join(words_in(text[word.start() :])) in wanted:
            rest = text[: word.start()].rstrip(" ,.;:-")
            return None if ends_with(rest, NEGATIONS - {"no"}) else re.sub(r"(?i),? and$", "", rest)
    return None


def after_wake_word(text: str, known: Iterable[str], *, woken: bool) -> str | None:
    """What follows the wake word, or None if it is not there. No negation is ever dropped with it.

    A clip that is known to hold the word (`woken`) may begin a little before it, and may have it misspelled.
    """
    found, words = list(_WORD.finditer(text)), words_in(text)
    best, rest = float(_WOKEN_LIKENESS if woken else _UNWOKEN_LIKENESS), None
    for phrase in known:
        wanted = words_in(phrase)
        for start in range(_WORDS_BEFORE_WAKE + 1 if woken else 1):
            for end in range(start + 1, min(start + len(wanted) + 1, len(found), len(words)) + 1):
                likeness = fuzz.ratio(
                    "".join(words[start:end]).replace("okay", "ok"), "".join(wanted).replace("okay", "ok")
                )
                if likeness > best and NEGATIONS.isdisjoint(set(words[:end]) - set(wanted)):
                    best, rest = likeness, text[found[end - 1].end() :].lstrip(" ,.;:!?-")
    return rest


def keyword(token: Token) -> str:
    return _SPELLINGS.get(token.stem) or stem(token.stem)


def keywords(text: str) -> set[str]:
    return {keyword(token) for token in tokenize(text) if token.text not in PLAIN_WORDS}


def is_about(text: str, spoken: str) -> bool:
    return bool(wanted := keywords(spoken)) and wanted <= keywords(text)


def relevance(said: set[str], name: str, description: str) -> int:
    """To some keywords. A word of the name counts most, and one of a long description or its first verb least."""
    named, described = keywords(name.replace("_", " ").replace("-", " ")), keywords(description)
    telling = keywords(description.partition(" ")[2]) if len(described) <= _SHORT_DESCRIPTION else set()
    return 3 * len(said & named) + len(said & described - named) + len(said & telling - named)


def matching(spoken: str, titles: Iterable[str]) -> list[str]:
    """The titles that these words mean: the same words, else those that hold all the words, else a near spelling."""
    wanted, titles = _title_words(spoken), list(dict.fromkeys(titles))
    return (
        [title for title in titles if _title_words(title) == wanted]
        or [title for title in titles if wanted and wanted <= _title_words(title)]
        or [title for title in titles if _is_near(spoken, title)]
    )


def overlapping(spoken: str, titles: list[str]) -> list[str]:
    """The titles that share most with the words, and at least half of their own: "when does band practice start?"."""
    shares = {title: len({*stems(title)} & {*stems(spoken)}) / len({*stems(title)} or {""}) for title in titles}
    best = max(shares.values(), default=0)
    return [title for title, share in shares.items() if share == best >= 0.5]


def addressees(spoken: str, message: str, names: Collection[str]) -> list[str]:
    """The names that are meant, whole or in part. A near spelling is somebody else."""
    wanted = set(stems(spoken)) - {"the", "my"}
    whole = [name for name in names if set(stems(name)) - {"the", "my"} == wanted]
    # "Text Aunt Flo I'm late" is no message that starts "Flo".
    runs_on = any(wanted | set(stems(message)[:1]) <= set(stems(name)) for name in names)
    return whole if whole or runs_on else [name for name in names if wanted and wanted < set(stems(name))]


def _title_words(text: str) -> set[str]:
    words = utils.default_process(anyascii(text)).split()
    return {word.removesuffix("s") for word in words} - {"the", "a", "my", "some", ""}


def _is_near(spoken: str, title: str) -> bool:
    same_digits = [c for c in spoken if c.isdigit()] == [c for c in title if c.isdigit()]
    return same_digits and fuzz.ratio(spoken, title, processor=utils.default_process) >= _SAME_TITLE_LIKENESS
