"""Whole turns that are about the conversation itself: answers, undoing, "why?" and small talk."""

from dataclasses import replace

from hearthling.plan import JobKind, Manage, Plan, Say, Teach
from hearthling.understand.context import JobView, Pending
from hearthling.understand.english.phrases.clause import NOW
from hearthling.understand.english.phrases.mentions import MentionReader
from hearthling.understand.english.phrases.restarts import with_names_corrected
from hearthling.understand.english.phrases.times import mentions_time
from hearthling.understand.english.skills.job_picks import picked_jobs
from hearthling.understand.english.state import ParseState
from hearthling.understand.english.tagging.words import Word, Words, is_filler, skip_openers
from hearthling.understand.lexicon.abilities import keyed
from hearthling.understand.lexicon.vocabulary import Tag
from hearthling.understand.resolve.resolver import Resolver
from hearthling.understand.resolve.targets import narrowed

_CANCELS = ("cancel", "cancel that", "cancel it", "scratch that", "scrap that", "abort", "belay that")
_DO_IT = ("do it", "do that", "do this", "run it", "make it", "make that", "do not wait do it", "instead", "go ahead")
_HUSHES = ("shut up", "be quiet", "shh", "shhh", "shush", "stop talking", "enough", "that is enough")
_SILENCES = (*_HUSHES, "stop", "quiet", "silence", "stop it", "dismiss", "okay", "ok", "off", "turn it off")
_MATTERS = (
    *(Tag.NOUN, Tag.NAME, Tag.PLACE, Tag.JOB, Tag.VERB, Tag.NUMBER),
    *(Tag.NEGATION, Tag.CONDITION, Tag.RETRACTION, Tag.REPORT, Tag.IMAGINED),
)
_POLITE = ("please", "thanks", "thank you", "um", "uh", "er", "oh", "hearthling", "now", "then", "well")
_SOUNDS_LIKE_NO = ("now", "know", "noah", "note")
"""What a recogniser makes of a lone "no"."""


def _core(words: Words) -> Words:
    return [
        word for word in words if not is_filler(word) or (word.has(Tag.CHAT, Tag.ANSWER) and len(words) == 1)
    ] or words[:1]


def confirmation(words: Words, offered: Plan) -> Plan | None:
    """Only a clear yes confirms: every word must be one, or mere politeness. Anything else is a new request."""
    said = [word for word in words if word.text not in _POLITE and Tag.ADDRESS not in word]
    if said and all(word.key(Tag.ANSWER) == "yes" for word in said) and words[-1].stop != "?":
        return replace(offered, confirmed=True)
    misheard = len(words) == 1 and words[0].text in _SOUNDS_LIKE_NO
    return Plan((Say("dropped"),)) if misheard or declines(words) else None


def declines(words: Words) -> bool:
    said = [word for word in words if not is_filler(word)]
    return bool(said) and all(word.key(Tag.ANSWER) == "no" or Tag.RETRACTION in word for word in said)


def choice(words: Words, pending: Pending, resolver: Resolver) -> tuple[str, ...] | None:
    """The options that an answer to "which one?" picks; none if these words are no answer."""
    words = [
        word for word in skip_openers(with_names_corrected(words)) if not is_filler(word) and Tag.CORRECTION not in word
    ]
    waiting = {job.id: job for job in resolver.context.jobs}
    if jobs := [waiting[option] for option in pending.options if option in waiting]:
        return _jobs(words, jobs, resolver)
    picked: list[str] = []
    start = 0
    for end in [i for i, word in enumerate(words) if word.key(Tag.JOINT) == "and"] + [len(words)]:
        part = _picked(words[start:end], pending.options, resolver)
        if not part:
            return None
        picked, start = [*picked, *part], end + 1
    return tuple(dict.fromkeys(picked))


def _jobs(words: Words, jobs: list[JobView], resolver: Resolver) -> tuple[str, ...] | None:
    """Of several that the answer fits alike, such as two timers for ten minutes, the first will do."""
    found = picked_jobs(words, jobs, resolver.index)
    every = keyed("pick").get(" ".join(word.text for word in words if Tag.JOB not in word)) == "all"
    return tuple(job.id for job in (found if every else found[:1] if _are_alike(found) else ())) or None


def _are_alike(jobs: list[JobView]) -> bool:
    return len({(job.label, job.seconds or job.due) for job in jobs}) == 1


