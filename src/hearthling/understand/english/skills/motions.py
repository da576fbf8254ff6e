"""Takes out of a command the words for how something moves: a fade, a jump in a track, an awning's in and out."""

from hearthling.plan import Prop
from hearthling.understand.english.phrases.cues import cues, opening_cue, read_as
from hearthling.understand.english.state import ParseState
from hearthling.understand.english.tagging.words import Word, Words, at
from hearthling.understand.lexicon.abilities import keyed
from hearthling.understand.lexicon.vocabulary import Tag
from hearthling.understand.slots import Action, Amount

FADE_SECONDS = 3
"""For a fade with no length."""
_ROLLS = ("set", "keep", "send")


def take_motion(words: Words, action: Action, parse: ParseState) -> Words:
    if not words:
        return words
    moves = at(words, 1).key(Tag.GERUND) in ("open", "close", "raise", "lower") or at(words, 1).text == "moving"
    if words[0].key(Tag.VERB) == "stop" and moves:
        action.sets = (Prop.POSITION,)  # "stop closing the shutter"
        return [words[0], *words[2:]]
    return _awning(_seek(_fade(words, action), action), action, parse)


def _fade(words: Words, action: Action) -> Words:
    if words[0].text == "fade":
        action.fade = FADE_SECONDS
        if at(words, 1).text == "in" and not at(words, 2).has(Tag.DURATION):
            words = [words[0], read_as(words[1], "on"), *words[2:]]
    for position, word in enumerate(words):
        if word.text == "over" and Tag.DURATION in at(words, position + 1):
            action.fade = words[position + 1].number
            return words[:position] + words[position + 2 :]
    return words


def _seek(words: Words, action: Action) -> Words:
    """ "Skip ahead 30 seconds", "jump to 1:30". After "in" or "for", a length is a delay."""
    if not (verb := opening_cue(words, keyed("seeking"))):
        return words
    rest = words[verb.end :]
    found = next((i for i, word in enumerate(rest) if _seconds(word, at(rest, i - 1))), None)
    if found is None and verb.text != "fast forward":
        return words
    backwards = verb.key == "back" or any(word.text in ("back", "backwards") for word in rest)
    lead = at(rest, found - 1).text if found is not None else ""
    if verb.text == "go" and lead != "to":
        return words
    if found is not None:
        action.amounts = (
            Amount(_seconds(rest[found], at(rest, found - 1)), "seconds", "to" if lead == "to" else "by"),
        )
        rest = rest[: found - (lead in ("to", "by"))] + rest[found + 1 :]
    action.verb, action.sets, action.direction = "set", (Prop.PROGRESS,), -1 if backwards else 1
    return [word for word in rest if word.text not in ("back", "backwards", "forward", "ahead")]


def _seconds(word: Word, before: Word) -> float:
    if before.text == "to" and ":" in word.text:
        minutes, seconds = word.text.split(":")
        return int(minutes) * 60 + int(seconds)
    return word.number if Tag.DURATION in word and before.text not in ("in", "after", "for", "at") else 0


def is_awning(word: Word, parse: ParseState) -> bool:
    awnings, focus = parse.index.of_kind["awning"], set(parse.context.memory.focus)
    if Tag.PRONOUN in word and Tag.ARTICLE not in word:
        return bool(focus) and focus <= awnings
    return "awning" in word.stems or (Tag.NAME in word and parse.index.by_name[word.stems] <= awnings)


def _awning(words: Words, action: Action, parse: ParseState) -> Words:
    """Home Assistant calls an awning open when it is out."""
    if not any(is_awning(word, parse) for word in words):
        return words
    for cue in cues(words, keyed("awning")):
        word, following = words[cue.start], at(words, cue.end)
        is_rolled = words[0].text in ("roll", "wind", "fold")  # a bare "up" or "down" is as for any cover
        if (cue.text == "back" and following.text == "out") or (cue.text in ("up", "down") and not is_rolled):
            continue
        if cue.start == 0 and not word.has(Tag.PARTICLE, Tag.PREPOSITION):
            return [read_as(word, cue.key), *words[1:]]
        rolls = words[0].key(Tag.VERB) in _ROLLS or words[0].text in ("wind", "fold", "reel", "crank")
        places = cue.text == "in" and cue.start > 1 and following.tokens and following.text not in ("in", "at", "to")
        if (rolls or is_awning(words[cue.start - 1], parse)) and not places and not following.has(Tag.NOUN):
            rest = [
                w for w in cue.cut_from(words)[rolls:] if w.text != "back" and not (w is words[-1] and w.text == "in")
            ]
            if rolls or not any(Tag.VERB in other for other in rest):
                return [read_as(word, cue.key), *rest]
    return words
