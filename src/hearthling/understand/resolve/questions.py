"""From a query to what must be read to answer it, or to the check that a condition makes."""

from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta

from hearthling.home.catalog import Entity
from hearthling.home.checks import passes
from hearthling.home.kinds import kind_of
from hearthling.plan import Check, Form, Prop, Read, Test
from hearthling.understand.intent import Query
from hearthling.understand.lexicon.vocabulary import NOUNS
from hearthling.understand.moments import moment, period
from hearthling.understand.resolve.calendar import calendar_read
from hearthling.understand.resolve.measures import measure_read, plural_of, station_of, widened
from hearthling.understand.resolve.resolver import Resolver
from hearthling.understand.resolve.targets import Want, find_targets
from hearthling.understand.slots import Mention, When, noun_term
from hearthling.understand.unclear import Unclear

_BY_STATE = {
    "on": "everything",
    "playing": "player",
    "paused": "player",
    "home": "person",
    "locked": "lock",
    "detected": "motion",
}
_ALL_MUST_BE = (Test("on", True), Test("open", True), Test("locked"), Test("running", True))
""" "Are the doors locked?" means all of them, and "are the lights on?" any."""


def read_for(query: Query, resolver: Resolver) -> Read:
    resolver.query = query
    read = _outside_the_house(query, resolver) or calendar_read(query, resolver) or device_read(query, resolver)
    if read.targets:
        resolver.focus = read.targets
    return read


def weather_read(read: Read, resolver: Resolver) -> Read:
    if read.form is Form.SUN:
        return read
    resolver.query = Query("what", sky=read.text or "any")  # for "and tomorrow?"
    resolver.focus = station_of(resolver.query, resolver)
    return replace(read, targets=resolver.focus)


def check_for(query: Query, resolver: Resolver) -> Check:
    """A condition is a yes-or-no question that decides something, so nothing in it may be left vague."""
    if query.about_speaker and not query.mention.things:
        raise Unclear("who_is_speaking", final=True)
    if query.wh or query.when or query.future or query.past or query.happened or query.open_ended:
        raise Unclear("unclear_condition", final=True)
    if query.sky not in ("", "any"):
        return Check(station_of(query, resolver), Test(query.sky, query.negated))
    read = device_read(query, resolver)
    if read.form is not Form.WHETHER or read.test is None or (read.unseen and read.every):
        raise Unclear("unclear_condition", final=True)
    if len(read.targets) > 1 and not (query.mention.plural or query.mention.quantifier or not query.mention.things):
        raise Unclear("which_one", options=read.targets)
    return Check(read.targets, read.test, read.every)


def _outside_the_house(query: Query, resolver: Resolver) -> Read | None:
    mention, now = query.mention, resolver.context.now
    if query.when.sun and not mention.things:
        return Read(Form.SUN, text=query.when.sun)
    if query.clock and not mention.terms and not query.sky:
        return Read(
            Form.TIME if query.clock == "time" else Form.DATE, start=period(query.when, now)[0] if query.when else None
        )
    forecast = query.prop == "temperature" and (query.future or query.when.starts_later) and not mention.things
    if not (query.sky or forecast):
        return None
    start, end = period(query.when, now) if query.when or query.future or query.about_speaker else (None, None)
    if query.when.clock or 0 < (query.when.delay or 0) < 86400:
        start = moment(query.when, now).replace(tzinfo=now.tzinfo) if query.when.clock else now
        start += timedelta(seconds=query.when.delay or 0)
        end = start + timedelta(minutes=1)
    sky = "" if query.sky == "any" else query.sky
    return Read(Form.WEATHER, station_of(query, resolver), query.prop, text=sky, start=start, end=end)


