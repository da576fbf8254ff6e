import contextlib
import itertools

import httpx2
import pytest

from tests.support.program import serving

PASSWORD = "a long enough password"
_numbers = itertools.count()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """On the demo home, as the admin token."""
    folder = tmp_path_factory.mktemp("server")
    with serving(data_dir=folder, persona="plain") as client:
        client.folder = folder
        yield client


@pytest.fixture
def browser_of():
    """Makes a client that keeps cookies and names its page, as a browser does."""
    with contextlib.ExitStack() as exits:

        def make(server):
            options = {"headers": {"Origin": server.origin}, "trust_env": False, "timeout": 60}
            return exits.enter_context(httpx2.Client(base_url=server.base_url, **options))

        yield make


@pytest.fixture
def member(server, browser_of):
    """Makes a new person with these grants, signed in."""

    def make(*grants, admin=False):
        client = browser_of(server)
        client.name = f"Person {next(_numbers)}"
        account = {"name": client.name, "password": PASSWORD}
        server.post("admin/people", json=account | {"admin": admin}).raise_for_status()
        grant(server, client.name, *grants)
        client.post("session", json=account).raise_for_status()
        return client

    return make


def grant(server, name, *grants):
    listed = [{"domain": domain, "area": area} for domain, area in grants]
    return server.put(f"admin/people/{name}/grants", json={"grants": listed}).raise_for_status()


def said(client, text, **others):
    return client.post("command", json={"text": text, "conversation_id": "test"} | others).json()["reply"]
