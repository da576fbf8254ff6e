"""Runs a TensorFlow Lite network with one input and one output, on the runtime that pyopen-wakeword ships.

That package's own class takes the process down on a damaged file, and refuses a model of several classes.
"""

from importlib.resources import files
from pathlib import Path

import numpy as np
from pyopen_wakeword.wakeword import TfLiteWakeWord

from hearthling.voice.wake.features import Floats


class LiteModel:
    """Raises `ValueError` when the runtime refuses the file or the input."""

    def __init__(self, path: Path) -> None:
        runtime = next(Path(str(files("pyopen_wakeword"))).glob("lib/*tensorflowlite_c.*"))
        self._lib = lib = TfLiteWakeWord(runtime).lib
        model = lib.TfLiteModelCreateFromFile(bytes(path))
        self._interpreter = model and lib.TfLiteInterpreterCreate(model, None)
        if not self._interpreter or lib.TfLiteInterpreterAllocateTensors(self._interpreter):
            raise ValueError("not a network")
        self._input = lib.TfLiteInterpreterGetInputTensor(self._interpreter, 0)
        self._output = lib.TfLiteInterpreterGetOutputTensor(self._interpreter, 0)
        self.shape = [lib.TfLiteTensorDim(self._input, axis) for axis in range(lib.TfLiteTensorNumDims(self._input))]

    def run(self, values: Floats) -> Floats:
        lib = self._lib
        result = np.empty(lib.TfLiteTensorByteSize(self._output) // np.float32().itemsize, np.float32)
        if (
            lib.TfLiteTensorCopyFromBuffer(self._input, values.tobytes(), values.nbytes)
            or lib.TfLiteInterpreterInvoke(self._interpreter)
            or lib.TfLiteTensorCopyToBuffer(self._output, result.ctypes.data, result.nbytes)
        ):
            raise ValueError("not this network's input")
        return result
