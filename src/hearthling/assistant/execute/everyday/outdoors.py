"""Whether a question about the sky is about the home's, and the sun's times on a given day."""

import asyncio
from datetime import date, datetime

from hearthling.home.catalog import Catalog
from hearthling.questions import Location


async def is_elsewhere(places: tuple[Location, ...], catalog: Catalog, now: datetime) -> bool:
    """The home's own town is not elsewhere, and nor is a word that is only perhaps a place and turns out to be none."""

    def look_up() -> bool:
        from hearthling.assistant.execute.everyday.gazetteer import is_near, zones_of

        latitude, longitude = catalog.location
        return any(
            (place.certain or zones_of(place, catalog.country, now))
            and not (latitude is not None and longitude is not None and is_near(place, latitude, longitude))
            for place in places
        )

    return bool(places) and await asyncio.to_thread(look_up)


def sun_on(day: date, event: str, catalog: Catalog) -> datetime | None:
    """None where the home's position is unknown, or the sun stays up or down all day."""
    from astral import Observer, sun

    latitude, longitude = catalog.location
    if latitude is None or longitude is None:
        return None
    try:
        return (sun.sunrise if event == "sunrise" else sun.sunset)(Observer(latitude, longitude), day, catalog.zone)
    except ValueError:
        return None
