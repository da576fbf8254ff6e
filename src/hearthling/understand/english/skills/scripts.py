"""A script with values for its fields, and one whose name is said in other words."""

import json
import re
from dataclasses import replace

from hearthling.home.catalog import Entity
from hearthling.home.kinds.script_fields import Field, Value, fields_of
from hearthling.home.kinds.sensor import SECONDS
from hearthling.understand.english.phrases.cues import mention_of
from hearthling.understand.english.phrases.free_text import free_text_end
from hearthling.understand.english.phrases.times import take_time
from hearthling.understand.english.state import ParseState
from hearthling.understand.english.tagging.words import Word, Words, at, is_filler, trimmed
from hearthling.understand.house.matching import Fit, fit, strictest
from hearthling.understand.house.routines import content_of
from hearthling.understand.intent import ScriptRun
from hearthling.understand.lexicon.abilities import keyed
from hearthling.understand.lexicon.tokens import stems
from hearthling.understand.lexicon.vocabulary import Tag
from hearthling.understand.slots import Mention, Term
from hearthling.understand.unclear import Unclear

_RUNS = ("run", "start", "on")
_BEFORE_VALUES = ("with", "for", "to", "at", "in", "on", "saying", "using")
_BEFORE_A_TEXT = ("to", "of", "as", "is", "set", "that", "saying", "with", "for", "and")
_SAYS_NO = ("no", "off", "false", "without")
_NAMING = (Tag.NOUN, Tag.NAME, Tag.PLACE, Tag.QUANTIFIER)
_LENGTHS = {"duration", "length", "time", "runtime", "long"}
_ASKABLE = ("number", "duration", "select", "boolean", "text")


def with_routine_words(words: Words, parse: ParseState) -> Words:
    """In "turn off the colour loop", with a script called Disable Colour Loop, "colour" is only part of a name."""
    if not parse.index.routines or not words:
        return words
    verbs = [w for w in words if w.text in keyed("routine") or (w is words[0] and Tag.VERB in w)]
    named = [word for word in words if word not in verbs and not word.has(Tag.ARTICLE, Tag.PREPOSITION)]
    said = content_of(stem for word in named for stem in word.stems)
    if not verbs or not any(routine.is_about(said) for routine in parse.index.routines):
        return words
    if any(word.has(Tag.NEGATION, Tag.SOMEDAY) for word in named) or words[0].key(Tag.VERB) == "set":
        return words
    return [
        replace(word, senses={t: s for t, s in word.senses.items() if t in _NAMING}) if word in named else word
        for word in words
    ]


def script_clause(words: Words, parse: ParseState) -> int:
    """How many of these words run a script that has fields; 0 if they do not."""
    if (found := _script(words, parse)) is None:
        return 0
    _, script, start = found
    end = free_text_end(words, start)
    if words[end - 1].stop == "?" and start == 1:
        return 0
    rest = [word for word in words[start:end] if not is_filler(word)]
    if rest and start == 1 and (rest[0].has(Tag.HELPER, Tag.PAST, Tag.STATEMENT) or rest[0].text == "off"):
        return 0  # it is talked about
    fields, (left, when) = fields_of(script), take_time(rest)
    takes_length = when.length and any(map(_is_a_length, fields))
    return end if left or takes_length or any(field.is_needed for field in fields) else 0


def _script(words: Words, parse: ParseState) -> tuple[Mention, Entity, int] | None:
    """What names it, the script, and where its values begin."""
    index, ordered = parse.index, words[0].key(Tag.VERB) in _RUNS and Tag.NAME not in words[0]
    if not index.by_class.get("script") or not (ordered or Tag.NAME in words[0]):
        return None
    end = 1
    while ordered and end < len(words) and not _ends_a_name(words, end):
        end += 1
    mention = mention_of(words[ordered:end], index)
    found = index.sorted(strictest(mention, index)) if mention.terms else []
    with_verb = mention.with_terms([*mention.terms, Term("word", words[0].stems)])  # for one called Run Sprinklers
    found = [entity for entity in found if fit(entity.id, with_verb, index, placed=False) >= Fit.GIST]
    if len(found) != 1 or not fields_of(found[0]):
        return None
    return mention.with_terms([Term("name", index.names[found[0].id][0], mention.said), *mention.places]), found[0], end


def _ends_a_name(words: Words, position: int) -> bool:
    word, before = words[position], words[position - 1]
    if Tag.NAME in before and word.key(Tag.NOUN) != "script":
        return True
    return word.text in _BEFORE_VALUES or word.has(Tag.DURATION, Tag.JOINT) or is_filler(word) or bool(before.stop)


def read_script(words: Words, parse: ParseState) -> ScriptRun:
    found = _script(words, parse)
    assert found
    mention, script, start = found
    fields, given = fields_of(script), dict[str, Value]()
    rest = _take_text(trimmed(words[start:]), fields, given, parse)
    rest, when = take_time([word for word in rest if not is_filler(word)])
    if when.length and _give_length(when.length, fields, given, parse):
        when = replace(when, length=None)
    rest = _take_numbers(_take_choices(rest, fields, given), fields, given, parse)
    while rest and (rest[0].text in _BEFORE_A_TEXT or rest[0].text in _BEFORE_VALUES):
        rest = rest[1:]
    if left := [word for word in rest if not word.has(Tag.PREPOSITION, Tag.ARTICLE, Tag.JOINT) and word.text != "set"]:
        texts = [field for field in fields if field.selector == "text" and field.key not in given]
        led = at(words, start).text in _BEFORE_VALUES or bool(words[start - 1].stop)
        if len(texts) != 1 or not led or any(word.has(Tag.NEGATION, Tag.SOMEDAY, Tag.CONDITION) for word in left):
            raise Unclear("leftover", parse.said(left[:1]))
        given[texts[0].key] = parse.spelled(rest)
    for field in fields:
        if field.is_needed and field.key not in given and field.selector in _ASKABLE:
            raise Unclear("what_field", field.name, joiner=f"with {field.name}")
    return ScriptRun(mention, json.dumps(given) if given else "", when)


