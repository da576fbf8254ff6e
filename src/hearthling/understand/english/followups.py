"""A turn that leans on the one before: "a bit more", "and the hall", "I meant 20", "what about tomorrow?"."""

from copy import deepcopy

from hearthling.plan import Certainty, Op
from hearthling.understand.english.phrases.clause import Clause, ClauseType
from hearthling.understand.english.phrases.restarts import unit_of
from hearthling.understand.english.phrases.times import take_time
from hearthling.understand.english.skills.ellipsis import continued, revised
from hearthling.understand.english.skills.lists import read_items
from hearthling.understand.english.skills.questions import read_query
from hearthling.understand.english.state import ParseState
from hearthling.understand.english.tagging.words import Words, at, find, is_filler, skip_openers
from hearthling.understand.intent import EventCorrection, Frame, JobRequest, ListRequest, Part, Query
from hearthling.understand.lexicon.vocabulary import PHRASES, Tag
from hearthling.understand.slots import Action, Clock, Mention, When
from hearthling.understand.unclear import Unclear

_AMENDS = (
    "i mean",
    "i said",
    "wrong",
    "not that",
    "oops",
    "whoops",
    "my bad",
    "my mistake",
    "make that",
    "change that",
)


def leans_back(clause: Clause) -> bool:
    words = clause.words
    marked = any(word.has(Tag.ALSO, Tag.SAME, Tag.INSTEAD) or word.key(Tag.WH) == "what_about" for word in words)
    return marked or clause.link in ("and", "then", "correction")


def other_than_a_command(clauses: list[Clause], parse: ParseState) -> Part | None:
    """The last question about something else, another item for the list, or another time for the timer."""
    first, memory = clauses[0], parse.context.memory
    words = [word for clause in clauses for word in clause.words]
    if first.sort not in (ClauseType.COMMAND, ClauseType.QUESTION) or (
        first.sort is ClauseType.QUESTION and words[0].has(Tag.WH, Tag.HELPER, Tag.LEAD)
    ):
        return None
    body = [w for w in skip_openers(words, leads=True) if not (is_filler(w) or w.has(Tag.ALSO, Tag.SAME, Tag.INSTEAD))]
    if memory.new_event and not (memory.query or memory.frames) and (moved := _another_time(body, first)):
        return EventCorrection(moved)
    if not body or (body[0].has(Tag.VERB, Tag.LEAD) and not body[0].has(Tag.NOUN, Tag.NAME)):
        return None
    if Tag.VERB in body[0] and at(body, 1).has(Tag.PRONOUN, Tag.ARTICLE, Tag.PARTICLE):
        return None
    rest, when = take_time(body, bare=True)
    waiting = [job for job in parse.context.jobs if job.id in memory.jobs]
    if first.link == "correction" and len(body) == 1 and Tag.NUMBER in body[0] and len(waiting) == 1:
        valued = memory.frames and memory.frames[-1].action.amounts
        if waiting[0].seconds and not valued:  # "make that 20"
            rest, when = [], When(delay=body[0].number * unit_of(waiting[0].seconds))
        elif not valued and body[0].number in range(1, 13):
            rest, when = [], When(clock=Clock(int(body[0].number)))
    if (
        first.link == "correction"
        and when
        and not rest
        and len(waiting) == 1
        and not (when.until and waiting[0].restores)
    ):
        return JobRequest("move", waiting[0].kind, when, seconds=when.length or when.delay)
    if body[0].text == "on" and at(body, 1).has(Tag.PLACE, Tag.ARTICLE):  # "and on the landing?"
        body = body[1:]
    if memory.query and len(clauses) == 1 and (leans_back(first) or words[-1].stop == "?"):
        if not any(word.has(Tag.PARTICLE, Tag.VERB) and Tag.NOUN not in word for word in body[1:]):
            return requery(memory.query, read_query(body, parse), parse)
    if memory.frames and memory.frames[-1].action.op == Op.ADD and leans_back(first) and memory.focus:
        if not any(word.has(Tag.PARTICLE, Tag.NUMBER) for word in body[1:]) and first.sort is ClauseType.COMMAND:
            items = read_items(_from(words, body[0]), Op.ADD, parse)
            return ListRequest(Op.ADD, items, Mention(pronoun="one"), replaces=first.link == "correction")
    return None


