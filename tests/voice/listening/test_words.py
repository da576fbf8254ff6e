import pytest

from hearthling.voice.listening import words


@pytest.mark.parametrize(
    ("text", "weighty"),
    [
        ("Turn off the lights.", True),
        ("Turn everything off.", True),
        ("Turn off the kitchen lights.", False),
        ("Turn off the lights in the hall.", False),
    ],
)
def test_sweeping_the_house_is_weighty(text, weighty):
    assert words.is_weighty(text) is weighty
