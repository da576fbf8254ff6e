"""Weights in GGUF's block formats. The `gguf` package can only read the K formats, so ggml itself writes those."""

import ctypes
from functools import cache
from importlib import import_module
from typing import Any

import gguf
import numpy as np
from gguf import GGMLQuantizationType as Type
from numpy.typing import NDArray

Weights = NDArray[np.float32]
SUPER_BLOCK = 256


def type_for(name: str, layers: int, *, is_last: bool) -> Type:
    """Q4_K_M is four bits, but six for the output and for half of the layers' values and down projections."""
    if name.endswith(("attn_v.weight", "ffn_down.weight")):
        layer, eighth = int(name.split(".")[1]), layers // 8
        return Type.Q6_K if layer < eighth or layer >= 7 * layers // 8 or (layer - eighth) % 3 == 2 else Type.Q4_K
    return Type.Q6_K if is_last else Type.Q4_K


def quantised(weights: Weights, as_type: Type) -> NDArray[np.uint8]:
    if as_type is Type.Q8_0:
        return gguf.quantize(weights, as_type)
    weights = np.ascontiguousarray(weights, np.float32)
    blocks = np.empty(gguf.quant_shape_to_byte_shape(weights.shape, as_type), np.uint8)
    _quantize_chunk()(as_type, weights.ctypes.data, blocks.ctypes.data, 0, *weights.shape, None)
    return blocks


@cache
def _quantize_chunk() -> Any:
    function = ctypes.CDLL(import_module("xllamacpp.xllamacpp").__file__).ggml_quantize_chunk
    address, count = ctypes.c_void_p, ctypes.c_int64
    function.argtypes = (ctypes.c_int, address, address, count, count, count, address)
    return function
