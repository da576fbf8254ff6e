"""Cuts a sentence into clauses, and says what sort each is."""

from itertools import pairwise

from hearthling.understand.english.clauses.boundaries import clause_end, opens_condition
from hearthling.understand.english.clauses.clause_types import type_of
from hearthling.understand.english.clauses.word_order import as_direct_order, in_usual_order, without_tag
from hearthling.understand.english.phrases.clause import CONDITIONS, NOW, THING, Clause, ClauseType, is_question
from hearthling.understand.english.phrases.restarts import (
    as_correction,
    with_names_corrected,
    with_qualifier_corrected,
    with_times_corrected,
)
from hearthling.understand.english.phrases.times import take_time
from hearthling.understand.english.skills.announcements import announcement_clause
from hearthling.understand.english.skills.calendar import event_clause
from hearthling.understand.english.skills.helpers import helper_clause
from hearthling.understand.english.skills.lists import list_clause, with_list_last
from hearthling.understand.english.skills.media import play_clause
from hearthling.understand.english.skills.players import players_clause
from hearthling.understand.english.skills.reminders import reminder_clause
from hearthling.understand.english.skills.scripts import script_clause
from hearthling.understand.english.skills.ticked import ticked_clause
from hearthling.understand.english.state import ParseState
from hearthling.understand.english.tagging.words import Word, Words, at, find, is_filler, skip_openers
from hearthling.understand.lexicon.vocabulary import Tag
from hearthling.understand.unclear import Unclear


def split(words: Words, parse: ParseState) -> list[Clause]:
    clauses: list[Clause] = []
    words = as_correction(words) if parse.context.memory.frames else words
    words = as_direct_order(with_qualifier_corrected(words), parse.index)
    words = with_times_corrected(with_list_last(in_usual_order(without_tag(words)), parse))
    words = with_names_corrected(words) if words and is_question(words) else words
    while words:
        clause = Clause(clauses[-1].words[-1].stop if clauses else "", words)
        clause.new_sentence = clause.link in (".", "?")
        words = _take_link(clause, parse, first=not clauses)
        if not clause.words:
            if clauses and clause.link in ("except", "but", "or", *CONDITIONS):
                raise Unclear("held_fragment", final=True)
            break
        clauses.append(clause)
        if clause.sort is not ClauseType.RETRACTION:
            words = _take_body(clause, parse, clauses[-2] if len(clauses) > 1 else None)
    if clauses and _takes_all_back(clauses[-1], alone=len(clauses) == 1):
        return [Clause("", clauses[-1].words, ClauseType.RETRACTION)]
    return _with_job_times([c for position, c in enumerate(clauses) if not (position and _is_courtesy(c))])


def _takes_all_back(last: Clause, *, alone: bool) -> bool:
    """A closing "not", or a "stop" by itself after other words."""
    said = [word.text for word in last.words if not is_filler(word)]
    if last.sort in (ClauseType.QUESTION, ClauseType.CONDITION, ClauseType.REMARK):
        return False
    return said[-1:] == ["not"] or (said in (["stop"], ["cancel"]) and not alone and last.link not in ("and", "then"))


def _with_job_times(clauses: list[Clause]) -> list[Clause]:
    """ "Rice timer, 18 minutes" is one clause."""
    for position, (first, second) in enumerate(pairwise(clauses)):
        for job, other in ((first, second), (second, first)):
            if job.sort is ClauseType.JOB and other.sort is ClauseType.COMMAND and second.link in (",", "."):
                rest, when = take_time([word for word in other.words if not is_filler(word)], bare=True)
                if when and not rest and not take_time(job.words, bare=True)[1]:
                    joined = Clause(first.link, first.words + second.words, ClauseType.JOB)
                    return [*clauses[:position], joined, *clauses[position + 2 :]]
    return clauses


def _is_courtesy(clause: Clause) -> bool:
    """A closing "would you?"."""
    asks = all(is_filler(w) or (Tag.LEAD in w and "you" in w.text.split()) for w in clause.words)
    return asks and clause.link in (",", ".", "", "?") and clause.sort is not ClauseType.RETRACTION


def _take_link(clause: Clause, parse: ParseState, *, first: bool) -> Words:
    """Strip the joining words from a clause's start. Returns the rest of the sentence if it is a retraction."""
    words = clause.words
    while words:
        word, following = words[0], at(words, 1)
        ends = bool(word.stop) or not any(not is_filler(other) for other in words[1:])
        if Tag.NAME in word and (len(word.tokens) > 1 or parse.names_first):
            if not (word.stop and Tag.OPENER in word and len(words) > 1):
                break
        if (
            Tag.RETRACTION in word
            and ends
            and (not following.tokens or word.text not in ("do not", "not now", "not yet"))
        ):
            clause.sort, clause.words = ClauseType.RETRACTION, [word]
            return words[1:]
        if Tag.CORRECTION in word and _corrects(word, following, first=first):
            if not skip_openers(words[1:]) and word.text not in ("sorry", "actually"):
                clause.sort, clause.words = ClauseType.RETRACTION, [word]
                return []
            if clause.link not in CONDITIONS:
                clause.link = "correction"
            clause.correction += f"{word.text}{word.stop} "
        elif Tag.JOINT in word and not (word.text == "so" and following.has(Tag.QUALITY)):
            joint = word.key(Tag.JOINT)
            if not (first and joint == "so") and not (clause.link == "correction" and joint in ("and", "or")):
                clause.link = joint
        elif opens_condition(words, 0, first=first or clause.new_sentence):
            clause.joined = clause.link in ("and", "then") or (clause.link == "but" and word.text == "if")
            clause.link = word.key(Tag.CONDITION)
        elif word.text == "is" and not first and Tag.VERB in following and Tag.ARTICLE in at(words, 2):
            pass  # "what I'd like you to do, is draw the curtains"
        elif word.text == "also" and following.tokens:
            clause.link = "and" if clause.link in ("", ",", ".") else clause.link
        elif skip_openers(words[:2])[:1] == [word] or (clause.link in CONDITIONS and not is_filler(word)):
            break
        clause.now |= word.text in NOW
        words = words[1:]
    clause.words = words
    return []


