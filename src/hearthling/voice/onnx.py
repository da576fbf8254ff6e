"""Opens ONNX models."""

from pathlib import Path
from typing import Any

from hearthling.errors import Unavailable


def onnx_session(path: Path, *, threads: int = 1) -> Any:
    """An onnxruntime session that uses no processor time while idle."""
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.inter_op_num_threads = 1
    options.enable_cpu_mem_arena = False  # an arena keeps the memory of the longest input for good
    options.log_severity_level = 4
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    try:
        return onnxruntime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])
    except Exception:  # onnxruntime's errors share no other base
        raise Unavailable(f"{path} is not a model that I can load: delete or replace it.") from None
