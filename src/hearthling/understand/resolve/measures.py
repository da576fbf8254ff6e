"""What has the reading that a question asks for."""

from dataclasses import replace

from hearthling.home.catalog import Entity
from hearthling.home.checks import comparable, measure
from hearthling.home.kinds import kind_of
from hearthling.home.kinds.sensor import measures
from hearthling.plan import Form, Prop, Read, Test
from hearthling.understand.house.matching import strictest
from hearthling.understand.house.time_left import telling_time_left
from hearthling.understand.intent import Query
from hearthling.understand.lexicon.abilities import keyed, settings_meant
from hearthling.understand.lexicon.vocabulary import NOUNS, OUTDOORS, PROPERTIES
from hearthling.understand.resolve.resolver import Resolver
from hearthling.understand.resolve.targets import Want, find_targets
from hearthling.understand.slots import Mention, Term
from hearthling.understand.unclear import Unclear

_SETTINGS = frozenset(keyed("setting").values())


def station_of(query: Query, resolver: Resolver) -> tuple[str, ...]:
    stations = resolver.index.sorted(resolver.index.of_kind["weather"])
    if not stations:
        raise Unclear("no_weather", final=True)
    named = [term for term in query.mention.terms if not set(term.stems) <= OUTDOORS and term.kind != "place"]
    if not named:
        return (stations[0].id,)
    return (find_targets(Mention(named), Want(lambda e: e.domain == "weather", reading=True), resolver)[0].id,)


def widened(mention: Mention) -> Mention:
    return replace(mention, quantifier=mention.quantifier or "all", pronoun="")


def plural_of(mention: Mention) -> str:
    if (head := mention.head) is None:
        return "things"
    noun = NOUNS[head.noun]
    return noun.plural or ("sensors" if noun.state else head.said + "s" * (not head.plural))


def measure_read(query: Query, resolver: Resolver) -> Read:
    prop = Prop.TARGET if query.setting and query.prop in ("", "temperature") else query.prop
    mention = query.mention
    if prop == "time_left":
        telling = resolver.index.sorted(telling_time_left(mention, resolver.index))
        telling = [entity for entity in telling if measure(entity, prop, resolver.index.catalog)] or telling
        return Read(Form.STATE, tuple(entity.id for entity in telling), prop)
    prop = _as_the_device_has_it(prop, mention, resolver)
    listed = query.wh in ("which", "how_many") or query.rooms
    if query.extreme or (query.compare and query.bound is None and query.wh and (query.other or not mention.terms)):
        targets = _measured(mention if query.other else widened(mention), prop, resolver, rooms=True)
        targets += _measured(query.other, prop, resolver) if query.other else []
        upward = query.extreme > 0 or query.compare == ">"
        return Read(
            Form.MOST if upward else Form.LEAST,
            tuple(e.id for e in targets),
            prop or "value",
            noun="rooms" * (not mention.things),
        )
    targets = _measured(widened(mention) if listed else mention, prop, resolver, rooms=listed)
    prop = prop or _own_measure(targets[0])
    ids = tuple(entity.id for entity in targets)
    if not query.compare:
        return Read(Form.STATE, ids, prop)
    test = Test("", query.negated, prop, query.compare, query.bound, query.unit)
    if query.bound is None:
        if not query.other:
            raise Unclear("cannot_answer")
        other = _measured(query.other, prop, resolver)
        if len(other) > 1:
            raise Unclear("which_one", options=tuple(entity.id for entity in other))
        test = replace(test, other=other[0].id)
    form = Form.COUNT if query.wh == "how_many" else Form.WHICH if listed else Form.WHETHER
    noun = "rooms" if query.rooms else plural_of(mention)
    return Read(form, ids, prop, test, every=mention.quantifier in ("all", "both"), noun=noun)


def _as_the_device_has_it(prop: str, mention: Mention, resolver: Resolver) -> str:
    """A fan oscillates where an air conditioner swings, and has a speed where that has a fan mode."""
    meant = PROPERTIES[prop].sets if prop == Prop.SPEED else settings_meant(prop) if prop in _SETTINGS else ()
    named = resolver.index.sorted(strictest(mention, resolver.index)) if mention.things and meant else []
    return next((each for each in meant if any(each in kind_of(entity).props for entity in named)), prop)


