"""From a frame to acts: which devices are meant, and what each is to do."""

from dataclasses import replace

from hearthling.home.catalog import Entity, convert
from hearthling.home.checks import passes
from hearthling.home.kinds import kind_of
from hearthling.home.kinds.robot import CLEAN_AREA
from hearthling.home.ways_in import names_one
from hearthling.plan import Act, Change, Op, Prop, Test
from hearthling.understand.english.phrases.mentions import Mention, Term, noun_term
from hearthling.understand.english.state import ParseState
from hearthling.understand.house.matching import Fit, fit, matches
from hearthling.understand.intent import Action, Frame
from hearthling.understand.lexicon.vocabulary import NOUNS, PROPERTIES, VERBS, WORKS_ON
from hearthling.understand.resolve.changes import Effect, effect
from hearthling.understand.resolve.targets import Predicate, Want, find_targets
from hearthling.understand.unclear import Unclear

_MEDIA_OPS = ("pause", "resume", "next", "previous", "mute", "unmute")
_MOVERS = ("media_player", "vacuum", "lawn_mower")
_RUNNABLE = ("scene", "script", "button", "input_button")
_WORKINGS = ("start", "run", "stop")
_KINDS = ("light", "fan", "covering", "player", "lock")
_WAYS_IN = ("door", "gate", "garage_door", "lock")
_AS_SWITCHED = {"open": "on", "close": "off"}
_COMFORTABLE_CELSIUS = (15, 28)


def acts_for(frame: Frame, parse: ParseState) -> list[Act]:
    frame = _completed(frame)
    action = frame.action
    parse.nearby = parse.areas_of(frame.nearby) or parse.nearby
    if action.op == "clean" and (frame.mention.places or frame.mention.scope == "here"):
        return _clean_rooms(frame, parse)
    spoken_of = {*parse.focus, *parse.together}
    action, targets = _targets(frame, parse)
    parse.focus = tuple(entity.id for entity in targets)
    parse.together = tuple(dict.fromkeys((*(parse.together if parse.frames else ()), *parse.focus)))
    parse.tentative |= frame.doubtful
    if not targets:
        raise Unclear("nothing_left", final=True)
    if action.verb in _WORKINGS and not _says_light(frame.mention) and any(e.domain == "light" for e in targets):
        parse.guess("that verb is not said of a light")  # "start the pump" is not about the Pump House Light
    terse = all(entity.domain == "valve" for entity in targets)  # "sprinklers on" says it in so many words
    named = bool(frame.mention.terms) or (bool(frame.mention.pronoun) and set(parse.focus) <= spoken_of)
    plain = (frame.direct or terse) and named and not parse.indirect
    explicit = plain and not _one_door_of_several(frame.mention, targets, parse)
    groups: dict[tuple[Effect, bool, bool], list[str]] = {}
    many = len(targets) > 1 or frame.mention.plural or bool(frame.mention.quantifier)
    for entity in targets:
        if found := _effect(action, frame.mention, entity):
            unnamed = bool(entity.way_in) and not _names(entity, action, frame.mention, targets, parse, many=many)
            groups.setdefault((found, explicit and not unnamed, unnamed and many), []).append(entity.id)
    return [
        Act(tuple(ids), op, changes, only=frame.mention.only, explicit=named, sweeps=sweeps)
        for ((op, changes), named, sweeps), ids in groups.items()
    ]


def _names(
    way_in: Entity, action: Action, mention: Mention, targets: list[Entity], parse: ParseState, *, many: bool
) -> bool:
    """Whether the words speak of it as a door, a gate or a lock, and not as a switch or a part of a room."""
    if action.op in ("lock", "unlock") or (mention.head and mention.head.noun in _WAYS_IN):
        return True
    if any(pick == (way_in.id,) for pick in parse.picks) or not mention.terms:
        return all(entity.way_in for entity in targets) and not (many and way_in.domain not in ("lock", "cover"))
    fits = fit(way_in.id, mention, parse.index, placed=False)
    if many:
        return fits is Fit.WHOLE and len(targets) == 1
    spoken = {stem for term in mention.flat for stem in term.stems}
    garage = way_in.domain == "cover" and any(term.noun == "garage_door" for term in mention.flat)
    return fits is Fit.WHOLE or names_one(spoken) or garage or (fits is Fit.GIST and way_in.domain == "cover")


