"""The controls that take more than a tap: texts, times, groups and scripts' fields."""

import pytest

from hearthling.assistant import Request
from hearthling.errors import BadInput, NotFound
from hearthling.plan import Op, Plan
from hearthling.server.devices import Order, act_of, house_of
from tests.support.rounds import FOLDER, assistant_in, load

HOME = load(FOLDER / "24-showhome.yaml")["home"]


@pytest.fixture
async def assistant():
    async with assistant_in(HOME) as assistant:
        yield assistant


@pytest.mark.parametrize(
    ("device", "order", "key", "value"),
    [
        ("input_text.board", {"values": {"text": "<b>Out</b>"}}, "state", "<b>Out</b>"),
        ("input_datetime.school", {"values": {"time": "08:15"}}, "state", "08:15:00"),
        ("media_player.galley", {"op": "enqueue", "text": "Tides"}, "add", "Tides"),
        ("script.cat", {"op": "run", "fields": {"portions": 2}}, "given", {"portions": 2}),
        ("fan.floor", {"values": {"oscillate": "on"}}, "chosen", {"oscillating": True}),
    ],
)
async def test_a_control_works_its_device(assistant, device, order, key, value):
    act = act_of(device, Order(**order), assistant.home.catalog)
    await assistant.handle(Request("(tap)", plan=Plan((act,))))
    assert assistant.home.devices[device].values[key] == value


@pytest.mark.parametrize(
    ("device", "order"),
    [
        ("media_player.galley", {"op": "play"}),
        ("media_player.galley", {"op": "pause", "text": "Tides"}),
        ("media_player.galley", {"op": "join", "text": "light.strip"}),
        ("media_player.puck", {"op": "play", "text": "Tides"}),
        ("script.cat", {"op": "run", "fields": {"colour": "red"}}),
    ],
)
async def test_what_a_device_does_not_take_is_refused(assistant, device, order):
    with pytest.raises(BadInput):
        act_of(device, Order(**order), assistant.home.catalog)


async def test_a_satellite_that_is_not_exposed_has_no_card(assistant):
    assert not [device for device in house_of(assistant.home.catalog).devices if device.domain == "assist_satellite"]
    with pytest.raises(NotFound):
        act_of("assist_satellite.loft", Order(op=Op.ANNOUNCE, text="Hello"), assistant.home.catalog)
