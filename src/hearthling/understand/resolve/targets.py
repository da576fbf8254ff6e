"""From a mention to the entities meant, or to the question that would settle it."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from hearthling.home.catalog import Entity
from hearthling.home.checks import passes
from hearthling.plan import Certainty
from hearthling.understand.context import Choice
from hearthling.understand.house.index import Ids
from hearthling.understand.house.matching import Fit, Looseness, fit, matches, strictest
from hearthling.understand.lexicon.vocabulary import NOUNS
from hearthling.understand.resolve.resolver import Resolver
from hearthling.understand.slots import Mention, noun_term
from hearthling.understand.unclear import Unclear

Predicate = Callable[[Entity], bool]
MAX_LISTED = 6
"""A question about more things than this is asked back, unless it says "all" or "which"."""
_EXPOSED_ON_REQUEST = {"door", "lock", "script"}


@dataclass(frozen=True, slots=True)
class Want:
    """What the rest of the clause needs of its targets."""

    able: Predicate
    """Its kind can do this at all."""
    noun: str = ""
    """What is meant when nothing is named."""
    whole_place: bool = False
    """That unnamed thing is all of its kind in the place, not one."""
    equipped: Predicate | None = None
    """This very device can, which settles a doubt."""
    likely: Predicate | None = None
    """Its state makes it the one meant."""
    likely_first: bool = False
    """That state counts for more than the speaker's area."""
    only_likely: bool = False
    """With none in that state, there is nothing to ask about."""
    harmless: bool = False
    """A bare plural may mean the whole house."""
    reading: bool = False
    """A few candidates can all be read out."""
    pool: Ids | None = None
    """What could answer when nothing is named, in place of a noun."""
    headed: bool = True
    recalls: bool = True
    """With nothing named, what was last spoken of is meant."""


def find_targets(mention: Mention, want: Want, resolver: Resolver) -> list[Entity]:
    """A spoken place beats the speaker's area, which beats the rest of the house. The only candidate wins."""
    if want.recalls and (recalled := _recall(mention, want, resolver)) is not None:
        chosen, reason, candidates = recalled, "they were last spoken of", {e.id for e in recalled}
    else:
        search = _Search(mention, want, resolver)
        chosen, reason = search.run()
        candidates = search.candidates
    ids = tuple(entity.id for entity in chosen)
    resolver.choices.append(Choice(mention.said or (mention.pronoun and "it"), tuple(sorted(candidates)), ids, reason))
    return chosen


def _recall(mention: Mention, want: Want, resolver: Resolver) -> list[Entity] | None:
    if mention.terms or mention.scope or mention.others or (mention.quantifier == "all" and not mention.pronoun):
        return None
    wide = mention.pronoun == "many" or (not mention.pronoun and not resolver.frames)
    ids = (
        resolver.together
        if wide and resolver.focus and set(resolver.focus) <= set(resolver.together)
        else resolver.focus
    )
    focus = [resolver.index.entities[i] for i in ids if i in resolver.index.entities]
    able = [entity for entity in focus if want.able(entity)]
    if able:
        if mention.quantifier == "part" and len(able) > 1 and not want.reading:
            picked = next((pick for pick in resolver.picks if set(pick) <= set(ids)), None)
            if picked is None:
                raise Unclear("which_one", options=tuple(entity.id for entity in able))
            able = resolver.index.sorted(picked)
        return _without(able, mention, want, resolver)
    if focus and mention.pronoun and not (want.noun or want.pool):
        raise Unclear("cannot_do", options=(), words=focus[0].name, final=True)
    return None


def _without(entities: list[Entity], mention: Mention, want: Want, resolver: Resolver) -> list[Entity]:
    if mention.without:
        entities = resolver.index.sorted({i for entity in entities for i in entity.members or (entity.id,)})
    spared = set().union(*(spared_by(part, entities, resolver) for part in mention.without))
    return [entity for entity in entities if entity.id not in spared]


