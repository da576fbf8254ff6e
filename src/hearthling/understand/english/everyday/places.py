"""The places on the map that a sentence names. Only zones and nicknames are known here; the rest is looked up later."""

from dataclasses import dataclass
from functools import cache

from hearthling.questions import Location
from hearthling.understand.english.everyday.pieces import NUMBER
from hearthling.understand.english.everyday.scan import Scan, word_set
from hearthling.understand.lexicon.tables import phrases, table
from hearthling.understand.lexicon.vocabulary import Tag

MAX_WORDS = 5
_LEADS = ("in", "at", "for", "of", "near", "around", "between", "from", "to", "than", "and", "into", "with", "across")
_INSIDE = ("of", "on", "upon", "the")


@dataclass(frozen=True, slots=True)
class Named:
    place: Location
    start: int
    end: int
    led: bool
    """It stands where only a place can: after "in", or before the word that is asked about."""


def take_places(scan: Scan, around: str, heads: tuple[str, ...]) -> list[Named]:
    """Each run of words that nothing else has taken. `heads` are nouns that a place can stand before."""
    found = []
    for match in scan.take("places.offsets"):
        hours = int(match.value(NUMBER) or 0) * (1 if match.key == "west" else -1)  # the database's signs are reversed
        known = match.value(NUMBER) == abs(hours) and -14 <= hours <= 12
        place = Location(zone=f"Etc/GMT{hours:+d}") if known else Location("?")
        found.append(Named(place, match.start, match.end, led=True))
    for start, end in _runs(scan, around):
        before = start - 1 - (scan.text(start - 1) == "the")
        place = _location([scan.text(i) for i in range(start, end)])
        led = scan.text(before) in ("in", "near") or (scan.text(before) in _LEADS and before == start - 1)
        led = led or bool(place.zone or place.country) or (scan.text(end) in heads and not scan.pieces[end - 1].stop)
        scan.used.update(range(start, end))
        found.append(Named(place, start, end, led))
    return sorted(found, key=lambda named: named.start)


def is_of_the_house(scan: Scan, named: Named) -> bool:
    """A room or a device."""
    return all(word.has(Tag.PLACE, Tag.NAME, Tag.NOUN) for word in scan.words[named.start : named.end])


def _runs(scan: Scan, around: str) -> list[tuple[int, int]]:
    left = set(scan.left(around, "common.small"))
    left -= {i for i in left if scan.pieces[i].kind == NUMBER}
    for position in set(range(len(scan.pieces))) - scan.used:
        text, before = scan.text(position), scan.text(position - 1)
        is_country = text == "us" and before in ("the", "in", "and")
        is_town = before == "in" and text in word_set("places.common_words")
        state = position - 1 in left and position == len(scan.pieces) - 1 and text in ("or", "me", "ok", "hi")
        inside = text in _INSIDE and position - 1 in left and before in word_set("places.before_of")
        suffix = text in word_set("places.suffixes") and position - 1 in left
        left.update([position] if is_country or is_town or state or inside or suffix else [])
    runs: list[tuple[int, int]] = []
    for position in sorted(left):
        follows = runs and runs[-1][1] == position and position - runs[-1][0] < MAX_WORDS
        runs[len(runs) - bool(follows) :] = [(runs[-1][0] if follows else position, position + 1)]
    return runs


def _location(words: list[str]) -> Location:
    while " ".join(words) not in _known() and len(words) > 1:
        if words[-1] in word_set("places.zone_words"):
            words = words[:-1]
        elif words[0] in word_set("places.parts"):
            words = words[1:]
        else:
            break
    for cut in range(len(words)):
        if known := _known().get(" ".join(words[cut:])):
            if cut == 0:
                return known
            if known.country and not known.name:  # "Perth UK"
                return Location(" ".join(words[:cut]), country=known.country)
            if known.name and known.zone:  # "London Ontario" keeps Ontario's time
                return known
    return Location(" ".join(words))


@cache
def _known() -> dict[str, Location]:
    tables = table("everyday/places")
    rows = [(Location(zone=key), listed) for key, listed in tables["zones"].items()]
    rows += [(Location(country=key), listed) for key, listed in tables["countries"].items()]
    rows += [(Location(key), listed) for key, listed in tables["nicknames"].items()]
    regions = [(Location(name, zone), name) for zone, listed in tables["regions"].items() for name in phrases(listed)]
    return {phrase.lower(): place for place, listed in rows + regions for phrase in phrases(listed)}
