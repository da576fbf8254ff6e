"""A sum and its answer. A short sum is read back, so that a misheard number is noticed."""

import math
from fractions import Fraction

from hearthling.findings import Calculated
from hearthling.questions import Calculate
from hearthling.replies.everyday.numbers import number, roughly
from hearthling.replies.phrasing import listed, sentence

_WORDS = {
    "minus": "{} minus {}",
    "divide": "{} divided by {}",
    "modulo": "the remainder of {} divided by {}",
    "power": "{} to the power of {}",
    "difference": "the difference between {} and {}",
    "percent": "{}%",
    "of": "{} of {}",
    "off": "{1} with {0} off",
    "increase": "{} plus {}",
    "sqrt": "the square root of {}",
    "cbrt": "the cube root of {}",
    "square": "{} squared",
    "cube": "{} cubed",
    "double": "twice {}",
    "triple": "3 times {}",
    "factorial": "{} factorial",
    "sin": "the sine of {} degrees",
    "cos": "the cosine of {} degrees",
    "tan": "the tangent of {} degrees",
    "log": "the logarithm of {} to base 10",
    "ln": "the natural logarithm of {}",
}


def calculated(found: Calculated) -> str:
    question, (value, *more) = found.question, found.values
    terms = [_term(operand) or "that" for operand in question.operands]
    match question.operator:
        case "tip":
            return f"The tip is {_money(value)}, which makes {_money(more[0])} in all."
        case "tips":
            pairs = zip(found.values[::2], found.values[1::2], strict=True)
            return f"The tip is {listed([f'{_money(tip)} at {number(rate)}%' for rate, tip in pairs], 'or')}."
        case "divisible":
            return f"Yes, {terms[0]} is divisible by {terms[1]}." if value else f"No, it leaves {number(more[0])}."
        case "equals":
            return f"{'Yes' if value else 'No'}, it's {roughly(more[0])}."
        case "prime":
            reason = f": it is divisible by {number(more[0])}" * (not value and more[0] > 1)
            return f"{'Yes' if value else 'No'}, {terms[0]} is {'not ' * (not value)}prime{reason}."
        case "share":
            return sentence(f"{terms[0]} is {roughly(value)}% of {terms[1]}")
        case "change":
            return f"That is {'a fall' if value < 0 else 'a rise'} of {roughly(math.fabs(value))}%."
    of_fractions = any(isinstance(operand, str) and "/" in operand for operand in question.operands)
    exact = f"{value}, or " if of_fractions and isinstance(value, Fraction) and 0 < value < 1 else ""
    return sentence(f"{_sum(question) or 'that'} is {exact}{roughly(value)}")


def _sum(question: Calculate) -> str:
    """Empty for one with sums inside it, whose words would not show the brackets."""
    terms = [_term(operand) for operand in question.operands]
    if not all(terms):
        return ""
    if question.operator in ("plus", "times"):
        return f" {question.operator} ".join(terms)
    if question.operator == "average":
        return f"the average of {listed(terms)}"
    return _WORDS.get(question.operator, "").format(*terms)


def _term(operand: Calculate | str) -> str:
    if isinstance(operand, Calculate):
        return _sum(operand) if operand.operator == "percent" else ""
    whole, rest = divmod(abs(Fraction(operand)), 1) if "/" in operand else (0, 0)
    digits = f"{whole} and {rest}" if whole else operand.removeprefix("-")
    return "minus " * operand.startswith("-") + (f"{int(digits):,}" if digits.isdigit() else digits)


def _money(amount: Fraction | float) -> str:
    return f"{float(amount):,.2f}".removesuffix(".00")
