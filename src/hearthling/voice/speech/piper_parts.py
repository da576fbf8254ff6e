"""A Piper voice cut in three, so that a sentence can be heard before all of it is made.

The encoder plans the whole sentence. The flow and the vocoder turn that plan into sound and take most of the time. They
are only convolutions, so any stretch of the plan gives the same sound alone, given a little of the plan on each side.
"""

import hashlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from hearthling.errors import Unavailable
from hearthling.system.downloads import building
from hearthling.voice.audio import Samples

_FIRST_STEPS = 18
_FLOW_CONTEXT = 32
_VOCODER_CONTEXT = 12
_NAMES = ("encoder.onnx", "flow.onnx", "vocoder.onnx")


def parts(model: Path, models_dir: Path) -> list[Path] | None:
    """Made once and kept. None for a voice that is built in another way, or if they cannot be written."""
    stat = model.stat()
    key = hashlib.sha256(f"{model.name} {stat.st_size} {stat.st_mtime_ns}".encode()).hexdigest()[:12]
    folder = models_dir / "piper-parts" / key
    if not folder.is_dir():
        try:
            with building(folder) as draft:
                _cut(model, draft)
        except Unavailable:
            return None
    files = [folder / name for name in _NAMES]
    return files if all(file.is_file() for file in files) else None


def voiced(flow: Any, vocoder: Any, plan: Samples) -> Iterator[Samples]:
    """Each stretch is twice as long as the last, so it is made while that one plays."""
    start, steps = 0, _FIRST_STEPS
    while start < plan.shape[1]:
        first, last = max(0, start - _VOCODER_CONTEXT), start + steps + _VOCODER_CONTEXT
        wider = max(0, first - _FLOW_CONTEXT)
        window = plan[None, :, wider : last + _FLOW_CONTEXT]
        stretch = _run(flow, window, np.ones_like(window[:, :1]))[:, :, first - wider : last - wider]
        sound = _run(vocoder, stretch).ravel()
        hop = len(sound) // stretch.shape[2]
        yield sound[(start - first) * hop : (start - first + steps) * hop]
        start, steps = start + steps, 2 * steps


def _run(session: Any, *inputs: Samples) -> Samples:
    feed = {port.name: np.ascontiguousarray(each) for port, each in zip(session.get_inputs(), inputs, strict=True)}
    return np.asarray(session.run(None, feed)[0])


def _cut(source: Path, folder: Path) -> None:
    """Leaves the folder empty if there is no clean place to cut."""
    import onnx
    from onnx.utils import Extractor

    try:
        model = onnx.load(source)
        nodes = list(model.graph.node)
        [flowed] = [node.input[0] for node in nodes if "dec.conv_pre.weight" in node.input]
        [mask] = [node.input[1] for node in nodes if flowed in node.output]
        step = [node for node in nodes if node.op_type == "RandomNormalLike"][-1]
        while step.op_type != "Add":  # the plan is a mean plus scaled noise
            step = next(node for node in nodes if step.output[0] in node.input)
        plan = step.output[0]
        for name in (plan, mask, flowed):
            model.graph.value_info.append(
                onnx.helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, [1, None, None])
            )
        ends = (
            ([port.name for port in model.graph.input], [plan]),
            ([plan, mask], [flowed]),
            ([flowed], [model.graph.output[0].name]),
        )
        extractor = Extractor(model)
        pieces = [extractor.extract_model(inputs, outputs) for inputs, outputs in ends]
        for piece in pieces[1:]:
            onnx.checker.check_model(piece)  # in a voice with several speakers, these need more than the plan
    except Exception:  # protobuf's and onnx's errors share no narrower base
        return
    for name, piece in zip(_NAMES, pieces, strict=True):
        onnx.save(piece, folder / name)
