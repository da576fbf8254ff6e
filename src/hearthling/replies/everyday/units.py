"""A conversion in words."""

from hearthling.findings import Converted
from hearthling.replies.everyday.numbers import number, roughly
from hearthling.replies.phrasing import listed, sentence

_NAMES = {
    "short_ton": "US ton",
    "angular_degree": "degree",
    "british_thermal_unit": "BTU",
    "kilocalorie": "food calorie",
}
_PLURALS = {"foot": "feet", "inch": "inches", "century": "centuries"}
_UNCOUNTED = ("stone", "psi", "horsepower", "kelvin", "bar")
_LOCAL = ("pint", "quart", "gallon")


def converted(found: Converted) -> str:
    question, ingredient = found.question, found.question.ingredient.replace("_", " ")
    given = " ".join(f"{number(value)} {_name(unit, value)}" for value, unit in question.amounts)
    if found.by_density:
        amounts = [f"{number(float(f'{value:.3g}'))} {_name(unit, value)}" for value, unit in found.amounts]
        answer = f"{given} of {ingredient or 'water'} is about {listed(amounts, 'and' if found.mixed else 'or')}"
        return sentence(answer if ingredient else f"That depends on the density of what is measured. {answer}")
    amounts = [f"{roughly(value)} {_name(unit, value)}" for value, unit in found.amounts]
    units = [unit for _, unit in (*question.amounts, *found.amounts)]
    differs = any(unit in _LOCAL for unit in units) and not all(unit in _LOCAL for unit in units)
    system = f", in {'imperial' if found.imperial else 'US'} measures" * differs
    return sentence(f"{given} is {listed(amounts, 'and' if found.mixed else 'or')}{system}")


def _name(unit: str, value: float) -> str:
    words = _NAMES.get(unit, unit).removeprefix("common_").replace("_", " ").split()
    if number(value) != "1" and unit not in _UNCOUNTED:
        noun = 0 if "per" in words or words[0] == "degree" else -1
        words[noun] = _PLURALS.get(words[noun], f"{words[noun]}s")
    return " ".join(words)
