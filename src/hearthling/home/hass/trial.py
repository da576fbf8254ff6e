"""Tries an address and a token, as people type or paste them."""

from hearthling.errors import BadInput
from hearthling.home.hass.link import HomeAssistant
from hearthling.settings import home_address


async def try_out(typed_address: str, typed_token: str) -> tuple[str, str, int]:
    """The two as they should be stored, and how many entities are exposed."""
    try:
        address = home_address(typed_address)
    except ValueError:
        raise BadInput("The address should look like http://homeassistant.local:8123.") from None
    token = typed_token.strip().strip("\"'").removeprefix("Bearer ")
    home = HomeAssistant(address, token)
    try:
        await home.start()
        await home.settled()
        home.require_connection()
        return address, token, len(home.catalog.entities)
    finally:
        await home.close()
