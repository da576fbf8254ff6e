"""The HTTP API, the web app and the Wyoming service."""

import contextlib
import gc
import logging
import signal
import socket
import ssl
from dataclasses import dataclass
from pathlib import Path

import uvicorn
from fastapi import FastAPI

from hearthling.errors import BadInput, Unavailable
from hearthling.server.app import make_app
from hearthling.server.runtime import Runtime
from hearthling.settings import Settings

log = logging.getLogger(__name__)

_MAX_SOCKET_MESSAGE_BYTES = 4096


@dataclass(frozen=True, slots=True)
class Doors:
    host: str
    port: int
    certificate: Path | None = None
    key: Path | None = None
    wyoming_port: int | None = None


async def serve(settings: Settings, doors: Doors) -> None:
    """Until SIGTERM or Ctrl-C."""
    async with contextlib.AsyncExitStack() as exits:
        listener, runtime = exits.enter_context(_listen(doors.host, doors.port)), Runtime(settings)
        config = _configure(app := make_app(runtime), doors)
        exits.push_async_callback(runtime.close)
        exits.push_async_callback(app.state.gateway.desk.close)
        await runtime.open()
        if doors.wyoming_port is not None:
            from hearthling.server.assist.service import serve_satellites

            port = exits.enter_context(_listen(doors.host, doors.wyoming_port))
            await exits.enter_async_context(serve_satellites(runtime, port))
            allowed = ", ".join(map(str, settings.wyoming_allow))
            log.info("Offering Wyoming on port %d, to %s.", port.getsockname()[1], allowed)
        # uvicorn raises the signal again when it has stopped, which would skip the closing of the database.
        signal.signal(signal.SIGTERM, lambda *_: None)
        gc.freeze()  # a full collection would otherwise walk every imported module in the middle of a request
        host = f"[{doors.host}]" if ":" in doors.host else doors.host
        address = f"http{'s' * config.is_ssl}://{host}:{listener.getsockname()[1]}"
        log.info("Serving %s at %s", runtime.parts.assistant.home.name, address)
        if not runtime.parts.assistant.people.has_admin:
            print(f"To make the first admin, open {address} and give this code: {runtime.first_code}", flush=True)
        await uvicorn.Server(config).serve([listener])


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise Unavailable(f"I can't listen on {host} port {port}: {error.strerror}.") from None


def _configure(app: FastAPI, doors: Doors) -> uvicorn.Config:
    config = uvicorn.Config(
        app,
        log_config=None,
        log_level="warning",
        lifespan="off",
        timeout_graceful_shutdown=10,
        access_log=False,
        proxy_headers=False,
        server_header=False,
        ws="websockets-sansio",
        ws_max_size=_MAX_SOCKET_MESSAGE_BYTES,
        ssl_certfile=doors.certificate,
        ssl_keyfile=doors.key,
    )
    try:
        config.load()
    except (ssl.SSLError, FileNotFoundError, PermissionError, IsADirectoryError):
        raise BadInput("--cert and --key must be a certificate and its private key, as readable PEM files.") from None
    return config
