import pytest

from hearthling.voice.speech.whisper.hypothesis import Hypothesis, runners_up


def heard(text, score=-0.5):
    return Hypothesis(text, score, tokens=len(text.split()) + 1)


@pytest.mark.parametrize(
    ("text", "repeats"),
    [
        ("Skip. Skip.", True),
        ("Turn it on. Turn it on. Turn it", True),
        ("Set it to 1-1-1-1-1", True),
        ("Turn on the lamp and turn on the fan.", False),
        ("Make it very very dim.", False),
        ("", False),
    ],
)
def test_loops_are_told_from_ordinary_repeated_words(text, repeats):
    assert heard(text).repeats == repeats


@pytest.mark.parametrize(
    ("text", "once"),
    [
        ("Turn it on. Turn it on.", "Turn it on."),
        ("Is it on? Is it on? Is it", "Is it on?"),
        ("Turn it on. Turn it on. Not now.", None),
        ("Turn it on. Turn it off.", None),
        ("Turn it on. Turn it", None),
        ("No no", None),
    ],
)
def test_only_a_sentence_that_does_nothing_but_repeat_is_said_once(text, once):
    assert heard(text).said_once().text == (once or text)


def test_a_repetition_does_not_lend_its_certainty_to_the_sentence():
    assert Hypothesis("Stop. Stop. Stop.", -0.3, tokens=6).said_once().score == pytest.approx(-0.9)


def test_reciting_the_prompt_is_an_echo_but_using_its_names_is_not():
    items = ["Hall", "Desk Light", "TV", "Pause."]
    assert heard("Hall, Desk Light, TV.").echoes(items)
    assert not heard("Desk light.").echoes(items)
    assert not heard("Turn off the hall, desk light, TV.").echoes(items)


def test_runners_up_are_close_different_and_keep_negations_and_figures():
    assert runners_up(heard("Dim too 50."), [heard("Dim to 15."), heard("Dim to 50.")]) == ("Dim to 50.",)
    assert runners_up(heard("Paws."), [heard("paws"), heard("Pause.", -0.8), heard("Stop.", -3)]) == ("Pause.",)
    assert runners_up(heard("Don't lock."), [heard("Unlock."), heard("Don't look.")]) == ("Don't look.",)
