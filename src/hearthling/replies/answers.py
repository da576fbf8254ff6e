"""Answers from the house's live state."""

from collections.abc import Sequence
from datetime import datetime

from hearthling.home.catalog import Entity
from hearthling.home.checks import comparable, measure, passes
from hearthling.home.kinds import kind_of
from hearthling.plan import Condition, Form, Prop, Read, Test
from hearthling.replies.phrasing import length, listed, sentence, the
from hearthling.replies.plans import quality
from hearthling.replies.times import in_time_words
from hearthling.replies.wording import LINES, Namer

MOST_FACTS = 6


def answer(read: Read, namer: Namer, now: datetime) -> str:
    entities = namer.catalog.leaves(read.targets)
    if read.instead and read.test:
        present = facts(entities, read.prop if read.past else "", namer)
        if read.past:
            return f"I can't tell what happened earlier. Right now {present}."
        subject = "it is" if len(entities) == 1 else "they are"
        return f"I can't tell whether {subject} {quality(read.test, namer)}. I only know that {present}."
    if read.form is Form.WHETHER and read.test:
        return _whether(read, read.test, entities, namer)
    if read.form in (Form.WHICH, Form.COUNT):
        return _which(read, entities, namer)
    if read.form in (Form.MOST, Form.LEAST):
        return _extreme(read, entities, namer)
    if read.form is Form.SINCE:
        return " ".join(_since(entity, namer, now) for entity in entities[:MOST_FACTS])
    return sentence(facts(entities, read.prop, namer))


def unmet(condition: Condition, namer: Namer) -> str:
    seen = [facts(namer.catalog.leaves(check.involved), check.test.prop, namer) for check in condition.checks]
    return sentence(f"{listed(seen)}, so I've changed nothing")


def facts(entities: Sequence[Entity], prop: str, namer: Namer) -> str:
    """How things stand, with those that stand alike named together."""
    alike: dict[str, list[Entity]] = {}
    for entity in entities:
        alike.setdefault(_predicate(entity, prop, namer), []).append(entity)
    shown = list(alike.items())[:MOST_FACTS]
    parts = [f"{namer.some(group)} {_agreeing(said, namer.be(group))}" for said, group in shown]
    rest = len(entities) - sum(len(group) for _, group in shown)
    return listed(parts + ([f"there are {rest} more"] if rest else []))


def _agreeing(predicate: str, be: str) -> str:
    verb, _, rest = predicate.partition(" ")
    plural = {"has": "have", "reads": "read"} if be == "are" else {}
    return f"{be if verb == '{be}' else plural.get(verb, verb)} {rest}".rstrip()


def _predicate(entity: Entity, prop: str, namer: Namer) -> str:
    if entity.state in ("unavailable", "unknown") and not kind_of(entity).services:
        return "{be} unavailable"
    unsure = (_is_a_guess(entity) and not prop) or (entity.way_in and entity.available and not entity.reports_state)
    if unsure and kind_of(entity).states:
        return "{be} in an unknown state" if entity.state == "unknown" else f"{{be}} only assumed to be {entity.state}"
    if timed := in_time_words(entity, prop, namer.catalog):
        return timed
    value = measure(entity, prop, namer.catalog) if prop not in ("", "media", "zone") else None
    if prop == Prop.TARGET and entity.number("target_temp_low") and entity.state in ("heat_cool", "auto"):
        value = None  # it keeps to a band
    if value is None or entity.domain == "sensor" or (entity.domain, prop) == ("weather", "temperature"):
        said = kind_of(entity).describe(entity, namer.catalog.temperature_unit) if entity.available else "unavailable"
        return f"{{be}} {said}"
    template = LINES["reading"].get(prop, f"has a {prop.replace('_', ' ')} of {{value}}")
    return str(template).replace("{value}", str(value).replace("_", " "))


def _is_a_guess(entity: Entity) -> bool:
    """A player that tells what it is playing does report, whatever it says of itself."""
    return (
        entity.available and bool(entity.attributes.get("assumed_state")) and not entity.attributes.get("media_title")
    )


def _sort(entities: list[Entity], test: Test, namer: Namer) -> tuple[list[Entity], list[Entity], list[Entity]]:
    """Those that pass, those that fail, and those that cannot tell."""
    sorted_: dict[bool | None, list[Entity]] = {True: [], False: [], None: []}
    for entity in entities:
        sorted_[passes(entity, test, namer.catalog)].append(entity)
    return sorted_[True], sorted_[False], sorted_[None]


def _that_are(entities: list[Entity], test: Test, namer: Namer) -> str:
    if test.state in ("on", "open") and len(entities) > 1:
        return f"{namer.some(entities)} are {quality(test, namer)}"
    return facts(entities, test.prop, namer)


