"""The two ways to reach a wake engine. Each gives a pair of streams that speak Wyoming."""

import asyncio
import os
import sys
from asyncio.subprocess import DEVNULL, PIPE, Process
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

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


@asynccontextmanager
async def child(module: str, *arguments: str) -> AsyncIterator[Process]:
    """A Python process that ends with the block. It is in a group of its own, so Ctrl-C reaches only the parent."""
    command = [sys.executable, "-P", "-m", module, *arguments]
    one_thread = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    process = await asyncio.create_subprocess_exec(
        *command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, env=one_thread, start_new_session=True
    )
    try:
        yield process
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.communicate()
