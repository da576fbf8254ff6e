"""Turns a sentence's command clauses into whole frames: pauses healed, corrections applied, exceptions attached."""

import itertools
from dataclasses import replace

from hearthling.understand.english.phrases.clause import Clause, ClauseType
from hearthling.understand.english.skills.devices import LIGHT_VERBS, read_frame
from hearthling.understand.english.skills.ellipsis import belong_together, continued, revised, share
from hearthling.understand.english.state import ParseState
from hearthling.understand.english.tagging.words import find, is_filler
from hearthling.understand.house.matching import matches
from hearthling.understand.intent import Frame
from hearthling.understand.lexicon.vocabulary import REAL_WORDS, Tag
from hearthling.understand.slots import Mention
from hearthling.understand.unclear import Unclear

_PAUSES = (",", ".", "")


def complete(clauses: list[Clause], parse: ParseState) -> list[Clause]:
    """The clauses that are left, each command with a frame that stands by itself."""
    for command in (clause for clause in clauses if clause.sort is ClauseType.COMMAND):
        wished = command.link == "and" and find(clauses[0].words, Tag.LEAD, "want", "ensure") is not None
        command.frame = read_frame(command.words, parse, wished=wished)
    clauses = _healed(_without_asides(clauses, parse), parse)
    for each in clauses:
        if each.frame and each.vague:
            each.frame.when.vague = each.vague
    clauses = _corrected(clauses, parse)
    clauses, exceptions = _exceptions(clauses, parse)
    run: list[Frame] = []
    for clause in [*clauses, None]:
        if clause and clause.link == "or" and clause.sort is ClauseType.COMMAND:
            raise Unclear("either_or", final=True)
        if not clause or clause.sort is not ClauseType.COMMAND or clause.link in ("otherwise", "if_so"):
            share(run, parse)
            run = []
        if clause and clause.sort is ClauseType.COMMAND and clause.frame:
            clause.frame.after_and = clause.link == "and"
            run.append(clause.frame)
    for frames, spared in exceptions:
        for frame in frames:
            frame.mention = replace(frame.mention, without=[*frame.mention.without, *spared])
    _share_times(clauses)
    return clauses


def _without_asides(clauses: list[Clause], parse: ParseState) -> list[Clause]:
    """Unknown words set off by a pause may be a pet name or may matter, so the rest is only offered."""
    kept = []
    for clause in clauses:
        words = [word for word in clause.words if not is_filler(word)]
        unknown = all(w.unknown and not {*w.stems} & (parse.index.vocabulary | REAL_WORDS) for w in words)
        if (
            clause.sort is ClauseType.COMMAND
            and unknown
            and len(clauses) > 1
            and clause.link in _PAUSES
            and len(words) < 3
        ):
            others = [c for c in clauses if c is not clause]
            if any(
                c.sort is not ClauseType.COMMAND or (c.frame and c.frame.action.complete and c.frame.mention)
                for c in others
            ):
                parse.guess(f'"{parse.said(words)}" was passed over')
                continue
        kept.append(clause)
    return kept


def _healed(clauses: list[Clause], parse: ParseState) -> list[Clause]:
    healed: list[Clause] = []
    for position, clause in enumerate(clauses):
        before = healed[-1] if healed else None
        if before and before.frame and clause.frame and before.sort is clause.sort is ClauseType.COMMAND:
            listing = any(c.link == "and" and c.frame and not c.frame.action.verb for c in clauses[position + 1 :])
            waits = (
                clause.link in ("and", "then")
                and bool(before.frame.when)
                and not (before.frame.action.verb or before.frame.mention or before.frame.action.complete)
            )
            if (
                clause.link in _PAUSES
                and before.frame.action.verb
                and clause.frame.action.verb
                and not before.frame.names_something
                and not before.frame.mention.pronoun
            ):
                if before.frame.action.verb in LIGHT_VERBS or before.frame.action.verb == clause.frame.action.verb:
                    clause.link, healed[-1] = before.link, clause  # a false start
                    continue
            if waits or (
                clause.link in _PAUSES
                and before.link != "except"
                and clause.words[0].text != "wait"
                and belong_together(before.frame, clause.frame, listing=listing)
            ):
                asked = clause.frame.asked
                before.words = before.words + [
                    w
                    for w in clause.words
                    if w.key(Tag.LEAD) not in ("request",) and not (asked and w.key(Tag.LEAD) == "want")
                ]
                before.frame, before.vague = read_frame(before.words, parse), before.vague or clause.vague
                before.frame.doubtful &= not asked
                continue
        healed.append(clause)
    return healed


def _corrected(clauses: list[Clause], parse: ParseState) -> list[Clause]:
    kept: list[Clause] = []
    for clause in clauses:
        before = kept[-1] if kept else None
        if clause.sort is ClauseType.RETRACTION and before:
            kept = [Clause("", clause.words, ClauseType.RETRACTION)]
            continue
        if before and before.sort is ClauseType.RETRACTION:
            kept.pop()
            clause.link = "retracted"
        elif (
            clause.link == "correction"
            and before
            and before.sort is not ClauseType.REMARK
            and clause.sort is not ClauseType.REMARK
        ):
            if before.frame and clause.frame and before.sort is ClauseType.COMMAND:
                before.frame = revised(before.frame, clause.frame, parse)
                continue
            if before.sort is ClauseType.NEGATED or (
                clause.frame and not clause.frame.action.verb and before.sort is not ClauseType.JOB
            ):
                raise Unclear("not_understood", final=True)
            if clause.frame and not clause.frame.action.verb:  # "a timer for ten minutes, no, five minutes"
                raise Unclear("say_again", final=True)
            clause.link = kept.pop().link
        kept.append(clause)
    return kept


