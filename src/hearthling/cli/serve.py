"""`hearthling serve`."""

import asyncio
import contextlib
import logging
import sys
from typing import Annotated

import typer


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535)] = 8765,
    host: Annotated[str, typer.Option(help="0.0.0.0 lets other machines in.")] = "127.0.0.1",
) -> None:
    """Run the HTTP API, and fire timers and waiting commands."""
    from hearthling import server
    from hearthling.settings import CREDENTIALS_FILE, load_settings

    settings = load_settings()
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("hearthling").setLevel(logging.INFO)
    if not settings.admin_token:
        typer.echo(f"The API's token is being made in {settings.data_dir / CREDENTIALS_FILE}.", err=True)
    if sys.platform == "win32":
        loop_factory = None
    else:
        from uvloop import new_event_loop as loop_factory
    with contextlib.suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=loop_factory) as runner:
        runner.run(server.serve(settings, host, port))
