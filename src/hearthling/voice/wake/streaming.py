"""Rewrites the speech embedding network so that it never works on the same audio twice.

As shipped it reads the last 760 ms afresh every 80 ms. It is only convolutions and pooling, so when each convolution
over time remembers its last two input frames, the same numbers come from the new 80 ms alone.
"""

from collections.abc import Sequence
from pathlib import Path

import onnx
from onnx import TensorProto, helper

_MEL_BANDS = 32


def make_streaming(source: Path) -> bytes:
    """A model from (`mel`, each memory) to (the rows, each memory's next value)."""
    model = onnx.load(source)
    kernels = {weights.name: list(weights.dims) for weights in model.graph.initializer}
    _, *layers, _ = model.graph.node  # the first and last only reshape, to a fixed length
    layers[0].input[0] = "mel"
    inputs = [_floats("mel", [1, 1, "frames", _MEL_BANDS])]
    outputs = [_floats(layers[-1].output[0], [1, "width", "steps", 1])]
    nodes = []
    bands = _MEL_BANDS
    for layer in layers:
        if layer.op_type == "MaxPool":
            bands //= helper.get_node_attr_value(layer, "strides")[1]
        elif layer.op_type == "Conv" and kernels[layer.input[1]][2] == 3:
            shape = [1, kernels[layer.input[1]][1], 2, bands]
            before, joined, after = (f"{role}_{len(inputs)}" for role in ("before", "joined", "after"))
            nodes.append(helper.make_node("Concat", [before, layer.input[0]], [joined], axis=2))
            nodes.append(helper.make_node("Slice", [joined, "last_two", "end", "time"], [after]))
            layer.input[0] = joined
            inputs.append(_floats(before, shape))
            outputs.append(_floats(after, shape))
        nodes.append(layer)
    used = {name for node in nodes for name in node.input}
    constants = [weights for weights in model.graph.initializer if weights.name in used]
    for name, value in {"last_two": -2, "end": 2**62, "time": 2}.items():
        constants.append(helper.make_tensor(name, TensorProto.INT64, [1], [value]))
    graph = helper.make_graph(nodes, "streaming_embedding", inputs, outputs, constants)
    streaming = helper.make_model(graph, opset_imports=model.opset_import, ir_version=model.ir_version)
    return bytes(streaming.SerializeToString())


def _floats(name: str, shape: Sequence[int | str]) -> onnx.ValueInfoProto:
    return helper.make_tensor_value_info(name, TensorProto.FLOAT, shape)
