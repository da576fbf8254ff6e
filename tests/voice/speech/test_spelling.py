import pytest
from hypothesis import given
from hypothesis import strategies as st

from hearthling.voice.speech.phrasing import phrases
from hearthling.voice.speech.spelling import spell_out


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("It is 21.5°C.", "It is twenty-one point five degrees Celsius."),
        ("1 °F, 2°", "one degree Fahrenheit, two degrees"),
        ("40%", "forty percent"),
        ("It is -4.5 outside", "It is minus four point five outside"),
        ("−0.05", "minus zero point zero five"),
        ("1,450 ppm", "one thousand four hundred and fifty parts per million"),
        ("12 µg/m³", "twelve micrograms per cubic meter"),
        ("1 kWh or 3.2 kW", "one kilowatt hour or three point two kilowatts"),
        ("$0.30/kWh", "zero point three zero dollars per kilowatt hour"),
        ("at 3:30 PM.", "at three thirty pee em."),
        ("at 7:05 a.m. sharp", "at seven oh five ay em sharp"),
        ("at 9am", "at nine ay em"),
        ("at 18:00", "at eighteen o'clock"),
        ("on 2031-03-02", "on March second, twenty thirty-one"),
        ("the 21st", "the twenty-first"),
        ("18-22°C", "eighteen to twenty-two degrees Celsius"),
        ("Lamp-2", "Lamp-two"),
        ("CO₂ and PM2.5", "CO two and PM two point five"),
        ("5 minutes, 5 min", "five minutes, five minutes"),
        ("3 in the hall", "three in the hall"),
        ("flat 2A draws 2 A", "flat two A draws two amps"),
        ("2700K on a 4K screen", "two thousand seven hundred kelvin on a four K screen"),
        ("code 007", "code zero zero seven"),
        ("version 1.2.3", "version one dot two dot three"),
        ("**Salt** & [[pepper]] 🧂", "Salt and pepper"),
    ],
)
def test_figures_and_signs_become_words(written, said):
    assert spell_out(written) == said


@given(st.text("0123456789 .,:-–/%°$CAPMmsth") | st.text())
def test_no_digit_survives_and_no_phrase_is_long(text):
    for phrase in phrases(text):
        assert not any(map(str.isdecimal, phrase))
        assert len(phrase) <= 200


def test_a_number_of_any_length_is_spoken():
    assert spell_out("9" * 5000).split() == ["nine"] * 5000


def test_sentences_end_at_full_stops_but_not_in_numbers_or_titles():
    assert phrases("Dr. Lee set 2.5. Is that all?\nYes") == ["Dr. Lee set two point five.", "Is that all?", "Yes"]


def test_only_a_long_first_sentence_is_cut_at_its_first_clause():
    sentence = "In the kitchen, the window is open and the heating is on."
    assert phrases(f"{sentence} {sentence}") == ["In the kitchen,", sentence.partition(", ")[2], sentence]
    assert phrases("Yes, it is.") == ["Yes, it is."]


def test_a_sentence_without_end_loses_no_word():
    text = "milk, " * 60 + "and so on " * 60
    assert " ".join(phrases(text)).split() == text.split()
