"""Checks for the address and key of a server."""

from typing import Annotated
from urllib.parse import urlsplit

from pydantic import AfterValidator, SecretStr


def server_address(url: str, *, wyoming: bool = False) -> str:
    parts = urlsplit(url.strip())
    if parts.username or parts.password or parts.query:  # the address is shown in errors
        raise ValueError("the address may hold no password or query; put a key in api_key")
    try:
        has_port = parts.port is not None
    except ValueError:
        raise ValueError("the port should be a number up to 65535") from None
    if not parts.hostname or not (
        parts.scheme in ("http", "https") or (wyoming and parts.scheme == "tcp" and has_port)
    ):
        raise ValueError(f"the address should look like {'tcp://host:10300 or ' * wyoming}http://host:8000/v1")
    return parts.geturl().rstrip("/")


Address = Annotated[str, AfterValidator(lambda url: server_address(url))]


def host_of(url: str | None) -> str:
    return urlsplit(url or "").hostname or ""


def server_key(secret: SecretStr | None) -> SecretStr | None:
    key = secret.get_secret_value() if secret else ""
    if not (key.isascii() and key.isprintable()) or key != key.strip():
        raise ValueError("api_key holds a space, a line break or a character that is not ASCII")
    return secret
