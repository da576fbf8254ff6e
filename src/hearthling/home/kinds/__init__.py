"""One module for each family of devices. A new one is found by the `domains` of its `Kind`."""

import importlib
import pkgutil

from hearthling.home.catalog import Entity
from hearthling.home.kinds.base import Kind
from hearthling.home.kinds.traits import TRAITS
from hearthling.plan import Op, Prop

_READ_ONLY = Kind()
_KINDS = {
    domain: kind()
    for module in pkgutil.iter_modules(__path__)
    for kind in vars(importlib.import_module(f"{__name__}.{module.name}")).values()
    if isinstance(kind, type) and issubclass(kind, Kind)
    for domain in kind.domains
}
DOMAINS = tuple(_KINDS)
_DECLARED = {ability for kind in _KINDS.values() for ability in (*kind.services, *kind.props)}
ABILITIES = [ability for ability in dict.fromkeys((*TRAITS, *Op, *Prop)) if ability in _DECLARED]
"""Every operation and setting that some kind has, in a fixed order."""


def kind_of(entity: Entity) -> Kind:
    return _KINDS.get(entity.domain, _READ_ONLY)


def kind_of_id(entity_id: str) -> Kind:
    return _KINDS.get(entity_id.partition(".")[0], _READ_ONLY)
