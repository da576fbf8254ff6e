"""The network calls of a command and its children, as the kernel sees them."""

import re

_CALLS = "connect,sendto,sendmsg,sendmmsg,bind,getsockname"
_ADDRESS = re.compile(r'sin6?_port=htons\((\d+)\)[^}]*?"([^"]+)"')


def traced(trace):
    """What to put before the command."""
    return ["strace", "-f", "--seccomp-bpf", "-s0", "-e", f"trace={_CALLS}", "-o", trace]


def as_a_user_has_it(env):
    """Without the variables that would quieten a library, or hide whom it calls."""
    return {name: value for name, value in env.items() if not re.match(r"HF_|ORT_|DO_NOT_TRACK|.*_proxy", name, re.I)}


def reached(trace):
    """The ports and addresses of others, and those of its own children."""
    called, own = set(), set()
    for line in trace.read_text().splitlines():
        (own if "getsockname" in line or " bind(" in line else called).update(_ADDRESS.findall(line))
    children = {address for address in called & own if address[1] == "127.0.0.1"}
    return called - children, children
