"""Tunes a small planner on this house: examples, training, export and validation."""

import logging
import os
import sys

# Left alone, transformers and bitsandbytes have the package `kernels` fetch compiled code from Hugging Face and run it.
# The second has no switch, but without that package it uses its own code, and only warns.
os.environ["USE_HUB_KERNELS"] = "NO"
sys.modules.setdefault("kernels", None)  # type: ignore[arg-type]
logging.getLogger("bitsandbytes.backends.cpu.ops").setLevel(logging.ERROR)
