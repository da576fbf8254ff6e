"""What each script takes, and whether it gives a response."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from hearthling.home.base import CallFailed
from hearthling.home.catalog import Script
from hearthling.home.hass.socket import Socket


async def fetch_scripts(socket: Socket, services: Mapping[str, str], *, admin: bool) -> dict[str, Script]:
    """`services` has each script's own service by its entity id. Only an admin may see what a script does."""
    if not (services and admin):
        offered = (await socket.request("get_services")).get("script", {}) if services else {}
        return {i: Script(name, offered.get(name, {}).get("fields") or {}) for i, name in services.items()}

    async def fetch(entity_id: str) -> Script:
        config: dict[str, Any] = {}
        with suppress(CallFailed):  # it has just been removed
            config = (await socket.request("script/config", entity_id=entity_id))["config"] or {}
        return Script(services[entity_id], config.get("fields") or {}, _responds(config.get("sequence")))

    return dict(zip(services, await asyncio.gather(*map(fetch, services)), strict=True))


def _responds(part: Any) -> bool:
    if isinstance(part, Mapping):
        return ("stop" in part and "response_variable" in part) or any(map(_responds, part.values()))
    return isinstance(part, list) and any(map(_responds, part))
