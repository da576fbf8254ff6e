"""What the admins have said of ways in: which more devices are one, and where the spoken code is waived."""

from hearthling.home.catalog import Marks
from hearthling.store import Store

MICROPHONE = "microphone"
"""Stands for the microphone of `hearthling listen` among the voice devices."""


async def load_marks(store: Store) -> Marks:
    rows = await store.rows("SELECT device, way_in, waived FROM marks")
    ways_in = {device: bool(way_in) for device, way_in, _ in rows if way_in is not None}
    return Marks(ways_in, frozenset(device for device, _, waived in rows if waived))


async def mark(store: Store, device: str, *, way_in: bool) -> None:
    await store.change(
        "INSERT INTO marks VALUES (?, ?, 0) ON CONFLICT DO UPDATE SET way_in = ?2, waived = 0", device, way_in
    )


async def waive(store: Store, device: str, *, waived: bool) -> None:
    await store.change("INSERT INTO marks VALUES (?, NULL, ?) ON CONFLICT DO UPDATE SET waived = ?2", device, waived)
