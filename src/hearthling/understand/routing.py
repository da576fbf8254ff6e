"""Joins the router to the rules.

A reading in which every word is known stands alone. One with free text or skipped words needs the router to agree.
Where the rules have none, the reader of the skill that the router names may pass over padding.
"""

from collections.abc import Callable
from dataclasses import replace

from hearthling.plan import Act, Certainty, Form, JobKind, Later, Manage, Op, Plan, Read, Say, Step, Use, flatten
from hearthling.understand.context import Understanding
from hearthling.understand.english.routed import calendar, jobs, lists, media
from hearthling.understand.english.routed.devices import plain_wordings
from hearthling.understand.english.routed.span import Span
from hearthling.understand.english.state import ParseState
from hearthling.understand.english.tagging.words import Words
from hearthling.understand.house.index import Index
from hearthling.understand.intent import Intent, Part
from hearthling.understand.lexicon.comparison import mentions
from hearthling.understand.router.features import MAX_TOKENS, features_of
from hearthling.understand.unclear import MEANINGLESS, Unclear
from hearthling.understand.verdict import SKILL_OF, Verdict

AGREES = 0.1
"""The least chance that the router may give to the rules' own skill."""
SURE = 0.7
"""The least chance at which a skill's reader is given the sentence."""

_READERS: dict[str, Callable[[Span], list[Part]]] = {
    **dict.fromkeys(("alarm", "timer"), jobs.read_alarm),
    "reminder": jobs.read_reminder,
    "ask_jobs": jobs.read_question,
    "cancel_job": jobs.read_cancellation,
    "add_event": calendar.read_event,
    "ask_events": calendar.read_question,
    "remove_event": calendar.read_removal,
    **dict.fromkeys(("add_item", "remove_item", "clear_list"), lists.read_addition),
    "ask_items": lists.read_question,
    "new_list": lists.read_new_list,
    "play": media.read_play,
    "playing": media.read_question,
}
_NEIGHBOURS = {
    "devices": ("states", "media"),
    "states": ("devices", "weather"),
    "media": ("devices",),
    "jobs": ("calendar",),
    "calendar": ("jobs",),
    "weather": ("states",),
}
_HELD = ("held_reported", "held_imagined", "held_addressed")
_STRAYS = (
    *MEANINGLESS,
    "not_exposed",
    "what_target",
    "what_value",
    "on_or_off",
    "cannot_do",
    "no_such_job",
    "what_item",
)
_QUOTES = ("not_found", "not_exposed", "leftover", "what_to_do", "cannot_do")
_FORMS = {Form.ITEMS: "ask_items", Form.EVENTS: "ask_events", Form.WEATHER: "weather", Form.SUN: "weather"}
_FORMS |= {Form.TIME: "time", Form.DATE: "date"}
_OPS = {Op.PLAY: "play", Op.COMPLETE: "remove_item", Op.REMOVE: "remove_item"}


def route(words: Words, index: Index) -> Verdict:
    from hearthling.understand.router.network import load_network  # numpy would slow every start

    return load_network().route(features_of(words, index))


def joined(
    found: Understanding,
    words: Words,
    parse: ParseState,
    resolve: Callable[[Intent | Unclear], Understanding],
    reread: Callable[[str], Understanding],
) -> Understanding:
    """`found` is the rules' reading, and `reread` gives theirs of other words."""
    if not (words and _needs_the_router(found)):
        return found
    verdict = route(words, parse.index)
    span = Span([token for word in words for token in word.tokens], parse, verdict)
    intents, objection = {intent_of(step) for step in flatten(found.plan.steps)} - {""}, _objection(found)
    skills = {near for intent in intents for near in (SKILL_OF[intent], *_NEIGHBOURS.get(SKILL_OF[intent], ()))}
    agrees = verdict.chance_of(*skills) >= AGREES or not intents
    stands = agrees and not objection and not _is_bettered(found, intents, verdict)
    if not stands and objection not in _HELD and len(span.tokens) <= MAX_TOKENS:
        if routed := _by_its_skill(span, found, resolve, reread):
            return replace(routed, reading=found.reading, route=str(verdict))
    if not agrees or (objection and _is_not_ours(objection, verdict)):
        line = {"other": "not_ours", "remark": "held_remark"}.get(verdict.intent, "not_understood")
        found = Understanding(_instead(found, Say(line)), reading=found.reading)
    elif isinstance(say := found.plan.steps[0], Say) and say.line in _QUOTES and not mentions(parse.text, say.words):
        found = replace(found, plan=Plan((replace(say, words=""),)))
    return replace(found, route=str(verdict))


