"""The words that devices themselves offer: modes, presets, sources, effects. They change with the devices' states."""

from collections.abc import Iterable
from functools import lru_cache

from hearthling.home.catalog import Entity
from hearthling.home.kinds import kind_of
from hearthling.plan import Prop
from hearthling.understand.house.index import Ids, Index
from hearthling.understand.lexicon.tokens import stems

NAMED_ALONE = (Prop.MODE, Prop.SOURCE, Prop.EFFECT, Prop.SOUND_MODE, Prop.TONE, Prop.DIRECTION, Prop.FAN_MODE)
"""The settings whose option can be asked for without naming the setting, the likeliest first."""
SWITCHED = (Prop.OSCILLATE, Prop.SWING, Prop.SWING_HORIZONTAL, Prop.SHUFFLE, Prop.REPEAT, Prop.AWAY)
WORDED = (*NAMED_ALONE, *SWITCHED)


@lru_cache(maxsize=4096)
def option_key(option: str) -> str:
    """The same for "HDMI 2", "hdmi2" and "HDMI two"."""
    return "".join(stems(option.replace("_", " ").replace("+", " plus")))


def options_of(entity: Entity, prop: Prop) -> dict[str, str]:
    return {option_key(option): option for option in kind_of(entity).choices(entity, prop)}


def offering(
    index: Index, keys: Iterable[str], props: tuple[Prop, ...] = NAMED_ALONE, *, in_part: bool = False
) -> dict[str, Ids]:
    """For those of the keys that are an option of some device, the devices.

    With `in_part`, one word of a source will do: "iPlayer" for "BBC iPlayer".
    """
    wanted, found = set(keys), dict[str, Ids]()
    for entity in index.entities.values() if wanted else ():
        for prop in (prop for prop in kind_of(entity).props if prop in props):
            options = options_of(entity, prop)
            words = (
                (w for option in options.values() for w in option.split()) if in_part and prop is Prop.SOURCE else ()
            )
            for key in wanted.intersection([*options, *map(option_key, words)]):
                found.setdefault(key, set()).add(entity.id)
    return found
