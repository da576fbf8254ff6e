"""Fills in what a command leaves out because the one beside it, or before it, says it."""

import itertools
from copy import deepcopy
from dataclasses import replace

from hearthling.understand.english.skills.devices import LIGHT_VERBS
from hearthling.understand.english.state import ParseState
from hearthling.understand.house.matching import matches
from hearthling.understand.intent import Frame
from hearthling.understand.slots import Action, Mention, Term

_FINAL = ("off", "lock", "unlock", "stop")
"""No value goes with these."""


def belong_together(first: Frame, second: Frame, *, listing: bool) -> bool:
    """Whether a pause fell inside one command: "switch off, shelf strip". `listing` says that an "and" follows."""
    one, two = first.mention, second.mention
    if (one.things and two.things) or (one.places and two.places) or (first.when and second.when):
        return False
    if (first.action.verb and second.action.verb) or (first.action.color and second.action.color):
        return False
    if (
        first.action.complete
        and second.action.complete
        and ((first.action.op and second.action.op) or (two.terms and one.terms))
    ):
        return False
    if one.pronoun and two.pronoun:
        return False
    if one.places and two.things and first.action.complete and (listing or not _is_bare(two)):
        return False
    return not (listing and one.things and two.places and not (one.plural and _is_bare(one)))


def _is_bare(mention: Mention) -> bool:
    return len(mention.things) == 1 and mention.things[0].kind == "noun"


def share(frames: list[Frame], parse: ParseState) -> None:
    """Complete commands that are joined by "and" from one another."""
    borrowed = [_borrow_noun_ahead(frames, position, parse) for position in range(len(frames))]
    for position, frame in enumerate(frames[1:], 1):
        before = frames[position - 1]
        if not frame.action.verb and frame.names_something:
            frame.mention = continued(frame.mention, before.mention, parse)
            frame.direct, frame.doubtful = before.direct, (frame.doubtful and not before.asked) or before.doubtful
    for position in range(len(frames) - 2, -1, -1):
        frame, after = frames[position], frames[position + 1]
        if (after.action.verb and not _is_inherited(after, frame)) or _ends_a_list(frames, position, parse):
            continue
        adjusts = frame.action.direction or frame.action.op in ("open", "close") or borrowed[position]
        if not frame.action.complete and after.action.complete:
            frame.action = replace(
                after.action, verb=frame.action.verb or after.action.verb, sets=after.action.sets or frame.action.sets
            )
            after.action.verb = after.action.verb or frame.action.verb
        elif (
            adjusts
            and frame.action.verb
            and (frame.action.verb not in LIGHT_VERBS or borrowed[position] or not after.definite)
            and not frame.action.has_value
            and after.action.has_value
            and not after.action.op
            and after.names_something
        ):
            frame.action = after.action = frame.action.with_values_of(after.action)
        if not frame.mention.places and _is_bare(frame.mention) and not frame.mention.quantifier:
            frame.nearby = [
                term for term in after.mention.terms if term.kind == "place" and term.trailing
            ] or after.nearby
    for before, frame in itertools.pairwise(frames):
        frame.action = inherited(frame.action, before.action, same_target=not frame.names_something)
        frame.nearby = frame.nearby or before.mention.places or before.nearby


def _is_inherited(after: Frame, frame: Frame) -> bool:
    """The verb came last and belongs to both: "kitchen and hall lights dim". One that opens an order looks ahead."""
    return not (frame.action.verb or frame.action.complete or (after.verb_first and after.names_something))


def _ends_a_list(frames: list[Frame], position: int, parse: ParseState) -> bool:
    """The fan, in "turn off the lamp and the fan, hall light on". With a second "and", it may start the next list."""
    frame, after = frames[position], frames[position + 1]
    opener = next((each for each in reversed(frames[: position + 1]) if each.action.verb or each.action.complete), None)
    if opener is frame or not (opener and opener.fronted and frame.after_and and after.action.complete):
        return False
    if after.after_and and not after.asked:
        if after.action.has_value and opener.action.op not in _FINAL:  # "dim the lamp and the hall and the den to 20"
            return False
        parse.guess(f'"{frame.mention.said}" may go with what is before it or with what is after')
    return True


def inherited(action: Action, before: Action, *, same_target: bool = False) -> Action:
    if not action.complete:
        return replace(before, sets=action.sets or before.sets) if action.verb in LIGHT_VERBS else action
    if action.verb or action.op or action.direction or same_target:
        return replace(action, verb=action.verb or (before.verb if before.verb in LIGHT_VERBS else ""))
    if before.op in _FINAL:
        return action
    return before.with_values_of(action)