def _corrects(word: Word, following: Word, *, first: bool) -> bool:
    if word.text == "no":  # not the "no" of "no lights"
        return (
            bool(word.stop)
            or not first
            or (following.has(Tag.ARTICLE, Tag.CORRECTION, Tag.NUMBER, Tag.VERB) and Tag.NOUN not in following)
            or not following.tokens
        )
    if word.text == "wait":
        return Tag.DURATION not in following and following.text not in ("for", "until", "till")
    return not (first and word.text == "sorry" and following.has(Tag.VERB, Tag.LEAD, Tag.WH))


def _take_body(clause: Clause, parse: ParseState, before: Clause | None) -> Words:
    words = clause.words
    core = skip_openers(words, leads=True)
    start = len(words) - len(core)
    swallowed = before is not None and _swallows(before, clause, asked=bool(find(words[:start], Tag.LEAD)))
    if core and clause.link not in (*CONDITIONS, "because") and not swallowed:
        for sort, length in (
            (ClauseType.SCRIPT, script_clause(core, parse)),
            (ClauseType.ANNOUNCEMENT, announcement_clause(core, parse)),
            (ClauseType.HELPER, helper_clause(core, parse)),
            (ClauseType.PLAYERS, players_clause(core, parse)),
            (ClauseType.TICKED, ticked_clause(core, parse)),
            (ClauseType.REMINDER, reminder_clause(core)),
            (ClauseType.LIST, list_clause(core, parse)),
            (ClauseType.EVENT, event_clause(core, parse)),
            (ClauseType.PLAY, play_clause(core, parse, asked=start > 0)),
        ):
            if length and (sort is ClauseType.SCRIPT or not (Tag.NAME in core[0] and len(core[0].tokens) > 1)):
                clause.sort, clause.words = sort, core[:length]
                return core[length:]
    question = is_question(words) and clause.link not in CONDITIONS
    end = clause_end(words, question=question)
    clause.words = words[:end]
    clause.sort = before.sort if swallowed and before else type_of(clause, parse, before, question=question)
    return words[end:]


def _swallows(before: Clause, clause: Clause, *, asked: bool) -> bool:
    """ "Did you lock up and open the garage?" is all question, and "I'll go and open the door" all remark."""
    if asked or clause.new_sentence or (find(clause.words[:1], Tag.FILLER) and clause.words[0].text == "please"):
        return False
    if before.sort is ClauseType.CONDITION and clause.link in ("and", "or"):  # "if I lock up and close the blinds"
        return any(Tag.SUBJECT in a and Tag.VERB in b for a, b in pairwise(before.words))
    if before.sort is ClauseType.NEGATED:
        fragment = not clause.words[0].has(Tag.VERB, Tag.WH, Tag.HELPER, Tag.STATEMENT) or (
            Tag.NOUN in clause.words[0] and Tag.ARTICLE not in at(clause.words, 1)
        )
        bare = not any(word.has(*THING) for word in before.words)
        if not bare and not fragment and before.words[-1].text in ("just", "instead") and clause.link == "":
            return False
        return (
            clause.link in ("and", "or", "")
            or (clause.link == "," and (fragment or bare))
            or (bare and clause.link != "but")
        )
    if before.sort is ClauseType.REMARK and not any(w.has(Tag.VERB) for w in before.words) and clause.link == "then":
        return False
    if before.sort is ClauseType.REMARK:
        return clause.link in ("and", "or", "then") and any(
            word.has(Tag.SUBJECT, Tag.PAST, Tag.VERB) or word.text.startswith(("i ", "we ", "he ", "she ", "they "))
            for word in before.words
        )
    if (
        before.sort is ClauseType.QUESTION
        and clause.link in ("and", "or", ",", "then", "")
        and not is_question(clause.words)
    ):
        opening = skip_openers(before.words)
        deeds = any(
            w.key(Tag.HELPER) in ("do", "modal", "will", "was") or w.key(Tag.WH) in ("why", "who") for w in opening[:3]
        )
        deeds |= any(Tag.VERB in word and at(opening, i - 1).text == "to" for i, word in enumerate(opening))
        deeds |= any(Tag.VERB in word and Tag.SUBJECT in at(opening, i - 1) for i, word in enumerate(opening))
        return (
            deeds
            or clause.link == "or"
            or not clause.words[0].has(Tag.VERB, Tag.ERRAND, Tag.STATEMENT)
            or (
                Tag.NOUN in clause.words[0]
                and Tag.ARTICLE not in at(clause.words, 1)
                and Tag.PARTICLE not in at(clause.words, 1)
            )
        )
    return False
