"""The order in which readings of a turn are tried. The first that accounts for every word wins."""

from dataclasses import replace

from hearthling.home.kinds import kind_of
from hearthling.plan import Act, Form, Op, Plan, Read, Remember, Say, Step, Teach
from hearthling.understand import dialogue
from hearthling.understand.context import Context, Memory, Pending, Understanding
from hearthling.understand.english.phrases.mentions import MentionReader
from hearthling.understand.english.phrases.padding import pads_an_answer
from hearthling.understand.english.sentence import read_sentence
from hearthling.understand.english.skills.memory import remembering
from hearthling.understand.english.skills.teaching import taught, teaching
from hearthling.understand.english.skills.tools import is_taken_back
from hearthling.understand.english.state import ParseState
from hearthling.understand.english.tagging.spelling import respellings
from hearthling.understand.english.tagging.words import Words, is_filler, skip_openers, tag
from hearthling.understand.house.index import Index
from hearthling.understand.intent import Action, Frame
from hearthling.understand.lexicon.tokens import Token, tokenize
from hearthling.understand.lexicon.vocabulary import Tag
from hearthling.understand.resolve import spans
from hearthling.understand.resolve.targets import Want, find_targets
from hearthling.understand.unclear import Unclear

Picks = tuple[tuple[str, ...], ...]
_RUN_BY_NAME = ("scene", "script", "button", "input_button", "light")
_OPEN_TO_TOOLS = (
    "not_found",
    "not_exposed",
    "not_understood",
    "leftover",
    "cannot_answer",
    "no_reading",
    "held_reported",
)
_FAULTS_OF_SPELLING = (
    "not_found",
    "not_exposed",
    "no_reading",
    "leftover",
    "what_to_do",
    "not_understood",
    "cannot_answer",
)


def understand(text: str, index: Index, context: Context) -> Understanding:
    tokens = tokenize(text)
    if not tokens:
        return Understanding(Plan((Say("not_understood"),)))
    words = tag(tokens, index)
    parse = _parse_state(text, index, context)
    if (pending := context.memory.pending) and (answered := _answer(words, pending, parse)):
        return answered
    if phrase := taught(words, parse):
        return _taught(phrase, index, context)
    return _read(text, tokens, words, index, context, ())


def _parse_state(text: str, index: Index, context: Context, picks: Picks = ()) -> ParseState:
    return ParseState(text, index, context, picks, focus=context.memory.focus, together=context.memory.together)


def _reread(text: str, index: Index, context: Context, picks: Picks = (), *, indirect: bool = False) -> Understanding:
    tokens = tokenize(text)
    return _read(text, tokens, tag(tokens, index), index, context, picks, indirect=indirect)


def _answer(words: Words, pending: Pending, parse: ParseState) -> Understanding | None:
    index, context = parse.index, parse.context
    if pending.plan and pending.wants != "length":
        plan = dialogue.confirmation(words, pending.plan)
        return Understanding(plan, answers=plan.confirmed) if plan else None
    if dialogue.declines(words):
        return Understanding(Plan((Say("dropped"),)))
    if pending.plan:
        return _with_length(words, pending.plan, context)
    if pending.joiner is None:
        picked = dialogue.choice(words, pending, parse)
        if not picked:
            return None
        if parse.narrowed and not pending.many:
            return Understanding(Plan((Say("which_one", options=picked),)), replace(pending, options=picked))
        return _reread(
            pending.text, index, context, (*pending.picks, picked), indirect=pending.indirect or pads_an_answer(words)
        )
    core = skip_openers(words)
    if not core or (
        core[0].has(Tag.VERB, Tag.LEAD, Tag.WH, Tag.HELPER, Tag.NEGATION, Tag.CHAT)
        and not core[0].has(Tag.NOUN, Tag.NAME, Tag.WHITE)
    ):
        return None
    joiner = "" if core[0].has(Tag.PREPOSITION, Tag.PARTICLE) else pending.joiner
    if joiner == "at" and Tag.DURATION in core[0]:
        joiner = "in"
    text = f"{pending.text.rstrip(' .?!')} {joiner} {parse.said(core)}"
    whole = _reread(text, index, context, pending.picks, indirect=True)
    return whole if whole.pending or not isinstance(whole.plan.steps[0], Say) else None


def _with_length(words: Words, plan: Plan, context: Context) -> Understanding | None:
    try:
        until = spans.length_in(words, context.now)
    except Unclear as fault:
        return Understanding(Plan((Say(fault.line),)))
    if until is None:
        return None
    filled = replace(plan, steps=spans.with_length(plan.steps, until), padded=plan.padded or pads_an_answer(words))
    return Understanding(filled, answers=True)


def _taught(phrase: str, index: Index, context: Context) -> Understanding:
    meaning = context.phrases[phrase]
    found = _reread(meaning, index, replace(context, memory=Memory()), indirect=True)
    return replace(found, notes=(f'"{phrase}" was taught to mean "{meaning}"', *found.notes))


def _read(
    text: str,
    tokens: list[Token],
    words: Words,
    index: Index,
    context: Context,
    picks: Picks,
    *,
    indirect: bool = False,
) -> Understanding:
    """A tool's own phrase comes before the house, since what is dictated to it may sound like a command."""
    found = _about_the_house(text, tokens, words, index, context, picks, indirect=indirect)
    first, book = found.plan.steps[0], context.tools
    if isinstance(first, Remember | Teach):
        return found
    steps: tuple[Step, ...]
    if sequel := book.sequel(text, tokens, words):
        before = _reread(sequel[0], index, context).plan.steps
        steps = before if any(isinstance(step, Say) for step in before) else (*before, sequel[1])
    elif use := book.find(text, tokens, words):
        steps = (use,)
    elif (
        isinstance(first, Say) and first.line in _OPEN_TO_TOOLS and (use := book.find(text, tokens, words, loose=True))
    ):
        steps = (replace(use, otherwise=first),)
    else:
        return found
    return Understanding(Plan((Say("dropped"),) if is_taken_back(words) else steps), reading=_reading(words))