def _borrow_noun_ahead(frames: list[Frame], position: int, parse: ParseState) -> bool:
    """ "The hallway and bathroom lights": the first takes the last one's noun."""
    frame = frames[position]
    mention = frame.mention
    if mention.head or not mention.terms or any(term.trailing for term in mention.terms):
        return False
    for after in frames[position + 1 :]:
        if after.action.verb and frame.action.verb:
            return False
        if head := after.mention.head:
            room = (*mention.flat[-1].stems, *after.mention.flat[0].stems[1:])
            if len(mention.flat) == 1 and len(room) > 1 and room in parse.index.places:  # "front and back bedroom"
                mention = mention.with_terms([Term("place", room, " ".join(room))])
            if after.mention.flat[0] == head or (
                after.definite and not head.plural and frame.definite and mention.things
            ):
                return False
            wider = mention.with_terms([*mention.terms, head])
            named = any(term.kind == "name" for term in mention.terms) or (after.definite and not head.plural)
            named |= after.definite and mention.plural and bool(next(matches(mention, parse.index), None))
            if next(matches(wider, parse.index), None) or not named:
                frame.mention = replace(wider, quantifier=mention.quantifier)
                return True
            return False
    return False


def continued(mention: Mention, before: Mention, parse: ParseState, *, across_turns: bool = False) -> Mention:
    """A mention that says only what differs from the one before: "and the hall", "and number 2", "the left one"."""
    if mention.head or not before.things:
        return mention
    old = before.flat
    if not mention.things and (before.places or before.scope or mention.one or across_turns):
        specific = [replace(term, trailing=False) for term in before.things]
        kind = before.head
        general = [replace(kind, plural=not mention.one and (kind.plural or kind.noun == "light"))] if kind else []
        options = [general if _is_bare(before) else specific, general]
        if across_turns and not (before.places or before.scope or mention.one or _is_bare(before)):
            if not any(next(matches(mention.with_terms([*mention.terms, *o]), parse.index), None) for o in options):
                options = [] if kind is None or kind.noun in ("light", "lamp") else options
    elif not mention.things:
        options = []
    elif all(term.stems[0][0].isdigit() for term in mention.things):
        options = [[term for term in old if not (term.stems and term.stems[0][0].isdigit())]]
    elif all(term.kind == "word" for term in mention.terms) or across_turns:
        places = [] if mention.places else before.places
        head = [before.head] if before.head else []
        options = [[*places, *old[len(places) : -1]] if not before.head else [*places, *head], head]
        if any(term.kind == "name" for term in mention.terms):
            options = []
    else:
        options = []
    return _first_that_matches(mention, [terms for terms in options if terms], parse, strict=not mention.things)


def _first_that_matches(mention: Mention, options: list[list[Term]], parse: ParseState, *, strict: bool) -> Mention:
    """With `strict`, a room is never left bare: "the kitchen fan, and the hall" does not mean the hall's lights."""
    merged = [
        mention.with_terms([*terms, *mention.terms] if terms[-1].kind != "noun" else [*mention.terms, *terms])
        for terms in options
    ]
    fallback = merged[-1] if strict and merged else mention
    return next((option for option in merged if next(matches(option, parse.index), None)), fallback)


def revised(old: Frame, new: Frame, parse: ParseState) -> Frame:
    """A command with the parts that a correction or a follow-up gives anew."""
    frame = deepcopy(old)
    frame.action = _revised_action(old.action, new.action)
    if new.names_something or new.mention.others:
        frame.mention = (
            continued(new.mention, old.mention, parse, across_turns=True)
            if new.names_something
            else replace(old.mention, others=True, terms=[old.mention.head] if old.mention.head else [])
        )
        frame.nearby = []
    frame.when = new.when or frame.when
    frame.direct = new.direct if new.action.verb else old.direct
    frame.doubtful = (new.doubtful and bool(new.action.verb)) or old.doubtful
    return frame


def _revised_action(old: Action, new: Action) -> Action:
    if not new.complete:
        return replace(old) if new.verb in LIGHT_VERBS else new
    if new.op or new.direction:
        keeps = new.direction and not new.sets and not new.op and new.verb in LIGHT_VERBS
        return replace(new, verb=new.verb or "turn", sets=old.sets if keeps else new.sets)
    if old.op in _FINAL or (new.color or new.white):
        amounts = old.amounts if (old.color or old.white) and not new.amounts else new.amounts
        return replace(new, amounts=amounts)
    kept = replace(old, color="", white=None).with_values_of(new)
    return replace(kept, color=old.color, white=old.white, comparative=old.comparative)
