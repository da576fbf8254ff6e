"""Grouping players, and their queues."""

from dataclasses import replace

from hearthling.plan import Op
from hearthling.understand.english.phrases.cues import first_cue, mention_of, opening_cue
from hearthling.understand.english.phrases.free_text import free_text_end
from hearthling.understand.english.skills.media import read_title
from hearthling.understand.english.state import ParseState
from hearthling.understand.english.tagging.words import Word, Words, at, is_filler
from hearthling.understand.intent import Frame, Grouping, Part
from hearthling.understand.lexicon.abilities import keyed
from hearthling.understand.lexicon.vocabulary import Tag
from hearthling.understand.slots import Action, Mention, noun_term

_BETWEEN = ("and", "with", "to", "into", "from")


def players_clause(words: Words, parse: ParseState) -> int:
    """How many of these words group players or work a queue; 0 if they do not."""
    if not parse.index.of_kind["player"] or not _request(words, parse):
        return 0
    end = free_text_end(words, 1)
    return end if _request(words[:end], parse) else 0


def read_players(words: Words, parse: ParseState) -> Part:
    request = _request(words, parse)
    assert request
    op, rest = request
    if op is Op.ENQUEUE:
        return replace(read_title(rest, parse), op=op)
    if op is Op.JOIN:
        split = next((i for i, word in enumerate(rest) if word.text in _BETWEEN[1:]), len(rest))
        return Grouping(_players(rest[:split], parse), next(iter(_players(rest[split + 1 :], parse)), None))
    mention = mention_of([word for word in rest if not is_filler(word)], parse.index)
    if not mention.things and not mention.pronoun:
        mention = mention.with_terms([*mention.terms, noun_term("music" if op is Op.CLEAR_QUEUE else "player")])
    return Frame(Action("set", op), mention)


def _request(words: Words, parse: ParseState) -> tuple[Op, Words] | None:
    """What is asked, and the words that say of what."""
    errand, verb = words[0].key(Tag.ERRAND), opening_cue(words, keyed("players"))
    if verb and verb.key == "enqueue":
        rest = words[verb.end :]
        return (Op.ENQUEUE, rest) if rest and not rest[0].has(Tag.HELPER, Tag.PREPOSITION) else None
    if verb:
        rest = [word for word in words[verb.end :] if word.text not in ("together", "up")]
        op = Op.UNJOIN if verb.key == "unjoin" else Op.JOIN
        return (op, rest) if rest and all(_names_players(word, parse) for word in rest) else None
    if not (errand or words[0].text == "empty") or not (noun := first_cue(words[1:], keyed("player_nouns"))):
        return None
    start, end = noun.start + 1, noun.end + 1
    start -= Tag.ARTICLE in words[start - 1]
    lead, named, after = at(words, start - 1).text, words[1 : start - 1], words[end:]
    if noun.key == "group":
        op = Op.JOIN if (errand, lead) in (("add", "to"), ("add", "in")) else Op.UNJOIN
        fits = op is Op.JOIN or (errand == "remove" and lead in ("from", "of"))
        named = [word for word in named if word.text != "out"]
        return (op, named) if fits and named and not after and all(_names_players(w, parse) for w in named) else None
    if errand == "add" and lead in ("to", "in", "on", "onto") and named:
        return Op.ENQUEUE, named + after
    owners = words[1:start] + after
    clears = words[0].text in ("clear", "empty", "wipe") and all(_names_players(word, parse) for word in owners)
    return (Op.CLEAR_QUEUE, owners) if clears else None


def _names_players(word: Word, parse: ParseState) -> bool:
    if word.has(Tag.ARTICLE, Tag.PLACE, Tag.QUANTIFIER, Tag.SCOPE) or word.text in (*_BETWEEN, "in", "on"):
        return True
    players = parse.index.of_kind["player"]
    known = all(parse.index.by_word.get(stem, set()) & players for stem in word.stems)
    return known or is_filler(word) or word.key(Tag.NOUN) in ("speaker", "player", "music", "tv", "radio")


def _players(words: Words, parse: ParseState) -> tuple[Mention, ...]:
    runs: list[Words] = [[]]
    for word in (word for word in words if not is_filler(word)):
        runs[-1] += [word] * (word.text != "and")
        runs += [[]] * (word.text == "and" or bool(word.stop))
    mentions = [mention for run in runs if (mention := mention_of(run, parse.index))]
    if len(mentions) > 1:  # in "the kitchen and study speakers", each room has one
        return tuple(each.with_terms([replace(term, plural=False) for term in each.terms]) for each in mentions)
    return tuple(mentions)
