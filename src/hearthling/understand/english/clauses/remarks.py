"""Remarks beside a request. They change nothing, but they may say what "it" is, or put the request in doubt."""

import contextlib
from dataclasses import replace
from itertools import pairwise, takewhile

from hearthling.plan import Certainty
from hearthling.understand.english.phrases.clause import FREE_TEXT, Clause, ClauseType
from hearthling.understand.english.phrases.times import mentions_time
from hearthling.understand.english.skills.questions import read_query
from hearthling.understand.english.state import ParseState
from hearthling.understand.english.tagging.words import Words, at, is_filler
from hearthling.understand.intent import Frame, Remark
from hearthling.understand.lexicon.vocabulary import Tag
from hearthling.understand.unclear import Unclear

_PRESENT = (
    "i do not like",
    "it is",
    "it is getting",
    "it feels",
    "i am",
    "we are",
    "there is",
    "there are",
    "i have",
    "we have",
)
_MILD = ("heard", "nearly", "almost", "always", "usually", "often", "might", "normally", "sometimes")
_HARMLESS_NEGATIONS = ("i can not", "we can not", "i do not need", "we do not need", "i do not like", "i do not see")


def _calls_someone(clause: Clause, parse: ParseState) -> bool:
    """A name by itself, set off by a pause: one of the household's, or any that is written as a name."""
    words = [word for word in clause.words if not is_filler(word)]
    if len(words) != 1 or words[0].tokens[-1].possessive or clause.link in ("and", "or", "except", "but"):
        return False
    if parse.index.by_name.get(words[0].stems, set()) & parse.index.of_kind["person"]:
        return True
    named = words[0].unknown and words[0].stems[0] not in parse.index.vocabulary and parse.said(words).istitle()
    return named and not clause.new_sentence and words[0].tokens[0].start > 0


def hearsay(clauses: list[Clause], parse: ParseState) -> str:
    """The line to answer with, if someone's words are being reported or a thing is only imagined."""
    for position, clause in enumerate(clauses):
        following = clauses[position + 1] if position + 1 < len(clauses) else None
        if clause.sort in FREE_TEXT or (following and following.link == "so" and clause.sort is ClauseType.REMARK):
            continue  # whatever led up to "so", what follows is the speaker's own
        afterthought = position > 0 and clause.sort is ClauseType.REMARK
        for word in (w for w in clause.words if Tag.NAME not in w and not (afterthought and w.text in _MILD)):
            if Tag.IMAGINED in word:
                return "held_imagined"
            if Tag.REPORT in word and not (clause.sort is ClauseType.QUESTION and Tag.STATUS in word):
                return "held_reported"
    if any(_calls_someone(clause, parse) for clause in clauses) and any(c.sort is ClauseType.COMMAND for c in clauses):
        if len(clauses) > 1:
            return "held_addressed"
    for clause, following in pairwise(clauses):  # "so she goes, open the door"
        last = clause.words[-1]
        quotes = last.key(Tag.HELPER) in ("be", "was") or last.text in ("went", "like", "reads", "read")
        if clause.sort is ClauseType.REMARK and quotes and following.link in (",", "", ".") and len(clause.words) > 1:
            return "held_reported"
    return ""


def _is_plain_fact(words: Words) -> bool:
    """ "I'm off to bed", "the courier is here": it tells how things are, so it neither quotes nor narrows a request."""
    first, last = words[0], words[-1]
    present = first.text in _PRESENT or any(word.text in ("is", "are", "has", "have") for word in words[1:-1])
    wish = first.key(Tag.LEAD) in ("want", "request")
    dangling = last.has(Tag.PREPOSITION, Tag.HELPER, Tag.STATEMENT) or last.text in ("using", "pointing", "holding")
    return (present or wish or Tag.SITUATION in first) and not (dangling and Tag.SITUATION not in last)


def take_in(clause: Clause, parse: ParseState, *, leading: bool, leads_to: bool) -> Remark | None:
    """With `leads_to`, the request follows with a "so"."""
    words = [word for word in clause.words if not is_filler(word)]
    if not words:
        return None
    said = parse.said(words)
    fact = leads_to or _is_plain_fact(words)
    plain = [word for word in words if Tag.NAME not in word]
    reason = clause.link in ("because", "so")
    negated = any(
        Tag.NEGATION in w or ("not" in w.text.split() and w.text not in _HARMLESS_NEGATIONS and Tag.QUALITY not in w)
        for w in plain
    )
    about_doing = any(
        w.has(Tag.GERUND)
        or (Tag.VERB in w and not w.has(Tag.NOUN, Tag.QUALITY, Tag.STATE, Tag.HELPER))
        or (Tag.PRONOUN in w and not w.has(Tag.ARTICLE))
        for w in plain
    )
    hedged = clause.link == "but" or any(w.has(Tag.CONDITION, Tag.RETRACTION) for w in plain)
    timed = mentions_time(
        [
            w
            for w in plain
            if w.key(Tag.DAY) != "today"
            and not (leads_to and (Tag.SOMEDAY in w or w.text in ("a minute", "a second")))
            and not (leading and w.text == "before" and w is plain[0] and Tag.SUBJECT in at(plain, 1))
            and w.text not in ("tonight", "this morning", "this evening", "earlier", "while")
        ]
    )
    run_on = clause.link == "" and not leading and (negated or not fact)
    story = clause.link in ("and", "then") and not leading and not fact
    others = any(w.text in ("he", "she", "they") or w.key(Tag.HELPER) == "was" for w in plain)
    story |= leading and others and not fact
    parse.doubt(Certainty.INDIRECT, when=negated or timed or not fact)
    if hedged or (timed and not reason) or (negated and about_doing) or run_on or story:
        parse.guess(f'"{said}" may change the meaning')
    parse.notes.append(f'"{said}" was taken as a remark')
    return _pointed_at(clause, parse) if leading else None


def _pointed_at(clause: Clause, parse: ParseState) -> Remark | None:
    """ "The hall light is still on, turn it off.\""""
    if clause.words[0].text in ("that is", "it is") and not any(w.has(Tag.NOUN, Tag.NAME) for w in clause.words):
        return None  # it speaks of what was last spoken of
    subject = list(takewhile(lambda word: Tag.HELPER not in word, clause.words))
    named, queries = [word for word in clause.words if word.has(Tag.NOUN, Tag.NAME, Tag.PLACE)], []
    for words in (clause.words, subject, named):
        with contextlib.suppress(Unclear):
            queries.append(replace(read_query(words, parse), past=False))
    return Remark(tuple(queries))


def explain_with(need: Frame, frame: Frame) -> None:
    """ "The TV is too loud, turn it down": the complaint says what "it" is."""
    if frame.mention.things or (
        frame.action.sets and frame.action.sets != need.action.sets and need.action.sets[:1] != frame.action.sets[:1]
    ):
        frame.nearby = frame.nearby or need.mention.places
        return
    if not frame.names_something and (need.mention.things or frame.action.direction or frame.action.amounts):
        frame.mention = need.mention
    if frame.action.direction or frame.action.amounts:
        frame.action.sets = frame.action.sets or need.action.sets
