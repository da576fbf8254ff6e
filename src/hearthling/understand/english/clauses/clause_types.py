"""What sort a clause is: an order, a question, a remark or a negation."""

from itertools import pairwise

from hearthling.understand.english.phrases.clause import CONDITIONS, THING, Clause, ClauseType
from hearthling.understand.english.skills.complaints import read_need
from hearthling.understand.english.skills.jobs import is_about_jobs
from hearthling.understand.english.skills.panels import is_about_a_panel
from hearthling.understand.english.state import ParseState
from hearthling.understand.english.tagging.words import Words, at, find, is_filler, skip_openers
from hearthling.understand.lexicon.vocabulary import REAL_WORDS, Tag


def type_of(clause: Clause, parse: ParseState, before: Clause | None, *, question: bool) -> ClauseType:
    words = [word for word in clause.words if not is_filler(word)]
    plain = [word for word in words if Tag.NAME not in word or len(word.tokens) == 1]
    core = skip_openers(words, leads=True) or words
    if not words:
        return ClauseType.REMARK
    if clause.link in CONDITIONS:
        return ClauseType.CONDITION
    ordered = core[0].has(Tag.VERB, Tag.LEAD, Tag.ERRAND) and not (Tag.NOUN in core[0] and Tag.HELPER in at(core, 1))
    if before and before.sort is ClauseType.CONDITION and clause.link in ("and", "or") and not ordered:
        return ClauseType.CONDITION
    tells = any(Tag.HELPER in w or Tag.STATEMENT in w for w in plain) and not find(words, Tag.LEAD)
    question |= words[-1].stop == "?" and tells and not ordered and not find(plain, Tag.RELATIVE)
    if before and before.sort is ClauseType.COMMAND and clause.link in ("", ",", ".") and _is_own_want(words):
        return ClauseType.REMARK
    no_subject = core[0].text == "is" and Tag.DEGREE in at(core, 1)  # "is too hot in here"
    if (no_subject or not question) and (need := read_need(skip_openers(clause.words), parse)):
        clause.frame = need
        return ClauseType.NEED
    if clause.link == "because" or (clause.link == "so" and not ordered and not question):
        return ClauseType.REMARK
    if _negates(plain, question=question):
        denies = any(
            a.key(Tag.HELPER) in ("be", "was") and b.text == "not" and position
            for position, (a, b) in enumerate(pairwise(plain))
        )
        tells = core[0].has(Tag.STATEMENT) or core[0].key(Tag.SUBJECT) == "other" or (denies and not ordered)
        return ClauseType.REMARK if tells else ClauseType.NEGATED
    if question or (not ordered and _is_elliptical_question(words, core)):
        return ClauseType.QUESTION
    if _states(core, plain, ordered=ordered):
        return ClauseType.REMARK
    return ClauseType.JOB if is_about_jobs(core, parse) and not is_about_a_panel(core, parse) else ClauseType.COMMAND


def _is_own_want(words: Words) -> bool:
    """ "I need a nap", after a request, is its reason and no second request."""
    mine = words[0].key(Tag.LEAD) in ("want", "request") and words[0].text.startswith(("i ", "we "))
    about_house = (*THING, Tag.VERB, Tag.PARTICLE, Tag.NUMBER, Tag.COMPARATIVE, Tag.LEVEL, Tag.COLOR, Tag.ERRAND)
    return mine and "you" not in words[0].text and len(words) > 1 and not any(w.has(*about_house) for w in words[1:])


def _negates(words: Words, *, question: bool) -> bool:
    if question:
        return False
    for position, word in enumerate(words):
        picks = any(w.has(Tag.RELATIVE) or w.text == "that is" for w in words[max(position - 2, 0) : position])
        if Tag.NEGATION in word and not (picks and Tag.STATE in at(words, position + 1)):
            return True
        idiom = word.has(Tag.NEGATION, Tag.LEAD, Tag.QUALITY, Tag.COMPARATIVE)
        if ("not" in word.text.split() and not idiom) or word.text in ("none of", "nothing", "none"):
            return True
    return False


def _is_elliptical_question(words: Words, core: Words) -> bool:
    """ "Lights on?", "any windows open", "kitchen temperature", "weather tomorrow"."""
    if (core != words and find(words, Tag.LEAD)) or (core[0].text.startswith("i ") and Tag.LEAD not in core[0]):
        return False
    if words[-1].stop == "?" and any(word.has(Tag.STATE, Tag.QUALITY) for word in words):
        return True
    if core[0].key(Tag.QUANTIFIER) == "any" or core[0].text.startswith(("anyone", "anybody", "anything")):
        return True
    for position, word in enumerate(words):
        relative = word.text == "what" and Tag.NOUN in at(words, position - 1) and Tag.HELPER in at(words, position + 1)
        if Tag.WH in word and not word.has(Tag.RELATIVE, Tag.LEAD) and not (relative and find(words, Tag.STATE)):
            return True
    if any(word.has(Tag.SKY, Tag.CLOCK) and Tag.NAME not in word for word in words) and not any(
        w.has(Tag.NOUN, Tag.VERB, Tag.JOB, Tag.STATEMENT, Tag.PARTICLE, Tag.DURATION) for w in words
    ):
        return True
    topic = any(word.has(Tag.PROPERTY) or word.text in ("status", "state") for word in words)
    values = (
        Tag.NUMBER,
        Tag.PARTICLE,
        Tag.LEVEL,
        Tag.COLOR,
        Tag.WHITE,
        Tag.COMPARATIVE,
        Tag.STATEMENT,
        Tag.HELPER,
        Tag.JOB,
    )
    return topic and not any(w.has(*values) or (Tag.VERB in w and not w.has(Tag.PROPERTY, Tag.NOUN)) for w in words)


def _states(core: Words, plain: Words, *, ordered: bool) -> bool:
    """Whether it tells something, and asks for nothing."""
    first = core[0]
    if first.text.startswith("i can") and Tag.LEAD not in first:  # "I can't hear myself think"
        return True
    if Tag.ARTICLE in first and at(core, 1).unknown and at(core, 2).text.endswith("ing") and len(core) == 3:
        return not core[2].has(*THING)  # "the babys sleeping"
    if (
        first.text == "my"
        and len(core) > 2
        and all(word.unknown and word.stems[0] not in REAL_WORDS for word in core[1:])
    ):
        return True  # "my eyes hurt"
    if first.text == "before" and Tag.SUBJECT in at(core, 1):
        return True
    if first.has(Tag.STATEMENT) or (first.has(Tag.SUBJECT) and not first.has(Tag.LEAD, Tag.SCOPE)):
        return True
    if first.has(Tag.PAST, Tag.GERUND) and not first.has(Tag.VERB, Tag.NAME, Tag.NOUN):
        return not find(plain[:1], Tag.LEAD, "mind")
    if ordered:
        return False
    if first.has(Tag.SITUATION) and not first.has(Tag.NAME, Tag.PARTICLE) and len(core) == 1:
        return True
    return any(
        (
            (Tag.HELPER in word and not at(plain, position - 1).has(Tag.RELATIVE) and word.text not in ("go", "get"))
            and at(plain, position - 1).text != "what"
            and not (Tag.MERIDIEM in word and at(plain, position - 1).text[:1].isdigit())
        )
        or (Tag.PAST in word and not word.has(Tag.VERB, Tag.NAME) and not word.text.endswith("ed"))
        for position, word in enumerate(plain)
    )