def spared_by(exception: Mention, among: list[Entity], resolver: Resolver) -> Ids:
    """All that an exception could mean. Sparing too much is the safe mistake; an unknown name stops everything."""
    index = resolver.index
    if not exception.terms:
        if exception.scope == "here" and resolver.context.area:
            return index.within([resolver.context.area])
        if exception.pronoun and resolver.focus:
            return set(resolver.focus)
        if exception.pronoun and resolver.context.area:
            return index.within([resolver.context.area])
        raise Unclear("unclear_exception", final=True)
    ids = {entity.id for entity in among}
    found = [matched for _, matched in matches(exception, index)]
    if not found:
        raise Unclear("not_found", exception.said)
    spared = next((matched for matched in found if matched & ids), found[0])
    whole = {i for i in spared & ids if exception.things and fit(i, exception, index, placed=False) is Fit.WHOLE}
    if whole and not exception.plural and len(exception.flat) > 1:
        spared = whole
    return spared.union(*(index.entities[i].members for i in spared if i in whole or not exception.places))


class _Search:
    def __init__(self, mention: Mention, want: Want, resolver: Resolver) -> None:
        self.said, self.want, self.resolver, self.index = mention, want, resolver, resolver.index
        self.implied = not mention.things
        if self.implied and want.pool is None:
            if not want.noun:
                raise Unclear("what_target", joiner="")
            mention = mention.with_terms([*mention.terms, noun_term(want.noun, plural=want.whole_place)])
        if mention.without and mention.terms:  # one that spares nothing here must not widen the search
            found = strictest(mention, resolver.index)
            found = found.union(*(resolver.index.entities[i].members for i in found))
            among = resolver.index.sorted(found)
            mention = replace(mention, without=[w for w in mention.without if spared_by(w, among, resolver) & found])
        if mention.quantifier == "both" and mention.head and not mention.plural:  # "the light and the fan, both off"
            mention = replace(mention, quantifier="")
        self.mention = mention
        self.head = mention.head
        self.bare = all(term.kind == "noun" for term in mention.things) and len(mention.things) < 2
        everything = self.head is not None and self.head.noun == "everything"
        loose = mention.quantifier == "any" and not (mention.plural or mention.only)
        self.some = not want.reading and (mention.quantifier == "part" or loose)
        self.all = (not self.some and mention.quantifier in ("all", "any", "none", "part")) or (
            everything and not mention.quantifier
        )
        self.many = self.all or mention.plural or bool(mention.quantifier or mention.only)
        self.many |= mention.scope == "everywhere"
        self.candidates: Ids = set()
        self.looseness = Looseness.STRICT

    def run(self) -> tuple[list[Entity], str]:
        mention, resolver = self.mention, self.resolver
        placed = bool(mention.places) or mention.scope in ("here", "there")
        local = self._local()
        if not placed and local and self._stays_local() and (found := self._able(self._matching(local, strict=True))):
            if not self._looks_further(found):
                return self._settle(found, "they are in the room", placed=True)
        if mention.scope in ("here", "there") and not local:
            found = self._able(self._matching(None)) or self._fail()
            return self._ask(found, "which_room") if len(found) > 1 else (found, "it is the only one")
        found = self._able(self._matching(local if mention.scope in ("here", "there") else None)) or self._fail()
        if self.want.only_likely and self.want.likely and not any(map(self.want.likely, found)):
            raise Unclear("nothing_playing", final=True)
        if mention.others:
            found = [entity for entity in found if entity.id not in resolver.focus] or self._fail()
        if placed:
            found = self._in_one_place(found, local)
        return self._settle(found, "they are in the place named" if placed else "they are all that fit", placed=placed)

    def _local(self) -> Ids | None:
        resolver, scope = self.resolver, self.mention.scope
        areas = resolver.nearby if scope != "here" else frozenset()
        if scope == "there" and not areas:
            areas = frozenset(filter(None, (e.area for i in resolver.focus if (e := self.index.entities.get(i)))))
        elif not areas and resolver.context.area:
            areas = frozenset({resolver.context.area})
        if not areas:
            return None
        local = self.index.within(areas)
        if (
            resolver.nearby
            and resolver.context.area
            and not scope
            and not self._able(self._matching(local, strict=True))
        ):
            return self.index.within([resolver.context.area])
        return local or {""}

    def _stays_local(self) -> bool:
        mention = self.mention
        spares_a_place = self.many and any(part.places or part.scope for part in mention.without)
        return not (self.all or mention.scope or spares_a_place or mention.others)

    def _looks_further(self, local: list[Entity]) -> bool:
        want, mention = self.want, self.mention
        if want.likely_first and want.likely and not any(map(want.likely, local)):
            return any(map(want.likely, self._able(self._matching(None))))
        if mention.only and not any(passes(entity, mention.only, self.index.catalog) for entity in local):
            return True
        if mention.without and self.many:
            return len(_without(local, mention, want, self.resolver)) == len(local)
        return len(local) < 2 and (mention.quantifier == "both" or (want.harmless and self.many and not want.reading))

    def _matching(self, inside: Ids | None, *, strict: bool = False) -> list[Ids]:
        """The matches, strictest first."""
        pool = self.want.pool if self.implied else None
        if self.mention.terms:
            levels = matches(self.mention, self.index, headed=self.want.headed)
        else:
            levels = iter([(Looseness.STRICT, pool or set())])
        found = []
        for looseness, ids in levels:
            if strict and looseness:
                break
            for limit in (inside, pool):
                ids = ids if limit is None else ids & limit
            found.append(ids)
            if any(self.want.able(self.index.entities[i]) for i in ids):
                self.looseness = looseness
                break
        return found

    def _able(self, levels: list[Ids]) -> list[Entity]:
        self.candidates = levels[-1] if levels else set()
        return [entity for entity in self.index.sorted(self.candidates) if self.want.able(entity)]

    def _fail(self) -> list[Entity]:
        unable = next((ids for ids in self._matching(None) if ids), None)
        if unable and self.said.things and self.mention.scope != "here":
            best = max(self.index.sorted(unable), key=lambda e: fit(e.id, self.mention, self.index, placed=False))
            if best.domain == "person" and not self.want.reading:
                raise Unclear("held_addressed", final=True)
            raise Unclear("own_verbs" if best.way_in and best.domain in ("lock", "cover") else "cannot_do", best.name)
        hint = self.head is not None and self.head.noun in _EXPOSED_ON_REQUEST
        said = self.mention.said
        if self.implied and self.said.places and self.head:
            said = f"{self.head.said} in the {self.said.said}"
        raise Unclear("not_exposed" if hint else "not_found", said + " in here" * (self.mention.scope == "here"))

    def _in_one_place(self, found: list[Entity], local: Ids | None) -> list[Entity]:
        """ "The bedroom", in a house with two, is the one that the speaker is in."""
        places = [self.index.places[term.stems] for term in self.mention.places if not term.plural]
        for place in (place for place in places if place.exact is None and len(place.near) > 1):
            if sum(any(entity.area in areas for entity in found) for areas in place.near) > 1 and self.many:
                here = [entity for entity in found if local and entity.id in local]
                found = here or (found if self.all else self._ask(found, "which_room")[0])
            elif local and (here := [entity for entity in found if entity.id in local]):
                found = here
        return found

    def _settle(self, found: list[Entity], reason: str, *, placed: bool) -> tuple[list[Entity], str]:
        fits: dict[str, Fit] = {}
        if not self.implied and (not self.bare or not self.many or self.mention.places):
            fits = {e.id: fit(e.id, self.mention, self.index, placed=placed) for e in found}
        self._check_not_another(found, fits)
        if self.many and not self.mention.quantifier and not self.mention.without:
            named = [e for e in found if fits.get(e.id) is Fit.WHOLE and e.id in self.index.plural_names]
            if named and self._names_them(named):
                return self._one(named, fits, placed=placed)
        if self.many:
            return self._all(found, fits, reason, placed=placed)
        if self.mention.without and any(entity.members for entity in found):
            found, reason = self._one(found, fits, placed=placed)
            return _without(found, self.mention, self.want, self.resolver), reason
        if not (found := _without(found, self.mention, self.want, self.resolver)):
            return [], "all were excepted"
        return self._one(found, fits, placed=placed)

    def _names_them(self, named: list[Entity]) -> bool:
        """ "Kitchen Lights" is the device of that name, but one that is only called "Lights" is not."""
        said = tuple(word for term in self.mention.flat for word in term.stems)
        return len(said) > 1 and (not self.bare or any(said in self.index.names[entity.id] for entity in named))

    def _check_not_another(self, found: list[Entity], fits: dict[str, Fit]) -> None:
        """A name that belongs to a lock, or to something not exposed, is not a short way to say another's."""
        if self.implied or self.want.reading or Fit.WHOLE in fits.values():
            return
        said = tuple(word for term in self.mention.flat for word in term.stems)
        for entity in self.index.sorted(self.index.by_name.get(said, ())):
            if entity.way_in and not any(e.way_in for e in found):
                raise Unclear("own_verbs", entity.name, final=True)
        words = [word for term in self.mention.things for word in term.stems]
        kind = self.index.of_kind[self.head.noun] if self.head else set()
        if self.index.hidden_words.issuperset(words) and not self.many:
            if not any(e.id in kind or all(e.id in self.index.by_word.get(w, ()) for w in words) for e in found):
                if any(set(name) >= set(said) for name in self.index.hidden_names):
                    raise Unclear("not_found", self.mention.said, final=True)
        if said in self.index.hidden_names and len(said) > 1 and not self.many:
            if self.looseness or Fit.GIST not in fits.values():
                raise Unclear("not_found", self.mention.said, final=True)

    def _all(self, found: list[Entity], fits: dict[str, Fit], reason: str, *, placed: bool) -> tuple[list[Entity], str]:
        mention, want, index = self.mention, self.want, self.index
        if self.bare and self.head:  # a plug that is called a light is not one of "the lights"
            found = [entity for entity in found if entity.id in index.of_kind[self.head.noun]] or found
        found = [entity for entity in found if not entity.auxiliary] or found
        runs = [entity for entity in found if entity.domain in ("scene", "script", "button")]
        found = [entity for entity in found if entity not in runs] if runs else found
        if not found or (not self.head and len({entity.domain for entity in found}) > 1 and not want.reading):
            return self._one(found or runs, fits, placed=placed)
        found = _without(self._ungroup(found, placed=placed), mention, want, self.resolver)
        if want.equipped:
            found = [entity for entity in found if want.equipped(entity)] or found
        scattered = len(found) > 1 and (found[0].area is None or any(e.area != found[0].area for e in found))
        settled = placed or self.all or mention.scope or mention.without or mention.only or want.harmless
        if (mention.quantifier == "both" and len(found) > 2) or (self.some and len(found) > 1):
            return self._ask(found, "which_one")
        if scattered and self.bare and not settled and mention.quantifier != "both":
            return self._ask(found, "which_room")
        return found, reason

    def _ungroup(self, found: list[Entity], *, placed: bool) -> list[Entity]:
        if not any(entity.members for entity in found):
            return found
        entities = self.index.entities
        ids = {entity.id for entity in found if not entity.members}
        # A group in the room may reach beyond it; only its members with no room of their own come along.
        ids |= {i for group in found for i in group.members if not (placed and entities[i].area)}
        return self.index.sorted(ids or {i for group in found for i in group.members})

    def _one(self, found: list[Entity], fits: dict[str, Fit], *, placed: bool) -> tuple[list[Entity], str]:
        want, head, index = self.want, self.head, self.index
        best = max((fits.get(entity.id, Fit.PART) for entity in found), default=Fit.PART)
        by_noun = head is not None and not self.implied and (placed or NOUNS[head.noun].specific)
        rules: list[tuple[str, Predicate | None]] = [
            ("it is playing", want.likely if want.likely_first and self.bare else None),
            ("its name fits best", lambda e: fits.get(e.id, Fit.PART) is best),
            ("it is on this floor", self._is_on_this_floor),
            ("it is a device of its own", lambda e: not e.auxiliary and not e.members),
            ("it is of that kind", lambda e: head is not None and e.id in index.of_kind[head.noun]),
            ("it is a device, not a scene", lambda e: e.domain not in ("scene", "script", "button", "automation")),
            ("only it can do that", want.equipped),
            ("its state makes it the one", want.likely),
            ("it is called that", lambda e: by_noun and head is not None and e.id in index.called[head.noun]),
        ]
        reason = "it is the only one that fits" if not placed else "it is the only one there that fits"
        if namesakes := self._namesakes(found):
            return self._ask(namesakes, "which_one")
        for why, rule in rules:
            if len(found) > 1 and rule and 0 < len(kept := list(filter(rule, found))) < len(found):
                found, reason = kept, why
        if len(found) > 1 and not (want.reading and len(found) <= MAX_LISTED):
            return self._ask(found, "which_one")
        runs = found[0].domain in ("scene", "script", "button") and not (want.reading or self.implied)
        if runs and best is Fit.PART and len(self.mention.flat) < 2 and not (head and NOUNS[head.noun].generic):
            self.resolver.doubt(Certainty.GUESSED)
        if self.looseness is Looseness.SYNONYMS:
            self.resolver.doubt(Certainty.INDIRECT)
        return found, reason

    def _namesakes(self, found: list[Entity]) -> list[Entity]:
        """A device and a scene or a script that have the very same name, where nothing else tells them apart."""
        said = tuple(word for term in self.mention.flat for word in term.stems)
        same = [entity for entity in found if entity.id in self.index.by_name.get(said, ())]
        runs = {entity.domain in ("scene", "script") for entity in same}
        return same if len(runs) > 1 and not (self.want.reading or self.want.likely) else []

    def _is_on_this_floor(self, entity: Entity) -> bool:
        """A vacuum cannot take the stairs."""
        areas, resolver = self.index.catalog.areas, self.resolver
        floors = {areas[i].floor for i in resolver.nearby or [resolver.context.area] if i in areas} - {None}
        return entity.domain == "vacuum" and entity.area in areas and areas[entity.area].floor in floors

    def _ask(self, found: list[Entity], line: str) -> tuple[list[Entity], str]:
        ids = {entity.id for entity in found}
        for pick in self.resolver.picks:
            if ids.issuperset(pick):
                return self.index.sorted(pick), "you chose it"
        self.resolver.choices.append(Choice(self.mention.said, tuple(sorted(ids)), (), "nothing tells them apart"))
        raise Unclear(line, self.head.said if self.head else "", options=tuple(entity.id for entity in found))


def narrowed(mention: Mention, options: tuple[str, ...], resolver: Resolver) -> tuple[str, ...]:
    """Those of the options that an answer picks out."""
    ids = {i for i in options if i in resolver.index.entities}
    if mention.scope == "here":
        ids &= resolver.index.within([resolver.context.area or ""])
    if mention.terms:
        ids = next((found & ids for _, found in matches(mention, resolver.index, headed=False) if found & ids), set())
        fits = {i: fit(i, mention, resolver.index, placed=False) for i in ids}
        if mention.things and not mention.quantifier and not mention.plural:
            ids = {i for i in ids if fits[i] is max(fits.values())}
    kept = _without(resolver.index.sorted(ids), replace(mention, terms=[]), Want(bool), resolver)
    return tuple(entity.id for entity in kept)
