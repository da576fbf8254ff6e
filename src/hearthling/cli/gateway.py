"""`hearthling gateway`."""

import secrets
import time
from typing import Annotated

import typer

app = typer.Typer(no_args_is_help=True, help="Keys for the OpenAI-style gateway, which is part of serve.")


@app.command()
def key() -> None:
    """Print a short-lived key, made from the shared secret."""
    from hearthling.people.keys import DRIFT_SECONDS, WINDOW_SECONDS, derived_key

    shared, now = _secret(), time.time()
    typer.echo(derived_key(shared, now))
    typer.echo(f"It holds for {WINDOW_SECONDS - now % WINDOW_SECONDS + DRIFT_SECONDS:.0f} seconds.", err=True)


@app.command()
def secret(new: Annotated[bool, typer.Option("--new", help="Replace it, which ends all its keys.")] = False) -> None:
    """Print the shared secret, for a client to make its own keys from."""
    typer.echo(_secret(new=new))


def _secret(*, new: bool = False) -> str:
    from hearthling.settings import load_settings, store_credentials
    from hearthling.settings.choices import refuse_if_variable

    settings = load_settings()
    if settings.gateway_secret and not new:
        return settings.gateway_secret.get_secret_value()
    refuse_if_variable("gateway_secret")
    store_credentials(settings.data_dir, gateway_secret=(made := secrets.token_urlsafe(32)))
    return made