def _own_measure(entity: Entity) -> str:
    if entity.domain in ("climate", "weather"):
        return "temperature"
    return next(iter(kind_of(entity).props), "") or measures(entity) or "value"


def _measured(mention: Mention, prop: str, resolver: Resolver, *, rooms: bool = False) -> list[Entity]:
    """What has this reading, there. For a room, its own sensor beats its thermostat, and its fridge does not count."""
    index, catalog = resolver.index, resolver.index.catalog
    pool = index.measuring.get(prop)
    if prop in _SETTINGS:
        pool = {entity.id for entity in index.entities.values() if kind_of(entity).can_set(entity, Prop(prop))}
    if pool and prop == Prop.HUMIDITY:  # most thermostats and many humidifiers do not measure it
        pool = {e.id for e in index.sorted(pool) if e.domain == "sensor" or measure(e, prop, catalog)} or pool
    if pool is not None and not mention.things and prop in ("temperature", "humidity"):
        outside = any(set(term.stems) <= OUTDOORS for term in mention.places)
        pool = pool - index.not_of_rooms(outdoors=not (mention.places or mention.scope == "here"))
        if outside and not (pool & (index.within(resolver.index.areas_of(mention.places)) | index.outdoors)):
            return [index.entities[station_of(Query(), resolver)[0]]]
        if not pool and not mention.places:
            pool = index.measuring[prop] or index.of_kind["weather"]
    mention = replace(mention, terms=[term for term in mention.terms if term.noun != "sensor"] or mention.terms)

    def able(entity: Entity) -> bool:
        if not prop:
            return (
                not entity.available or comparable(measure(entity, _own_measure(entity), catalog), catalog) is not None
            )
        return entity.id in (index.measuring.get(prop) or ()) or measure(entity, prop, catalog) is not None

    if not mention.terms and pool is None and not mention.pronoun:
        raise Unclear("cannot_answer")
    media = prop in (Prop.VOLUME, Prop.SOURCE, Prop.SHUFFLE, Prop.REPEAT)
    want = Want(able, reading=True, pool=pool, headed=False, likely=_playing if media else None, likely_first=media)
    try:
        found = find_targets(mention, want, resolver)
    except Unclear as fault:
        if fault.line == "cannot_do" and (siblings := _siblings(mention, prop, resolver)):
            return siblings
        if fault.options and not mention.things and prop in ("temperature", "humidity"):
            found = _best_of_each_room(index.sorted(fault.options), resolver)
            if len(found) == 1:
                return found
        if fault.line in ("cannot_do", "own_verbs", "not_found") and prop:
            reading = f"{prop.replace('_', ' ')} reading" + (f" for the {mention.said}" if mention.terms else "")
            raise Unclear("no_reading", "way to tell who is where" if prop == "zone" else reading) from None
        raise
    return _best_of_each_room(found, resolver) if not mention.things and prop in ("temperature", "humidity") else found


def _playing(entity: Entity) -> bool:
    return entity.state == "playing"


def _siblings(mention: Mention, prop: str, resolver: Resolver) -> list[Entity]:
    """A device's sensors are entities of their own: the vacuum's battery is not on the vacuum."""
    owners = find_targets(mention, Want(lambda e: True, reading=True), resolver)
    found: set[str] = set()
    for owner in owners:
        named = Mention([Term("word", name) for name in resolver.index.names[owner.id][:1]])
        words = [resolver.index.by_word[word] for term in named.terms for word in term.stems]
        ids = resolver.index.measuring.get(prop, set())
        found |= ids.intersection(*words) or {
            i for i in ids if owner.device and resolver.index.entities[i].device == owner.device
        }
    return resolver.index.sorted(found)


def _best_of_each_room(found: list[Entity], resolver: Resolver) -> list[Entity]:
    areas = resolver.index.catalog.areas

    def rank(entity: Entity) -> tuple[bool, ...]:
        chosen = entity.area in areas and entity.id in areas[entity.area].sensors
        return entity.available, chosen, not entity.auxiliary, entity.domain == "sensor"

    best: dict[str, Entity] = {}
    for entity in found:
        key = entity.area or entity.id
        if key not in best or rank(entity) > rank(best[key]):
            best[key] = entity
    return list(best.values())