def _picked(words: Words, options: tuple[str, ...], resolver: Resolver) -> tuple[str, ...]:
    if keyed("pick").get(" ".join(word.text for word in words)) == "either":
        entities = resolver.index.entities
        return options[:1] if all(i in entities and not entities[i].way_in for i in options) else ()
    reader = MentionReader(words, resolver.index)
    for position, word in enumerate(words):
        if (
            word.has(Tag.PREPOSITION, Tag.ONLY)
            or word.text == "number"
            or (word.text == "on" and position < len(words) - 1)
        ):
            continue
        if reader.describes(position) or not reader.take(position):
            if word.has(Tag.VERB, Tag.NEGATION, Tag.HELPER) and not reader.is_known(word):
                return ()
            reader.add(word)
    mention = reader.mention
    if not (mention.terms or mention.quantifier in ("all", "both") or mention.scope in ("here", "everywhere")):
        return ()
    found = narrowed(mention, options, resolver)
    if not found and len(mention.terms) == 1 and (rank := _rank(words, len(options))):
        return (options[rank - 1],)
    several = mention.quantifier or mention.plural or mention.scope == "everywhere"
    if len(found) > 1 and not several:
        resolver.narrowed = True
    return found


def _rank(words: Words, count: int) -> int:
    ranks = [count if word.text in ("last", "latter") else word.tokens[0].ordinal or 0 for word in words]
    return rank if (rank := max(ranks, default=0)) <= count else 0


def about_the_conversation(words: Words, parse: ParseState) -> Plan | None:
    memory = parse.context.memory
    core = _core(skip_openers(words, leads=True)) if len(words) > 1 else words
    while len(core) > 1 and core[0].has(Tag.CORRECTION, Tag.OPENER) and not core[0].has(Tag.VERB):
        core = core[1:]
    core = core[:1] if len({word.text for word in core}) == 1 or _undoes_with_a_reason(core) else core
    text = " ".join(word.text for word in core)
    if parse.context.ringing and (
        text in _SILENCES or text in _CANCELS or not core or core[0].key(Tag.CHAT) == "thanks"
    ):
        return Plan((Manage("silence"),))
    if text in _HUSHES:
        return Plan((Say("nothing_asked"),))
    waiting = tuple(job.id for job in parse.context.jobs if job.id in memory.jobs)
    commands = tuple(job.id for job in parse.context.jobs if job.id in waiting and job.kind is JobKind.COMMAND)
    if commands and _hastens(text, words):
        return Plan((Manage("run", commands, JobKind.COMMAND),))
    just_set = any(isinstance(s, Manage) for s in memory.undo) or any(
        j.restores and j.id in waiting for j in parse.context.jobs
    )
    if len(core) == 1 and (text in _CANCELS or (Tag.RETRACTION in core[0] and waiting and just_set)):
        if waiting:
            return Plan((Manage("cancel", waiting),))
        return _undo(parse) if memory.undo and text != "cancel" else Plan((Say("nothing_to_cancel"),))
    only: Word | None = (
        core[0] if len(core) == 1 else next((w for w in words if Tag.CHAT in w), None) if not core else None
    )
    topic = only.key(Tag.CHAT) if only else ""
    if topic == "undo":
        return _undo(parse)
    if topic == "phrases":
        return Plan((Teach("list"),))
    if topic:
        return Plan((Say(topic),))
    if not core or (
        len(core) == 1 and core[0].has(Tag.ANSWER, Tag.OPENER) and not core[0].has(Tag.VERB, Tag.NAME, Tag.NOUN)
    ):
        return Plan((Say("nothing_asked"),))
    return None


def _hastens(core: str, words: Words) -> bool:
    """ "Actually, do it now"."""
    says_now = any(word.text in NOW for word in words) and words[-1].stop != "?"
    bare = len(words) > 1 and all(
        word.text in NOW or word.has(Tag.CORRECTION, Tag.INSTEAD, Tag.POLITE) for word in words
    )
    return says_now and (core.removesuffix(" instead") in _DO_IT or (bare and any(Tag.CORRECTION in w for w in words)))


def _undoes_with_a_reason(words: Words) -> bool:
    """ "Undo that, it costs too much": the reason names nothing, and puts nothing off or in doubt."""
    if len(words) < 2 or words[0].key(Tag.CHAT) != "undo":
        return False
    reason = words[1:]
    tells = reason[0].has(Tag.STATEMENT, Tag.PRONOUN) or reason[0].key(Tag.JOINT) == "because"
    return tells and not mentions_time(reason) and not any(word.has(*_MATTERS) for word in reason)


def _undo(parse: ParseState) -> Plan:
    return Plan(parse.context.memory.undo or (Say("nothing_to_undo"),), undoes=True)