def _says_light(mention: Mention) -> bool:
    return bool(mention.head or mention.pronoun) or any(term.kind == "name" for term in mention.terms)


def _completed(frame: Frame) -> Frame:
    """Words that say both what and to what: "make some coffee", "mow the lawn", "start cleaning"."""
    action, mention = frame.action, frame.mention
    head = mention.head.noun if mention.head else ""
    worker = next((n for n in (head, VERBS[action.verb].noun if action.verb else "") if n in WORKS_ON), None)
    if worker:
        kept = [
            t
            for t in mention.terms
            if not set(t.stems) <= WORKS_ON[worker] or (t.kind == "place" and worker == "sprinkler")
        ]
        scope = "" if mention.scope == "everywhere" and worker == "vacuum" else mention.scope
        mention = replace(mention, terms=kept, scope=scope, quantifier=mention.quantifier if kept else "")
        if worker == "vacuum" and action.op == "start" and mention.head and mention.head.said.endswith("ing"):
            action = replace(action, op="clean")
    if mention.head and mention.head.said == "something":
        if action.op != "resume":
            raise Unclear("what_target", final=True)
        head, mention = "music", mention.with_terms([noun_term("music"), *mention.places])
    if head == "everything" and action.op in ("lock", "unlock", "open", "close", "stop", *_MEDIA_OPS):
        noun = {"lock": "lock", "unlock": "lock", "open": "covering", "close": "covering"}.get(action.op, "player")
        terms = [noun_term(noun, plural=True) if term is mention.head else term for term in mention.terms]
        mention = replace(mention, terms=terms, quantifier="all")
        frame = replace(frame, doubtful=frame.doubtful or action.op == "open")
    if head == "cooling" and action.verb == "crank" and not action.amounts:
        action = replace(action, direction=-1)
    if head == "light" and frame.asked and len(mention.things) == 1 and not frame.definite:  # "some light"
        mention = mention.with_terms([replace(t, plural=True) if t is mention.head else t for t in mention.terms])
    if head == "music" and action.op in ("on", "start", "off"):
        action = replace(action, op="stop" if action.op == "off" else "resume")
    if (
        head in ("light", "lighting")
        and action.comparative == "more"
        and not (action.verb in VERBS and VERBS[action.verb].direction)
    ):
        action = Action("brighten", direction=1, sets=(Prop.BRIGHTNESS,))
    if not action.complete and action.verb == "set" and not action.sets and not mention.pronoun:
        if head in ("coffee", "kettle") or (head in ("light", "lighting", "heating") and frame.asked):
            action = replace(action, op="on")
        elif head == "music" and frame.asked:
            action = replace(action, op="resume")
    if (
        head in ("light", "lighting")
        and mention.head
        and len(mention.things) == 1
        and frame.action.comparative in ("more", "less")
    ):
        mention = mention.with_terms([replace(t, plural=True) if t is mention.head else t for t in mention.terms])
    return replace(frame, action=action, mention=mention)


def _targets(frame: Frame, parse: ParseState) -> tuple[Action, list[Entity]]:
    """The targets under the first reading that has any. The first reading's fault is the one reported."""
    first: Unclear | None = None
    for action, mention, domains in _readings(frame):
        try:
            return action, find_targets(mention, _want(action, mention, parse, domains), parse)
        except Unclear as fault:
            if fault.final:
                raise first if first and not fault.options else fault from None
            first = first or fault
    if not frame.action.complete and (first is None or first.line in ("cannot_do", "own_verbs")):
        raise _what_is_missing(frame, parse)
    raise first or _what_is_missing(frame, parse)


