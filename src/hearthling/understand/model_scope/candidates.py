"""The few entities that a language model is shown for some words, and those of them that it may touch."""

from dataclasses import dataclass
from itertools import groupby, takewhile

from hearthling.home.catalog import Entity
from hearthling.home.kinds import kind_of
from hearthling.understand.context import Context
from hearthling.understand.english.phrases.mentions import MentionReader
from hearthling.understand.english.tagging.words import Word, Words, at
from hearthling.understand.house.index import Ids, Index
from hearthling.understand.house.matching import matches, strictest
from hearthling.understand.lexicon.comparison import keywords
from hearthling.understand.lexicon.tables import phrases, table
from hearthling.understand.lexicon.vocabulary import REAL_WORDS, Tag
from hearthling.understand.slots import Mention

MOST_TOUCHABLE = 10
MOST_SHOWN = 14
_MOST_OF_A_KIND = 2
_OF_A_ROOM = ("light", "cover", "media_player", "fan", "climate")
"""What a room stands for. A plug may feed a freezer, so it is a candidate only by name."""
_TOPICS = [(set(phrases(topic["words"])), topic["kinds"]) for topic in table("open")["topic"]]
_AMBIENCE = phrases(table("open")["lists"]["ambience"])
_OWNED = ("the", "my", "our")


@dataclass(frozen=True, slots=True)
class Candidates:
    shown: tuple[str, ...] = ()
    touchable: frozenset[str] = frozenset()
    named: bool = False
    """The words point at them."""
    settled: bool = False
    """They are all that is meant, and no more."""


def candidates_for(words: Words, index: Index, context: Context, *, acting: bool) -> Candidates:
    here = index.within([context.area]) if context.area else set()
    places = [index.places[word.stems] for word in words if Tag.PLACE in word]
    placed = index.within(area for place in places for area in place.areas())
    things = _things(_before_the_purpose(words) if acting else words, index, placed or here, placed=bool(places))
    pointed = any(word.text in ("it", "them") for word in _before_the_purpose(words))
    focus = {i for i in context.memory.focus if i in index.entities} if pointed and not places else set()
    meant = things or focus
    inside = placed if places else here
    if acting and not meant:
        meant = {e.id for e in index.sorted(inside) if e.domain in _OF_A_ROOM and not e.way_in}
    entities = _single(meant, index, inside if places else None)
    touchable = [e for e in entities if kind_of(e).services or kind_of(e).props] if acting else []
    said = keywords(" ".join(word.text for word in words))
    routines = _routines(said, index) if touchable and not (things or focus) else []
    shown = [*entities[:MOST_TOUCHABLE], *routines, *_about(said, index, inside or here)]
    one_room, says_here = len({entity.area for entity in entities}) == 1, _says_here(words)
    return Candidates(
        tuple(dict.fromkeys(entity.id for entity in shown))[:MOST_SHOWN],
        frozenset(e.id for e in (*entities[:MOST_TOUCHABLE], *routines) if e in touchable or e in routines),
        named=bool(things or places or focus) or (bool(here) and (pointed or says_here)),
        settled=len(entities) <= MOST_TOUCHABLE and (bool(places or focus) or (one_room and bool(things or says_here))),
    )


def lacks_a_thing(words: Words, index: Index, *, ordered: bool) -> bool:
    """Whether they speak of a device or a room that this house does not have."""
    words = _before_the_purpose(words) if ordered else words
    measures = any(word.has(Tag.PROPERTY, Tag.QUALITY, Tag.STATE) for word in words)
    for position, (before, run) in enumerate(_runs(words)):
        mention, owned = _mention(run, index), before.text in _OWNED
        if not mention.terms:
            strange = run[0].stems[0] not in index.vocabulary and run[0].text not in _AMBIENCE
            aimed = ordered and (position == 0 or at(words, words.index(before) - 1).text == "in")
            if owned and strange and (aimed or ((ordered or measures) and run[0].stems[0] in REAL_WORDS)):
                return True
        elif (owned or (ordered and before.text not in ("a", "an", "some", "your"))) and not next(
            matches(mention, index), None
        ):
            return True
    return False


def _says_here(words: Words) -> bool:
    return any(word.key(Tag.SCOPE) == "here" or Tag.ROOM in word or word.text in _AMBIENCE for word in words)


def _before_the_purpose(words: Words) -> Words:
    """The "video" of "for a video call" is no media player."""
    return list(takewhile(lambda word: word.text not in ("for", "like", "as", "so", "because"), words))


def _runs(words: Words) -> list[tuple[Word, Words]]:
    """Each run of words that could be a name, after the word before it. The first word is the verb."""
    runs = []
    for could_name, group in groupby(range(1, len(words)), lambda i: words[i].unknown or _names(words[i])):
        if could_name:
            positions = list(group)
            runs.append((at(words, positions[0] - 1), words[positions[0] : positions[-1] + 1]))
    return runs


def _names(word: Word) -> bool:
    return word.has(Tag.NOUN, Tag.NAME, Tag.PLACE) and word.key(Tag.NOUN) not in ("everything", "person", "everyone")


def _mention(run: Words, index: Index) -> Mention:
    """Up to its last word that the house knows: "the desk lamp cosy" names the desk lamp."""
    reader = MentionReader(run, index)
    end = max((position + 1 for position, word in enumerate(run) if _names(word) or reader.is_known(word)), default=0)
    for word in run[:end]:
        reader.add(word)
    return reader.mention


def _things(words: Words, index: Index, near: Ids, *, placed: bool) -> Ids:
    found: Ids = set()
    for _, run in _runs(words):
        if (mention := _mention(run, index)).things:
            ids = strictest(mention, index)
            found |= (ids & near) or (set() if placed and len(ids) > 1 else ids)
    return found


def _single(ids: Ids, index: Index, inside: Ids | None) -> list[Entity]:
    """With each group's members in its place, so that nothing is touched that was not shown."""
    members = {m for i in ids for m in index.entities[i].members if inside is None or m in inside}
    entities = [e for e in index.sorted(ids | members) if not e.members and not (e.auxiliary and len(ids) > 1)]
    return sorted(entities, key=lambda e: _OF_A_ROOM.index(e.domain) if e.domain in _OF_A_ROOM else len(_OF_A_ROOM))


def _routines(said: set[str], index: Index) -> list[Entity]:
    routines = index.of_kind["scene"] | index.of_kind["script"]
    telling = (word for word in said if (word,) not in index.places)
    return index.sorted(set().union(*(index.by_word.get(word, set()) & routines for word in telling)))[:_MOST_OF_A_KIND]


def _about(said: set[str], index: Index, near: Ids) -> list[Entity]:
    """Readings that bear on the words, those near the speaker first."""
    found = []
    for kind in dict.fromkeys(kind for words, kinds in _TOPICS if words & said for kind in kinds):
        ids = index.by_class.get(kind, set())
        found += index.sorted((ids & near) or ids)[:_MOST_OF_A_KIND]
        found += index.sorted(ids & index.outdoors)[:1]
    return [entity for entity in found if not entity.auxiliary]
