"""The two ways to reach a wake engine. Each gives a pair of streams that speak Wyoming."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from pathlib import Path
from urllib.parse import urlsplit

from hearthling.system.processes import child

Streams = tuple[asyncio.StreamReader, asyncio.StreamWriter]
Connect = Callable[[], AbstractAsyncContextManager[Streams]]

CONNECT_SECONDS = 5


@asynccontextmanager
async def server(address: str) -> AsyncIterator[Streams]:
    parts = urlsplit(address)
    async with asyncio.timeout(CONNECT_SECONDS):
        reader, writer = await asyncio.open_connection(parts.hostname, parts.port)
    try:
        yield reader, writer
    finally:
        writer.transport.abort()


@asynccontextmanager
async def worker(folder: Path) -> AsyncIterator[Streams]:
    async with child("hearthling.voice.wake.worker", str(folder)) as process:
        assert process.stdout and process.stdin
        yield process.stdout, process.stdin
