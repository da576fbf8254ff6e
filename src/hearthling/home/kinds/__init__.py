"""One module for each family of devices. A new one is found by the `domains` of its `Kind`."""

import importlib
import pkgutil

from hearthling.home.catalog import Entity
from hearthling.home.kinds.base import Kind

_READ_ONLY = Kind()
_KINDS = {
    domain: kind()
    for module in pkgutil.iter_modules(__path__)
    for kind in vars(importlib.import_module(f"{__name__}.{module.name}")).values()
    if isinstance(kind, type) and issubclass(kind, Kind)
    for domain in kind.domains
}


def kind_of(entity: Entity) -> Kind:
    return _KINDS.get(entity.domain, _READ_ONLY)