def _find(words: Words, phrase: str) -> tuple[int, int] | None:
    wanted = stems(phrase.replace("_", " "))
    for start in range(len(words) if wanted else 0):
        for end in range(start + 1, min(start + len(wanted), len(words)) + 1):
            if tuple(stem for word in words[start:end] for stem in word.stems) == wanted:
                return start, end
    return None


def _take_text(words: Words, fields: list[Field], given: dict[str, Value], parse: ParseState) -> Words:
    """A text runs from its field's name to the "with" before another's, or to the end."""
    texts = [field for field in fields if field.selector == "text"]
    spans = {
        field.key: _find(words, field.name) or (_find(words, "saying") if len(texts) == 1 else None) for field in texts
    }
    for key, (start, end) in sorted(((k, s) for k, s in spans.items() if s), key=lambda item: -item[1][0]):
        others = (_find(words[end:], f"with {field.name}") for field in fields if field.key != key)
        stop = end + min((span[0] for span in others if span), default=len(words))
        value = words[end:stop]
        while value and value[0].text in _BEFORE_A_TEXT[:5]:
            value = value[1:]
        while value and value[-1].text in ("with", "and"):
            value = value[:-1]
        if value:
            given[key] = parse.said(value)
        words = words[:start] + words[stop:]
    return words


def _seconds_in(field: Field) -> float | None:
    """The seconds in one of its units, if it takes a length of time."""
    if field.selector != "number":
        return 1 if field.selector == "duration" else None
    names = f"{field.config.get('unit_of_measurement') or ''} {field.name} {field.key}".casefold()
    described = (word for word in re.findall("[a-z]+", field.description.casefold()) if len(word) > 4)
    return next((SECONDS[word] for word in (*re.findall("[a-z]+", names), *described) if word in SECONDS), None)


def _is_a_length(field: Field) -> bool:
    return bool(_seconds_in(field)) or (field.selector == "number" and not _LENGTHS.isdisjoint(stems(field.name)))


def _give_length(seconds: float, fields: list[Field], given: dict[str, Value], parse: ParseState) -> bool:
    field = next((field for field in fields if field.key not in given and _is_a_length(field)), None)
    if field and not _seconds_in(field):
        parse.guess(f'nothing tells the unit of "{field.name}"')
    if field:
        given[field.key] = seconds / (_seconds_in(field) or (1 if seconds % 60 else 60))
    return field is not None


def _take_choices(words: Words, fields: list[Field], given: dict[str, Value]) -> Words:
    for field in fields:
        if field.selector == "boolean" and (span := _find(words, field.name)):
            before, after = at(words, span[0] - 1), at(words, span[1])
            given[field.key] = before.text not in _SAYS_NO and after.text not in _SAYS_NO
            answers = after.text in (*_SAYS_NO, "yes", "on", "true")
            words = words[: span[0] - (before.text in _SAYS_NO)] + words[span[1] + answers :]
        for label in sorted(field.options, key=len, reverse=True) if field.selector == "select" else ():
            if field.key not in given and (span := _find(words, label)):
                given[field.key] = field.options[label]
                words = _without(words[: span[0]] + words[span[1] :], field.name)
    return words


def _take_numbers(words: Words, fields: list[Field], given: dict[str, Value], parse: ParseState) -> Words:
    numeric = [field for field in fields if field.selector in ("number", "duration")]
    for word in [word for word in words if word.has(Tag.NUMBER, Tag.DURATION)]:
        position, free = words.index(word), [field for field in numeric if field.key not in given]
        field = _field_beside(words, position, [each for each in free if each.selector == "number"])
        if Tag.NUMBER in word and field:
            given[field.key] = word.number
        if _give_length(word.number, free, given, parse) if Tag.DURATION in word else field:
            words = words[:position] + words[position + 1 + (Tag.UNIT in at(words, position + 1)) :]
    for field in numeric:
        while (rest := _without(words, field.name)) != words:
            words = rest
    return words


def _field_beside(words: Words, position: int, free: list[Field]) -> Field | None:
    """The one named just before the number or just after it, or the only one that it can be."""
    before = [word for word in words[:position] if word.text not in _BEFORE_A_TEXT]
    for field in free:
        led, followed = _find(before[-3:], field.name), _find(words[position + 1 :], field.name)
        if (led and led[1] == len(before[-3:])) or (followed and followed[0] == 0):
            return field
    likely = [field for field in free if field.is_needed] or free
    return likely[0] if len(likely) == 1 else None


def _without(words: Words, phrase: str) -> Words:
    span = _find(words, phrase)
    return words[: span[0]] + words[span[1] :] if span else words


def needs_values(word: Word, parse: ParseState) -> bool:
    named = parse.index.sorted(parse.index.by_name[word.stems])
    return len(named) == 1 and any(field.is_needed for field in fields_of(named[0]))
