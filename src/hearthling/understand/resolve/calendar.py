"""Which calendar takes an event, and which are asked about."""

from hearthling.home.kinds import kind_of
from hearthling.plan import Act, Form, Op, Read, Step
from hearthling.understand.intent import EventQuery, NewEvent, Query
from hearthling.understand.moments import period, span_of
from hearthling.understand.resolve.resolver import Resolver
from hearthling.understand.resolve.targets import Want, find_targets
from hearthling.understand.slots import Mention
from hearthling.understand.unclear import Unclear

_SOONEST = ("next", "first", "upcoming")
_KINDS = ("meeting", "appointment")
_SAYS_NOTHING = ("free", "scheduled", "booked", "thing", "things", "look", "due", "start", "starts")


def event_steps(event: NewEvent, resolver: Resolver) -> list[Step]:
    start, minutes = span_of(event.when, resolver.context.now)
    want = Want(lambda e: e.domain == "calendar", equipped=lambda e: Op.ADD in kind_of(e).abilities(e))
    calendar = find_targets(event.calendar, want, resolver)[0]
    return [Act((calendar.id,), Op.ADD, text=event.title, at=start, minutes=minutes)]


def event_read(query: EventQuery, resolver: Resolver) -> Read:
    calendars = tuple(entity.id for entity in resolver.index.sorted(resolver.index.of_kind["calendar"]))
    if not calendars:
        raise Unclear("not_exposed", "calendar")
    start, end = period(query.when, resolver.context.now) if query.when else (None, None)
    resolver.focus = calendars
    return Read(Form.EVENTS, calendars, query.wh, text=query.title, start=start, end=end, every=query.any_kind)


def calendar_read(query: Query, resolver: Resolver) -> Read | None:
    mention, index = query.mention, resolver.index
    calendars = index.of_kind["calendar"]
    nouns = {term.noun for term in mention.flat}
    named = [t for t in mention.terms if t.kind == "name" and index.by_name.get(t.stems, set()) & calendars]
    vague = all(term.noun == "everything" for term in mention.terms) and not query.prop
    free = query.about_speaker and [term.said for term in mention.terms] == ["free"]
    agenda = bool(nouns & {"calendar", "event"} or named or free) or (vague and query.when.starts_later)
    seeks = query.wh in ("when", "where") and bool(mention.terms) and not query.state and bool(calendars)
    if not agenda and not (seeks and not _names_a_device(mention, resolver)):
        return None
    if not calendars:
        raise Unclear("not_exposed", "calendar")
    words = [term for term in mention.flat if term.noun not in ("calendar", "event", "everything")]
    own = [term for term in words if all(index.by_word.get(word, set()) & calendars for word in term.stems)]
    if own and (named or "calendar" in nouns):
        calendars = calendars.intersection(*(index.by_word[word] for term in own for word in term.stems)) or calendars
        words = [term for term in words if term not in own]
    soonest = [term for term in words if term.said in _SOONEST]
    text = " ".join(term.said for term in words if term not in soonest and term.said not in _SAYS_NOTHING)
    start, end = period(query.when, resolver.context.now) if query.when else (None, None)
    kinds = [term.said for term in mention.flat if term.noun == "event" and term.said.startswith(_KINDS)]
    if any_kind := bool(kinds) and not text and query.wh in ("when", "where"):  # "when is my meeting?"
        text = kinds[0]
    asked = "when" if soonest and query.wh != "where" else "what" if free else query.wh
    targets = tuple(entity.id for entity in index.sorted(calendars))
    return Read(Form.EVENTS, targets, asked, every=any_kind, text=text, start=start, end=end)


def _names_a_device(mention: Mention, resolver: Resolver) -> bool:
    try:
        return bool(find_targets(mention, Want(lambda e: e.domain != "calendar", "light", reading=True), resolver))
    except Unclear as fault:
        return bool(fault.options)
