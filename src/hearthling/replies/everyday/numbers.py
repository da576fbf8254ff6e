"""Numbers, rounded to what is worth hearing."""

import math
from decimal import Decimal
from fractions import Fraction

_MOST_EXACT_PLACES = 4


def number(value: Fraction | float) -> str:
    text = f"{abs(_rounded(value)):,f}"
    return "minus " * (value < 0) + (text.rstrip("0").rstrip(".") if "." in text else text)


def roughly(value: Fraction | float) -> str:
    """With "about" if it was rounded."""
    return "about " * (not math.isclose(_rounded(value), value, rel_tol=1e-12)) + number(value)


def _rounded(value: Fraction | float) -> Decimal:
    """To two places, or three figures for a number under one, unless a few more make it exact."""
    exact = Fraction(value)
    places = 2 if abs(exact) >= 1 or not exact else 2 - math.floor(math.log10(abs(exact)))
    if math.isclose(round(exact, _MOST_EXACT_PLACES), exact, rel_tol=1e-12):
        places = _MOST_EXACT_PLACES
    return Decimal(f"{round(exact * 10**places)}e-{places}")
