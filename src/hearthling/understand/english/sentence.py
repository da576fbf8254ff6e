"""A whole sentence into an Intent. If any part of it is unclear, none of it is done."""

import contextlib
import itertools
from collections.abc import Iterator
from dataclasses import replace

from hearthling.plan import Certainty
from hearthling.understand.english import followups
from hearthling.understand.english.clauses.remarks import hearsay
from hearthling.understand.english.clauses.splitting import split
from hearthling.understand.english.parts import PASSIVE, PartBuilder
from hearthling.understand.english.phrases.clause import FREE_TEXT, Clause, ClauseType
from hearthling.understand.english.phrases.lengths import note_vague_lengths
from hearthling.understand.english.phrases.padding import is_padded
from hearthling.understand.english.skills.commands import complete
from hearthling.understand.english.skills.jobs import read_skip
from hearthling.understand.english.skills.motions import is_awning
from hearthling.understand.english.skills.questions import read_query
from hearthling.understand.english.skills.withdrawals import withdrawal
from hearthling.understand.english.state import ParseState
from hearthling.understand.english.tagging.words import Words, find, is_filler
from hearthling.understand.intent import Intent, Query
from hearthling.understand.lexicon.vocabulary import Tag
from hearthling.understand.unclear import Unclear

MAX_CLAUSES = 24


def clauses_of(words: Words, parse: ParseState) -> list[Clause]:
    clauses = split(words, parse)
    if not clauses:
        raise Unclear("not_understood")
    if len(clauses) > MAX_CLAUSES:
        raise Unclear("too_many_clauses", str(MAX_CLAUSES), final=True)
    return clauses


def read_sentence(clauses: list[Clause], words: Words, parse: ParseState) -> Intent:
    if line := hearsay(clauses, parse):
        raise Unclear(line, final=True)
    follows, first = bool(parse.context.memory.frames), clauses[0]
    hedged = find(words, Tag.HEDGE) and not any(word.key(Tag.LEAD) == "request" for word in words)
    parse.doubt(Certainty.INDIRECT, when=hedged or (any(word.text == "i said" for word in words) and not follows))
    parse.doubt(Certainty.PADDED, when=is_padded(parse.text, words, clauses, follows=follows))
    note_vague_lengths(clauses, words)
    if followed := followups.other_than_a_command(clauses, parse):
        return parse.intent(followed)
    if first.correction == "no " and not follows:  # "no open the door" may mean "do not"
        parse.guess('"no" may be a negation')
    if len(clauses) == 1 and first.sort is not ClauseType.QUESTION and (skip := read_skip(first.words, parse)):
        return parse.intent(skip)
    if len(clauses) == 1 and first.sort in (ClauseType.NEGATED, ClauseType.COMMAND):
        if called_off := withdrawal(first.words, parse, negated=first.sort is ClauseType.NEGATED):
            return parse.intent(called_off)
    clauses = complete(clauses, parse)
    corrects = followups.continue_from_memory(clauses, parse)
    if all(clause.sort in PASSIVE or (clause.frame and clause.frame.leaves_alone) for clause in clauses):
        raise Unclear(_why_nothing(clauses), final=True)
    breaks_off = clauses[-1].sort not in (*FREE_TEXT, ClauseType.REMARK) and _breaks_off(words, parse)
    parts = PartBuilder(clauses, parse).build()
    parse.settle_words()
    return parse.intent(*parts, corrects=corrects, breaks_off=breaks_off)


def questions_alone(clauses: list[Clause], parse: ParseState) -> Iterator[Intent]:
    """A question is answered whatever chatter stands around it, since an answer changes nothing."""
    questions, first = [clause for clause in clauses if clause.sort is ClauseType.QUESTION], clauses[0]
    if len(clauses) == 1:  # "runs the dryer still?", "when begins the play?"
        asked = first.words[-1].stop == "?" and not questions and first.sort is not ClauseType.NEGATED
        plain = not (first.link or find(first.words, Tag.LEAD) or Tag.VERB in first.words[0])
        if asked and (plain or first.link == "when") and not hearsay(clauses, parse):
            with contextlib.suppress(Unclear):
                query = read_query(first.words, parse)
                yield parse.intent(query if plain else replace(query, wh="when", state=None))
        return
    others = (c for c in clauses if c.sort not in (ClauseType.QUESTION, ClauseType.REMARK))
    if not any(word.has(Tag.NAME, Tag.JOB) for c in others for word in c.words) and not hearsay(questions, parse):
        for question, lenient in itertools.product(questions, dict.fromkeys((False, parse.lenient))):
            with contextlib.suppress(Unclear):
                alone = replace(parse, lenient=lenient, notes=list(parse.notes))
                parts = PartBuilder([replace(question, link="")], alone).build()
                if all(isinstance(part, Query) for part in parts):
                    yield alone.intent(*parts)


def _breaks_off(words: Words, parse: ParseState) -> bool:
    """ "Turn on the lights at", "everything off except": the part that was lost could change it all."""
    last = next((word for word in reversed(words) if not is_filler(word)), words[-1])
    if last.has(Tag.NAME, Tag.PLACE, Tag.NOUN, Tag.PRONOUN, Tag.SCOPE):
        return False
    if last.text == "in" and any(is_awning(word, parse) for word in words[-4:]):  # "bring the awning in"
        return False
    waits = last.key(Tag.JOINT) in ("except", "but", "or") or last.has(Tag.CONDITION, Tag.ARTICLE)
    return (waits and last.text != "some") or last.text in ("at", "in", "for", "by", "to", "from")


def _why_nothing(clauses: list[Clause]) -> str:
    sorts = {clause.sort for clause in clauses}
    if sorts & {ClauseType.NEGATED, ClauseType.RETRACTION, ClauseType.COMMAND}:
        return "held_negation"
    return "held_remark" if ClauseType.REMARK in sorts else "held_fragment"
