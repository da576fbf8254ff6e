"""Where one clause ends and the next begins, with or without punctuation."""

from collections.abc import Iterator

from hearthling.understand.english.phrases.clause import THING
from hearthling.understand.english.skills.devices import LIGHT_VERBS
from hearthling.understand.english.tagging.words import Words, at, find, is_filler
from hearthling.understand.lexicon.vocabulary import Tag

_PREDICATE = (Tag.PARTICLE, Tag.STATE, Tag.NUMBER, Tag.QUALITY, Tag.COMPARATIVE, Tag.SITUATION, Tag.COLOR, Tag.SKY)


def opens_condition(words: Words, position: int, *, first: bool) -> bool:
    word, following = words[position], at(words, position + 1)
    if Tag.CONDITION not in word or Tag.NAME in word:
        return False
    if word.text == "after" and following.has(Tag.DURATION, Tag.SUN, Tag.NUMBER, Tag.HOUR):
        return False
    if word.text == "after" and Tag.DURATION in at(words, position - 1):
        return False
    if (
        word.text == "when"
        and first
        and following.has(Tag.HELPER, Tag.STATEMENT)
        and following.tokens[0].text not in ("it", "i", "we", "there")
    ):
        return False
    before = next((other for other in reversed(words[:position]) if not is_filler(other)), word)
    return not (before.key(Tag.LEAD) == "ask" and word.key(Tag.CONDITION) == "if")


def clause_end(words: Words, *, question: bool) -> int:
    for position, (word, whole) in enumerate(zip(words, _whole_so_far(words), strict=True)):
        if position and _starts_clause(words, position, question=question, whole=whole):
            return position
        following = at(words, position + 1)
        hesitates = word.stop == "," and (
            (is_filler(word) and Tag.CORRECTION not in word and not whole)
            or (word.has(Tag.LEAD, Tag.ARTICLE, Tag.PREPOSITION) and not word.has(Tag.PRONOUN, Tag.NOUN))
        )
        if word.stop and not hesitates and not (question and word.stop == "," and following.key(Tag.JOINT) == "or"):
            return position + 1
    return len(words)


def _starts_clause(words: Words, position: int, *, question: bool, whole: bool) -> bool:
    word, following, so_far = words[position], at(words, position + 1), words[:position]
    if Tag.NAME in word and (len(word.tokens) > 1 or Tag.ARTICLE in so_far[-1]):
        return False
    if word.stop == "?" and (word.text == "or not" or (word.text == "no" and so_far[-1].text == "or")):
        return False
    if Tag.JOINT in word:
        if word.text == "so" and following.has(Tag.QUALITY, Tag.SIZE):
            return False
        if word.text == "and" and following.text in ("call it", "name it"):
            return False
        if word.text == "or" and following.text in ("no", "not", "what") and following.stop == "?":
            return False
        if word.text == "bar" and (Tag.PLACE in word or not following.has(Tag.ARTICLE)):
            return False
        if word.key(Tag.JOINT) == "and" and find(so_far[-3:], Tag.PREPOSITION, "between"):
            return False
        return not (question and word.key(Tag.JOINT) == "or" and Tag.HELPER not in following)
    if opens_condition(words, position, first=False):
        return not (question and not whole)
    if word.has(Tag.RETRACTION) and (len(word.tokens) > 1 or word.text == "nevermind") and not question and whole:
        return True
    if Tag.CORRECTION in word and not question and any(w.has(*THING, Tag.PARTICLE, Tag.NUMBER) for w in so_far):
        if word.text in ("no", "rather") and find(so_far, Tag.STATEMENT):
            return False
        return word.text != "actually" or following.has(
            Tag.ARTICLE, Tag.VERB, Tag.NUMBER, Tag.CORRECTION, Tag.RETRACTION
        )
    if question and word.key(Tag.WH) == "what" and Tag.HELPER in following and find(so_far, Tag.NOUN):
        return True
    if not whole or (so_far[-1].has(Tag.ARTICLE, Tag.RELATIVE) and Tag.PRONOUN not in so_far[-1]):
        return False
    if question and word.key(Tag.WH) in ("what", "how") and Tag.HELPER in following:
        return True
    if not question and (_starts_remark(words, position) or _starts_terse_order(words, position)):
        return True
    if word.text == "not":
        return (
            not question
            and not so_far[-1].has(Tag.HELPER, Tag.STATEMENT)
            and following.has(Tag.ARTICLE, *THING, Tag.PREPOSITION, Tag.NUMBER, Tag.COLOR, Tag.PARTICLE)
        )
    if word.key(Tag.LEAD) == "request" and len(word.tokens) > 1:
        return not question
    if word.key(Tag.LEAD) == "want" and word.tokens[0].text in ("i", "we") and following.tokens:
        return not question and not following.has(Tag.PARTICLE)
    if Tag.STATEMENT in word and word.text != "that is" and Tag.STILL not in word:
        return not question and not find(so_far, Tag.LEAD, "ensure")
    asks_on = question and (find(so_far, Tag.SUBJECT) or so_far[-1].key(Tag.HELPER) == "be")
    return _starts_order(words, position) and not asks_on