def _readings(frame: Frame) -> list[tuple[Action, Mention, tuple[str, ...]]]:
    action, mention = frame.action, frame.mention
    if not action.complete:  # "switch to movie night"
        runs = action.verb in ("set", "turn") and bool(mention.things) and not action.sets
        wanted = [(replace(action, op="on"), mention, ("light", "fan"))] if frame.wanted and runs else []
        return [(replace(action, op="run"), mention, _RUNNABLE), *wanted] if runs else []
    if action.verb == "cancel":  # it stops what runs, and switches nothing off
        return [(action, mention, ("vacuum", "lawn_mower", "script", "media_player", "valve"))]
    readings: list[tuple[Action, Mention, tuple[str, ...]]] = [(action, mention, ())]
    if mention.places and not mention.things:
        place = mention.places[-1]
        others = [term for term in mention.terms if term is not place]
        if place.noun and action.op in ("open", "close", "stop", "pause"):  # "close the garage"
            readings.insert(0, (action, mention.with_terms([*others, replace(place, kind="noun")]), ()))
        elif not place.trailing:  # a device that has its room's name
            itself = Term("name", place.stems, place.said)
            readings.append((action, mention.with_terms([*others, itself]), ()))
    if action.op in _AS_SWITCHED and not (action.has_value or action.direction or action.size) and mention.things:
        switched = replace(action, op=_AS_SWITCHED[action.op])  # "close the light", as many languages say it
        readings.append((switched, mention, ("light", "fan", "media_player", "climate")))
    if action.verb == "play" and mention.things:
        readings.append((replace(action, op="run"), mention, _RUNNABLE))
    return readings


def _what_is_missing(frame: Frame, parse: ParseState) -> Unclear:
    if frame.mention.terms and not next(matches(frame.mention, parse.index), None):
        return Unclear("not_found", frame.mention.said) if frame.action.verb else Unclear("not_understood")
    if frame.action.verb in ("set", "turn") and (frame.action.sets or frame.mention):
        return Unclear("what_value" if frame.action.verb == "set" else "on_or_off", frame.mention.said, joiner="to")
    return Unclear("what_to_do", frame.mention.said) if frame.mention.terms else Unclear("not_understood")


def _want(action: Action, mention: Mention, parse: ParseState, domains: tuple[str, ...]) -> Want:
    catalog = parse.index.catalog

    def able(entity: Entity) -> bool:
        return (not domains or entity.domain in domains) and effect(action, entity) is not None

    def equipped(entity: Entity) -> bool:
        _, changes = effect(action, entity) or (None, ())
        return all(kind_of(entity).can_set(entity, c.prop) or c.value == "white" for c in changes)

    def being(state: str, *, negated: bool = False) -> Predicate:
        return lambda entity: bool(passes(entity, Test(state, negated), catalog))

    noun = _implied_noun(action, mention, parse)
    want = Want(able, noun, whole_place=noun in ("light", "covering", "fan"), equipped=equipped)
    head = mention.head.noun if mention.head else ""
    if action.op in ("pause", "stop", "resume") and not mention.things and action.verb != "play":
        pool = set().union(*(parse.index.by_class.get(domain, ()) for domain in _MOVERS))
        if not mention.pronoun:  # a bare "stop" never switches off what was last spoken of
            want = replace(want, able=lambda e: e.domain in (*_MOVERS, "cover", "valve") and able(e))
        return replace(
            want,
            pool=pool,
            likely=being("paused" if action.op == "resume" else "running"),
            likely_first=True,
            only_likely=action.op != "resume",
        )
    noun = "" if mention.things else noun
    media = Prop.VOLUME in action.sets or action.op in (*_MEDIA_OPS, "stop") or noun == "music"
    if media or (head not in ("", "everything") and any(k.startswith("media_player") for k in NOUNS[head].kinds)):
        state = {"resume": "paused", "unmute": "muted", "on": ""}.get(action.op, "playing")
        first = (head or noun) in ("music", "player")
        return replace(
            want,
            likely=being(state) if state else None,
            likely_first=first,
            only_likely=noun == "music" and not (action.sets or action.op),
        )
    if action.op == "lock":
        return replace(want, harmless=True, whole_place=True, likely=being("locked", negated=True))
    if action.op in ("off", "close"):
        return replace(want, likely=being("on"))
    if action.op == "dock":
        return replace(want, likely=being("home", negated=True))
    return want


