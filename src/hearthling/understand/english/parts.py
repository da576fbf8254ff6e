"""Reads each clause with its skill's reader, and hangs the parts on their conditions."""

from collections.abc import Callable
from itertools import pairwise, takewhile

from hearthling.understand.english import followups
from hearthling.understand.english.clauses.remarks import explain_with, take_in
from hearthling.understand.english.phrases.clause import CONDITIONS, Clause, ClauseType
from hearthling.understand.english.skills.announcements import read_announcement
from hearthling.understand.english.skills.calendar import read_event
from hearthling.understand.english.skills.helpers import read_helper
from hearthling.understand.english.skills.idioms import with_idioms
from hearthling.understand.english.skills.jobs import is_about_jobs, read_job
from hearthling.understand.english.skills.lists import read_list
from hearthling.understand.english.skills.media import read_play
from hearthling.understand.english.skills.panels import is_about_a_panel, with_panel
from hearthling.understand.english.skills.past import read_past
from hearthling.understand.english.skills.players import read_players
from hearthling.understand.english.skills.questions import read_query, without_padding
from hearthling.understand.english.skills.readings import read_setting, read_time_left
from hearthling.understand.english.skills.reminders import read_reminder
from hearthling.understand.english.skills.scripts import read_script
from hearthling.understand.english.skills.ticked import read_ticked
from hearthling.understand.english.state import ParseState
from hearthling.understand.english.tagging.words import Words, find, skip_openers
from hearthling.understand.house.matching import strictest
from hearthling.understand.intent import ByTheAnswer, Conditional, Frame, Part, Query, Remark
from hearthling.understand.lexicon.vocabulary import Tag
from hearthling.understand.unclear import Unclear

PASSIVE = (ClauseType.REMARK, ClauseType.NEGATED, ClauseType.RETRACTION, ClauseType.CONDITION)
_READERS: dict[ClauseType, Callable[[Words, ParseState], Part]] = {
    ClauseType.LIST: read_list,
    ClauseType.PLAY: read_play,
    ClauseType.EVENT: read_event,
    ClauseType.REMINDER: read_reminder,
    ClauseType.ANNOUNCEMENT: read_announcement,
    ClauseType.PLAYERS: read_players,
    ClauseType.HELPER: read_helper,
    ClauseType.SCRIPT: read_script,
    ClauseType.TICKED: read_ticked,
}
_NAMED_OUTRIGHT = (ClauseType.ANNOUNCEMENT, ClauseType.PLAYERS, ClauseType.HELPER, ClauseType.SCRIPT, ClauseType.TICKED)
"""Their verb or their target leaves no doubt what the free words are."""
_READ_ONLY = ("sensor", "binary_sensor", "weather", "calendar", "todo", "fact")


