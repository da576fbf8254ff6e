import pytest

from hearthling.voice.listening import words


@pytest.mark.parametrize(
    ("text", "rest"),
    [
        ("Lights on, send it.", "Lights on"),
        ("Lights on and send it", "Lights on"),
        ("Send it!", ""),
        ("Don't send it.", None),
        ("Send it to the kitchen.", None),
    ],
)
def test_a_phrase_counts_only_at_the_end_and_not_negated(text, rest):
    assert words.before_ending(text, ["send it"]) == rest


@pytest.mark.parametrize(
    ("text", "rest"),
    [
        ("Hey Jarvis, lights on.", "lights on."),
        ("Well, hey Jervis. Lights on.", "Lights on."),
        ("Don't, hey Jarvis, unlock it.", None),
        ("Lights on.", None),
    ],
)
def test_the_wake_word_is_dropped_but_never_with_a_negation(text, rest):
    assert words.after_wake_word(text, ["Hey Jarvis"], woken=True) == rest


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
