"""Orders that are worded as how things ought to be."""

from collections.abc import Iterator

from hearthling.understand.english.routed.padding import COURTESY, refuse_doubts
from hearthling.understand.english.routed.span import Span
from hearthling.understand.lexicon.vocabulary import Tag
from hearthling.understand.unclear import Unclear

_OUGHT = "(?:should|must|needs? to|has to|have to|is to) be"
_VERBS = {"set": "set", "raised": "raise", "increased": "increase", "lowered": "lower", "decreased": "decrease"}
_VERBS |= {"reduced": "reduce", "dimmed": "dim", "brightened": "brighten", "muted": "mute", "changed": "change"}
_VERBS |= {"added": "add", "put": "put", "removed": "remove", "deleted": "delete", "taken": "take", "played": "play"}
_WANTED = "^i (?:want|need|would like|am needing)(?! to| you)"


def as_an_order(span: Span) -> str:
    """ "The fan should be set to 40" as "set the fan to 40". "It should be on" may only be what someone expects."""
    span = span.strip(COURTESY)
    if (wish := span.split("^i wish to"))[1]:
        return f"i want to {wish[2].said}"
    for subject, rest in _passives(span):
        if rest and (verb := _VERBS.get(rest.tokens[0].text)) and _is_a_thing(subject):
            return f"{verb} {subject.said} {rest[1:].said}".strip()
    subject, _, rest = span.split("(?:needs? to|has to) (?:go|be)(?= on)|should go(?= on)")
    if rest.has("^on(?: \\S+){1,4} list$") and _is_a_thing(subject):
        return f"put {subject.said} {rest.said}"
    subject, _, rest = span.split("should have")
    if rest.has("(?:on|to) it$") and _is_a_thing(subject):
        amount = rest.strip("(?!)", "(?:set )?(?:on|to) it").said
        return f"set {subject.said} for {amount}" if subject.has("timer") else f"add {amount} to {subject.said}"
    return ""


def _passives(span: Span) -> Iterator[tuple[Span, Span]]:
    """The thing, and the words from the participle on. "Can it be dimmed" asks, and "can it be dimmed to 10" orders."""
    subject, _, rest = span.split(_OUGHT)
    yield subject, rest
    subject, verb, rest = span.split(_WANTED)[2].split("|".join(_VERBS))
    yield subject.strip("(?!)", "to be"), verb + rest
    subject, _, rest = span.split("^(?:can|could)")[2].split(r"be(?= \S+ to )")
    yield subject, rest


def _is_a_thing(subject: Span) -> bool:
    try:
        refuse_doubts(subject)
    except Unclear:
        return False
    speaks = any(word.has(Tag.SUBJECT, Tag.STATEMENT, Tag.WH, Tag.HELPER) for word in subject.words)
    return 0 < len(subject.words) <= 10 and not speaks
