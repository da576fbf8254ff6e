"""Runs a GGUF file on llama.cpp's server, for the parent alone, until the parent goes."""

import os
import secrets
import sys

import psutil
import xllamacpp

CONTEXT_TOKENS = 8192
_SLOTS = 3
"""One for each role, so that each keeps the fixed part of its prompt."""


def _main(path: str, threads: int) -> None:
    params, key = xllamacpp.CommonParams(), secrets.token_urlsafe()
    params.model.path = path
    params.hostnames, params.port, params.api_keys = ["127.0.0.1"], 0, [key]
    params.ui = params.endpoint_slots = False
    params.offline = params.kv_unified = True
    params.n_ctx, params.n_parallel, params.cache_ram_mib = CONTEXT_TOKENS, _SLOTS, 0
    params.cpuparams.n_threads = params.cpuparams_batch.n_threads = threads or psutil.cpu_count(logical=False) or 1
    server = xllamacpp.Server(params)
    print(f"ready {server.listening_address} {key}", flush=True)
    sys.stdin.read()
    os._exit(0)


if __name__ == "__main__":
    _main(sys.argv[1], int(sys.argv[2]))
