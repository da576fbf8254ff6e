"""The training script, on a few model-written sentences."""

import numpy as np
import pytest

from hearthling.understand.verdict import Slot
from training.corpora import Example, read_corpora

ROWS = [
    ("hwu64", "alarm_set", "wake me at [time : {} am]"),
    ("clinc150", "balance", "what is the balance of account {}"),
    ("clinc150", "calculator", "what is {} times three"),
]


@pytest.fixture
def sentences(tmp_path):
    rows = ["\t".join(row).format(number) for row in ROWS for number in range(60)]
    (path := tmp_path / "sentences.tsv").write_text("\n".join(["corpus\tintent\tsentence", *rows]))
    return path


def test_a_corpus_label_becomes_an_intent_and_its_marks_become_slots(sentences):
    assert {example.intent for example in read_corpora(sentences)} == {"alarm", "other", "calculate"}
    example = Example("wake me [date : tomorrow] in [house_place : bed]", "alarm")
    slots = [example.slot_at(example.text.index(word)) for word in ("me", "tomorrow", "in", "bed")]
    assert slots == [Slot.NONE, Slot.TIME, Slot.NONE, Slot.PLACE]


@pytest.mark.slow
def test_a_seed_gives_the_same_weights_again(sentences, tmp_path, monkeypatch):
    from training import generated, router

    homes, rounds = generated.read_rounds()
    monkeypatch.setattr(router, "read_rounds", lambda: (homes, rounds[:100]))
    monkeypatch.setattr(generated, "_PER_TEMPLATE", 2)
    monkeypatch.setattr(generated, "_REMARKS", 20)
    weights = []
    for seed in (3, 3, 4):
        router.main(sentences, out := tmp_path / f"{len(weights)}.npz", seed, epochs=1)
        weights.append(np.load(out)["intent.weight"])
    assert np.array_equal(weights[0], weights[1]) and not np.array_equal(weights[0], weights[2])
