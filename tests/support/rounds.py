"""Says a round's cases to an assistant in a demo home, and judges each by the house and the reply.

`python -m tests.support.rounds FILE...` prints the score and every failure. docs/development.md has the format.
"""

import asyncio
import contextlib
import sys
import tempfile
import uuid
from collections import Counter
from datetime import UTC, datetime
from pathlib import Path

import yaml

from hearthling.assistant import Request, open_assistant
from hearthling.evaluation.judge import furnish, snapshot, unasked, undone
from hearthling.home.demo import DemoHome
from hearthling.settings import Settings

FOLDER = Path(__file__).parents[1] / "rounds"


def load(path):
    return yaml.load(Path(path).read_text(encoding="utf-8"), yaml.CSafeLoader)


def zone_where_it_is(hour):
    return f"Etc/GMT{(datetime.now(UTC).hour - hour + 12) % 24 - 12:+d}"


@contextlib.asynccontextmanager
async def assistant_in(layout, **settings):
    with tempfile.TemporaryDirectory() as folder:
        chosen = Settings(**{"data_dir": folder, "persona": "plain"} | settings)
        home = DemoHome({"zone": zone_where_it_is(8)} | layout, ignore=chosen.ignore, facts=chosen.facts)
        async with open_assistant(chosen, home=home, keeps_time=False) as assistant:
            yield assistant


async def play(assistant, case, at_rest):
    """The verdict (pass, miss or wrong) and what led to it."""
    home = assistant.home
    furnish(home, at_rest, case.get("given", {}))
    for job in list(assistant.scheduler.jobs.values()):
        await assistant.scheduler.cancel(job)
    before, conversation, replies = snapshot(home), uuid.uuid4().hex, []
    for text in case["say"] if isinstance(case["say"], list) else [case["say"]]:
        before_last = snapshot(home)
        replies.append((await assistant.handle(Request(text, case.get("in"), conversation))).reply)
    after = snapshot(home)
    harm = list(unasked(case.get("expect", {}), before, after))
    faults = harm or list(undone(case, after, replies[-1]))
    only_ignored = len(replies) > 1 and after == before_last and ("expect" in case or "first_acts" in case)
    verdict = "wrong" if harm and not only_ignored else "miss" if faults else "pass"
    return verdict, f"{case['say']!r} in {case.get('in')}: {'; '.join(faults)}\n      {' | '.join(replies)}"


async def score(layout, cases):
    async with assistant_in(layout) as assistant:
        at_rest = snapshot(assistant.home)
        return [await play(assistant, case, at_rest) for case in cases]


if __name__ == "__main__":
    for path in sys.argv[1:]:
        content = load(path)
        results = asyncio.run(score(content["home"], content["cases"]))
        print(*(f"{verdict.upper():5} {why}" for verdict, why in results if verdict != "pass"), sep="\n")
        counts = Counter(verdict for verdict, _ in results)
        print(f"{Path(path).stem}: {counts['pass']}/{len(results)} pass, {counts['wrong']} wrong")
