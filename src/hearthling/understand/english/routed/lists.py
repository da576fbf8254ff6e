"""Lists in people's own wording."""

import re
from dataclasses import replace

from hearthling.plan import Op, Say
from hearthling.understand.english.routed.padding import ASKING, COURTESY, REASON, check_closing, check_opening
from hearthling.understand.english.routed.span import Span, any_of
from hearthling.understand.english.skills.lists import read_items
from hearthling.understand.english.tagging.words import Word
from hearthling.understand.intent import ListRequest, Part
from hearthling.understand.lexicon.tokens import Token
from hearthling.understand.lexicon.vocabulary import Tag
from hearthling.understand.slots import Mention, Term, noun_term
from hearthling.understand.unclear import Unclear
from hearthling.understand.verdict import Slot

_AT = any_of("lists.at")
_OWNER = "my|the|our|this|that|a|your|any"
_CHORES = "(?:things|stuff|tasks|items|what) (?:(?:that )?i (?:have|need) )?to do|chores|tasks|todos?|to dos?"
_QUALIFIER = rf"(?!(?:{_AT}|{_OWNER}|and|is|are|me|it)\s)\S+ "
_LIST = (
    rf"(?:(?:{_AT}) )*(?:(?:{_OWNER}) (?:to do |{_QUALIFIER}){{0,3}}?"
    rf"|(?<=to |on |in |om |ff )(?:{_QUALIFIER}){{0,2}}?|(?:shopping|grocery|todo) )"
    rf"(?:check)?lists?(?: (?:of|for) (?:my )?(?:{_CHORES}|shopping|groceries|things to buy))?"
    rf"|(?:{_AT}) (?:(?:{_OWNER}) )(?:groceries|shopping|{_CHORES})|(?<!^)lists?(?! (?:of|the|my|all|out))"
)
_NEUTRAL = f"{_AT}|{_OWNER}|lists?|checklist|new|current|entire|complete|whole|big|full|own|daily|weekly|existing"
_ADDS = any_of("lists.adds")
_REMOVES = any_of("lists.removes")
_TICKS = "cross|crossed|tick|check|checked|mark|strike"
_THING = any_of("lists.thing")
_SMALL = any_of("lists.small")
_LACKS = (
    "(?:i|we) (?:am|are|ran|have run|just ran) (?:all |almost |nearly |running )?(?:out of|low on)"
    "|(?:i|we) (?:do not|no longer) (?:have|need)|(?:i|we) need(?: to (?:buy|get))?|remind me to"
    "|(?:do|did) (?:i|we) have"
)
_CHECKS = any_of("lists.checks")
_IF_ABSENT = (
    "(?:and |but )?(?:only )?(?:if|unless) (?:(?:it|they|i|that|there|is|are|am|do|did|have|has|was) )*(?:not|already)"
    "(?: (?:already|yet|did|have|on|in|there|it|listed|added|done so|(?:my|the) list))*"
)
_ADDS_IF_ABSENT = rf"(?:(?:{COURTESY}|{ASKING}|for|you|to) )*(?:add|put) .+ list (?P<tail>{_IF_ABSENT}(?: please)?)"
_ASKS = any_of("lists.asks")


def without_if_absent(tokens: list[Token]) -> list[Token]:
    """ "Add rice to the list if it isn't on there" has no condition to test, since nothing is added twice."""
    text = " ".join(token.text for token in tokens)
    found = " list " in text and re.fullmatch(_ADDS_IF_ABSENT, text)
    return tokens[: -len(found["tail"].split())] if found else tokens


def read_addition(span: Span) -> list[Part]:
    span = _without_a_check(span.without(_IF_ABSENT))
    first, _, second = span.split(f"and(?: then)?(?: also)?(?= (?:{_ADDS}|{_REMOVES})\\b)")
    if second and first.has(f"{_ADDS}|{_REMOVES}") and first.has(_LIST):
        one, other = _change(first), _change(second)
        return [one, replace(other, named=other.named or one.named)] if one and other else []
    return [change] if (change := _change(span)) else []


def _without_a_check(span: Span) -> Span:
    """ "See if rice is on the list, and if not add it" only adds it, since nothing is added twice."""
    before, check, rest = span.split(_CHECKS)
    item, _, rest = rest.split("(?:is|are)(?: already)?(?= on| in)")
    _, named, then = rest.split(_LIST)
    adds = then.split(_ADDS)
    if check and item and named and adds[1] and adds[2].is_all(f"{_THING}|{_SMALL}|{COURTESY}"):
        return adds[1] + item + named
    if check.has("make sure|ensure") and item and named and then.is_all(COURTESY):
        return before + span.of([Word([replace(check.tokens[0], text="add")], {}, "add")]) + item + named
    return span