def _another_time(body: Words, clause: Clause) -> When | None:
    """ "No, tomorrow", "make it 11"."""
    resets = at(body, 0).text in ("make", "change", "move") and Tag.PRONOUN in at(body, 1)
    body = [word for word in body[2 * resets :] if word.text != "to"]
    if not (resets or clause.link == "correction"):
        return None
    if len(body) == 1 and Tag.NUMBER in body[0] and body[0].number in range(1, 13):
        return When(clock=Clock(int(body[0].number)))
    rest, when = take_time(body, bare=True)
    return when if when and not rest else None


def _from(words: Words, first: object) -> Words:
    return words[next(i for i, word in enumerate(words) if word is first) :]


def requery(old: Query, new: Query, parse: ParseState) -> Query:
    query = deepcopy(old)
    if new.prop and not new.mention.things:
        query.prop, query.state, query.setting, query.sky = new.prop, None, False, ""
        query.mention = Mention(old.mention.places, old.mention.scope) if old.mention.places else query.mention
    if new.mention.terms or new.mention.scope:
        senses = (PHRASES.get(term.stems, {}).get(Tag.PROPERTY) for term in old.mention.things)
        measured = next((sense.key for sense in senses if sense), "")  # as in "Office Temperature"
        query.prop = query.prop or (measured if not new.mention.things else "")
        query.mention = (
            new.mention if measured or query.prop else continued(new.mention, old.mention, parse, across_turns=True)
        )
        query.mention.quantifier = query.mention.quantifier or old.mention.quantifier * query.mention.plural
        query.words = new.words
    query.extreme, query.state, query.sky = new.extreme or query.extreme, new.state or query.state, new.sky or query.sky
    query.when = new.when or query.when
    return query


def continue_from_memory(clauses: list[Clause], parse: ParseState) -> bool:
    """Complete the first command from the last turn's. True if that turn is being taken back."""
    first, memory = clauses[0], parse.context.memory
    frame = first.frame
    if (
        first.sort is not ClauseType.COMMAND
        or frame is None
        or not memory.frames
        or memory.frames[-1].action.op == Op.ADD
    ):
        return False
    last, action = memory.frames[-1], frame.action
    if action.comparative in ("more", "less") and not (frame.names_something or action.sets or action.op):
        if any(amount.share and amount.lead != "by" for amount in action.amounts):
            raise Unclear("say_again", final=True)
        _further(frame, last)
        return False
    corrects = first.link == "correction" or frame.instead
    amends = frame.instead or any(mark in first.correction for mark in _AMENDS)
    whole = bool(action.verb) and action.complete and frame.names_something
    if whole and not (corrects and (amends or (first.correction.startswith("no") and action.op == last.action.op))):
        return False
    if not (
        corrects
        or frame.follows
        or (not action.complete and first.link in ("and", "then"))
        or (first.says_now and not action.complete)
    ):
        return False
    if not corrects and action.complete:
        if not (action.verb or action.op or action.direction) and frame.names_something:
            frame.action = last.action.with_values_of(action) if last.action.has_value else action
        return False
    if not (
        frame.names_something or frame.mention.others or action.complete or frame.when or find(first.words, Tag.AGAIN)
    ):
        return False
    first.frame = revised(last, frame, parse)
    if first.says_now and not frame.when.starts_later:
        first.frame.when = When(length=first.frame.when.length, until=first.frame.when.until)
    if not (frame.names_something or frame.mention.others):
        first.frame.mention = Mention(pronoun="one")
    parse.doubt(Certainty.INDIRECT, when=not (whole or (corrects and frame.names_something)))
    for clause in clauses[1:]:
        if clause.frame and not clause.frame.action.complete:
            clause.frame.action = first.frame.action
    relative = last.action.direction and not any(amount.lead == "to" for amount in last.action.amounts)
    other_target = frame.names_something or frame.mention.others
    return corrects and bool(other_target or (relative and not action.op) or last.when or frame.when)


def _further(frame: Frame, last: Frame) -> None:
    """ "More" goes on the way that the last command went, and "less" goes back."""
    old = last.action
    direction = old.direction or (-1 if old.op == "close" else 1)
    if frame.action.verb not in ("", "set", "turn") or (frame.action.direction < 0) != (
        frame.action.comparative == "less"
    ):
        return
    sign = 1 if frame.action.comparative == "more" else -1
    size, amounts = frame.action.size or 1, frame.action.amounts
    frame.action = Action("turn", "", direction * sign, old.sets, amounts, size, comparative="more")


def need_something(frame: Frame) -> None:
    """A fragment with no turn before it to lean on."""
    if frame.follows and not frame.action.complete and not frame.names_something:
        raise Unclear("nothing_to_repeat", final=True)
