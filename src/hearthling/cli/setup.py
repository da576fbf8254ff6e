"""`hearthling setup`."""

import asyncio
import os
from typing import Annotated

import typer

from hearthling.errors import BadInput

_TOKEN_HELP = "A long-lived access token, from the Security tab of your Home Assistant profile."


def setup(
    url: Annotated[str, typer.Option(prompt="Home Assistant's address", help="Such as homeassistant.local:8123.")],
    token: Annotated[str, typer.Option(prompt="Long-lived access token", hide_input=True, help=_TOKEN_HELP)],
) -> None:
    """Connect your Home Assistant. The address and token are tried, and stored only if they work."""
    from hearthling.settings import data_dir, home_address, store_credentials

    try:
        address = home_address(url)
    except ValueError:
        raise BadInput("The address should look like http://homeassistant.local:8123.") from None
    token = token.strip().strip("\"'").removeprefix("Bearer ")
    exposed = asyncio.run(_count_entities(address, token))
    path = store_credentials(data_dir(), ha_url=address, ha_token=token)
    typer.echo(f"Connected to {address}, which exposes {exposed} entities to Assist. Saved in {path}.")
    for variable in ("HEARTHLING_HA_URL", "HEARTHLING_HA_TOKEN"):
        if os.environ.get(variable):
            typer.echo(f"{variable} is set, and overrides what was saved.", err=True)


async def _count_entities(address: str, token: str) -> int:
    from hearthling.home.hass.link import HomeAssistant

    home = HomeAssistant(address, token)
    try:
        await home.start()
        await home.settled()
        home.require_connection()
        return len(home.catalog.entities)
    finally:
        await home.close()