def intent_of(step: Step) -> str:
    """The router's name for it, where the router knows of such steps."""
    match step:
        case Later(kind=kind) if kind is not JobKind.COMMAND:
            return str(kind)
        case Manage(action=action):
            return {"list": "ask_jobs", "cancel": "cancel_job"}.get(action, "change_job")
        case Read(form=form, test=test):
            return _FORMS.get(form, "playing" if test and test.state == "playing" else "state")
        case Act(op=Op.ADD, at=at):
            return "add_event" if at else "add_item"
        case Act(op=op):
            return _OPS.get(op, "change")
    return ""


def _needs_the_router(found: Understanding) -> bool:
    steps = flatten(found.plan.steps)
    free_text = any(
        (isinstance(step, Act) and step.text and step.op in (Op.ADD, *_OPS))
        or (isinstance(step, Read) and step.text and step.form in (Form.ITEMS, Form.EVENTS))
        or (isinstance(step, Later) and step.label)
        for step in steps
    )
    return free_text or bool(found.notes) or found.plan.certainty is Certainty.GUESSED or bool(_objection(found))


def _objection(found: Understanding) -> str:
    """Of the rules' own, or the one that stands if a loose phrase turns out not to be for its tool."""
    first = found.plan.steps[0]
    return first.otherwise.line if isinstance(first, Use) and first.otherwise else found.plan.objection


def _instead(found: Understanding, say: Say) -> Plan:
    first = found.plan.steps[0]
    return Plan((replace(first, otherwise=say) if isinstance(first, Use) and first.otherwise else say,))


def _is_bettered(found: Understanding, intents: set[str], verdict: Verdict) -> bool:
    """The rules' free text may hold words of the request itself, which the skill's own reader knows."""
    if len(intents) != 1 or (verdict.skill in ("devices", "states") and verdict.intent != "playing"):
        return False
    return verdict.intent not in intents or verdict.intent in ("ask_items", "ask_events")


def _is_not_ours(objection: str, verdict: Verdict) -> bool:
    return verdict.chances["other"] >= (0.5 if objection in _STRAYS else 0.9) and not objection.startswith("held_")


def _by_its_skill(
    span: Span,
    found: Understanding,
    resolve: Callable[[Intent | Unclear], Understanding],
    reread: Callable[[str], Understanding],
) -> Understanding | None:
    verdict, parse, objection = span.verdict, span.parse, _objection(found)
    if verdict.chance_of(verdict.skill, *_NEIGHBOURS.get(verdict.skill, ())) < SURE or verdict.skill == "none":
        return None
    parse.doubt(Certainty.INDIRECT)
    if reader := _READERS.get(verdict.intent):
        try:
            parts = reader(span)
        except Unclear as fault:
            asks = fault.joiner is not None and objection != "held_negation" and not found.pending
            return resolve(fault) if asks or fault.line == "no_repeating_events" else None
        routed = resolve(parse.intent(*parts)) if parts else None
        return routed if routed and (objection or not routed.plan.objection or routed.pending) else None
    if found.pending and found.pending.options:
        return None
    for wording in plain_wordings(span, verdict.intent) if verdict.skill in ("devices", "states") else ():
        routed = reread(wording)
        if not routed.plan.objection or (routed.pending and not found.pending):
            notes = (*parse.notes, f'it was read as "{wording}"', *routed.notes)
            return replace(routed, plan=routed.plan.at_most(parse.certainty), notes=notes)
    return None
