"""A few real steps of every stage: on SmolLM2, and on a tiny Qwen3 with random weights."""

import asyncio
import json
import re
import signal
import subprocess

import gguf
import pytest

from hearthling.errors import Unavailable
from hearthling.llm.convert import convert
from hearthling.llm.model import Model
from hearthling.llm.registry import Registry
from hearthling.settings import Settings, data_dir
from hearthling.tuning import base_model
from hearthling.tuning.config import ADAPTER, TRAIN_FILE, TuningRun, load_config
from hearthling.tuning.dataset import read_lines
from hearthling.tuning.export import merging
from hearthling.tuning.prepare import prepare
from tests.support.program import PROGRAM, environment, run, serving
from tests.support.tracing import as_a_user_has_it, reached, traced

BASE = "HuggingFaceTB/SmolLM2-135M-Instruct"

pytestmark = pytest.mark.slow


def test_an_interrupted_run_resumes_with_no_network_and_ends_with_a_scored_model(tmp_path):
    (config := tmp_path / "tune.toml").write_text("examples = 20\nheld_out = 4\nbatch_size = 1\nsave_steps = 2")
    run("chat", typed="brew me up\n/correct kettle on\n")
    assert "run hearthling tune train first" in run("tune", "export", config).stderr
    with subprocess.Popen([PROGRAM, "tune", "run", config], stdout=subprocess.PIPE, text=True) as first:
        assert "1 approved" in first.stdout.readline()
        assert "Another tuning" in run("tune", "prepare", config).stderr
        while not list(data_dir().glob("tuning/house/checkpoints/*/*/whole")):
            with pytest.raises(subprocess.TimeoutExpired):
                first.wait(0.05)
        first.send_signal(signal.SIGKILL)

    command, env = (
        [*traced(trace := tmp_path / "trace"), PROGRAM, "tune", "run", config],
        as_a_user_has_it(environment({})),
    )
    second = subprocess.run(command, env=env, capture_output=True, text=True, timeout=300, check=True)
    others, models = reached(trace)
    assert models and not others
    assert "Resuming after step" in second.stderr and re.search(r"Step (\d+) of \1:", second.stderr)
    assert "house-1 is not promoted" in second.stdout
    tuned, folder = Registry(data_dir()).get("house-1"), data_dir() / "tuned" / "house-1"
    assert (tuned.base, tuned.quantisation) == (BASE, "Q8_0")
    assert tuned.own.total.examples == tuned.untuned.total.examples == 4
    assert "untuned base" in (folder / "README.md").read_text()
    assert (folder / "Modelfile").read_text().startswith("FROM ./model.gguf")
    assert (folder / "loss.png").read_bytes().startswith(b"\x89PNG")
    assert not [path for path in data_dir().rglob("*.json*") if "brew me up" in path.read_text()]
    with serving() as server:
        tools = [{"function": {"name": "wave"}}]
        asked = {"model": "house-1", "messages": [{"role": "user", "content": "wave"}], "tools": tools}
        asked["tool_choice"] = {"type": "function", "function": {"name": "wave"}}
        answer = server.post(f"{server.origin}/v1/chat/completions", json=asked).json()
    assert answer["choices"][0]["message"]["tool_calls"][0]["function"] == {"name": "wave", "arguments": "{}"}


@pytest.fixture
async def tiny(tmp_path):
    """In shards, with shapes that Q4_K_M can take."""
    import transformers

    transformers.set_seed(0)
    settings, shape = Settings(), {"hidden_size": 256, "intermediate_size": 256, "head_dim": 128, "vocab_size": 49216}
    shape |= {"num_hidden_layers": 2, "num_attention_heads": 2, "num_key_value_heads": 1, "tie_word_embeddings": True}
    model = transformers.Qwen3ForCausalLM(transformers.Qwen3Config(**shape, bos_token_id=1, eos_token_id=2))
    model.bfloat16().save_pretrained(folder := tmp_path / "tiny", max_shard_size="5MB")
    transformers.AutoTokenizer.from_pretrained(base_model.outline(BASE, settings.models_dir)).save_pretrained(folder)
    changes = {"base": str(folder), "examples": 180, "held_out": 2, "batch_size": 2, "learning_rate": 5e-3}
    work = TuningRun(
        load_config("qwen3-4b", tmp_path).model_copy(update=changes), settings.data_dir, settings.models_dir
    )
    await prepare(work, settings, print)
    return work


