"""Joins the router to the rules.

A reading in which every word is known stands alone. One with free text or skipped words needs the router to agree.
Where the rules have none, the reader of the skill that the router names may pass over padding.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

from hearthling.plan import Act, Certainty, Form, JobKind, Later, Manage, Op, Plan, Read, Say, Step, Use, flatten
from hearthling.understand.context import Memory, Understanding
from hearthling.understand.english.everyday import read_everyday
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
LIKELY = 0.5
"""Under this, a change that the rules read is only offered."""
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
_EVERYDAY = ("sums", "clock", "fun", "weather")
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
_OPS = {Op.PLAY: "play", Op.COMPLETE: "remove_item", Op.REMOVE: "remove_item", Op.CLEAR: "clear_list"}


def route(words: Words, index: Index) -> Verdict:
    from hearthling.understand.router.network import load_network  # numpy would slow every start

    return load_network().route(features_of(words, index))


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


@dataclass(frozen=True)
class Routing:
    """One sentence, and what the rules made of it."""

    found: Understanding
    words: Words
    parse: ParseState
    resolve: Callable[[Intent | Unclear], Understanding]
    reread: Callable[[str], Understanding]
    """The rules' reading of other words."""

    def settled(self) -> Understanding:
        found = self.found
        if self._intents == {"weather"} and len(found.plan.steps) == 1 and (better := self._everyday("")):
            return replace(better, reading=found.reading)  # the rules know only the plainest of these
        if not self._needs_the_router():
            return found
        verdict = route(self.words, self.parse.index)
        return replace(self._with(verdict), reading=found.reading, route=str(verdict))

    @property
    def _intents(self) -> set[str]:
        return {intent_of(step) for step in flatten(self.found.plan.steps)} - {""}

    @property
    def _objection(self) -> str:
        """Of the rules' own, or the one that stands if a loose phrase turns out not to be for its tool."""
        first = self.found.plan.steps[0]
        return first.otherwise.line if isinstance(first, Use) and first.otherwise else self.found.plan.objection

    def _needs_the_router(self) -> bool:
        found, steps = self.found, flatten(self.found.plan.steps)
        doubted = found.notes or found.plan.certainty is Certainty.GUESSED or self._objection
        if doubted or any(map(_has_free_text, steps)) or (self._intents and any(word.unknown for word in self.words)):
            return True
        if self.parse.context.memory != Memory():  # what is left unsaid was said before
            return False
        if found.query and self._intents <= {"state", "ask_events"}:  # "how is it going?", "what is 20% of 5?"
            return not found.query.mention.things or self._intents == {"ask_events"}
        return any(frame.action.has_value and not frame.names_something for frame in found.frames)  # "slow down"

    def _with(self, verdict: Verdict) -> Understanding:
        found, intents, objection = self.found, self._intents, self._objection
        chance = verdict.chance_of(*_EVERYDAY)
        is_everyday = chance >= SURE and verdict.skill in _EVERYDAY  # these change nothing, so its word is enough
        may_be = chance >= AGREES and objection not in _HELD and (objection or verdict.skill in _EVERYDAY)
        if (is_everyday or may_be) and (everyday := self._everyday(verdict.intent * is_everyday)):
            return everyday
        agreement = verdict.chance_of(*_with_neighbours(*(SKILL_OF[each] for each in intents))) if intents else 1
        stands = agreement >= AGREES and not objection and not _is_bettered(intents, verdict)
        if not stands and objection not in _HELD and (routed := self._by_its_skill(verdict)):
            return routed
        if agreement < AGREES:
            return self._instead({"other": "not_ours", "remark": "held_remark"}.get(verdict.intent, "not_understood"))
        if objection and verdict.chances["other"] >= (LIKELY if objection in _STRAYS else 0.8):
            return self._instead("held_not_ours" if objection.startswith("held_") else "not_ours")
        if is_everyday and objection in _STRAYS and verdict.skill != "weather":
            return self._instead("cannot_answer")
        say = found.plan.steps[0]
        if isinstance(say, Say) and say.line in _QUOTES and not mentions(self.parse.text, say.words):
            return replace(found, plan=Plan((replace(say, words=""),)))
        return replace(found, plan=found.plan.at_most(Certainty.GUESSED)) if agreement < LIKELY else found

    def _instead(self, line: str) -> Understanding:
        first, say = self.found.plan.steps[0], Say(line)
        return Understanding(
            Plan((replace(first, otherwise=say) if isinstance(first, Use) and first.otherwise else say,))
        )

    def _everyday(self, intent: str) -> Understanding | None:
        try:
            part = read_everyday(self.words, self.parse, intent)
        except Unclear as fault:
            return self.resolve(fault)
        return self.resolve(self.parse.intent(part)) if part else None

    def _by_its_skill(self, verdict: Verdict) -> Understanding | None:
        span = Span([token for word in self.words for token in word.tokens], self.parse, verdict)
        if verdict.chance_of(*_with_neighbours(verdict.skill)) < SURE or len(span.tokens) > MAX_TOKENS:
            return None
        self.parse.doubt(Certainty.INDIRECT)
        if reader := _READERS.get(verdict.intent):
            return self._by_reader(reader, span)
        return self._reworded(span) if verdict.skill in ("devices", "states") else None

    def _by_reader(self, reader: Callable[[Span], list[Part]], span: Span) -> Understanding | None:
        try:
            parts = reader(span)
        except Unclear as fault:
            asks = fault.joiner is not None and self._objection != "held_negation" and not self.found.pending
            return self.resolve(fault) if asks or fault.line == "no_repeating_events" else None
        routed = self.resolve(self.parse.intent(*parts)) if parts else None
        return routed if routed and (self._objection or not routed.plan.objection or routed.pending) else None

    def _reworded(self, span: Span) -> Understanding | None:
        pending = self.found.pending
        for wording in () if pending and pending.options else plain_wordings(span, span.verdict.intent):
            routed = self.reread(wording)
            if not routed.plan.objection or (routed.pending and not pending):
                notes = (*self.parse.notes, f'it was read as "{wording}"', *routed.notes)
                return replace(routed, plan=routed.plan.at_most(self.parse.certainty), notes=notes)
        return None


def _with_neighbours(*skills: str) -> set[str]:
    """And those that the router often takes them for."""
    return {near for skill in skills for near in (skill, *_NEIGHBOURS.get(skill, ()))}


def _has_free_text(step: Step) -> bool:
    match step:
        case Act(text=text, op=op):
            return bool(text) and op in (Op.ADD, *_OPS)
        case Read(text=text, form=form):
            return bool(text) and form in (Form.ITEMS, Form.EVENTS)
    return isinstance(step, Later) and bool(step.label)


def _is_bettered(intents: set[str], verdict: Verdict) -> bool:
    """The rules' free text may hold words of the request itself, which the skill's own reader knows."""
    if len(intents) != 1 or (verdict.skill in ("devices", "states") and verdict.intent != "playing"):
        return False
    return verdict.intent not in intents or verdict.intent in ("ask_items", "ask_events")
