"""Orders and questions about devices, cut down to the words that the exact reader knows."""

from collections.abc import Iterator
from dataclasses import dataclass

from hearthling.understand.english.routed.padding import COURTESY, REASON, check_closing, check_opening, refuse_doubts
from hearthling.understand.english.routed.span import Span, any_of
from hearthling.understand.english.tagging.words import Word, Words, at, is_filler
from hearthling.understand.lexicon.vocabulary import REAL_WORDS, Tag
from hearthling.understand.unclear import Unclear

_THINGS = (Tag.NOUN, Tag.NAME, Tag.PLACE, Tag.SCOPE, Tag.ROOM)
_VALUES = (Tag.NUMBER, Tag.UNIT, Tag.LEVEL, Tag.SIZE, Tag.COLOR, Tag.WHITE, Tag.QUANTIFIER)
_TIMES = (Tag.DURATION, Tag.HOUR, Tag.DAYPART, Tag.DAY, Tag.WEEKDAY, Tag.SUN, Tag.MERIDIEM, Tag.OCLOCK, Tag.REPEAT)
_STOPS = any_of("devices.stops")
_UP = any_of("devices.up")
_DOWN = any_of("devices.down")
_SOUND = any_of("devices.sound")
_COFFEES = "coffees?|espresso|latte|cap+uc+ino|americano|mocha|brew"
_DAYPART_COFFEE = f"(?:morning|afternoon|evening)(?= (?:{_COFFEES}))"
_LIGHT = "lights?|lighting|lamps?|brightness|intensity"
_HARMLESS = any_of("devices.harmless")


@dataclass(frozen=True, slots=True)
class _Order:
    plain: str
    """The order in the exact reader's words. What else is named follows it."""
    cue: str
    """One of these words must ask for it."""
    contrary: str
    implied: str = "(?!)"
    """Words for what `plain` names already."""


_ORDERS = {
    "vacuum": _Order(
        "clean",
        r"clean\w*|vacuum\w*|hoover\w*|sweep|start|run|activate|enable|roomba on",
        _STOPS,
        r"clean\w*|vacuum\w*|hoover\w*|robot|floors?|carpets?|(?:switch|turn) on",
    ),
    "coffee": _Order(
        "turn on the coffee machine",
        _COFFEES,
        f"{_STOPS}|order|buy",
        f"{_COFFEES}|machine|maker|making|pot|cup|mug|filter|cafe|double|{_DAYPART_COFFEE}",
    ),
    "dim": _Order("dim", _DOWN, f"{_UP.replace('|more', '')}|off", "brightness|intensity|strength"),
    "brighten": _Order("brighten", _UP, f"{_DOWN}|off", "brightness|intensity|strength"),
    "louder": _Order("turn up the volume", _UP, f"{_DOWN}|off", _SOUND),
    "quieter": _Order("turn down the volume", f"{_DOWN}|quiet|slow", f"{_UP}|off", _SOUND),
    "mute": _Order("mute", "mute|silence|silent", "unmute|un|for|until", f"{_SOUND}|button"),
    "next": _Order(
        "next track",
        "next|skip|another|different|past",
        "previous|back|two|three|\\d+|what|which",
        "songs?|tracks?|music|one|tune|playlist|episode|podcast|playing",
    ),
    "recolour": _Order(
        "set the colour of the lights",
        "colou?rs?|\\S+(?= lights?$)|(?<=to )\\S+$",
        "off",
        f"different|another|new|colou?rs?|{_LIGHT}",
    ),
}
_ACTS = any_of("devices.acts")


def plain_wordings(span: Span, intent: str) -> Iterator[str]:
    """The likeliest first. It notes on `span.parse` how sure the one that it last gave is."""
    parse, start = span.parse, (span.parse.certainty, list(span.parse.notes))
    for attempt in (_without_padding, _as_its_intent):
        parse.certainty, parse.notes = start[0], list(start[1])
        try:
            if wording := attempt(span, intent):
                yield wording
        except Unclear:
            continue


