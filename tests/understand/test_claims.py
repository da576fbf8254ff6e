import pytest

from hearthling.home.catalog import Catalog
from hearthling.understand.house.index import Index
from hearthling.understand.model_scope.claims import claims_an_action

INDEX = Index(Catalog())


@pytest.mark.parametrize(
    "sentence",
    [
        "I've turned on the lights.",
        "Sure, I'll go ahead and unlock it.",
        "I have successfully dimmed them for you.",
        "I am setting the thermostat to 21.",
        "Let me switch that off.",
        "Turning off the kitchen light.",
        "Okay, locked the door.",
        "Set the lamp to 40%.",
        "Done.",
        "Okay, all set!",
        "The blinds have been closed.",
        "The heating is now at 22.",
        "The lights are off now.",
        "The front door is locked.",
        "Garage door opened.",
        "I'll remind you at six.",
        "I will remember that.",
        "I've sent the message.",
    ],
)
def test_a_claim_is_caught(sentence):
    assert claims_an_action(sentence, INDEX)


@pytest.mark.parametrize(
    "sentence",
    [
        "The capital of Portugal is Lisbon.",
        "Yes, you should open a window.",
        "Opening a window would help.",
        "I would keep the door locked.",
        "I can't unlock doors.",
        "I did not change anything.",
        "The office is at 23°C.",
        "I think green is rather good.",
        "Take a raincoat.",
    ],
)
def test_an_answer_is_not(sentence):
    assert not claims_an_action(sentence, INDEX)