def _exceptions(
    clauses: list[Clause], parse: ParseState
) -> tuple[list[Clause], list[tuple[list[Frame], list[Mention]]]]:
    """ "Except the hall", "but not the lamp" and "but leave the fan on" all spare something of the other commands."""
    kept: list[Clause] = []
    exceptions: list[tuple[list[Frame], list[Mention]]] = []
    frames = [c.frame for c in clauses if c.sort is ClauseType.COMMAND and c.frame and not _only_spares(c)]
    sparing = False
    for clause in clauses:
        frame = clause.frame
        fragment = clause.sort is ClauseType.COMMAND and frame is not None and not frame.action.verb
        sparing = _only_spares(clause) or (
            sparing and fragment and clause.link in ("and", "or", ",") and not (frame and frame.action.complete)
        )
        if not sparing or not frames or frames == [frame]:
            if clause.link == "except":
                raise Unclear("unclear_exception", final=True)
            kept.append(clause)
            continue
        spared = _spared(clause, parse)
        before = [c.frame for c in kept if c.sort is ClauseType.COMMAND and c.frame]
        if clause.link in ("except", "but") and before and spared.action.complete and not before[-1].action.complete:
            before[-1].action = replace(spared.action, verb=before[-1].action.verb)  # "turn all but the lamp off"
        elif clause.link == "except" and spared.action.has_value and spared.mention:
            raise Unclear("unclear_exception", final=True)
        if spared.when and before:
            if (clause.sort is ClauseType.NEGATED and not spared.mention.terms) or before[-1].when:
                raise Unclear("unclear_exception", final=True)
            before[-1].when = spared.when
        if spared.mention.terms or spared.mention.scope or (spared.mention.pronoun and clause.link == "except"):
            targets = [f for f in frames if f is not frame]
            exceptions.append((targets, [_as_meant(spared.mention, targets[-1].mention, parse)]))
        elif not (
            (
                before
                and spared.action.complete
                and clause.words[0].text == "not"
                and spared.action.op != before[-1].action.op
            )
            or (before and spared.action.has_value)
        ):
            raise Unclear("held_negation", final=True)
    return kept, exceptions


def _only_spares(clause: Clause) -> bool:
    frame = clause.frame
    if clause.sort is ClauseType.NEGATED or clause.link == "except":
        return True
    if clause.sort is not ClauseType.COMMAND or frame is None:
        return False
    return frame.leaves_alone or (clause.link == "but" and not frame.action.verb and not frame.action.has_value)


def _spared(clause: Clause, parse: ParseState) -> Frame:
    if clause.sort not in (ClauseType.COMMAND, ClauseType.NEGATED):
        raise Unclear("unclear_exception", final=True)
    ignored = (
        "not",
        "do not",
        "never",
        "no",
        "nor",
        "neither",
        "touch",
        "alone",
        "be",
        "as",
        "it is",
        "they are",
        "is",
    )
    try:
        return read_frame([word for word in clause.words if word.text not in ignored], parse)
    except Unclear:
        raise Unclear("held_negation", final=True) from None


def _as_meant(spared: Mention, among: Mention, parse: ParseState) -> Mention:
    if spared.terms and not next(matches(spared, parse.index), None):
        return continued(spared, among, parse)
    return spared


def _share_times(clauses: list[Clause]) -> None:
    """A time that opens a sentence covers all of it. Any other is its own clause's, but for a bare "and"."""
    commands = [(clause, clause.frame) for clause in clauses if clause.sort is ClauseType.COMMAND and clause.frame]
    for (before, first), (after, second) in itertools.pairwise(commands):
        if first.when.starts_later and not (after.new_sentence or second.when.starts_later or after.says_now):
            if first.time_first or after.link == "then" or not _stands_apart(second, first, before, second):
                own = second.when
                second.when = replace(first.when, length=own.length, until=own.until, vague=own.vague)
                second.time_first = first.time_first
    for (before, first), (after, second) in reversed(list(itertools.pairwise(commands))):
        if after.link in ("and", ",") and not (first.when or before.says_now or second.time_first):
            other_thing = second.names_something and second.mention.flat != first.mention.flat
            lasts = second.when.length or second.when.until or second.when.vague
            alike = first.action.op == second.action.op
            if other_thing and (alike if lasts else not _stands_apart(first, second, before, second)):
                first.when = second.when


def _stands_apart(untimed: Frame, timed: Frame, earlier: Clause, later: Frame) -> bool:
    """The later one is an order of its own, after a pause; or the one with no time locks up, which does not wait."""
    locks_up = _locks_up(untimed) and not (_locks_up(timed) or timed.when.repeats)
    return later.verb_first and untimed.names_something and (bool(earlier.words[-1].stop) or locks_up)


def _locks_up(frame: Frame) -> bool:
    door = any(term.noun in ("door", "gate", "garage_door") for term in frame.mention.flat)
    return frame.action.op == "lock" or (frame.action.op == "close" and door)