def _about_the_house(
    text: str, tokens: list[Token], words: Words, index: Index, context: Context, picks: Picks, *, indirect: bool
) -> Understanding:
    def attempt(words: Words, *, names_first: bool = False, note: str = "") -> tuple[Understanding, Unclear | None]:
        parse = _parse_state(text, index, context, picks)
        parse.names_first, parse.indirect = names_first, indirect or bool(note)
        parse.notes, parse.respelled = [note] if note else [], bool(note)
        try:
            return _understood(words, parse, _steps(words, parse)), None
        except Unclear as fault:
            return _unclear(words, parse, fault, indirect=indirect), fault

    if len(tokens) == 1 and (pair := index.compounds.get(tokens[0].stem)) in index.by_name:
        if tokens[0].stem not in index.vocabulary:  # "goodnight" is the script Good Night before it is small talk
            return _reread(" ".join(pair), index, context, picks, indirect=True)
    first, fault = attempt(words)
    if fault is None or fault.final:
        return first
    if any(Tag.NAME in word for word in words):
        for other, names_first in ((tag(tokens, index, whole_names=False), False), (words, True)):
            found, failed = attempt(other, names_first=names_first)
            if failed is None or failed.options:
                return found
    if fault.line in _FAULTS_OF_SPELLING:
        tries = [attempt(tag(spelled, index), note=note) for spelled, note in respellings(tokens, words, index)]
        near = {
            found.plan: found
            for found, failed in tries
            if failed is None or failed.options or failed.joiner is not None
        }
        if len(near) == 1:
            (found,) = near.values()
            # With nothing named, the respelled word is all that makes this a request.
            bare = any(not (frame.names_something or frame.mention.pronoun) for frame in found.frames)
            return replace(found, plan=replace(found.plan, tentative=True)) if bare else found
    return first


def _steps(words: Words, parse: ParseState) -> list[Step]:
    if named := _name_alone(words, parse):
        return named
    if step := remembering(words, parse):
        return [step]
    if plan := dialogue.about_the_conversation(words, parse):
        return list(plan.steps)
    fresh = replace(parse.context, memory=Memory())
    lesson = teaching(words, parse, lambda meaning: _reread(meaning, parse.index, fresh).plan)
    return read_sentence(words, parse) if lesson is None else lesson


def _name_alone(words: Words, parse: ParseState) -> list[Step] | None:
    """A whole name said alone runs that scene or script, or turns on that light. A sensor's is a question."""
    core = [word for word in words if not is_filler(word)]
    while (
        len(core) > 1
        and Tag.NAME not in core[0]
        and (
            Tag.OPENER in core[0]
            or core[0].text in ("it is", "time for", "time to")
            or core[0].key(Tag.LEAD) == "request"
        )
    ):
        core = core[1:]
    if len(core) == 2 and core[1].key(Tag.NOUN) in ("scene", "script"):
        core = core[:1]
    if len(core) != 1 or Tag.NAME not in core[0] or (core[0].stop == "?" and not any(Tag.LEAD in w for w in words)):
        return None
    word, index = core[0], parse.index
    named = index.by_name[word.stems]
    if all(index.entities[i].domain in ("sensor", "weather") for i in named) and not word.has(Tag.PROPERTY, Tag.SKY):
        return [Read(Form.STATE, tuple(entity.id for entity in index.sorted(named)))]
    runnable = {i for i in named if index.entities[i].domain in _RUN_BY_NAME}
    # "Lights" or "Kitchen" is a fragment, even where a light is called just that.
    vague = word.has(Tag.PLACE) or word.key(Tag.NOUN) in ("light", "lighting") or any(w.text == "it is" for w in words)
    if not runnable or (vague and any(index.entities[i].domain == "light" for i in runnable)):
        return None
    reader = MentionReader(core, index)
    reader.add_name(word)
    target = find_targets(reader.mention, Want(lambda entity: entity.id in runnable), parse)
    parse.focus = tuple(entity.id for entity in target)
    op = kind_of(target[0]).operation(target[0], Op.ON) or Op.ON
    parse.frames.append(Frame(Action("turn", "on"), reader.mention))
    return [Act(parse.focus, op)]


def _reading(words: Words) -> tuple[str, ...]:
    return tuple(f"{word.text} ({', '.join(word.senses) or 'unknown'})" for word in words)


def _understood(words: Words, parse: ParseState, steps: list[Step]) -> Understanding:
    acts = any(not isinstance(step, Read | Say) for step in steps)
    return Understanding(
        Plan(tuple(steps), tentative=parse.tentative and acts, padded=parse.padded),
        frames=tuple(parse.frames),
        query=parse.query,
        focus=parse.focus,
        together=parse.together if parse.frames else (),
        reading=_reading(words),
        choices=tuple(parse.choices),
        notes=tuple(parse.notes),
    )


def _unclear(words: Words, parse: ParseState, fault: Unclear, *, indirect: bool) -> Understanding:
    asks = bool(fault.options) or fault.joiner is not None
    many = fault.line == "which_room"
    return Understanding(
        Plan((Say(fault.line, fault.words, fault.options),)),
        Pending(fault.stem or parse.text, fault.options, parse.picks, fault.joiner, many=many, indirect=indirect)
        if asks
        else None,
        reading=_reading(words),
        choices=tuple(parse.choices),
        notes=tuple(parse.notes),
    )
