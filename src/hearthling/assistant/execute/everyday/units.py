"""Converts units with pint, and between weight and volume by an ingredient's density."""

from dataclasses import replace
from functools import cache
from typing import Any

import pint

from hearthling.findings import Converted
from hearthling.questions import Convert
from hearthling.result import Failure

_GRAMS_IN_A_CUP = {
    "water": 236.6,
    "milk": 244,
    "cream": 238,
    "oil": 218,
    "honey": 340,
    "syrup": 315,
    "butter": 226.8,
    "flour": 125,
    "sugar": 200,
    "brown_sugar": 220,
    "powdered_sugar": 120,
    "salt": 290,
    "rice": 185,
    "oats": 90,
    "cocoa": 85,
    "yogurt": 245,
}
_POURED = ("", "water", "milk", "cream", "oil")
_IMPERIAL_COUNTRIES = ("GB", "IE", "CA", "AU", "NZ")
_LOCAL_UNITS = ("pint", "quart", "gallon")
_MIXED = (("foot", "inch"), ("pound", "ounce"), ("stone", "pound"), ("hour", "minute"), ("minute", "second"))
_DEFINITIONS = (
    "dessertspoon = 2 * teaspoon",
    "stick = cup / 2",
    "common_month = common_year / 12",
    "common_decade = 10 * common_year",
    "common_century = 100 * common_year",
    "angular_degree = degree",
    "cubic_meter = meter ** 3",
    "square_centimeter = centimeter ** 2",
    "square_meter = meter ** 2",
    "square_kilometer = kilometer ** 2",
)


def convert(question: Convert, country: str) -> Converted | Failure:
    named = {*question.units, *(unit for _, unit in question.amounts)}
    ingredient = question.ingredient if question.ingredient in _GRAMS_IN_A_CUP else "butter" * ("stick" in named)
    if "ounce" in named and question.ingredient in _POURED and ingredient in _POURED and any(map(_is_volume, named)):
        question = _in_fluid_ounces(question)
    imperial = country in _IMPERIAL_COUNTRIES and not named.isdisjoint(_LOCAL_UNITS)
    try:
        first, *rest = (_quantity(number, unit, imperial) for number, unit in question.amounts)
        total, wanted = sum(rest, first), [_quantity(1, unit, imperial) for unit in question.units]
        if by_density := {_kind(total), _kind(wanted[0])} == {"[mass]", "[length] ** 3"}:
            density = _quantity(_GRAMS_IN_A_CUP[ingredient or "water"], "gram") / _quantity(1, "cup")
            total = total / density if _kind(total) == "[mass]" else total * density
        values = [float(total.to(unit.units).magnitude) for unit in wanted]
    except pint.PintError:
        return Failure("unlike_units")
    if question.units in _MIXED and values[0] >= 1:
        whole = int(round(values[0], 9))
        values = [whole, round(values[1] * (1 - whole / values[0]), 9)]
        return Converted(
            replace(question, ingredient=ingredient), _paired(values, question), by_density, imperial, True
        )
    return Converted(replace(question, ingredient=ingredient), _paired(values, question), by_density, imperial)


def _paired(values: list[float], question: Convert) -> tuple[tuple[float, str], ...]:
    return tuple(zip(values, question.units, strict=True))


def _in_fluid_ounces(question: Convert) -> Convert:
    fluid = {"ounce": "fluid_ounce"}
    amounts = tuple((number, fluid.get(unit, unit)) for number, unit in question.amounts)
    return replace(question, amounts=amounts, units=tuple(fluid.get(unit, unit) for unit in question.units))


def _is_volume(unit: str) -> bool:
    return _kind(_quantity(1, unit)) == "[length] ** 3"


def _kind(quantity: Any) -> str:
    return str(quantity.dimensionality)


def _quantity(number: float, unit: str, imperial: bool = False) -> Any:
    is_local = imperial and unit in (*_LOCAL_UNITS, "fluid_ounce")
    return _registry().Quantity(number, f"imperial_{unit}" if is_local else unit)


@cache
def _registry() -> Any:
    registry: Any = pint.UnitRegistry()
    for definition in _DEFINITIONS:
        registry.define(definition)
    return registry