def _starts_remark(words: Words, position: int) -> bool:
    """ "Turn it down the baby is sleeping": a subject that is nothing of the house, and then its verb."""
    before, ahead = words[position - 1], words[position + 1 : position + 4]
    if words[position].text not in ("the", "my", "our") or not at(ahead, 0).tokens or find(words[:1], Tag.CONDITION):
        return False
    ended = before.has(Tag.NOUN, Tag.NAME, Tag.PLACE, Tag.UNIT, Tag.NUMBER) or (
        Tag.PARTICLE in before and any(word.has(*THING) for word in words[:position])
    )
    tells = at(ahead, 1).text in ("is", "are") or (at(ahead, 1).text.endswith("ing") and not ahead[1].has(*THING))
    return ended and tells and not ahead[0].has(*THING)


def _starts_terse_order(words: Words, position: int) -> bool:
    """ "Kitchen light off dining light on"."""
    before, rest = words[position - 1], words[position:]
    if before.text not in ("on", "off") or position < 2 or not words[position - 2].has(*THING):
        return False
    end = next((i for i, word in enumerate(rest) if not word.has(Tag.NOUN, Tag.NAME, Tag.PLACE) and word.senses), 0)
    ordered = not any(w.has(Tag.VERB, Tag.HELPER) and not w.has(*THING) for w in words[:position])
    return ordered and end > 0 and rest[end].text in ("on", "off") and not any(word.stop for word in rest[:end])


def _starts_order(words: Words, position: int) -> bool:
    """A new order with no pause before it, as recognisers write: "if it is open turn it off"."""
    word, following = words[position], at(words, position + 1)
    before = next((w for w in reversed(words[:position]) if not is_filler(w)), word)
    if word.key(Tag.ERRAND) in ("remind", "announce"):
        return True
    if not word.has(Tag.VERB) and word.key(Tag.ERRAND) != "add":
        return False
    if before.has(Tag.LEAD, Tag.NEGATION, Tag.SUBJECT, Tag.PREPOSITION) or before.key(Tag.HELPER) in (
        "do",
        "modal",
        "will",
    ):
        return False
    if following.has(Tag.ARTICLE, Tag.QUANTIFIER, Tag.PRONOUN):
        return True
    if word.has(Tag.NOUN, Tag.STATE, Tag.PROPERTY, Tag.WHITE, Tag.COMPARATIVE):
        return (
            Tag.PARTICLE in following
            and word.key(Tag.VERB) == "turn"
            and at(words, position + 2).has(Tag.ARTICLE, Tag.QUANTIFIER)
            and any(w.has(Tag.STATE) for w in words[:position])
        )
    return (following.has(Tag.PARTICLE, *THING) and Tag.ARTICLE not in before) or (
        word.text in ("play", "add") and following.unknown
    )


def _whole_so_far(words: Words) -> Iterator[bool]:
    """For each word, whether those before it name something and say something of it."""
    says = names = False
    for word in words:
        yield says and names
        verb = word.key(Tag.VERB) not in LIGHT_VERBS and (Tag.NOUN not in word or word is words[0])
        says = says or verb or word.has(*_PREDICATE, Tag.LEVEL, Tag.DURATION)
        names = names or word.unknown or word.has(*THING, Tag.STATEMENT)
