"""Words that follow a question back: its answer, or a new request in its place."""

from collections.abc import Callable
from dataclasses import replace

from hearthling.plan import Certainty, Plan, Say
from hearthling.understand import dialogue
from hearthling.understand.context import Context, Pending, Understanding
from hearthling.understand.english.phrases.lengths import length_in
from hearthling.understand.english.phrases.padding import pads_an_answer
from hearthling.understand.english.phrases.times import take_time
from hearthling.understand.english.state import ParseState
from hearthling.understand.english.tagging.words import Words, is_filler, skip_openers
from hearthling.understand.lexicon.vocabulary import Tag
from hearthling.understand.resolve import spans
from hearthling.understand.resolve.resolver import Resolver
from hearthling.understand.slots import When
from hearthling.understand.unclear import MEANINGLESS, Unclear

Picks = tuple[tuple[str, ...], ...]
Reread = Callable[[str, Picks, bool], Understanding]
"""Reads a whole sentence, with the choices made so far, and whether it was put together from several."""
_OPENS_A_SENTENCE = (Tag.LEAD, Tag.WH, Tag.HELPER, Tag.NEGATION, Tag.CHAT)
_AROUND_A_TIME = (Tag.NUMBER, Tag.PREPOSITION, Tag.PARTICLE, Tag.ARTICLE, Tag.HEDGE, Tag.DAYPART, Tag.JOINT)
_TAKE_CHORES = ("remind me", "add to the", "remove from the")
"""The sentences whose missing part may itself begin with a verb."""


def answer(words: Words, pending: Pending, parse: ParseState, reread: Reread) -> Understanding | None:
    """None if the words are no answer."""
    if pending.plan and pending.wants != "length":
        plan = dialogue.confirmation(words, pending.plan)
        return Understanding(plan, answers=plan.confirmed) if plan else None
    if dialogue.declines(words):
        return Understanding(Plan((Say("dropped"),)))
    if pending.plan:
        return _with_length(words, pending.plan, parse.context)
    if pending.joiner is not None:
        return _completed(skip_openers(words), pending, parse, reread)
    picked = dialogue.choice(words, pending, resolver := Resolver(parse.index, parse.context))
    if not picked:
        return None
    if resolver.narrowed and not pending.many:
        return Understanding(Plan((Say("which_one", options=picked),)), replace(pending, options=picked))
    return reread(pending.text, (*pending.picks, picked), pending.indirect or pads_an_answer(words))


def _completed(core: Words, pending: Pending, parse: ParseState, reread: Reread) -> Understanding | None:
    if not core or _is_a_new_request(core, pending, parse, reread):
        return None
    joiner = "" if core[0].has(Tag.PREPOSITION, Tag.PARTICLE) else pending.joiner
    if joiner == "at" and Tag.DURATION in core[0]:
        joiner = "in"
    elif joiner == "at" and core[0].has(Tag.DAY, Tag.WEEKDAY, Tag.WEEK):
        joiner = ""
    whole = reread(f"{pending.text.rstrip(' .?!')} {joiner} {parse.said(core)}", pending.picks, True)
    return whole if whole.pending or not isinstance(whole.plan.steps[0], Say) else None


def _is_a_new_request(core: Words, pending: Pending, parse: ParseState, reread: Reread) -> bool:
    first = core[0]
    if pending.joiner in ("at", "for"):  # a time is wanted, and any other words would end up in a title
        try:
            rest = take_time(core, bare=True)[0]
        except Unclear:
            return False
        return not all(is_filler(word) or word.has(*_AROUND_A_TIME) for word in rest)
    if first.has(Tag.NOUN, Tag.NAME, Tag.WHITE) or not first.has(Tag.VERB, Tag.ERRAND, *_OPENS_A_SENTENCE):
        return False
    if first.has(*_OPENS_A_SENTENCE) or not pending.text.startswith(_TAKE_CHORES):
        return True
    if pending.text.startswith("remind me"):  # "turn off the oven" is what to be reminded of
        return any(Tag.JOB in word for word in core)
    return reread(parse.text, (), False).plan.objection not in MEANINGLESS


def _with_length(words: Words, plan: Plan, context: Context) -> Understanding | None:
    try:
        span = spans.span_for(length_in(words) or When(), None, context.now)
    except Unclear as fault:
        return Understanding(Plan((Say(fault.line),)))
    if not (span and span.until):
        return None
    filled = replace(plan, steps=spans.with_length(plan.steps, span.until))
    return Understanding(filled.at_most(Certainty.PADDED) if pads_an_answer(words) else filled, answers=True)
