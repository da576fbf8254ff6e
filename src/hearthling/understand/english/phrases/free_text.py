"""Where dictated words end: a message, a helper's text, a script's values."""

from hearthling.understand.english.tagging.words import Words, at, is_filler, skip_openers
from hearthling.understand.lexicon.vocabulary import Tag

_OF_THE_HOUSE = (Tag.NOUN, Tag.NAME, Tag.JOB, Tag.PROPERTY)


def free_text_end(words: Words, start: int) -> int:
    """They run to the end, but for another order, a condition on the house, or words that take them back."""
    return next((position for position in range(start, len(words)) if _ends(words, position)), len(words))


def _ends(words: Words, position: int) -> bool:
    word, before = words[position], at(words, position - 1)
    rest = [other for other in words[position:] if not is_filler(other)]
    if any(Tag.RETRACTION in other or other.text == "no wait" for other in rest) and word is rest[0]:
        if all(other.has(Tag.RETRACTION, Tag.CORRECTION) for other in rest):
            return True
    if before.stop and word.has(Tag.CORRECTION) and word.text not in ("sorry", "no"):
        return True
    if word.key(Tag.JOINT) in ("and", "then", "but"):
        ahead = skip_openers(words[position + 1 :], leads=True)[:6]
        return at(ahead, 0).has(Tag.VERB, Tag.NEGATION) and any(other.has(*_OF_THE_HOUSE) for other in ahead[1:])
    return Tag.CONDITION in word and any(other.has(*_OF_THE_HOUSE) for other in words[position + 1 : position + 4])
