"""What a turn's words say about the turn itself: whether it is over, and whether it can be acted on early."""

from hearthling.understand.lexicon.comparison import ends_with, words_in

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


def is_cut_off(text: str) -> bool:
    """No request ends like this, and what is missing could reverse what is there."""
    return ends_with(text, _CUT_OFF)


def may_go_on(text: str) -> bool:
    return text.rstrip().endswith((",", "...", "…", "-")) or (len(words_in(text)) > 1 and ends_with(text, _MAY_GO_ON))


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
