"""A Home Assistant with nothing in it, on loopback alone. It runs in Home Assistant's own Python.

Takes a folder and a port. Prints an admin's and a plain user's token as JSON once it is running, and stops when its
input closes. Only the core is booted, since the full program opens sockets to the network.
"""

import asyncio
import json
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from homeassistant import bootstrap, config_entries, core, core_config, loader, setup
from homeassistant.auth import const, models
from homeassistant.components.http import config as http_config
from homeassistant.components.network import util as network

BASE = ("homeassistant", "websocket_api", "api", "auth", "config")


def bind_to_loopback(folder: Path, port: int) -> None:
    listen = http_config.HTTP_STORAGE_SCHEMA({"server_host": ["127.0.0.1"], "server_port": port})
    listen |= {"created_at": datetime.now(UTC).isoformat(), "error": None, "error_message": None}
    stored = {"pending": None, "stable": listen, "yaml_migration_done": True}
    path = folder / ".storage" / "http"
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps({"key": "http", "version": http_config.STORAGE_VERSION, "data": stored}))
    network.async_get_source_ip = lambda _: "127.0.0.1"


async def boot(folder: Path, port: int, **config: str) -> Any:
    hass = core.HomeAssistant(str(folder))
    hass.config.skip_pip = True
    loader.async_setup(hass)
    hass.config_entries = config_entries.ConfigEntries(hass, {})
    await bootstrap.async_load_base_functionality(hass)
    await core_config.async_process_ha_core_config(hass, config | {"internal_url": f"http://127.0.0.1:{port}"})
    return hass


async def set_up(hass: Any, names: tuple[str, ...], config: dict[str, Any]) -> None:
    for name in names:
        if not await setup.async_setup_component(hass, name, config):
            raise SystemExit(f"Home Assistant did not set up {name}")


async def serve(hass: Any) -> None:
    """One that has started."""
    tokens = [await _token(hass, group) for group in (const.GROUP_ID_ADMIN, const.GROUP_ID_USER)]
    print(json.dumps(tokens), flush=True)
    await asyncio.to_thread(sys.stdin.read)
    await hass.async_stop()


async def _token(hass: Any, group: str) -> str:
    user = await hass.auth.async_create_user(group, group_ids=[group])
    kind = {"token_type": models.TOKEN_TYPE_LONG_LIVED_ACCESS_TOKEN, "access_token_expiration": timedelta(days=1)}
    return str(
        hass.auth.async_create_access_token(await hass.auth.async_create_refresh_token(user, None, "own", **kind))
    )


async def _main(folder: Path, port: int) -> None:
    hass = await boot(folder, port)
    await set_up(hass, (*BASE, "assist_pipeline"), {})
    await hass.async_start()
    await serve(hass)


if __name__ == "__main__":
    bind_to_loopback(Path(sys.argv[1]), int(sys.argv[2]))
    asyncio.run(_main(Path(sys.argv[1]), int(sys.argv[2])))
