"""Takes out of a command the words for a device's own settings and options: "sleep mode", "shuffle", "the slats"."""

from hearthling.home.kinds import kind_of
from hearthling.plan import Prop
from hearthling.understand.english.phrases.cues import Cue, cues, names_a_device, read_as
from hearthling.understand.english.state import ParseState
from hearthling.understand.english.tagging.words import Word, Words, at
from hearthling.understand.house.options import WORDED, offering, option_key
from hearthling.understand.lexicon.abilities import keyed, listed, settings_meant
from hearthling.understand.lexicon.vocabulary import Tag
from hearthling.understand.slots import Action
from hearthling.understand.unclear import Unclear

_THING = (Tag.NOUN, Tag.NAME, Tag.PLACE)
_LONGEST_OPTION = 4
_OWN_MEANING = (
    *(Tag.NUMBER, Tag.LEVEL, Tag.COLOR, Tag.WHITE, Tag.COMPARATIVE, Tag.SIZE, Tag.PARTICLE, Tag.PREPOSITION),
    *(Tag.ARTICLE, Tag.PRONOUN, Tag.QUANTIFIER, Tag.SCOPE, Tag.DURATION, Tag.DAYPART, Tag.SUN, *_THING),
)
"""A word with one of these senses is an option only where a word such as "mode" says so."""


def setting_cue(words: Words, parse: ParseState) -> Cue | None:
    """A word that is part of another device's name is none, unless that device has the setting: a "Blind Tilt"."""
    for cue in cues(words, keyed("setting")):
        own = (parse.index.entities[i] for i in parse.index.by_word.get(cue.text, ()))
        if any(kind_of(e).can_set(e, Prop(cue.key)) for e in own) or not names_a_device(words, cue, parse.index):
            return cue
    return None


def take_setting(words: Words, action: Action, parse: ParseState) -> tuple[Words, str]:
    """The other words, and what is done to the setting if they do not say."""
    if len(words) > 1 and words[0].text == "reverse" and any(word.has(*_THING) for word in words):
        action.verb, action.sets = "set", (Prop.DIRECTION,)
        return [word for word in words[1:] if word.text != "direction"], "toggle"
    if (cue := setting_cue(words, parse)) is None:
        return words, ""
    if at(words, cue.start - 1).text == "with" and any(word.text in ("on", "start") for word in words[: cue.start]):
        raise Unclear("leftover", f"with {cue.text}", final=True)  # the device is to be switched too
    action.sets = settings_meant(cue.key)
    rest = words[: cue.start - (at(words, cue.start - 1).text == "from")] + words[cue.end :]
    if cue.start > 1 and words[cue.start - 1].text in ("stop", "start") and words[0].key(Tag.VERB) == "set":
        action.op, rest = (
            words[cue.start - 1].text,
            words[: cue.start - 1] + words[cue.end :],
        )  # "make it stop swinging"
    switches_on = cue.text in listed("switch_on") and (cue.text in listed("stand_alone") or _names_something(rest))
    if cue.start == 0 and (
        cue.text in ("tilt", "angle") or (switches_on and not cue.text.endswith(("ing", "ed", "mode")))
    ):
        action.verb = "set"
    if cue.text.endswith("backwards"):
        action.choice = "reverse"
    if cue.key == Prop.REPEAT:
        rest = _what_repeats(rest, action)
    return rest, "on" if switches_on else "toggle" if cue.key == Prop.DIRECTION else ""


def _names_something(words: Words) -> bool:
    return any(word.has(*_THING, Tag.PARTICLE) or word.text in ("1", "one", "all", "make") for word in words)


def _what_repeats(words: Words, action: Action) -> Words:
    if not any(word.key(Tag.PARTICLE) == "off" or word.key(Tag.VERB) in ("stop", "off", "cancel") for word in words):
        for choice in ("one", "all"):
            if any(word.text in listed("one_track" if choice == "one" else "all_tracks") for word in words):
                action.choice = choice
    return [word for word in words if word.text not in ("one", "1", *listed("all_tracks"))]


def take_option(words: Words, action: Action, parse: ParseState) -> Words:
    """An option after "to" is read with the other values. This finds one anywhere else, if some device has it."""
    runs = [
        (start, start + size, role)
        for size in range(_LONGEST_OPTION, 0, -1)
        for start in range(len(words) - size + 1)
        if (role := _role(words, start, start + size, parse))
    ]
    keys = [option_key(parse.said(words[start:end])) for start, end, _ in runs]
    bare = [key for key, (_, _, role) in zip(keys, runs, strict=True) if role in ("source", "object")]
    offered = offering(parse.index, keys) | offering(parse.index, bare, in_part=True)
    for (start, end, role), key in zip(runs, keys, strict=True):
        if key not in offered or (role == "source" and not offering(parse.index, [key], (Prop.SOURCE,), in_part=True)):
            continue
        stop = end + (role == "marked")
        if role == "marked" and names_a_device(words, Cue("", "", start, stop), parse.index):
            continue
        action.choice = parse.said(words[start:end])
        words = [read_as(words[0], "set"), *words[1:]] if words[0].text == "use" else words
        if role == "marked" and words[end].text in ("effect", "sound mode", "tone"):
            action.sets = settings_meant(keyed("setting")[words[end].text])
        start -= Tag.ARTICLE in at(words, start - 1)
        return words[: start - _leads_to_an_option(words, start - 1)] + words[stop:]
    return words


def is_an_option(words: Words, parse: ParseState) -> bool:
    return bool(offering(parse.index, [option_key(parse.said(words))], WORDED))


def note_option(words: Words, parse: ParseState) -> None:
    if any(word.unknown for word in words) and is_an_option(words, parse):
        parse.placed += words


def _role(words: Words, start: int, end: int, parse: ParseState) -> str:
    """How these words would stand in the sentence as an option; empty if they cannot be one."""
    run, before, after = words[start:end], at(words, start - 1), at(words, end)
    if any(word.has(Tag.MODE, Tag.NAME, Tag.NEGATION) for word in run) or run[0].has(Tag.PARTICLE, Tag.ARTICLE):
        return ""
    if after.text in listed("option_markers") and Tag.NAME not in after:
        is_set = at(words, end + 1).text == "to"  # in "the TV input to ...", the option is still to come
        return "marked" if (start or len(words) > end + 1) and not is_set else ""
    ends = not after.tokens or after.text in ("on", "in", "for", "at")
    if not ends or not start or all(word.has(*_OWN_MEANING) for word in run) or any(Tag.PLACE in w for w in run):
        return ""
    if before.text in ("in", "into", "on") and _leads_to_an_option(words, start - 1):
        return "led"
    if not before.has(Tag.VERB, Tag.PARTICLE) or not any(_is_strange(word, parse) for word in run):
        return ""
    return "object" if any(word.has(Tag.NOUN, Tag.NAME) for word in words[end:]) else "source"


def _is_strange(word: Word, parse: ParseState) -> bool:
    return word.unknown and not {*word.stems} <= parse.index.vocabulary | parse.index.hidden_words


def _leads_to_an_option(words: Words, position: int) -> bool:
    """The "on" of "put the fan on sleep", and not that of "turn on sleep mode"."""
    if at(words, position).text == "on":
        return any(word.unknown or word.has(*_THING, Tag.PRONOUN) for word in words[:position])
    return at(words, position).text in ("in", "into", "to", "onto", "over to", "with")
