"""A home described in a few lines of YAML, as the records that Home Assistant would give for it."""

from collections.abc import Mapping
from typing import Any

from tzlocal import get_localzone_name

from hearthling.home.catalog import Script
from hearthling.home.records import Records

Layout = Mapping[str, Any]
"""`floors`, `areas` and `entities`, with `units` and `zone` if wanted. `home.yaml` shows the shape."""


def records_of(layout: Layout) -> Records:
    degrees = "°C" if layout.get("units", "metric") == "metric" else "°F"
    entities = layout["entities"]
    return Records(
        {"unit_system": {"temperature": degrees}, "time_zone": layout.get("zone") or get_localzone_name() or "UTC"},
        entities={entity_id: _entity_row(spec) for entity_id, spec in entities.items()},
        devices={spec["device"]: {"name": spec["device"]} for spec in entities.values() if "device" in spec},
        areas={
            _slug(name): {"name": name, **(spec or {}), "floor_id": _slug((spec or {}).get("floor", "")) or None}
            for name, spec in layout.get("areas", {}).items()
        },
        floors={_slug(name): {"name": name, "aliases": aliases} for name, aliases in layout.get("floors", {}).items()},
        scripts={
            i: Script(i.partition(".")[2], spec.get("fields", {}), "answer" in spec)
            for i, spec in entities.items()
            if i.startswith("script.")
        },
    )


def _entity_row(spec: Mapping[str, Any]) -> dict[str, Any]:
    return {
        "original_name": spec["name"],
        "aliases": spec.get("aliases"),
        "area_id": _slug(spec.get("area", "")),
        "device_id": spec.get("device"),
        "entity_category": spec.get("category"),
        "options": {"conversation": {"should_expose": spec.get("exposed", True)}},
    }


def _slug(name: str) -> str:
    return "_".join(name.casefold().split())
