"""The HTTP API."""

import asyncio
import contextlib
import gc
import logging
import signal
import socket

import uvicorn

from hearthling.assistant import open_assistant
from hearthling.errors import HearthlingError, Unavailable
from hearthling.server.api import Api, make_app
from hearthling.settings import Settings, admin_token

log = logging.getLogger(__name__)


async def serve(settings: Settings, host: str, port: int) -> None:
    """Until SIGTERM or Ctrl-C."""
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise Unavailable(f"I can't listen on {host} port {port}: {error.strerror}.") from None
    async with contextlib.AsyncExitStack() as exits:
        exits.enter_context(listener)
        assistant = await exits.enter_async_context(open_assistant(settings))
        assistant.on_announcement.append(lambda announcement: log.info("%s", announcement.text))
        api = Api(assistant, admin_token(settings))
        if settings.voice:
            from hearthling.voice.recorded import RecordedSpeech

            api.speech = RecordedSpeech(settings)
            exits.push_async_callback(api.speech.close)
            exits.callback(asyncio.create_task(_warm(api)).cancel)
        config = uvicorn.Config(
            make_app(api),
            log_config=None,
            log_level="warning",
            lifespan="off",
            timeout_graceful_shutdown=10,
            access_log=False,
            proxy_headers=False,
            server_header=False,
        )
        # uvicorn raises the signal again when it has stopped, which would skip the closing of the database.
        signal.signal(signal.SIGTERM, lambda *_: None)
        gc.freeze()  # a full collection would otherwise walk every imported module in the middle of a request
        log.info("Serving %s on %s port %d.", assistant.home.name, host, listener.getsockname()[1])
        await uvicorn.Server(config).serve([listener])


async def _warm(api: Api) -> None:
    try:
        if api.speech:
            await api.speech.load()
    except HearthlingError as error:
        log.warning("%s", error)
