"""Sums. Operators join numbers into expressions, and the words around those must make one of the known shapes."""

from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import cache

from hearthling.questions import Calculate
from hearthling.understand.english.everyday.pieces import CLOCK, NUMBER, ORDINAL
from hearthling.understand.english.everyday.scan import Scan, word_set
from hearthling.understand.lexicon.tables import phrases, table
from hearthling.understand.unclear import Unclear

Operand = Calculate | str
MAX_SYMBOLS = 60
_BINDING = {"plus": 2, "minus": 2, "times": 3, "divide": 3, "modulo": 3, "of": 4, "off": 4, "power": 5}
_BINDING |= {f"then_{name}": 1 for name in ("plus", "minus", "times", "divide")}
_PREFIXES = ("sqrt", "cbrt", "square", "cube", "double", "triple", "factorial", "sin", "cos", "tan", "log", "ln")
_SUFFIXES = ("square", "cube", "double", "triple", "factorial", "percent")
_CONNECTORS = ("and", "to", "from", "by", "into", "with", "between", "on", "is", "for", "out_of", "of", "equals")
_OF_MANY = ("add", "multiply", "average")


@dataclass(frozen=True, slots=True)
class _Symbol:
    key: str
    number: str = ""


class _NoExpression(Exception):
    pass


def read(scan: Scan) -> Calculate | None:
    numbers = [i for i, piece in enumerate(scan.pieces) if piece.kind == NUMBER or piece.text == "pi"]
    if not numbers:
        if scan.intent == "calculate" and scan.take("sums.subject") and not scan.find("sums.beyond"):
            raise Unclear("what_sum", final=True)
        return None
    if scan.find("sums.beyond") or any(piece.kind == CLOCK for piece in scan.pieces):
        return None
    symbols = _symbols(scan)
    if len(symbols) > MAX_SYMBOLS:
        raise Unclear("sum_too_long", final=True)
    if not (scan.accounts_for("sums.around", "sums.money") and _counts_one_thing(scan, numbers)):
        return None
    found = _whole(symbols)
    if found is None or found.operator == "percent" or _is_a_range_or_a_date(scan):
        return None
    return found if scan.lenient or found.operator not in ("double", "triple") or scan.says("what") else None


def _symbols(scan: Scan) -> list[_Symbol]:
    symbols = []
    for match in scan.take("sums.symbols"):
        value = match.value(NUMBER, ORDINAL)
        number = [_Symbol(NUMBER, "pi" if value is None else _written(value, match.slots[0].text))]
        if match.key == NUMBER:
            symbols += number
        elif match.key != "nothing":
            symbols += [_Symbol(match.key), *number * (value is not None)]
    return symbols


def _written(value: Fraction, said: str) -> str:
    if value.denominator == 1 or not ("." in said or "point" in said):
        return str(value)
    return format(Decimal(value.numerator) / value.denominator, "f")


def _counts_one_thing(scan: Scan, numbers: list[int]) -> bool:
    """Three feet and four inches are not seven of anything, and a word before "of 9" may be a function."""
    left = set(scan.left("sums.around", "common.small"))
    labels = {scan.pieces[i + 1].stem for i in numbers if i + 1 in left and not scan.pieces[i].stop}
    unknown = left - {i for i in left if scan.text(i) in word_set("sums.money") or scan.pieces[i].stem in labels}
    function = any(scan.text(i + 1) == "of" and i + 2 in numbers for i in unknown)
    shared = scan.says("split", "share", "divide", "divided", "between", "among", "tip")
    return (len(labels) < 2 or shared) and not function


def _is_a_range_or_a_date(scan: Scan) -> bool:
    """ "10-15", said alone."""
    return all(piece.kind == NUMBER or piece.text in ("-", "/") for piece in scan.pieces) and not scan.lenient


def _whole(symbols: list[_Symbol]) -> Calculate | None:
    shape, operands, position = list[str](), list[Operand](), 0
    while position < len(symbols):
        try:
            operand, position = _expression(symbols, position, 0)
        except _NoExpression:
            shape, position = [*shape, symbols[position].key], position + 1
        else:
            is_rate = isinstance(operand, Calculate) and operand.operator == "percent"
            shape, operands = [*shape, "%" if is_rate else NUMBER], [*operands, operand]
    inside = [i for i, key in enumerate(shape) if key in (NUMBER, "%")]
    shape = [key for i, key in enumerate(shape) if key not in _CONNECTORS or (inside and inside[0] < i < inside[-1])]
    verbs = [key for key in shape if key not in (NUMBER, "and", "to", "with", "by")]
    if len(operands) > 1 and len(set(verbs)) == 1 and verbs[0] in _OF_MANY:
        return Calculate({"add": "plus", "multiply": "times"}.get(verbs[0], verbs[0]), tuple(operands))
    operator, reverse, _ = _shapes().get(" ".join(shape), "").partition("_reversed")
    if operator in ("itself", "remainder"):
        only = operands[0]
        if not isinstance(only, Calculate) or (operator == "remainder" and only.operator != "divide"):
            return None
        return Calculate("modulo", only.operands) if operator == "remainder" else only
    return Calculate(operator, tuple(operands[::-1] if reverse else operands)) if operator else None


@cache
def _shapes() -> dict[str, str]:
    return {shape: key for key, listed in table("everyday/sums")["shapes"].items() for shape in phrases(listed)}


def _key(symbols: list[_Symbol], position: int) -> str:
    return symbols[position].key if position < len(symbols) else ""


def _expression(symbols: list[_Symbol], position: int, floor: int) -> tuple[Operand, int]:
    left, position = _operand(symbols, position)
    while (binding := _BINDING.get(key := _key(symbols, position), 0)) > floor:
        is_rate = isinstance(left, Calculate) and left.operator == "percent"
        if key in ("of", "off") and not (is_rate or (key == "of" and isinstance(left, str) and "/" in left)):
            break
        with suppress(_NoExpression):
            right, position = _expression(symbols, position + 1, binding - (key in ("power", "of")))
            left = _joined(key.removeprefix("then_"), left, right)
            continue
        break
    return left, position


def _joined(operator: str, left: Operand, right: Operand) -> Calculate:
    rates = [isinstance(each, Calculate) and each.operator == "percent" for each in (left, right)]
    if rates == [False, True] and operator in ("plus", "minus"):  # "80 plus 15 percent" is 92
        return Calculate("increase", (left, right)) if operator == "plus" else Calculate("off", (right, left))
    return Calculate(operator, (left, right))


def _operand(symbols: list[_Symbol], position: int) -> tuple[Operand, int]:
    key = _key(symbols, position)
    found: Operand
    if key == NUMBER:
        found, position = symbols[position].number, position + 1
    elif key in ("minus", "negative"):
        found, position = _expression(symbols, position + 1, _BINDING["of"])
        return f"-{found}" if isinstance(found, str) and found[0].isdigit() else Calculate("negate", (found,)), position
    elif key in _PREFIXES:
        found, position = _operand(symbols, position + 1 + (_key(symbols, position + 1) == "of"))
        return Calculate(key, (found,)), position
    elif key == "open":
        found, position = _expression(symbols, position + 1, 0)
        if _key(symbols, position) != "close":
            raise _NoExpression
        position += 1
    else:
        raise _NoExpression
    while _key(symbols, position) in _SUFFIXES:
        found, position = Calculate(_key(symbols, position), (found,)), position + 1
    return found, position
