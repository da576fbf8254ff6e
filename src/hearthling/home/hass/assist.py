"""Sets up Assist in a Home Assistant: Wyoming servers, and a pipeline of their engines. It takes an admin's token."""

import json
from collections.abc import Mapping
from typing import Any

from hearthling.errors import Unavailable
from hearthling.home.hass.socket import Socket
from hearthling.system.web import Web

STAGES = ("conversation", "stt", "tts")


async def add_wyoming(web: Web, url: str, token: str, host: str, port: int) -> str:
    """Gives the id of the new config entry. Home Assistant has no WebSocket command for this."""

    async def post(path: str, body: Mapping[str, Any]) -> Any:
        headers = {"Authorization": f"Bearer {token}"}
        return json.loads(
            (await web.fetch("POST", f"{url}/api/config/config_entries/{path}", json=body, headers=headers))[0]
        )

    flow = await post("flow", {"handler": "wyoming"})
    done = await post(f"flow/{flow['flow_id']}", {"host": host, "port": port})
    if done["type"] != "create_entry":
        raise Unavailable(f"Home Assistant cannot reach a Wyoming server at {host} port {port}.")
    return str(done["result"]["entry_id"])


async def engines_of(socket: Socket, entry_id: str) -> dict[str, str]:
    """The entity for each stage that a config entry offers."""
    rows = await socket.request("config/entity_registry/list")
    own = (row["entity_id"] for row in rows if row["config_entry_id"] == entry_id)
    return {stage: entity_id for entity_id in own if (stage := entity_id.partition(".")[0]) in STAGES}


async def add_pipeline(socket: Socket, name: str, engines: Mapping[str, str], *, voice_language: str = "en") -> str:
    """Gives its id. Home Assistant's own agent gets no turn in it."""
    fields: dict[str, Any] = dict.fromkeys(("tts_voice", "wake_word_entity", "wake_word_id"))
    for stage in STAGES:
        language = voice_language if stage == "tts" else "en"
        fields |= {f"{stage}_engine": engines.get(stage), f"{stage}_language": language if stage in engines else None}
    made = await socket.request(
        "assist_pipeline/pipeline/create", name=name, language="en", prefer_local_intents=False, **fields
    )
    return str(made["id"])