def _without_padding(span: Span, intent: str) -> str:
    """From the first verb up to a reason or a remark."""
    words = span.words
    if intent == "state":
        asked = span.split("(?:verify|confirm|check|see|know|tell me|find out)(?: to see)?(?: if| whether| that)?")[2]
        return f"tell me if {asked.said}" if asked else ""
    start = next((i for i in range(len(words)) if _is_an_order(words, i)), None)
    if start is None:
        return ""
    end = next((i for i in range(start + 2, len(words)) if _starts_a_remark(span.of(words[i:]))), len(words))
    opening, core, closing = (span.of(part) for part in (words[:start], words[start:end], words[end:]))
    if any(word.has(*_TIMES, Tag.SOMEDAY) for word in opening.words):
        return ""
    check_opening(opening)
    check_closing(closing)
    if any(word.has(Tag.PLACE, Tag.NAME) for word in opening.words) or closing.has("too|also|as well|same"):
        span.parse.guess("the words passed over name something")
    return span.of(_known(core.words, span)).said


def _as_its_intent(span: Span, intent: str) -> str:
    if not (order := _ORDERS.get(intent)) or span.verdict.chances[intent] < 0.7:
        return ""
    opening, cue, rest = span.split(f"(?<!not )(?:{_ACTS}|{order.cue})(?! not)")
    request, _, _ = (cue + rest).split(REASON)
    if not request.has(order.cue) or request.has(order.contrary):
        return ""
    refuse_doubts(request)
    check_opening(opening.without(order.implied).strip("(?!)", f"a|an|the|some|my|of|{_HARMLESS}"))
    if not opening and not span.has(f"{_ACTS}|{_UP}|{_DOWN}|{COURTESY}|skip|next|mute|clean|vacuum"):
        span.parse.guess("nothing says to do it")
    passed_over = opening if span.parse.notes else opening[:0]
    asked = (request if passed_over else opening + request).without(order.implied)
    words = _known([word for word in asked.words if not (word.unknown and span.of([word]).has(_ACTS))], span)
    if any(word.has(Tag.PLACE, Tag.NAME, *_TIMES) for word in passed_over.without(order.implied).words):
        return ""
    if any(Tag.SOMEDAY in word or word.key(Tag.JOINT) in ("except", "but", "or") for word in words):
        return ""
    kept = [
        w
        for i, w in enumerate(words)
        if _matters(w) or (Tag.PREPOSITION in w and any(map(_matters, words[i + 1 : i + 3])))
    ]
    return f"{order.plain} {span.of(kept).said}".strip()


def _matters(word: Word) -> bool:
    return not is_filler(word) and (word.has(*_THINGS, *_VALUES, *_TIMES) or ":" in word.text)


def _is_an_order(words: Words, position: int) -> bool:
    word = words[position]
    return (
        Tag.VERB in word and Tag.ARTICLE not in at(words, position - 1) and not word.has(Tag.NOUN, Tag.HELPER, Tag.NAME)
    )


def _starts_a_remark(span: Span) -> bool:
    return span.has(f"^(?:{REASON}|it is|i am|we are|i can not|i have|i need|i want)")


def _known(words: Words, span: Span) -> Words:
    """Without the words that name nothing. One that may say which, where or when is never passed over."""
    index = span.parse.index
    kept = []
    for position, word in enumerate(words):
        if not word.unknown or any(stem in index.vocabulary for stem in word.stems) or ":" in word.text:
            kept.append(word)
        elif not span.of([word]).has(_HARMLESS):
            before = next((w for w in reversed(words[:position]) if Tag.ARTICLE not in w), word)
            placed = before is not word and (Tag.PREPOSITION in before or before.text == "on") and before.text != "to"
            named = word.stems[0] in REAL_WORDS or word.stems[0] in index.hidden_words
            beside = at(words, position + 1).has(*_THINGS) or Tag.ARTICLE in at(words, position - 1)
            if placed or named or (position and beside):
                raise Unclear("leftover")
            span.parse.guess(f'"{word.text}" may change the meaning')
    return kept