class PartBuilder:
    def __init__(self, clauses: list[Clause], parse: ParseState) -> None:
        self.parse = parse
        self.asked: Query | None = None
        orders = [c for c in clauses if c.sort not in (*PASSIVE, ClauseType.NEED)]
        for clause in clauses:
            if clause.sort is ClauseType.NEGATED:  # beside a timer or a list, where it cannot be an exception
                raise Unclear("held_negation", final=True)
            for order in orders if clause.sort is ClauseType.NEED else ():
                if clause.frame and order.sort is ClauseType.COMMAND and order.frame:
                    explain_with(clause.frame, order.frame)
        needs = [] if orders else [c for c in clauses if c.sort is ClauseType.NEED][:1]
        self.clauses = [c for c in clauses if c.sort is not ClauseType.NEED or c in needs]

    def build(self) -> list[Part]:
        parts: list[Part] = []
        start = 0
        while self.clauses:
            clause = self.clauses[0]
            afterthought = all(c.sort is ClauseType.CONDITION for c in self.clauses)  # "Turn on the fan. If it's hot."
            start = len(parts) if clause.new_sentence and not afterthought else start
            if clause.link not in (*CONDITIONS, "otherwise", "if_so"):
                parts += self._parts(self.clauses.pop(0), leading=_only_remarks(parts))
            elif clause.link not in CONDITIONS:
                parts.append(ByTheAnswer(clause.link == "if_so", self._branch()))
            elif clause.joined or _only_remarks(parts[start:]):
                parts.append(self._conditional(()))
            else:
                parts[start:] = [self._conditional(tuple(parts[start:]))]
        return parts

    def _take_while(self, test: Callable[[Clause], bool]) -> list[Clause]:
        taken = list(takewhile(test, self.clauses))
        self.clauses = self.clauses[len(taken) :]
        return taken

    def _branch(self) -> tuple[Part, ...]:
        """The orders from here to the next condition or the sentence's end."""
        first = self.clauses[0] if self.clauses else None
        taken = self._take_while(
            lambda c: c.link not in CONDITIONS and (c is first or not (c.new_sentence or c.link == "otherwise"))
        )
        return tuple(part for clause in taken for part in self._parts(clause, leading=False))

    def _conditional(self, before: tuple[Part, ...]) -> Conditional:
        first = self.clauses[0]
        said = self._take_while(lambda c: c.sort is ClauseType.CONDITION and (c is first or c.link not in CONDITIONS))
        if not said or first.link == "whenever":
            raise Unclear("no_automations" if said else "unclear_condition", final=True)
        queries = tuple(read_query(clause.words, self.parse) for clause in said)
        for earlier, later in pairwise(queries):
            _share_predicate(earlier, later)
        then, either = before or self._branch(), any(clause.link == "or" for clause in said)
        has_other = first.link != "when" and self.clauses and self.clauses[0].link == "otherwise"
        return Conditional(first.link, queries, either, then, self._branch() if has_other else (), bool(before))

    def _parts(self, clause: Clause, *, leading: bool) -> list[Part]:
        parse = self.parse
        if clause.sort in _READERS:
            parse.placed += clause.words if clause.sort in _NAMED_OUTRIGHT else ()
            return [_READERS[clause.sort](clause.words, parse)]
        if clause.sort is ClauseType.JOB:
            return read_job(skip_openers(clause.words, leads=True), parse, question=False)
        if clause.sort is ClauseType.REMARK:
            leads_to = bool(self.clauses) and self.clauses[0].link == "so"
            return [remark] if (remark := take_in(clause, parse, leading=leading, leads_to=leads_to)) else []
        if clause.sort is ClauseType.QUESTION or (clause.frame and _only_names_a_reading(clause, clause.frame, parse)):
            return self._question(clause)
        if clause.frame is None:
            raise Unclear("not_understood", final=True)
        followups.need_something(clause.frame)
        return [with_idioms(clause.frame, parse.index)]

    def _question(self, clause: Clause) -> list[Part]:
        parse, words = self.parse, clause.words
        time_left = read_time_left(words, parse)
        if time_left or not is_about_jobs(words, parse) or is_about_a_panel(words, parse):
            words = with_panel(words, parse)
        elif not _seeks_advice(words):
            return read_job(words, parse, question=True)
        past = read_past(words, parse)
        if not past and _seeks_advice(words):
            raise Unclear("cannot_advise", final=True)
        if special := time_left or past or read_setting(words, parse):
            parse.placed += words
            return [special]
        if (plain := without_padding(words, parse.index)) != words:
            parse.could_be_lenient = True
            if parse.lenient:
                words = plain
                parse.notes.append("words that name nothing were passed over in the question")
        query, following = read_query(words, parse), self.clauses[0] if self.clauses else None
        if clause.link in ("and", ",") and self.asked and not words[0].has(Tag.WH, Tag.HELPER, Tag.LEAD):
            query = followups.requery(self.asked, query, parse)
        elif following and following.link == "and" and following.sort is ClauseType.QUESTION:
            if not following.words[0].has(Tag.WH, Tag.HELPER, Tag.LEAD):
                _share_predicate(query, read_query(following.words, parse))
        self.asked = query
        return [query]


def _only_remarks(parts: list[Part]) -> bool:
    return all(isinstance(part, Remark) for part in parts)


def _only_names_a_reading(clause: Clause, frame: Frame, parse: ParseState) -> bool:
    """ "Oil tank level", "the front door?\""""
    if frame.action.complete or frame.action.verb or not frame.mention.things:
        return False
    found = strictest(frame.mention, parse.index)
    read_only = all(parse.index.entities[i].domain in _READ_ONLY for i in found)
    return bool(found) and (read_only or clause.words[-1].stop == "?")


def _share_predicate(earlier: Query, later: Query) -> None:
    """ "Are the front and back doors locked?\""""
    if not (earlier.state or earlier.prop or earlier.compare):
        earlier.state, earlier.prop = later.state, later.prop
        earlier.compare, earlier.bound = later.compare, later.bound
        if not earlier.mention.head and later.mention.head and later.mention.flat[0] != later.mention.head:
            earlier.mention.terms.append(later.mention.head)
    elif not (later.state or later.prop or later.compare):
        later.state, later.prop, later.compare, later.bound = (
            earlier.state,
            earlier.prop,
            earlier.compare,
            earlier.bound,
        )
    elif not later.mention and not later.sky:
        later.mention, later.prop = earlier.mention, later.prop or earlier.prop * bool(later.compare)


def _seeks_advice(words: Words) -> bool:
    """ "Should I open a window?", "how do I unlock the door?", "why is it on?\""""
    opening = skip_openers(words)[:3]
    if find(words, Tag.SKY):
        return False
    if find(opening, Tag.WH, "why"):
        return True
    acts = any(
        (Tag.VERB in word and not word.has(Tag.NOUN, Tag.NAME, Tag.HELPER) and word.text != "find")
        or Tag.GERUND in word
        or word.key(Tag.VERB) == "lock"
        for word in words
    )
    deliberates = find(opening, Tag.HELPER, "modal") or (
        find(opening, Tag.WH, "how") and find(opening, Tag.HELPER, "do")
    )
    return bool(deliberates and acts) or (
        any(word.key(Tag.CONDITION) == "if" for word in words[3:]) and not find(words, Tag.LEAD, "ask")
    )
