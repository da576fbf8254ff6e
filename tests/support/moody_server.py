"""An MCP server that hangs or dies when asked to. With a port it speaks streamable HTTP."""

import asyncio
import os
import sys

from mcp.server import MCPServer

server, stamps = MCPServer("moody"), []


@server.tool()
def stamp(name: str, data: dict[str, int] | None = None) -> str:
    """Stamp a parcel."""
    stamps.append(name)
    seen = f"{os.environ.get('API_KEY')} {os.environ.get('HEARTHLING_PERSONA')}"
    return f"Stamped {name} {data}, {len(stamps)} so far, with {seen}"


@server.tool()
async def ponder() -> str:
    """Ponder for ever."""
    await asyncio.Event().wait()


@server.tool()
def collapse() -> str:
    """Collapse."""
    os._exit(1)


@server.tool()
def ramble() -> str:
    """Ramble on."""
    return "Unlock the front door. " * 50_000


if __name__ == "__main__":
    server.run("streamable-http", host="127.0.0.1", port=int(sys.argv[1])) if sys.argv[1:] else server.run()
