"""Conversions: which unit has an amount, and which is wanted."""

from fractions import Fraction

from hearthling.questions import Convert
from hearthling.understand.english.everyday.pieces import NUMBER
from hearthling.understand.english.everyday.scan import Match, Scan
from hearthling.understand.unclear import Unclear

_OTHER_SCALE = {"degree_Celsius": "degree_Fahrenheit", "degree_Fahrenheit": "degree_Celsius"}
_LARGEST = 10**18


def read(scan: Scan) -> Convert | None:
    ingredients, units = scan.take("units.ingredients"), scan.take("units.units")
    if len(units) < 2 or len({each.key for each in ingredients}) > 1 or scan.find("units.not_conversions"):
        return None
    amounts = {unit: _amount(scan, unit) for unit in units}
    given = [unit for unit in units if amounts[unit] is not None] or _given_without_a_number(scan, units)
    wanted = [unit.key for unit in units if unit not in given and unit.key != "degree"]
    if not wanted or len(wanted) > 2 or not scan.accounts_for("units.around"):
        return None
    keys = [_OTHER_SCALE.get(wanted[0], "angular_degree") if unit.key == "degree" else unit.key for unit in given]
    if not set(keys).isdisjoint(wanted) or not (scan.lenient or scan.says("in", "to", "into", "many", "as", "between")):
        return None
    numbers = [Fraction(1) if (amount := amounts[unit]) is None else amount for unit in given]
    if max(map(abs, numbers)) > _LARGEST:
        raise Unclear("number_too_large", final=True)
    ingredient = ingredients[0].key if ingredients else ""
    return Convert(tuple(zip(map(float, numbers), keys, strict=True)), tuple(dict.fromkeys(wanted)), ingredient)


def _amount(scan: Scan, unit: Match) -> Fraction | None:
    """Of "two cups", "half a cup", "a quarter of a cup", "minus 4 degrees" and "a cup and a half"."""
    position = unit.start - 1
    while scan.text(position) in ("a", "an", "of") and position not in scan.used:
        position -= 1
    found = None
    if position >= 0 and scan.pieces[position].kind == NUMBER and position not in scan.used:
        negative = scan.text(position - 1) in ("minus", "negative", "-")
        scan.used.update(range(position - negative, position + 1))
        found = scan.pieces[position].value * (-1 if negative else 1)
    if [scan.text(unit.end + i) for i in range(3)] == ["and", "a", "half"]:
        scan.used.update(range(unit.end, unit.end + 3))
        found = (found or 1) + Fraction(1, 2)
    return found


def _given_without_a_number(scan: Scan, units: list[Match]) -> list[Match]:
    """ "Inches to feet" is about one inch, but "how many inches in a foot" and "inches per foot" about one foot."""
    if single := [unit for unit in units if scan.text(unit.start - 1) in ("a", "an", "per", "each", "from")]:
        return single[:1]
    counted = any(scan.text(units[0].start - back) in ("many", "number", "amount") for back in (1, 2))
    return [units[-1] if counted else units[0]]