def _gaps(read: Read, unknown: list[Entity], namer: Namer) -> list[str]:
    """What it could not check. What the asker may not see is not named."""
    lost = [entity for entity in unknown if entity.state in ("unavailable", "unknown") and not entity.way_in]
    gaps = [f"{namer.some(lost, most=3)} {namer.be(lost)} unavailable"] if lost else []
    gaps += [facts(doors, "", namer)] if (doors := [entity for entity in unknown if entity.way_in]) else []
    more = "is one more" if read.unseen == 1 else "are more"
    return gaps + [f"there {more} that I can't check"] * bool(read.unseen)


def _besides(gaps: list[str]) -> str:
    return f" {sentence(listed(gaps))}" if gaps else ""


def _whether(read: Read, test: Test, entities: list[Entity], namer: Namer) -> str:
    yes, no, unknown = _sort(entities, test, namer)
    noun, other = read.noun or namer.plural(entities), namer.catalog.leaves((test.other,)) if test.other else []
    standing_open, _, unsure = _sort(namer.catalog.leaves(read.beside), Test("open"), namer)
    gaps, decided = _gaps(read, unknown + unsure, namer), bool(no if read.every else yes)
    if standing_open:
        wrong = (yes if test.negated else no) + standing_open
        return f"{'Yes' if test.negated and not read.every else 'No'}, {facts(wrong, '', namer)}.{_besides(gaps)}"
    if not decided and (read.unseen or any(entity.way_in for entity in unknown + unsure)):
        known = f" {sentence(facts(yes + no, '', namer))}" if read.unseen and (yes or no) else ""
        return f"I can't tell: {listed(gaps)}.{known}"
    if not (yes or no) or (read.every and unknown and not no):
        return f"I can't tell: {facts(unknown + other, test.prop, namer)}."
    if all(map(_is_a_guess, yes + no)) and not test.prop:
        return f"I can't tell: {facts(entities, '', namer)}."
    if len(entities) == 1:
        return f"{'Yes' if yes else 'No'}, {facts(entities + other, test.prop, namer)}.{_besides(gaps)}"
    if read.every and no:
        opposite = Test(test.state, not test.negated, test.prop)
        return f"No, {_that_are(no, opposite, namer)}.{_besides(gaps)}"
    if read.every:
        every = {"things": "everything is", "people": "everyone is"}.get(noun, f"all the {noun} are")
        return f"Yes, {every} {quality(test, namer)}."
    if yes:
        return f"Yes, {_that_are(yes, test, namer)}.{_besides(gaps)}"
    return f"No, {_none(noun, test, namer)}.{_besides(gaps)}"


def _none(noun: str, test: Test, namer: Namer) -> str:
    nobody = {"people": "nobody is", "things": "nothing is", "players": "nothing is"}.get(noun, f"no {noun} are")
    return f"{nobody} {quality(test, namer)}"


def _which(read: Read, entities: list[Entity], namer: Namer) -> str:
    noun = read.noun or namer.plural(entities)
    if read.test is None:
        return f"There {namer.be(entities)} {len(entities)}: {namer.some(entities)}."
    yes, _, unknown = _sort(entities, read.test, namer)
    standing_open, _, unsure = _sort(namer.catalog.leaves(read.beside), Test("open"), namer)
    doubted = read.unseen or any(entity.way_in for entity in unknown + unsure)
    gaps = _besides([facts(standing_open, "", namer)] * bool(standing_open) + _gaps(read, unknown + unsure, namer))
    if not yes:
        return sentence(("of those that I can check, " if doubted else "") + _none(noun, read.test, namer)) + gaps
    if read.form is Form.COUNT:
        count = f"{len(yes)} {'is' if len(yes) == 1 else f'{noun} are'} {quality(read.test, namer)}"
        return (f"{count}: {namer.some(yes)}." if len(yes) <= MOST_FACTS else f"{count}.") + gaps * bool(doubted)
    return sentence(_that_are(yes, read.test, namer)) + gaps


def _extreme(read: Read, entities: list[Entity], namer: Namer) -> str:
    catalog = namer.catalog
    levels = [
        (level, e) for e in entities if (level := comparable(measure(e, read.prop, catalog), catalog)) is not None
    ]
    if not levels:
        return f"I can't tell: {facts(entities, read.prop, namer)}."
    best = (max if read.form is Form.MOST else min)(level for level, _ in levels)
    winners = [entity for level, entity in levels if level == best]
    rooms = read.noun == "rooms"
    names = [the(area) if rooms and (area := catalog.area_name(e)) else namer.name(e) for e in winners[:MOST_FACTS]]
    return sentence(f"{listed(list(dict.fromkeys(names)))}, at {measure(winners[0], read.prop, catalog)}")


def _since(entity: Entity, namer: Namer, now: datetime) -> str:
    seconds = now.timestamp() - entity.changed
    rounded = seconds // 60 * 60 if seconds > 60 else seconds
    has = "has" if namer.be([entity]) == "is" else "have"
    state = _predicate(entity, "", namer).removeprefix("{be} ")
    return sentence(f"{namer.name(entity)} {has} been {state} for {length(rounded)}")
