"""Works out a sum, exactly where fractions allow. Each size is checked before the work that it would take."""

import math
import operator
from collections.abc import Callable
from fractions import Fraction

from hearthling.findings import Calculated
from hearthling.questions import Calculate
from hearthling.result import Failure

Number = Fraction | float
LARGEST = 10**24
_LARGEST_PRIME = 10**10
_MOST_BITS = 4096
_USUAL_TIPS = (Fraction(15, 100), Fraction(20, 100))


def calculate(question: Calculate) -> Calculated | Failure:
    try:
        return Calculated(question, _values(question))
    except ZeroDivisionError:
        return Failure("divided_by_zero")
    except OverflowError:
        return Failure("number_too_large")
    except ValueError:
        return Failure("no_real_answer")


def _values(question: Calculate) -> tuple[Number, ...]:
    match question.operator, [_value(operand) for operand in question.operands]:
        case "tip", [rate, bill]:
            return rate * bill, bill + rate * bill
        case "tips", [bill]:
            return tuple(value for rate in _USUAL_TIPS for value in (rate * 100, rate * bill))
        case "divisible", [number, divisor]:
            return number % divisor == 0, number % divisor
        case "equals", [left, right]:
            return math.isclose(left, right), left
        case "prime", [number]:
            return (factor := _least_factor(number)) == number > 1, factor
    return (_value(question),)


def _value(term: Calculate | str) -> Number:
    if isinstance(term, str):
        value: Number = math.pi if term == "pi" else Fraction(term)
    else:
        value = _OPERATORS[term.operator](*map(_value, term.operands))
    if not -LARGEST <= value <= LARGEST:
        raise OverflowError
    return float(value) if isinstance(value, Fraction) and value.denominator.bit_length() > _MOST_BITS else value


def _power(base: Number, exponent: Number) -> Number:
    if base == 0 and exponent < 0:
        raise ZeroDivisionError
    rough = math.pow(base, exponent)
    if base and abs(rough) < 1 / LARGEST:
        raise OverflowError
    is_small = isinstance(base, Fraction) and exponent % 1 == 0 and -100 <= exponent <= 100
    return base ** int(exponent) if is_small else rough


def _whole(number: Number, largest: int) -> int:
    if number % 1 or number < 0:
        raise ValueError(number)
    if number > largest:
        raise OverflowError
    return int(number)


def _least_factor(number: Number) -> int:
    whole = _whole(number, _LARGEST_PRIME)
    return next((factor for factor in range(2, math.isqrt(whole) + 1) if whole % factor == 0), whole)


def _of_degrees(function: Callable[[float], float]) -> Callable[[Number], float]:
    return lambda degrees: round(function(math.radians(degrees % 360)), 14)


_sine, _cosine = _of_degrees(math.sin), _of_degrees(math.cos)
_OPERATORS: dict[str, Callable[..., Number]] = {
    "plus": lambda *terms: sum(terms),
    "minus": operator.sub,
    "times": lambda *factors: math.prod(factors),
    "divide": operator.truediv,
    "modulo": operator.mod,
    "power": _power,
    "negate": operator.neg,
    "difference": lambda first, second: abs(first - second),
    "average": lambda *terms: sum(terms) / len(terms),
    "percent": lambda rate: rate / 100,
    "of": operator.mul,
    "off": lambda rate, price: price * (1 - rate),
    "increase": lambda amount, rate: amount * (1 + rate),
    "share": lambda part, whole: part / whole * 100,
    "change": lambda before, after: (after - before) / before * 100,
    "sqrt": math.sqrt,
    "cbrt": math.cbrt,
    "square": lambda base: base**2,
    "cube": lambda base: base**3,
    "double": lambda number: number * 2,
    "triple": lambda number: number * 3,
    "factorial": lambda number: Fraction(math.factorial(_whole(number, 30))),
    "sin": _sine,
    "cos": _cosine,
    "tan": lambda degrees: _sine(degrees) / _cosine(degrees),
    "log": math.log10,
    "ln": math.log,
}
