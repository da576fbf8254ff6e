"""Coins, dice and numbers at random."""

from fractions import Fraction

from hearthling.questions import Draw
from hearthling.understand.english.everyday.pieces import NUMBER
from hearthling.understand.english.everyday.scan import Match, Scan
from hearthling.understand.unclear import Unclear

MAX_DRAWS = 20
LARGEST = 10**12
_USUAL = {"coin": 2, "dice": 6, "number": 100}


def read(scan: Scan) -> Draw | None:
    if scan.is_declined() or scan.find("chance.other_questions"):
        return None
    bounds, counts = scan.take("chance.bounds"), scan.take("chance.counts")
    kinds = scan.keys("chance.kinds") | {match.key for match in counts} & _USUAL.keys()
    kinds |= {"dice"} if "coin" not in kinds and any(match.key != "range" for match in bounds) else set()
    asked = scan.keys("chance.verbs")
    kind = next((each for each in _USUAL if each in kinds), scan.intent if scan.intent in asked else "")
    if not kind or not scan.accounts_for("chance.around") or {"coin", "dice"} <= kinds:
        return None
    if not (scan.lenient or kind in asked or (kind != "number" and "any" in asked)):
        return None
    numbers = [_count(match) for match in counts] + [m.slots[0].value for m in bounds if m.key == "notation"]
    ranges = {_range(scan, match) for match in bounds} or {(Fraction(1), Fraction(_USUAL[kind]))}
    if len(ranges) > 1 or len(numbers) > 1:
        raise Unclear("one_draw", final=True)
    (low, high), count = ranges.pop(), numbers[0] if numbers else Fraction(1)
    if any(each.denominator != 1 for each in (low, high, count)) or low >= high or count < 1:
        raise Unclear("no_such_draw", final=True)
    if count > MAX_DRAWS or max(-low, high) > LARGEST:
        raise Unclear("number_too_large", final=True)
    if kind == "coin":
        return Draw("coin", int(count))
    return Draw("dice" if kind == "dice" and low == 1 else "number", int(count), int(low), int(high))


def _count(match: Match) -> Fraction:
    return Fraction(2) if (count := match.value(NUMBER)) is None else count


def _range(scan: Scan, match: Match) -> tuple[Fraction, Fraction]:
    values = [
        -piece.value if scan.text(scan.pieces.index(piece) - 1) in ("minus", "negative") else piece.value
        for piece in match.slots
    ]
    return (min(values), max(values)) if match.key == "range" and len(values) > 1 else (Fraction(1), values[-1])
