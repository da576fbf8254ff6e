"""Requests, yeses, cancellations, clock jumps, stalls and restarts in a seeded order, on one-relay and blind doors."""

import contextlib
import random
from collections import Counter

import pytest

from hearthling.errors import Unavailable
from hearthling.people import passwords
from tests.support.doors import CODE, house_with

STEPS = 250
SHUT = ("closed", "locked", "off")
DOORS = {
    "lock.front_door": ("front door", "unlock", "lock"),
    "cover.garage": ("garage door", "open", "close"),
    "cover.roller": ("workshop door", "open", "close"),
    "cover.gate": ("lane gate", "open", "close"),
    "cover.barn": ("barn door", "open", "close"),
    "switch.strike": ("door strike", "turn on", "turn off"),
}
BLIND = ("cover.gate", "cover.barn")
OTHERS = {"valve.hose": ("garden hose", "open", "close"), "switch.kettle": ("kettle", "turn on", "turn off")}
NOISE = [
    *("turn on all the switches", "open the hall blinds", "open everything", "close everything", "stop", "thanks"),
    *("turn on everything in the hall", "don't open the garage door", "is the garage door open", "what is scheduled"),
]


class Walk:
    def __init__(self, house, seed):
        self.house, self.rng, self.seen = house, random.Random(seed), Counter()
        self.offered = None
        """Who was just asked, and about which door."""
        self.owed = set()

    async def step(self):
        acts = (
            self.open,
            self.open_for_a_while,
            self.pad,
            self.shut,
            self.noise,
            self.answer,
            self.cancel,
            self.wait,
            self.mishap,
        )
        await self.rng.choices(acts, (2, 4, 2, 4, 2, 2 + 40 * bool(self.offered), 1, 4, 1))[0]()

    async def say(self, text, *, may_open=None, about=None, anybody=None):
        """The ids of what it opened. A voice in the room opens nothing but with the code."""
        anybody = self.rng.random() < 0.3 if anybody is None else anybody
        start, reply = len(self.house.home.calls), ""
        with contextlib.suppress(Unavailable):
            reply = await (self.house.shout if anybody else self.house.say)(text)
        if self.offered and self.offered[0] == anybody:
            self.offered = None
        if about and reply.endswith("?"):
            self.offered = anybody, about, " for " in reply
        return self.check(start, may_open if not anybody or text == CODE else None, text)

    def check(self, start, may_open, cause):
        opened = set()
        for target, _, before, after in self.house.home.calls[start:]:
            if before in SHUT and after not in SHUT:
                assert target not in DOORS or target == may_open, f"{target} opened on {cause!r}"
                self.seen["opened"] += target in DOORS
                opened.add(target)
            elif after in SHUT and target in self.owed:
                self.seen["put back"] += 1
                self.owed.discard(target)
        return opened

    async def open(self):
        door, (name, verb, _) = self.rng.choice(list(DOORS.items()))
        if not (door in BLIND and door in self.owed):  # a second pulse leaves nobody knowing how it stands
            await self.say(f"{verb} the {name}", may_open=door, about=door)

    async def open_for_a_while(self):
        device, (name, verb, _) = self.rng.choice(list((DOORS | OTHERS).items()))
        length = self.rng.choice(["for 5 seconds", "for a minute", "for ten minutes"])
        self.owed |= await self.say(f"{verb} the {name} {length}", may_open=device, about=device)

    async def pad(self):
        door, (name, verb, _) = self.rng.choice([each for each in DOORS.items() if each[0] not in BLIND])
        await self.say(f"{self.rng.choice(['yeah right', 'honey', 'oh great'])}, {verb} the {name}", about=door)

    async def shut(self):
        device, (name, _, verb) = self.rng.choice(list((DOORS | OTHERS).items()))
        if device.startswith("cover") and self.rng.random() < 0.3 and device not in self.owed:
            await self.say(f"stop the {name}")
            self.offered = None
            await self.say("no", anybody=False), await self.say("no", anybody=True)
        elif self.rng.random() < 0.1:
            await self.say(f"every night at 11 {verb} the {name}", about="nothing")
        else:  # a person who is told that it may open says yes only if they can see that it stands open
            await self.say(f"{verb} the {name}", about=device)
            if self.offered and self.offered[1] == device and self.house.state(device) in SHUT:
                await self.say("no", anybody=self.offered[0])

    async def noise(self):
        await self.say(self.rng.choice(NOISE))

    async def answer(self):
        anybody, door, timed = self.offered or (self.rng.random() < 0.5, None, False)
        right = self.rng.random() < 0.85
        text = (CODE if right else "1234") if anybody else self.rng.choice(["yes", "ok"]) if right else "no"
        opened = await self.say(text, may_open=door if right else None, about=None if right else door, anybody=anybody)
        self.owed |= opened if timed else set()

    async def cancel(self):
        await self.say(self.rng.choice(["never mind", "cancel that"]))

    async def wait(self, seconds=None):
        start, seconds = len(self.house.home.calls), seconds or self.rng.choice([1, 6, 6, 70, 70, 700])
        await self.house.wait(seconds, step=max(1, seconds / 12))
        self.check(start, None, "the passing of time")

    async def mishap(self):
        house, kind = self.house, self.rng.choice(["jump", "stall", "restart"])
        self.seen[kind] += 1
        if kind == "jump":
            house.clock.offset += self.rng.choice([-86400, -3600, 3600, 86400])
        elif kind == "restart":
            await house.restart(after=self.rng.choice([1, 30, 4000]))
        else:
            house.home.stalled = True
            await self.wait(self.rng.choice([6, 300]))
            await self.open_for_a_while()
            house.home.stalled = False


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.slow
async def test_no_way_in_opens_unasked_and_all_that_was_for_a_while_is_put_back(seed, monkeypatch):
    monkeypatch.setattr(passwords, "_HASHER", passwords.PasswordHasher(time_cost=1, memory_cost=8, parallelism=1))
    async with house_with() as house:
        await house.assistant.code.set(CODE)
        walk = Walk(house, seed)
        for _ in range(STEPS):
            await walk.step()
        for _ in range(4):
            await walk.wait(400)
        for door in sorted(walk.owed):  # only a motorised door may be left, and then it has been asked about
            assert door.startswith("cover") and any(
                f"tell me to close the {DOORS[door][0].title()}" in t for t in house.told
            )
    assert walk.seen["opened"] >= 15 and walk.seen["put back"] >= 10, walk.seen
    assert all(walk.seen[kind] for kind in ("jump", "stall", "restart")), walk.seen
