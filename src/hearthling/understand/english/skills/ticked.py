"""Clearing a list of what has been ticked off."""

from hearthling.plan import Op
from hearthling.understand.english.phrases.cues import mention_of, opening_cue
from hearthling.understand.english.phrases.free_text import free_text_end
from hearthling.understand.english.state import ParseState
from hearthling.understand.english.tagging.words import Words, at, trimmed
from hearthling.understand.intent import Frame
from hearthling.understand.lexicon.abilities import keyed
from hearthling.understand.slots import Action, Mention, noun_term


def ticked_clause(words: Words, parse: ParseState) -> int:
    """How many of these words ask for that; 0 if they do not."""
    start = _list_start(words)
    return free_text_end(words, start) if start and parse.index.of_kind["list"] else 0


def read_ticked(words: Words, parse: ParseState) -> Frame:
    named = trimmed(words[_list_start(words) :])
    mention = mention_of(named[at(named, 0).text == "off" :], parse.index)
    mention = mention.with_terms([term.as_word() if term.kind == "place" else term for term in mention.terms])
    return Frame(Action("set", Op.CLEAR_TICKED), mention if mention else Mention([noun_term("list")]))


def _list_start(words: Words) -> int:
    verb = opening_cue(words, keyed("ticked"))
    items = opening_cue(words[verb.end :], keyed("ticked")) if verb and verb.key == "verb" else None
    return verb.end + items.end if verb and items and items.key == "items" else 0
