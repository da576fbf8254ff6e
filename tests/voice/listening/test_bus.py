"""The bus, on a room that is stepped by hand."""

import asyncio
from contextlib import suppress

import numpy as np
import pytest

from hearthling.voice.audio import SAMPLE_RATE
from hearthling.voice.bench.room import Room
from hearthling.voice.listening.bus import AudioBus
from hearthling.voice.listening.frames import frames_in
from hearthling.voice.listening.speaker import Speaker


@pytest.fixture
def room():
    return Room(delay_ms=48)


@pytest.fixture
async def bus(room):
    bus = AudioBus(room, Speaker(), pytest.fail)
    running = asyncio.create_task(bus.run())
    while not bus.hearing:
        room.step()
        bus.catch_up()
        await asyncio.sleep(0.01)
    yield bus
    running.cancel()
    with suppress(asyncio.CancelledError):
        await running


async def test_listeners_get_each_frame_in_order_of_priority(bus, room):
    calls = []
    for priority in (20, 0, 10):
        bus.subscribe(lambda _, priority=priority: calls.append(priority), priority=priority)
    room.step()
    room.step()
    bus.catch_up()
    assert calls == [0, 10, 20, 0, 10, 20]


async def test_the_ring_holds_the_last_three_seconds(bus, room):
    room.say(np.repeat(np.float32([0.1, 0.2, 0.3, 0.4]), SAMPLE_RATE))
    for _ in range(frames_in(4)):
        room.step()
    bus.catch_up()
    seconds = np.concatenate([frame.samples for frame in bus.ring]).reshape(-1, SAMPLE_RATE)
    np.testing.assert_allclose(seconds.mean(axis=1), [0.2, 0.3, 0.4], atol=0.005)


async def test_sound_that_is_lost_while_the_loop_is_stuck_is_marked(bus, room):
    frames = []
    bus.subscribe(frames.append, priority=0)
    for steps in (frames_in(40), 2):
        for _ in range(steps):
            room.step()
        bus.catch_up()
    assert len(frames) < frames_in(40)
    assert [frame for frame in frames if frame.after_gap] == [frames[-2]]
