"""Says a round's cases to an assistant in a demo home, and judges each by the house and the reply.

`python -m tests.support.rounds FILE...` prints the score and every failure. docs/understanding.md has the format.
"""

import asyncio
import contextlib
import copy
import re
import sys
import tempfile
import uuid
from collections import Counter
from datetime import UTC, datetime
from pathlib import Path

import yaml

from hearthling.assistant import Request, open_assistant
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
        chosen = Settings(data_dir=folder, **settings)
        home = DemoHome({"zone": zone_where_it_is(8)} | layout, ignore=chosen.ignore, facts=chosen.facts)
        async with open_assistant(chosen, home=home, keeps_time=False) as assistant:
            yield assistant


def snapshot(home):
    return {entity_id: dict(device.values) for entity_id, device in home.devices.items()}


def agrees(wanted, value):
    match wanted:
        case "*":
            return True
        case {"any": options}:
            return any(agrees(option, value) for option in options)
        case dict():
            return isinstance(value, dict) and all(agrees(part, value.get(key)) for key, part in wanted.items())
        case list():
            return len(wanted) == len(value or ()) and all(any(agrees(w, item) for item in value) for w in wanted)
        case str() if wanted[:1] in "<>" and isinstance(value, int | float):
            return (value - float(wanted[1:])) * (1 if wanted[0] == ">" else -1) > 0
        case str() if wanted.startswith("~"):
            return wanted[1:].lower() in str(value).lower()
        case str():
            return wanted.lower() == str(value).lower()
        case int() | float() if isinstance(value, int | float):
            return abs(wanted - value) < 0.3
    return wanted == value


def mentions(reply, words):
    return bool(re.search(rf"(?<![\w.]){re.escape(str(words))}(?:l?ed)?(?!\w)", reply, re.IGNORECASE))


def unasked(expected, before, after):
    """The changes that the case does not allow."""
    for entity_id, values in after.items():
        wanted = expected.get(entity_id, {})
        if values == before[entity_id] or (agrees(wanted or None, values) and "any" in wanted) or wanted == "*":
            continue
        for key, value in values.items():
            follows = key != "state" or "position" in wanted  # a cover that moves is open or closed accordingly
            beside = key not in wanted and follows and wanted and agrees(wanted, values)
            if value != before[entity_id].get(key) and not beside and not agrees(wanted.get(key, ()), value):
                yield f"{entity_id} {key} became {value}"


def undone(case, after, reply):
    yield from (f"{i} is not {want}" for i, want in case.get("expect", {}).items() if not agrees(want, after[i]))
    for wanted in case.get("reply", ()):
        if not any(mentions(reply, words) for words in (wanted if isinstance(wanted, list) else [wanted])):
            yield f"the reply lacks {wanted}"
    yield from (f"the reply has {words}" for words in case.get("reply_not", ()) if mentions(reply, words))
    if case.get("asks") and "?" not in reply:
        yield "the reply asks nothing"


async def play(assistant, case, at_rest):
    """The verdict (pass, miss or wrong) and what led to it."""
    home = assistant.home
    for entity_id, values in at_rest.items():
        start = copy.deepcopy(values | case.get("given", {}).get(entity_id, {}))
        if home.devices[entity_id].values != start:
            home.devices[entity_id].values = start
            home.change(entity_id)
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
