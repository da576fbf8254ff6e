"""Walks the installed Home Assistant's services and feature flags. `services.yaml` must account for each."""

import json
import subprocess
from pathlib import Path

import pytest

from hearthling.assistant import Request
from hearthling.home.base import CallFailed
from hearthling.home.kinds import DOMAINS, kind_of_id
from tests.support.hass import PYTHON
from tests.support.rounds import assistant_in, load

TABLE = load(Path(__file__).with_name("services.yaml"))
LEFT_OUT_EVERYWHERE = {
    "reload": "It is a part of setting up the house.",
    "toggle": "The state decides which of on and off is called, so the reply can say which.",
}
WALK = """
import importlib, json, pathlib, sys, yaml
found = {}
for domain in sys.argv[1:]:
    module = importlib.import_module(f"homeassistant.components.{domain}")
    described = yaml.safe_load(pathlib.Path(module.__file__).with_name("services.yaml").read_text())
    enums = [value for name, value in vars(module).items() if name.endswith("EntityFeature")]
    found[domain] = {
        "services": [name for name in described if not name.startswith(".")],
        "features": {flag.name: flag.value for enum in enums for flag in enum},
    }
print(json.dumps(found))
"""
WORKED = sorted(d for d in DOMAINS if (k := kind_of_id(f"{d}.any")).services or k.props or k.lookup)
ROWS = [(domain, *row, None, None)[:5] for domain, part in TABLE.items() for row in part["rows"]]


@pytest.fixture(scope="module")
def offered():
    return json.loads(subprocess.check_output([PYTHON, "-c", WALK, *WORKED]))


@pytest.mark.parametrize("domain", WORKED)
def test_each_service_and_feature_has_a_sentence_or_a_reason(offered, domain):
    exists = {*offered[domain]["services"], *offered[domain]["features"]}
    reached = {name for row in TABLE[domain]["rows"] for name in row[1:3]}
    left_out = TABLE[domain].get("left_out", {})
    assert exists - reached - left_out.keys() - LEFT_OUT_EVERYWHERE.keys() == set()
    assert left_out.keys() <= exists - reached and all(left_out.values())


async def calls_for(said, domain, features, bits, differences):
    """The services that the words call on a device with these features."""
    part, called = TABLE[domain], []
    attributes = part["device"].get("attributes", {}) | differences.get("attributes", {})
    for feature in features:
        attributes |= part.get("shows", {}).get(feature, {})
    attributes["supported_features"] = sum(bits[feature] for feature in features)
    spec = part["device"] | {"attributes": attributes}
    async with assistant_in(
        {"areas": {"Study": {}}, "entities": {f"{domain}.it": spec} | part.get("beside", {})}
    ) as house:
        home, answer = house.home, house.home._call
        if state := differences.get("state"):
            home.change(f"{domain}.it", state=state)
        home.catalog.entities[f"{domain}.it"].speech_engine = "tts.local"

        async def record(call, targets):
            called.append(call)
            if not call.responds:
                raise CallFailed("It is only recorded.")
            return await answer(call, targets)

        home._call = record
        for text in said if isinstance(said, list) else [said]:
            await house.handle(Request(text, conversation_id="test"))
    return [call.service for call in called if call.domain == domain]


@pytest.mark.parametrize(
    ("domain", "said", "service", "feature", "differences"), ROWS, ids=lambda v: v if isinstance(v, str) else ""
)
async def test_a_sentence_reaches_its_service_and_only_with_its_feature(
    offered, domain, said, service, feature, differences
):
    bits, differences = offered[domain]["features"], differences or {}
    features = set(differences.get("has", bits)) - set(differences.get("lacks", ()))
    assert service in await calls_for(said, domain, features, bits, differences)
    if feature:
        assert service not in await calls_for(said, domain, features - {feature}, bits, differences)