def _implied_noun(action: Action, mention: Mention, parse: ParseState) -> str:
    """What is meant when no device is named. Nothing, where that would be a guess."""
    placed = bool(mention.places or mention.scope)
    if action.verb in VERBS and VERBS[action.verb].noun:
        return VERBS[action.verb].noun
    if action.color or (action.white and not action.direction and not action.mode):
        return "light"
    if action.sets in ((Prop.LOW,), (Prop.HIGH,)):
        return "thermostat"
    if action.sets:
        kelvin = any(amount.unit == "kelvin" or amount.number >= 1000 for amount in action.amounts)
        return "light" if kelvin else PROPERTIES[action.sets[0]].noun
    if action.mode:
        return "thermostat"
    unit = action.amounts[0].unit if action.amounts else ""
    if unit and unit != "%":
        return "light" if unit == "kelvin" else "thermostat"
    if placed and action.amounts and not unit and _is_room_temperature(action, mention, parse):
        return "thermostat"
    if action.direction and action.verb not in ("raise", "lower") and not action.op:
        playing = any(parse.index.entities[i].state == "playing" for i in _players(mention, parse))
        return "music" if playing or not placed else "light"
    if mention.others and not placed:  # "the rest" are of the kind that was just named
        kinds = [noun for noun in _KINDS if parse.index.of_kind[noun].intersection(parse.focus)]
        return kinds[0] if len(kinds) == 1 else ""
    if action.op in ("on", "off") and mention.quantifier == "all" and not (placed or mention.pronoun):
        return "everything"
    return "light" if placed and action.op in ("on", "off", "toggle", "") and not action.direction else ""


def _players(mention: Mention, parse: ParseState) -> set[str]:
    players = parse.index.by_class.get("media_player", set())
    areas = parse.areas_of(mention.places)
    return players & parse.index.within(areas) if areas else players


def _is_room_temperature(action: Action, mention: Mention, parse: ParseState) -> bool:
    index, amount = parse.index, action.amounts[0]
    low, high = (convert(bound, "°C", index.catalog.temperature_unit) for bound in _COMFORTABLE_CELSIUS)
    inside = index.within(parse.areas_of(mention.places) or [parse.context.area or ""])
    return not amount.share and low <= amount.number <= high and bool(inside & index.of_kind["thermostat"])


def _effect(action: Action, mention: Mention, entity: Entity) -> Effect | None:
    """ "Turn on the heating" means that it should heat, whatever it did last."""
    found = effect(action, entity)
    mode = NOUNS[mention.head.noun].mode if mention.head else ""
    if (
        found
        and mode
        and entity.state in {"off", "heat", "cool"} - {mode}
        and mode in kind_of(entity).choices(entity, Prop.MODE)
    ):
        op, changes = found
        if action.op in ("on", "start") and all(change.prop is not Prop.MODE for change in changes):
            return Op.SET, (Change(Prop.MODE, mode), *changes)
        return op, changes
    return found


def _one_door_of_several(mention: Mention, targets: list[Entity], parse: ParseState) -> bool:
    """ "Open the door" must not open the garage just because the front door has no motor."""
    bare = [term.noun for term in mention.flat] == ["door"]
    elsewhere = targets[0].area is None or targets[0].area != parse.context.area
    return bare and elsewhere and targets[0].domain == "cover" and len(parse.index.meant_by["door"]) > 1


def _clean_rooms(frame: Frame, parse: ParseState) -> list[Act]:
    """The rooms are what is to be cleaned, not where the vacuum stands."""
    areas = parse.areas_of(frame.mention.places) or frozenset(filter(None, [parse.context.area]))
    if not areas or frame.mention.without:
        raise Unclear("unclear_exception" if areas else "where", joiner=None if areas else "in")
    named = Mention([term for term in frame.mention.terms if term.kind != "place"])
    parse.nearby = areas
    (vacuum, *_) = find_targets(named, Want(lambda entity: entity.domain == "vacuum", "vacuum"), parse)
    parse.focus = (vacuum.id,)
    parse.tentative |= frame.doubtful or not (vacuum.supports(CLEAN_AREA) or vacuum.area in areas)
    return [Act((vacuum.id,), Op.CLEAN, text=" ".join(sorted(areas)))]
