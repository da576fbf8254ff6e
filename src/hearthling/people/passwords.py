"""Passwords, hashed with Argon2id."""

import asyncio
import unicodedata
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError

from hearthling.errors import BadInput

SHORTEST, LONGEST = 8, 200
_HASHER = PasswordHasher()


async def hashed(password: str) -> str:
    if not SHORTEST <= len(password) <= LONGEST:
        raise BadInput(f"A password needs {SHORTEST} to {LONGEST} characters.")
    return await hash_of(password)


async def hash_of(secret: str) -> str:
    return await asyncio.to_thread(_HASHER.hash, _composed(secret))


async def matches(password: str, stored: str | None) -> bool:
    """It takes as long with no hash, so that the wait does not tell which names have an account."""

    def verify() -> bool:
        try:
            return _HASHER.verify(stored or _decoy(), _composed(password)) and stored is not None
        except (VerificationError, InvalidHashError):
            return False

    return await asyncio.to_thread(verify)


def _composed(password: str) -> str:
    """Keyboards differ in how they spell an accented letter."""
    return unicodedata.normalize("NFKC", password)


@cache
def _decoy() -> str:
    return _HASHER.hash("")
