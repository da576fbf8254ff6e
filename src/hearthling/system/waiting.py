"""A time limit on one wait."""

import asyncio
from collections.abc import Awaitable
from typing import TypeVar

_Result = TypeVar("_Result")


async def within(work: Awaitable[_Result], seconds: float) -> _Result:
    """Python 3.11's `wait_for` swallows a cancellation that comes as the work ends, and its task then never stops."""
    async with asyncio.timeout(seconds):
        return await work
