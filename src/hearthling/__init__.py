"""Hearthling: a fully local voice assistant for Home Assistant."""

import os

__version__ = "0.1.0"

# These libraries report home unless told otherwise before they are imported. Subprocesses inherit this.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
