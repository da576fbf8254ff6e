"""The tests' Home Assistant with 5,000 more exposed entities, half of them sensors that change 200 times a second."""

import asyncio
import itertools
import random
import runpy
import sys
import time
from pathlib import Path
from typing import Any

HALF, CHANGES_A_SECOND = 2500, 200
_TREES = "alder birch cedar elm fir hazel juniper larch maple oak pine rowan spruce willow yew aspen beech"
_SPOTS = "nook loft alcove provider cabin cellar gallery landing lobby lodge parlour studio terrace"
_MARKS = "north south east west inner outer old new big small grand spare"
NAMES = [" ".join(words) for words in itertools.product(*map(str.split, (_MARKS, _TREES, _SPOTS)))][:HALF]


def crowd(hass: Any) -> None:
    from homeassistant.components.homeassistant.exposed_entities import async_expose_entity

    def measure(number: int) -> None:
        about = {
            "friendly_name": f"{NAMES[number]} thermometer",
            "device_class": "temperature",
            "unit_of_measurement": "°C",
        }
        hass.states.async_set(f"sensor.crowd_{number}", f"{random.uniform(15, 25):.3f}", about)

    async def churn() -> None:
        started = time.monotonic()
        for count in itertools.count():
            measure(count % HALF)
            await asyncio.sleep(started + count / CHANGES_A_SECOND - time.monotonic())

    for number in range(HALF):
        measure(number)
        for domain in ("sensor", "input_boolean"):
            async_expose_entity(hass, "conversation", f"{domain}.crowd_{number}", True)
    hass.async_create_background_task(churn(), "churn")


if __name__ == "__main__":
    plain = runpy.run_path(str(Path(__file__).parents[1] / "tests" / "support" / "hass_main.py"))
    plain["CONFIG"]["input_boolean"] |= {f"crowd_{n}": {"name": f"{name} heater"} for n, name in enumerate(NAMES)}
    plain["bind_to_loopback"](Path(sys.argv[1]), int(sys.argv[2]))
    asyncio.run(plain["main"](Path(sys.argv[1]), int(sys.argv[2]), crowd))
