"""Child processes."""

import os
from pathlib import Path

from hearthling.system.processes import child
from hearthling.voice.speech.worker import Worker


async def test_long_work_is_ranked_below_the_assistant_also_where_sessions_are_ranked():
    async with child("code", niceness=15) as process:
        assert os.getpriority(os.PRIO_PROCESS, process.pid) == 15
        session = Path(f"/proc/{process.pid}/autogroup")
        assert not session.exists() or session.read_text().endswith("nice 15\n")  # noqa: ASYNC240


async def test_a_speech_engine_is_ranked_below_the_event_loop():
    before, worker = os.nice(0), Worker("engine", object)
    assert await worker.run(lambda _: os.nice(0)) > before
    assert os.nice(0) == before
    await worker.close()
