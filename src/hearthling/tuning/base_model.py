"""The base model's files. The small ones come first, so that a base that will not do is refused before its weights."""

import json
from pathlib import Path

from hearthling.errors import Unavailable
from hearthling.llm.convert import family
from hearthling.system.downloads import fetch, local_path

_WHOLE, _INDEX = "model.safetensors", "model.safetensors.index.json"


def outline(base: str, models_dir: Path) -> Path:
    """Its folder, with its configuration and tokeniser."""
    if not (folder := Path(base)).is_dir():
        for name in ("config.json", "tokenizer.json", "tokenizer_config.json"):
            folder = fetch(base, name, models_dir).parent
    family(folder)
    return folder


def whole(base: str, models_dir: Path) -> Path:
    folder = outline(base, models_dir)
    if Path(base).is_dir():
        return folder
    if not local_path(base, _INDEX, models_dir).is_file():
        try:
            return fetch(base, _WHOLE, models_dir).parent
        except Unavailable:  # a large model comes in shards
            fetch(base, _INDEX, models_dir)
    for shard in sorted(set(json.loads((folder / _INDEX).read_bytes())["weight_map"].values())):
        fetch(base, Path(shard).name, models_dir)
    return folder
