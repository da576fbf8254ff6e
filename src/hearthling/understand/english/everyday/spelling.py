"""How a word is spelled, and how many of a letter it has."""

from hearthling.questions import Spell
from hearthling.understand.english.everyday.scan import Scan, word_set
from hearthling.understand.unclear import Unclear

MAX_LETTERS = 50
MAX_WORDS = 3


def read(scan: Scan) -> Spell | None:
    if scan.says("spell") and scan.find("spelling.magic"):
        return None
    count = _letter(scan)
    marks = scan.find("spelling.words")
    positions = [scan.pieces.index(mark.slots[0]) for mark in marks]
    quoted = [i for i, piece in enumerate(scan.pieces) if piece.start and scan.parse.text[piece.start - 1] in "\"'“‘"]
    named = [i for i in positions if scan.text(i) not in word_set("spelling.no_word") or scan.text(i - 1) == "word"]
    if not (found := [i for i in quoted if i not in scan.used] or named):
        found = scan.left("spelling.around", "common.small") if count is not None else []
        if len(found) != 1:
            if scan.says("spell", "spelled", "spelling") and (scan.lenient or not scan.left("spelling.around")):
                raise Unclear("what_word", joiner="", stem="spell the word")
            return None
    if count is None and not scan.says("spell", "spelled", "spelt", "spelling", "letters") and not scan.lenient:
        return None
    first, last = _extent(scan, found[0], follows=not (marks and marks[0].key == "before"))
    scan.used.update(range(first, last + 1))
    word = scan.parse.text[scan.pieces[first].start : scan.pieces[last].end]
    if last - first >= MAX_WORDS or not any(map(str.isalpha, word)) or scan.find("spelling.foreign"):
        return None
    if not scan.lenient and (scan.left("spelling.around") or scan.is_statement()):
        return None
    if len(word) > MAX_LETTERS:
        raise Unclear("word_too_long", final=True)
    return Spell(word, count)


def _letter(scan: Scan) -> str | None:
    """The "r" of "how many r's"; empty for "how many letters"."""
    for match in scan.find("spelling.counts"):
        letter = match.slots[0].text if match.slots else ""
        if match.key == "all" or len(letter) == 1 or (len(letter) == 2 and letter.endswith("s")):
            scan.use(match)
            return letter[:1]
    return None


def _extent(scan: Scan, position: int, *, follows: bool) -> tuple[int, int]:
    """ "Ice cream" is two words."""
    others, first, last = scan.left("spelling.around", "common.small"), position, position
    while follows and last + 1 in others and not scan.pieces[last].stop:
        last += 1
    while not follows and first - 1 in others and not scan.pieces[first - 1].stop:
        first -= 1
    return first, last
