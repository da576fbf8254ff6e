"""Short-lived keys, which the gateway and its clients each work out from a shared secret."""

import hashlib
import hmac
import re

WINDOW_SECONDS = 300
DRIFT_SECONDS = 30
SHAPE = re.compile(r"[0-9a-f]{64}")


def derived_key(secret: str, now: float) -> str:
    return hmac.new(secret.encode(), str(int(now // WINDOW_SECONDS)).encode(), hashlib.sha256).hexdigest()


def is_current(key: str, secret: str, now: float) -> bool:
    early, late = (derived_key(secret, now + drift).encode() for drift in (-DRIFT_SECONDS, DRIFT_SECONDS))
    return hmac.compare_digest(key.encode(), early) | hmac.compare_digest(key.encode(), late)
