"""What a turn's words say about the turn itself: whether it is over, and which of them are not part of the request."""

import re
from collections.abc import Iterable

from rapidfuzz import fuzz

_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")
_NEGATIONS = frozenset({"no", "not", "dont", "never"})
# Whisper writes "accept" for "except".
_CUT_OFF = (
    *("dont", "do not", "dont ever", "never", "the", "my", "your", "our", "and", "or", "but", "but not", "and not"),
    *("except", "accept", "except for", "except in", "apart from", "other than", "besides", "unless", "if", "when"),
    *("until", "only if", "after", "before", "as soon as", "instead of", "without"),
)
_MAY_GO_ON = ("a", "an", "to", "in", "at", "of", "for", "by", "with", "from", "not", "then", "um", "uh", "er", "no")
_SWEEPING = frozenset({"all", "every", "everything", "everywhere", "whole", "both"})
_PLURALS = frozenset({"lights", "lamps", "fans", "switches", "blinds", "curtains", "doors", "windows", "heaters"})
_UNNAMED = frozenset({"", "the", "my", "on", "off"})
_ASKING = frozenset({"is", "are", "was", "what", "whats", "which", "how", "who", "where", "did", "does"})
_WORDS_BEFORE_WAKE = 4
_WOKEN_LIKENESS = 70
_UNWOKEN_LIKENESS = 88


def words_in(text: str) -> list[str]:
    return [re.sub("['’]", "", word) for word in _WORD.findall(text.casefold())]


def negates(text: str) -> bool:
    return not _NEGATIONS.isdisjoint(words_in(text))


def mentions(text: str, phrase: str) -> bool:
    return "".join(words_in(phrase)) in "".join(words_in(text))


def is_only(text: str, phrases: Iterable[str]) -> bool:
    """Whether it is one of the phrases, perhaps repeated or with a please."""
    said = "".join(word for word in words_in(text) if word not in ("please", "ok", "okay"))
    wanted = "|".join(re.escape("".join(words_in(phrase))) for phrase in phrases)
    return bool(said and re.fullmatch(f"(?:{wanted})+", said))


def before_ending(text: str, phrases: Iterable[str]) -> str | None:
    """What comes before the phrase that it ends with. None if there is none, or it is negated: "don't send it"."""
    wanted = {"".join(words_in(phrase)) for phrase in phrases}
    for word in _WORD.finditer(text):
        if "".join(words_in(text[word.start() :])) in wanted:
            rest = text[: word.start()].rstrip(" ,.;:-")
            return None if _ends(rest, _NEGATIONS - {"no"}) else re.sub(r"(?i),? and$", "", rest)
    return None


def after_wake_word(text: str, phrases: Iterable[str], *, woken: bool) -> str | None:
    """What follows the wake word, or None if it is not there. No negation is ever dropped with it.

    A clip that is known to hold the word (`woken`) may begin a little before it, and may have it misspelled.
    """
    found, words = list(_WORD.finditer(text)), words_in(text)
    best, rest = float(_WOKEN_LIKENESS if woken else _UNWOKEN_LIKENESS), None
    for phrase in phrases:
        wanted = words_in(phrase)
        for start in range(_WORDS_BEFORE_WAKE + 1 if woken else 1):
            for end in range(start + 1, min(start + len(wanted) + 1, len(found), len(words)) + 1):
                likeness = fuzz.ratio(
                    "".join(words[start:end]).replace("okay", "ok"), "".join(wanted).replace("okay", "ok")
                )
                if likeness > best and _NEGATIONS.isdisjoint(set(words[:end]) - set(wanted)):
                    best, rest = likeness, text[found[end - 1].end() :].lstrip(" ,.;:!?-")
    return rest


def is_cut_off(text: str) -> bool:
    """No request ends like this, and what is missing could reverse what is there."""
    return _ends(text, _CUT_OFF)


def may_go_on(text: str) -> bool:
    return text.rstrip().endswith((",", "...", "…", "-")) or (len(words_in(text)) > 1 and _ends(text, _MAY_GO_ON))


def only_asks(text: str) -> bool:
    """An answer that comes too soon does no harm."""
    words = words_in(text)
    return bool(words) and words[0] in _ASKING and not {"and", "then", "if", "about"}.intersection(words)


def is_weighty(text: str) -> bool:
    """It sweeps the house. An exception may follow, and undoing would not be good enough."""
    words = words_in(text)
    unplaced = any(
        word in _PLURALS and before in _UNNAMED and "in" not in words[number:]
        for number, (before, word) in enumerate(zip(["", *words], words, strict=False))
    )
    return unplaced or not _SWEEPING.isdisjoint(words)


def _ends(text: str, endings: Iterable[str]) -> bool:
    said = f" {' '.join(words_in(text))}"
    return any(said.endswith(f" {ending}") for ending in endings)
