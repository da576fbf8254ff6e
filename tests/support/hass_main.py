"""Runs in Home Assistant's own environment: its core and its demo devices, on loopback alone.

Takes a folder and a port. Prints an admin's and a plain user's token as JSON once it is running, and stops when its
input closes. Only the core is booted, since the full program opens sockets to the network.
"""

import asyncio
import json
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path

from homeassistant import bootstrap, config_entries, core, core_config, loader, setup
from homeassistant.auth import const, models
from homeassistant.components.http import config as http_config
from homeassistant.components.network import util as network
from homeassistant.helpers import recorder

CORE = {"time_zone": "Europe/Lisbon"}
CONFIG = {
    "script": {"welcome": {"alias": "Welcome Routine", "sequence": [{"delay": 0}]}},
    "scene": [{"id": "supper", "name": "Supper", "entities": {"light.ceiling_lights": "off"}}],
    "input_boolean": {"shaking": {"name": "Washer Vibration"}},
    "demo": {},
}


def bind_to_loopback(folder, port):
    listen = http_config.HTTP_STORAGE_SCHEMA({"server_host": ["127.0.0.1"], "server_port": port})
    listen |= {"created_at": datetime.now(UTC).isoformat(), "error": None, "error_message": None}
    stored = {"pending": None, "stable": listen, "yaml_migration_done": True}
    path = folder / ".storage" / "http"
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps({"key": "http", "version": http_config.STORAGE_VERSION, "data": stored}))
    network.async_get_source_ip = lambda _: "127.0.0.1"


async def token_for(hass, group):
    user = await hass.auth.async_create_user(group, group_ids=[group])
    kind = {"token_type": models.TOKEN_TYPE_LONG_LIVED_ACCESS_TOKEN, "access_token_expiration": timedelta(days=1)}
    return hass.auth.async_create_access_token(await hass.auth.async_create_refresh_token(user, None, "tests", **kind))


async def main(folder, port, then=None):
    hass = core.HomeAssistant(str(folder))
    hass.config.skip_pip = True
    loader.async_setup(hass)
    hass.config_entries = config_entries.ConfigEntries(hass, {})
    await bootstrap.async_load_base_functionality(hass)
    await core_config.async_process_ha_core_config(hass, CORE | {"internal_url": f"http://127.0.0.1:{port}"})
    if "recorder" in CONFIG:
        recorder.async_initialize_recorder(hass)
        await setup.async_setup_component(hass, "recorder", CONFIG)  # it must come before all others
    for name in ("homeassistant", "websocket_api", "api", "auth", "config", "sun", "shopping_list", *CONFIG):
        if not await setup.async_setup_component(hass, name, CONFIG):
            raise SystemExit(f"Home Assistant did not set up {name}")
    if not hass.config_entries.async_entries("shopping_list"):
        await hass.config_entries.flow.async_init("shopping_list", context={"source": "user"}, data={})
    # A notifier of the older kind, as the phone app's are.
    hass.services.async_register("notify", "old_pager", lambda call: hass.bus.fire("notify", dict(call.data)))
    await hass.async_start()
    await hass.async_block_till_done()
    if then:
        then(hass)
    tokens = [await token_for(hass, group) for group in (const.GROUP_ID_ADMIN, const.GROUP_ID_USER)]
    print(json.dumps(tokens), flush=True)
    await asyncio.to_thread(sys.stdin.read)
    await hass.async_stop()


if __name__ == "__main__":
    bind_to_loopback(Path(sys.argv[1]), int(sys.argv[2]))
    asyncio.run(main(Path(sys.argv[1]), int(sys.argv[2])))