async def test_qwen3_trains_in_four_bits_and_its_q4_k_m_file_writes_what_the_adapter_does(tiny, tmp_path):
    import torch
    import transformers
    from peft import PeftModel

    from hearthling.tuning.packing import tokenised
    from hearthling.tuning.train import PROJECTIONS, train

    tiny.config.four_bit, told = True, []
    losses = await asyncio.to_thread(train, tiny, [], told.append)
    assert "4-bit NF4" in told[0] and losses[-1] < losses[0]
    adapter, source = tiny.folder / ADAPTER, tmp_path / "tiny"
    options = json.loads((adapter / "adapter_config.json").read_text())
    assert (options["r"], options["use_rslora"], set(options["target_modules"])) == (24, True, set(PROJECTIONS))

    line, tokenizer = read_lines(tiny.folder / TRAIN_FILE)[0], transformers.AutoTokenizer.from_pretrained(source)
    prompt, answer = tokenised(line, tokenizer)
    assert tokenizer.decode(answer) == line.messages[-1]["content"] + "<|im_end|>"
    base = transformers.AutoModelForCausalLM.from_pretrained(source, dtype=torch.float32)
    name = "model.layers.1.mlp.up_proj.weight"
    before = base.state_dict()[name].numpy().copy()
    merged = PeftModel.from_pretrained(base, adapter).merge_and_unload()
    assert merging(adapter)(name, before) == pytest.approx(merged.state_dict()[name].numpy(), abs=1e-6)

    path = tmp_path / "tiny.gguf"
    assert convert(source, path, small=True, adapt=merging(adapter)) == "Q4_K_M"
    assert {tensor.tensor_type.name for tensor in gguf.GGUFReader(path).tensors} == {"F32", "Q4_K", "Q6_K"}
    expected = tokenizer.decode(merged(torch.tensor([prompt])).logits[0, -1].argmax())
    model = Model(str(path), Settings())
    try:
        pieces = model.write(line.messages[:-1], max_tokens=1, temperature=0)
        assert await anext(pieces) == expected == "["
        await pieces.aclose()
    finally:
        await model.close()


async def test_examples_that_share_a_row_have_the_loss_that_they_have_alone(tiny, tmp_path):
    import torch
    import transformers

    from hearthling.tuning.packing import UNSCORED, answer_loss, collated, packed, tokenised

    model = transformers.AutoModelForCausalLM.from_pretrained(tmp_path / "tiny", dtype=torch.float32)
    tokenizer = transformers.AutoTokenizer.from_pretrained(tmp_path / "tiny")
    examples = [(line, tokenised(line, tokenizer)) for line in read_lines(tiny.folder / TRAIN_FILE)[:12]]
    alone = 0
    for _, (prompt, answer) in examples:
        labels = torch.tensor([[UNSCORED] * len(prompt) + answer])
        alone += model(torch.tensor([prompt + answer]), labels=labels).loss.item() * len(answer)
    rows = list(packed(examples))
    assert 1 < len(rows) < 6
    assert answer_loss(model, collated(rows)).item() == pytest.approx(alone, rel=1e-5)


async def test_too_little_memory_is_said_before_any_training(tiny, monkeypatch):
    from hearthling.tuning.hardware import Hardware
    from hearthling.tuning.train import train

    monkeypatch.setattr(Hardware, "here", lambda config: Hardware(False, False, False, 2**29))
    with pytest.raises(Unavailable, match=r"needs about .* 0\.5 GB are free"):
        train(tiny, [], print)
    assert not (tiny.folder / "checkpoints").exists()
