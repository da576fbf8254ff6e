"""Child processes."""

import os
from pathlib import Path

from hearthling.system.processes import child


async def test_long_work_is_ranked_below_the_assistant_also_where_sessions_are_ranked():
    async with child("code", niceness=15) as process:
        assert os.getpriority(os.PRIO_PROCESS, process.pid) == 15
        session = Path(f"/proc/{process.pid}/autogroup")
        assert not session.exists() or session.read_text().endswith("nice 15\n")  # noqa: ASYNC240
