"""A Piper voice cut in two, so that a sentence can be heard before all of it is made.

The first half plans the whole sentence. The second turns the plan into sound and takes most of the time. It is only
convolutions, so any stretch of the plan gives the same sound alone, given a little of the plan on each side.
"""

import hashlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from hearthling.errors import Unavailable
from hearthling.system.downloads import building
from hearthling.voice.audio import Samples

_FIRST_STEPS = 24
_CONTEXT_STEPS = 16
_NAMES = ("planner.onnx", "vocoder.onnx")


def halves(model: Path, models_dir: Path) -> tuple[Path, Path] | None:
    """Made once and kept. None for a voice that is built in another way, or if they cannot be written."""
    stat = model.stat()
    key = hashlib.sha256(f"{model.name} {stat.st_size} {stat.st_mtime_ns}".encode()).hexdigest()[:12]
    folder = models_dir / "piper-halves" / key
    if not folder.is_dir():
        try:
            with building(folder) as draft:
                _cut(model, draft)
        except Unavailable:
            return None
    planner, vocoder = (folder / name for name in _NAMES)
    return (planner, vocoder) if planner.is_file() and vocoder.is_file() else None


def voiced(vocoder: Any, plan: Samples) -> Iterator[Samples]:
    """Each stretch is twice as long as the last, so it is made while that one plays."""
    [port] = vocoder.get_inputs()
    start, steps = 0, _FIRST_STEPS
    while start < plan.shape[1]:
        first = max(0, start - _CONTEXT_STEPS)
        stretch = np.ascontiguousarray(plan[None, :, first : start + steps + _CONTEXT_STEPS])
        sound = vocoder.run(None, {port.name: stretch})[0].ravel()
        hop = len(sound) // stretch.shape[2]
        yield sound[(start - first) * hop : (start - first + steps) * hop]
        start, steps = start + steps, 2 * steps


def _cut(source: Path, folder: Path) -> None:
    """Leaves the folder empty if there is no clean place to cut."""
    import onnx
    from onnx.utils import Extractor

    try:
        model = onnx.load(source)
        [plan] = [node.input[0] for node in model.graph.node if "dec.conv_pre.weight" in node.input]
        model.graph.value_info.append(onnx.helper.make_tensor_value_info(plan, onnx.TensorProto.FLOAT, [1, None, None]))
        extractor = Extractor(model)
        planner = extractor.extract_model([port.name for port in model.graph.input], [plan])
        vocoder = extractor.extract_model([plan], [model.graph.output[0].name])
        onnx.checker.check_model(vocoder)  # in a voice with several speakers, it needs more than the plan
    except Exception:  # protobuf's and onnx's errors share no narrower base
        return
    for name, half in zip(_NAMES, (planner, vocoder), strict=True):
        onnx.save(half, folder / name)
