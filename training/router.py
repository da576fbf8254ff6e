"""python -m training.router SENTENCES.tsv trains the router, scores it and writes its weights."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import numpy as np
import torch
import typer
from rich.progress import track
from torch import Tensor
from torch.nn.functional import cross_entropy

from hearthling.understand import router
from hearthling.understand.english.tagging.words import tag
from hearthling.understand.house.index import Index
from hearthling.understand.lexicon.tokens import tokenize
from hearthling.understand.router.features import Features, features_of
from hearthling.understand.router.network import Network
from hearthling.understand.verdict import INTENTS, SKILL_OF, SKILLS, Slot
from training.corpora import Example, read_corpora
from training.generated import generate, read_rounds
from training.model import Router, Vocabulary

WEIGHTS = Path(router.__file__).with_name("weights.npz")
BATCH = 96
UNMARKED = -100
_IN_SKILL = torch.tensor([[SKILL_OF[intent] == skill for skill in SKILLS] for intent in INTENTS]).float()


@dataclass(frozen=True, slots=True)
class Row:
    features: Features
    intent: int
    slots: list[int]


def main(
    sentences: Annotated[Path, typer.Argument(exists=True, help="With the columns corpus, intent and sentence.")],
    out: Path = WEIGHTS,
    seed: int = 0,
    epochs: int = 14,
    test: Annotated[bool, typer.Option(help="Also score the split that is held out.")] = False,
) -> None:
    torch.manual_seed(seed)
    torch.set_num_threads(1)
    chance, people = random.Random(seed), list(read_corpora(sentences))
    splits = {name: [each for each in people if each.split == name] for name in ("train", "validation", "test")}
    homes, rounds = read_rounds()
    splits["train"] += [*rounds, *generate(homes, splits["train"], chance)]
    rows = {name: list(_rows(examples, homes, chance)) for name, examples in splits.items()}
    model = _train(rows["train"], epochs, chance)
    weights = model.export(_temperature(model, rows["validation"]))
    np.savez_compressed(out, **weights)
    for name in ("validation", "test")[: 1 + test]:
        typer.echo(f"{name}, {len(rows[name])} sentences")
        _report(model, Network(weights), rows[name])


def _rows(examples: list[Example], homes: list[Index], chance: random.Random) -> Iterator[Row]:
    """The last house has the brands that the corpora's writers speak of."""
    for example in examples:
        home = chance.choice((-1, chance.randrange(len(homes)))) if example.home is None else example.home
        features = features_of(tag(tokenize(example.text), homes[home]), homes[home])
        slots = [list(Slot).index(example.slot_at(at)) if example.has_slots else UNMARKED for at in features.starts]
        if slots:
            yield Row(features, INTENTS.index(example.intent), slots)


def _batch(model: Router, rows: list[Row]) -> tuple[Tensor, ...]:
    def stacked(lists: list[Tensor], filler: int = 0) -> Tensor:
        return torch.nn.utils.rnn.pad_sequence(lists, batch_first=True, padding_value=filler)

    tokens, ngrams = model.vocabularies["token"], model.vocabularies["ngram"]
    return (
        stacked([torch.tensor([tokens.rows(token) for token in row.features.tokens]) for row in rows]),
        stacked([torch.ones(len(row.slots)) for row in rows]).bool(),
        stacked([torch.tensor(ngrams.rows(row.features.ngrams)) for row in rows]),
        torch.tensor([row.intent for row in rows]),
        stacked([torch.tensor(row.slots) for row in rows], UNMARKED),
    )


def _train(rows: list[Row], epochs: int, chance: random.Random) -> Router:
    """Each half has a loss of its own, so that neither leans on the other."""
    model = Router(
        Vocabulary(each for row in rows for token in row.features.tokens for each in token),
        Vocabulary(each for row in rows for each in row.features.ngrams),
    )
    by_length = sorted(rows, key=lambda row: len(row.slots) + 3 * chance.random())
    batches = [_batch(model, by_length[start : start + BATCH]) for start in range(0, len(rows), BATCH)]
    dense = [value for name, value in model.named_parameters() if not name.startswith(("token", "ngram"))]
    optimisers = [
        torch.optim.AdamW(dense, 3e-3, weight_decay=0.05),
        torch.optim.SparseAdam([{"params": [model.token.weight], "lr": 4e-3}, {"params": [model.ngram.weight]}], 3e-2),
    ]
    schedules = [torch.optim.lr_scheduler.LinearLR(each, 1, 0, epochs * len(batches)) for each in optimisers]
    for _ in track(range(epochs), "Training"):
        for *inputs, intents, slots in chance.sample(batches, len(batches)):
            linear, convolutional, tagged = model(*inputs)
            loss = cross_entropy(linear, intents) + cross_entropy(convolutional, intents, label_smoothing=0.03)
            loss += cross_entropy(tagged.flatten(0, 1), slots.flatten(), reduction="sum") / slots.numel()
            model.zero_grad()
            loss.backward()
            for each in (*optimisers, *schedules):
                each.step()
    return model.eval().requires_grad_(False)


def _temperature(model: Router, rows: list[Row]) -> float:
    *inputs, intents, _ = _batch(model, rows)
    linear, convolutional, _ = model(*inputs)
    return min((t / 20 for t in range(10, 100)), key=lambda t: cross_entropy((linear + convolutional) / t, intents))


def _report(model: Router, network: Network, rows: list[Row]) -> None:
    """Each half alone as trained, and both as shipped."""
    *inputs, intents, _ = _batch(model, rows)
    linear, convolutional, _ = model(*inputs)
    verdicts, skills = [network.route(row.features) for row in rows], _IN_SKILL[intents].argmax(1)
    shipped = torch.tensor([list(verdict.chances.values()) for verdict in verdicts])
    for name, chances in (
        ("linear", linear.softmax(1)),
        ("convolutional", convolutional.softmax(1)),
        ("both", shipped),
    ):
        confidence, chosen = (chances @ _IN_SKILL).max(1)
        right, bins = (chosen == skills).float(), (confidence * 10).clamp(max=9).long()
        error = torch.bincount(bins, right - confidence).abs().sum() / len(rows)
        exact = (chances.argmax(1) == intents).float().mean()
        typer.echo(f"  {name:14} skill {right.mean():.1%}, intent {exact:.1%}, calibration error {error:.1%}")
    pairs = [
        (verdict.slots[start], list(Slot)[wanted])
        for verdict, row in zip(verdicts, rows, strict=True)
        for start, wanted in zip(row.features.starts, row.slots, strict=True)
        if wanted != UNMARKED
    ]
    for slot in list(Slot)[1:]:
        if any(wanted is slot for _, wanted in pairs):
            score = 2 * pairs.count((slot, slot)) / sum(pair.count(slot) for pair in pairs)
            typer.echo(f"  {slot:14} F1 by word {score:.1%}")


if __name__ == "__main__":
    typer.run(main)
