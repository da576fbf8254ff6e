"""Examples as tokens. Those that show the same devices and tools share a row, which reads their common start once."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

import torch

from hearthling.tuning.dataset import DatasetLine

UNSCORED = -100
MOST_IN_A_ROW = 8
Tokens = tuple[list[int], list[int]]
"""A prompt's, and its answer's."""
Row = dict[str, list[int]]


def tokenised(line: DatasetLine, tokenizer: Any) -> Tokens:
    """The prompt as a server makes it, and the answer apart from it, so that no token straddles the two."""
    *asked, answer = line.messages
    prompt = tokenizer.apply_chat_template(asked, tokenize=False, add_generation_prompt=True, enable_thinking=False)
    head, tail = tokenizer([prompt, answer["content"] + tokenizer.eos_token], add_special_tokens=False).input_ids
    return head, tail


def packed(examples: Sequence[tuple[DatasetLine, Tokens]]) -> Iterator[Row]:
    for _, alike in groupby(examples, lambda pair: (pair[0].lesson.devices, pair[0].lesson.offered)):
        group = [tokens for _, tokens in alike]
        yield from (row_of(group[start : start + MOST_IN_A_ROW]) for start in range(0, len(group), MOST_IN_A_ROW))


def row_of(group: Sequence[Tokens]) -> Row:
    """A tree, laid out depth first. A token is seen by those after it, up to the place that `seen_until` gives."""
    row: Row = {"input_ids": [], "labels": [], "position_ids": [], "seen_until": []}
    path: list[int] = []
    for prompt, answer in sorted(group):
        shared, most = 0, min(len(path), len(prompt) - 1)
        while shared < most and row["input_ids"][path[shared]] == prompt[shared]:
            shared += 1
        own, start = [*prompt[shared:], *answer], len(row["input_ids"])
        row["input_ids"] += own
        row["labels"] += [UNSCORED] * (len(prompt) - shared) + answer
        row["position_ids"] += range(shared, shared + len(own))
        row["seen_until"] += [0] * len(own)
        path[shared:] = range(start, start + len(own))
        for place in path:
            row["seen_until"][place] = start + len(own)
    return row


def collated(rows: Sequence[Row]) -> dict[str, torch.Tensor]:
    longest = max(len(row["input_ids"]) for row in rows)
    padding = {"input_ids": 0, "labels": UNSCORED, "position_ids": 0, "seen_until": longest}
    batch = {
        name: torch.tensor([row[name] + [filler] * (longest - len(row[name])) for row in rows])
        for name, filler in padding.items()
    }
    sees = torch.arange(longest)[:, None] < batch.pop("seen_until")[:, None, None, :]
    return batch | {"attention_mask": sees.tril()}


def answer_loss(model: Any, batch: dict[str, torch.Tensor]) -> torch.Tensor:
    """The sum over the answers' tokens. The vocabulary is scored only there, which saves a third of the work."""
    labels = batch["labels"][:, 1:]
    given = {name: batch[name] for name in ("input_ids", "attention_mask", "position_ids")}
    states = model.model(**given, use_cache=False).last_hidden_state
    logits = model.lm_head(states[:, :-1][labels != UNSCORED])
    return torch.nn.functional.cross_entropy(logits.float(), labels[labels != UNSCORED], reduction="sum")