def _change(span: Span) -> ListRequest | None:
    before, named, after = span.split(_LIST)
    opening, verb, items = before.split(_verbs(span))
    if not verb:  # "on my list, add eggs"
        between, verb, items = after.split(_verbs(span))
        opening, after = (before + between if verb else before), after[: 0 if verb else None]
    elif not items.strip(f"{_SMALL}|{COURTESY}") and after.strip(COURTESY):  # "add to my list eggs"
        items, after = after, after[:0]
    if not verb:
        return None
    op = Op.ADD if verb.has(_ADDS) else Op.COMPLETE if verb.has(_TICKS) else Op.REMOVE
    items, _, _ = items.split(REASON)
    after = after.without("(?:i|we) (?:am|are) (?:all )?out")
    if op is Op.REMOVE and named and items.is_all(f"{_SMALL}|{COURTESY}|all|everything|items|things|tasks|contents"):
        if not (named.has("^(?:from|off)") and not items.has("all|everything|items|things|tasks")):
            check_opening(opening)
            check_closing(after.take_time()[0])
            return ListRequest(Op.CLEAR, ("",), _mention(named) or Mention([noun_term("list")]))
    if items.is_all(f"{_THING}|{_SMALL}|{COURTESY}"):  # "we are out of eggs, put that on the list"
        lack = opening.split(_LACKS)
        told = (lack[2] if lack[1] else opening).strip(
            f"{COURTESY}|{ASKING}|{_SMALL}|you|that", f"{COURTESY}|{ASKING}|{_SMALL}|you|already"
        )
        items, opening = told, lack[0] if lack[1] else opening[:0]
        if any(word.has(Tag.WH, Tag.HELPER) for word in told.words):
            return None
        if told and not (lack[1] or verb.has(r"\w+ed|taken") or span.has("^(?:is|are)")):
            span.parse.guess("the item came before the request")
        if told and verb.has(r"\w+ed|taken") and not span.has(ASKING):
            return None
    check_opening(opening)
    check_closing(after.take_time()[0].without("as (?:done|complete|completed)"))
    items = items.strip(
        f"{COURTESY}|down|in|off|out|some|more|any|(?:i|we) need",
        f"{COURTESY}|down|off|out|in|on|to|item|(?:to|on|from|off) (?:it|there)",
    )
    if not items or items.is_all(f"{_THING}|{_SMALL}"):
        raise Unclear(
            "what_item", joiner="", stem=f"{'add to' if op is Op.ADD else 'remove from'} the {_name(named)} list"
        )
    if not (named or items.tagged(Slot.ITEM)):
        return None
    return ListRequest(op, read_items(items.words, op, span.parse), _mention(named))


def _verbs(span: Span) -> str:
    return f"{_ADDS}|{_REMOVES}" + f"|{_TICKS}" * span.has("off|out|done|complete|completed")


def read_question(span: Span) -> list[Part]:
    if span.has("how (?:do|can|to)|why|who|when|where"):
        return []
    if (span.has(_IF_ABSENT) and span.has("add|put")) or span.has("make sure|ensure|possible to (?:add|put)"):
        return read_addition(span)
    if span.has("lists") and span.without("lists").is_all(f"{_ASKS}|{_SMALL}|{_THING}|{COURTESY}|current|active|saved"):
        return [ListRequest(None, (), None)]
    before, named, after = span.split(_LIST)
    known = f"{_ASKS}|{_SMALL}|{_THING}|{COURTESY}|tasks"
    if not named and span.has("buy|shop|store|shopping"):
        before, named = before.without("buy|shop|store|shopping"), span.split("buy|shop|store|shopping")[1]
    item = (before + after).take_time(bare=False)[0].strip(known, known)
    if not (named or span.has(_CHORES)) or item.has(r"\d+|one|two|three|four|five|first|second|last|number"):
        return []
    item = item.without(_CHORES)
    return [ListRequest(None, (item.said,), _mention(named or span.split(_CHORES)[1]) or Mention([noun_term("list")]))]


def read_new_list(span: Span) -> list[Part]:
    return [Say("no_new_list")]


def _name(named: Span) -> str:
    if named.has(f"{_CHORES}|to do"):
        return "todo" if not named.has("shopping") else "shopping"
    name = named.take_time()[0].without(_NEUTRAL)
    return "shopping" if name and name.is_all("things|buy|shop|store|shopping") else name.text


def _mention(named: Span) -> Mention | None:
    """None where no list is named, or only "the list"."""

    def term(word: Word) -> Term:
        return Term("word", word.stems, word.text)

    name = _name(named)
    if name in ("todo", "shopping"):
        return Mention([Term("word", (name,), name), noun_term("list")])
    words = [word for word in named.take_time()[0].without(_NEUTRAL).words if Tag.ARTICLE not in word]
    return Mention([*map(term, words), noun_term("list")]) if words else None
