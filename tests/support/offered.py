"""`python -m tests.support.offered ENTITY CALLS` prints how a demo device is offered to a model, MCP and the web app.

CALLS is a JSON list of a model's actions with their values, which are printed as the acts that they become.
"""

import asyncio
import json
import sys

from mcp import Client
from mcp.server import Server

from hearthling.assistant.model_fallback.devices import devices_of
from hearthling.assistant.model_fallback.proposals import allowed_forms, proposed
from hearthling.llm.answers import read_calls
from hearthling.people.grants import HOUSEHOLD
from hearthling.server.devices import device_of
from hearthling.server.mcp import McpServer
from hearthling.settings.llm import ModelSettings
from hearthling.understand.model_scope.candidates import Candidates
from tests.support.house import DEMO
from tests.support.model_server import calls
from tests.support.rounds import assistant_in


async def offered(entity_id, actions):
    async with assistant_in(DEMO) as assistant:
        catalog, ours = assistant.home.catalog, McpServer(assistant, HOUSEHOLD)
        async with Client(Server("test", on_list_tools=ours._list, on_call_tool=ours._call)) as client:
            control = next(tool for tool in (await client.list_tools()).tools if tool.name == "control")
            listed = await client.call_tool("list_devices", {"about": entity_id})
    devices = devices_of(Candidates((entity_id,), frozenset({entity_id})), catalog)
    forms = [form["properties"] for name, form in allowed_forms(devices) if name == "control"]
    answer = read_calls(calls(*((devices[0].name, *action) for action in actions)), ModelSettings(source="any"))
    return {
        "model": {form["action"]["const"]: form.get("value") for form in forms},
        "acts": [(act.op, {each.prop: each.value for each in act.changes}) for act in proposed(answer, devices)],
        "mcp_schema": control.input_schema["$defs"],
        "mcp": json.loads(listed.content[0].text)["devices"][0],
        "web": device_of(catalog.entities[entity_id], catalog).model_dump(mode="json"),
    }


if __name__ == "__main__":
    print(json.dumps(asyncio.run(offered(sys.argv[1], json.loads(sys.argv[2])))))
