"""The short way in which a tuned model writes its calls."""

import pytest

from hearthling.assistant.model_fallback.devices import Device
from hearthling.assistant.model_fallback.pool import whole
from hearthling.assistant.model_fallback.prompter import planner_forms
from hearthling.llm.answers import Unusable, read_calls
from hearthling.llm.calls import constrained, misfit
from hearthling.llm.catalogue import KNOWN
from hearthling.llm.model import Model
from hearthling.llm.terse import written
from hearthling.settings import Settings
from hearthling.settings.llm import ModelSettings
from hearthling.tuning.dataset import TUNED

CALLS = [
    ("control", {"device": 'The "Big" Lamp', "action": "brightness", "value": 40}),
    ("control", {"action": "turn_on", "device": "Fan"}),
    ("control", {"rudder": 3, "trim": 1}),
    ("take_note", {"device": "a", "action": "b"}),
]


def test_what_is_written_is_read_back():
    assert written(CALLS[:2]) == '[["The \\"Big\\" Lamp","brightness",40],["Fan","turn_on"]]'
    assert [(call.name, call.given) for call in read_calls(written(CALLS), TUNED)] == CALLS
    assert read_calls(written([]), TUNED) == []


@pytest.mark.parametrize(
    ("text", "terse"),
    [('[["Fan","turn_on"]]', False), ('[["Fan"]]', True), ('[["a","b","c","d"]]', True), ('["Fan","turn_on"]', True)],
)
def test_any_other_list_is_no_call(text, terse):
    with pytest.raises(Unusable):
        read_calls(text, TUNED if terse else ModelSettings(source="plain"))


@pytest.mark.slow
async def test_a_real_server_holds_a_model_to_the_short_forms():
    KNOWN["smollm2-135m"].fetch(Settings().models_dir)
    lamp = Device(id="light.a", name="Lamp", state="on", area="", actions=("color",))
    forms, model = planner_forms([lamp], [])[:1], Model("smollm2-135m", Settings())
    try:
        text = await whole(model.write([{"role": "user", "content": "hi"}], **constrained(TUNED, forms, 1, 1)))
    finally:
        await model.close()
    (call,) = read_calls(text, TUNED)
    assert "{" not in text and not misfit(call.name, call.given, forms)
