"""Child processes."""

import asyncio
import os
import sys
from asyncio.subprocess import DEVNULL, PIPE, Process
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress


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
