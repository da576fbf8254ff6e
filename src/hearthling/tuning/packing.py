"""Examples as tokens. Those that show the same devices and tools share one row, which reads that part only once."""

from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile
from typing import Any

import torch

from hearthling.tuning.lessons import Line

UNSCORED = -100
MOST_IN_A_ROW = 8
Tokens = tuple[list[int], list[int]]
"""A prompt's, and its answer's."""
Row = dict[str, list[int]]


def tokenised(line: Line, tokenizer: Any) -> Tokens:
    """The prompt as a server makes it, and the answer apart from it, so that no token straddles the two."""
    *asked, answer = line.messages
    prompt = tokenizer.apply_chat_template(asked, tokenize=False, add_generation_prompt=True, enable_thinking=False)
    head, tail = tokenizer([prompt, answer["content"] + tokenizer.eos_token], add_special_tokens=False).input_ids
    return head, tail


def packed(examples: Sequence[tuple[Line, Tokens]]) -> Iterator[Row]:
    for _, alike in groupby(examples, lambda pair: (pair[0].lesson.devices, pair[0].lesson.offered)):
        group = [tokens for _, tokens in alike]
        yield from (row_of(group[start : start + MOST_IN_A_ROW]) for start in range(0, len(group), MOST_IN_A_ROW))


def row_of(group: Sequence[Tokens]) -> Row:
    """Branch 0 is what they share. Each of the others goes on from it as if it were alone."""
    columns = zip(*(prompt[:-1] for prompt, _ in group), strict=False)
    shared = [column[0] for column in takewhile(lambda column: len(set(column)) == 1, columns)]
    count = len(shared)
    row = {"input_ids": shared, "labels": [UNSCORED] * count, "position_ids": [*range(count)], "branches": [0] * count}
    for branch, (prompt, answer) in enumerate(group, 1):
        own = [*prompt[count:], *answer]
        row["input_ids"] += own
        row["labels"] += [UNSCORED] * (len(prompt) - count) + answer
        row["position_ids"] += range(count, count + len(own))
        row["branches"] += [branch] * len(own)
    return row


def collated(rows: Sequence[Row]) -> dict[str, torch.Tensor]:
    padding = {"input_ids": 0, "labels": UNSCORED, "position_ids": 0, "branches": -1}
    longest = max(len(row["input_ids"]) for row in rows)
    batch = {
        name: torch.tensor([row[name] + [filler] * (longest - len(row[name])) for row in rows])
        for name, filler in padding.items()
    }
    branches = batch.pop("branches")
    seeing, seen = branches[:, None, :, None], branches[:, None, None, :]
    return batch | {"attention_mask": ((seen == seeing) | (seen == 0)).tril()}


def answer_loss(model: Any, batch: dict[str, torch.Tensor]) -> torch.Tensor:
    """The sum over the answers' tokens. The vocabulary is scored only there, which saves a third of the work."""
    labels = batch["labels"][:, 1:]
    given = {name: batch[name] for name in ("input_ids", "attention_mask", "position_ids")}
    states = model.model(**given, use_cache=False).last_hidden_state
    logits = model.lm_head(states[:, :-1][labels != UNSCORED])
    return torch.nn.functional.cross_entropy(logits.float(), labels[labels != UNSCORED], reduction="sum")