def device_read(query: Query, resolver: Resolver) -> Read:
    later = query.when.starts_later and replace(query.when, daypart="") != When(day=0)  # "today" is as good as now
    if (query.past and query.wh not in ("when", "how_long")) or query.future or later:
        raise Unclear("cannot_answer")
    query = _with_subject(query, resolver)
    mention = query.mention
    head = NOUNS[mention.head.noun] if mention.head else None
    if (
        head and head.state and not (query.state or query.prop or query.wh in ("what", "how_much"))
    ):  # "is there any smoke?"
        query = replace(query, state=Test(head.state, query.negated))
    if query.state and not query.open_ended and not query.compare:
        return _states(query, query.state, resolver)
    if query.compare and not (query.prop or mention.things) and isinstance(query.bound, int | float):
        query = replace(query, prop="temperature") if mention.places or not resolver.focus else query
    if query.prop or query.compare or query.extreme:
        return measure_read(query, resolver)
    if not (mention.things or mention.pronoun):
        if not mention.places:
            raise Unclear("cannot_answer")
        mention = _as_device(mention) or mention
    want = Want(lambda e: True, "light", whole_place=True, reading=True, equipped=_has_a_state, harmless=True)
    listed = query.wh in ("which", "how_many")
    targets = find_targets(widened(mention) if listed else mention, want, resolver)
    ids = tuple(entity.id for entity in targets)
    if all(entity.domain == "todo" for entity in targets):
        return Read(Form.ITEMS, ids)
    if listed and mention.plural:
        return Read(Form.COUNT if query.wh == "how_many" else Form.WHICH, ids, noun=plural_of(mention))
    if query.setting and all(kind_of(entity).can_set(entity, Prop.TARGET) for entity in targets):
        return Read(Form.STATE, ids, Prop.TARGET)
    if head and head.key == "coffee" and not query.wh:
        return Read(Form.WHETHER, ids, test=Test("on"))
    return Read(Form.STATE, ids)


def _has_a_state(entity: Entity) -> bool:
    return entity.domain not in ("scene", "button", "input_button") and entity.device_class != "battery"


def _with_subject(query: Query, resolver: Resolver) -> Query:
    """Who or what is asked about when only the question word says."""
    mention = query.mention
    nouns = [term.noun for term in mention.things]
    if query.wh in ("what", "which", "who") and "music" in nouns and not (query.state or query.prop):
        return replace(query, wh="what", state=Test("playing"))
    if "person" in nouns[:1] and len(nouns) > 1 and query.state and query.state.state != "home":  # "did someone ..."
        return replace(query, mention=mention.with_terms([term for term in mention.terms if term.noun != "person"]))
    if query.wh == "who" and query.state == Test("playing") and mention.terms:
        return replace(query, wh="what")
    if query.wh == "who":
        if mention.things and any(term.noun not in ("person", "everyone") for term in mention.things):
            if query.state and query.state.state != "home":
                raise Unclear("cannot_answer")
            if not query.state:  # "who is at work?"
                everyone = Mention([noun_term("person")])
                return replace(query, wh="which", mention=everyone, prop="zone", compare="=", bound=query.words)
        elif query.state is None or query.state.state in ("home", "playing"):
            state = query.state or Test("home")
            noun = "person" if state.state == "home" else "music"
            return replace(query, wh="which", state=state, mention=Mention([noun_term(noun, plural=True)]))
        raise Unclear("cannot_answer")
    people = [t for t in mention.terms if resolver.index.by_name.get(t.stems, set()) & resolver.index.of_kind["person"]]
    if len(people) == 1 and len(mention.terms) > 1 and mention.terms[-1].trailing and not query.state:
        zone = " ".join(term.said for term in mention.terms if term.trailing)
        return replace(query, mention=Mention(people), prop="zone", compare="=", bound=zone)
    if mention.head and mention.head.noun in ("person", "nobody") and (mention.places or mention.scope == "here"):
        if not query.state or query.state.state != "home":  # "is anyone in the kitchen?"
            quantifier = "none" if mention.head.noun == "nobody" else mention.quantifier
            return replace(query, mention=Mention([noun_term("motion"), *mention.places], mention.scope, quantifier))
    return query


def _as_device(mention: Mention) -> Mention | None:
    """ "The garage" as its door."""
    place = mention.places[-1] if mention.places and not mention.things else None
    return mention.with_terms([replace(place, kind="noun")]) if place and place.noun else None


