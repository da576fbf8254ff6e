"""What tells how long a machine, a timer or a track has to go."""

from hearthling.home.catalog import Entity
from hearthling.home.kinds.sensor import SECONDS
from hearthling.understand.house.index import Ids, Index
from hearthling.understand.house.matching import matches
from hearthling.understand.lexicon.abilities import listed
from hearthling.understand.slots import Mention


def telling_time_left(mention: Mention, index: Index) -> Ids:
    """Those that are named, or the sensors of the devices that are."""
    named = index.sorted(next((ids for _, ids in matches(mention, index, headed=False)), ()))
    devices = {entity.device for entity in named} - {""}
    beside = (e for e in index.sorted(index.by_class.get("sensor", ()) if devices else ()) if e.device in devices)
    return {e.id for e in named if _tells(e, index)} or {e.id for e in beside if _tells(e, index)}


def _tells(entity: Entity, index: Index) -> bool:
    if entity.domain != "sensor":
        return entity.domain in ("timer", "media_player")
    timed = entity.device_class == "timestamp" or entity.attributes.get("unit_of_measurement") in SECONDS
    return timed and any(word in listed("finishing") for name in index.names[entity.id] for word in name)