def _states(query: Query, test: Test, resolver: Resolver) -> Read:
    mention, index = query.mention, resolver.index
    head = mention.head.noun if mention.head else ""
    listed = query.wh in ("which", "how_many") or (query.wh == "what" and not mention.things)
    pool = None
    if test.state == "open" and (door := _as_device(mention)) and not listed:
        mention = door
    elif query.prop == "battery" and test.state == "low":
        pool = index.measuring["battery"]
    elif head == "everything" and test.state != "on":
        mention = replace(mention, terms=[term for term in mention.terms if term is not mention.head])
        mention = widened(mention)
    if not mention.things and pool is None:
        noun = "light" if mention.places and test.state == "on" and not listed else _BY_STATE.get(test.state, "")
        pool = index.of_kind[noun] if noun else index.holding(test.state)
        if listed and test.state == "on":
            pool = pool | index.by_class.get("switch", set())
    if test.state == "playing" and query.wh in ("what", "which") and not mention.plural:
        listed = True

    def able(entity: Entity) -> bool:
        fits = pool is None or entity.id in pool or bool(mention.things and not query.prop) or bool(mention.pronoun)
        known = (
            test.state == "available" or not entity.available or kind_of(entity).holds(entity, test.state) is not None
        )
        resting = entity.state == "idle" and test.state == "on" and head in ("", "everything") and not mention.pronoun
        fits &= not (resting and (head or not mention.things))
        return fits and known and _has_a_state(entity) | (test.state in ("low", "available"))

    want = Want(able, whole_place=True, reading=True, pool=pool, harmless=True, headed=not query.prop)
    doors = mention.plural and head in ("door", "lock", "gate", "garage_door") and not mention.scope
    several = listed or doors or (not mention.things and not mention.pronoun)
    try:
        targets = find_targets(widened(mention) if several else mention, want, resolver)
    except Unclear as fault:
        if fault.line not in ("cannot_do", "own_verbs"):
            raise
        read = device_read(replace(query, state=None, wh="what"), resolver)  # "is the door open?", of a lock
        return replace(read, test=test, instead=True) if test.state in ("open", "locked") and not query.wh else read
    ids = tuple(entity.id for entity in targets)
    noun = (
        "batteries"
        if query.prop == "battery"
        else "people"
        if test.state == "home" and not head
        else plural_of(mention)
    )
    if query.wh in ("when", "how_long"):
        return Read(Form.SINCE, ids)
    if query.happened and (query.when or not any(passes(entity, test, index.catalog) for entity in targets)):
        return Read(Form.STATE, ids, test=test, instead=True, past=True)
    read = Read(Form.WHETHER, ids, test=test, noun=noun)
    if several or mention.plural or mention.quantifier:
        read = replace(read, unseen=unseen(mention, test.state, ids, resolver))
    if test.state == "locked" and not mention.things and not mention.pronoun:
        inside = _inside(mention, resolver)
        doors_too = (e for e in index.sorted(index.by_class.get("cover", ())) if e.way_in and not e.members)
        read = replace(read, beside=tuple(entity.id for entity in doors_too if inside(entity)))
    if listed:
        return replace(read, form=Form.COUNT if query.wh == "how_many" else Form.WHICH)
    if query.wh:
        return Read(Form.STATE, ids)
    said = query.mention.quantifier
    if said == "none" or head == "nobody":
        return replace(read, test=replace(test, negated=not test.negated), every=True)
    some = said in ("any", "part") or (
        query.mention.head is not None and query.mention.head.said.startswith(("any", "some"))
    )
    every = not some and (said in ("all", "both") or head in ("everyone", "everything") or test in _ALL_MUST_BE)
    return replace(read, every=every)


def unseen(mention: Mention, state: str, found: tuple[str, ...], resolver: Resolver) -> int:
    """How many more locks, doors or windows the words cover, which are not exposed or not granted."""
    if state not in ("locked", "open") or mention.pronoun or any(term.kind != "noun" for term in mention.things):
        return 0
    nouns = [NOUNS[term.noun] for term in mention.things if term.noun != "everything"]
    kinds = {kind for noun in nouns or (NOUNS["door"], NOUNS["window"]) for kind in noun.kinds}
    spoken_for = {member.id for i in found for member in resolver.index.entities[i].hidden_members}

    def counts(entity: Entity) -> bool:
        if state == "locked":
            return entity.domain == "lock" or (not nouns and entity.domain == "cover" and bool(entity.way_in))
        return f"{entity.domain}.{entity.device_class}" in kinds or (
            not nouns and entity.domain == "cover" and bool(entity.way_in)
        )

    hidden = (e for e in resolver.index.catalog.hidden if not (e.auxiliary or e.id in spoken_for))
    return sum(map(_inside(mention, resolver), filter(counts, hidden)))


def _inside(mention: Mention, resolver: Resolver) -> Callable[[Entity], bool]:
    areas = resolver.index.areas_of(mention.places) or frozenset(
        [resolver.context.area or ""] * (mention.scope == "here")
    )
    return lambda entity: not areas or entity.area in areas
