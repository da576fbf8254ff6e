"""What the kinds declare reaches the gate, a model, MCP and the web app."""

import inspect
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import hearthling
from hearthling.assistant.model_fallback.devices import OPS, SETTINGS, WORDED
from hearthling.home.catalog import Entity, WayIn
from hearthling.home.kinds import kind_of
from hearthling.plan import Op, Prop

NEW_ABILITIES = """

class TowerFan(Fan):
    services = {**Fan.services, Op.WOBBLE: ("wobble", 0)}
    props = (*Fan.props, Prop.SWEEP, Prop.AIRFLOW)

    def dial(self, entity, prop, degrees):
        return Dial(30, 180, unit="°") if prop is Prop.SWEEP else super().dial(entity, prop, degrees)

    def choices(self, entity, prop):
        return ["inward", "outward"] if prop is Prop.AIRFLOW else super().choices(entity, prop)
"""


def test_a_new_ability_takes_its_enum_value_and_its_kinds_file_and_is_offered_everywhere(tmp_path):
    package = Path(hearthling.__file__).parent
    copy = shutil.copytree(package, tmp_path / "hearthling")
    for enum, names in ((Op, ["WOBBLE"]), (Prop, ["SWEEP", "AIRFLOW"])):
        file = copy / Path(inspect.getfile(enum)).relative_to(package)
        added = "".join(f"\n    {name} = auto()" for name in names)
        file.write_text(re.sub(rf"class {enum.__name__}\(.*", rf"\g<0>{added}", file.read_text()))
    with (copy / "home/kinds/fan.py").open("a") as file:
        file.write(NEW_ABILITIES)
    calls = [("wobble", None), ("sweep", 120), ("airflow", "outward")]
    done = subprocess.run(
        [sys.executable, "-m", "tests.support.offered", "fan.bedroom", json.dumps(calls)],
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        cwd=Path(__file__).parents[2],
        stdout=subprocess.PIPE,
        check=True,
    )
    offered = json.loads(done.stdout)

    assert offered["model"]["wobble"] is None
    assert offered["model"]["sweep"] == {"type": "number", "minimum": 30, "maximum": 180}
    assert offered["model"]["airflow"] == {"enum": ["inward", "outward"]}
    assert offered["acts"] == [["wobble", {}], ["set", {"sweep": 120}], ["set", {"airflow": "outward"}]]
    assert "wobble" in offered["mcp_schema"]["Op"]["enum"] and "sweep" in offered["mcp_schema"]["Prop"]["enum"]
    for device in (offered["mcp"], offered["web"]):
        assert "wobble" in device["ops"]
        assert (device["sliders"]["sweep"]["low"], device["sliders"]["sweep"]["high"]) == (30, 180)
        assert device["choices"]["airflow"]["options"] == ["inward", "outward"]


def test_the_actions_that_models_were_tuned_on_keep_their_names_and_order():
    tuned = "turn_on turn_off open close lock unlock run start dock pause resume mute play add"
    tuned += " brightness color kelvin speed position volume temperature"
    assert [name for name in (*OPS, *WORDED, *SETTINGS) if name in tuned.split()] == tuned.split()


@pytest.mark.parametrize(
    ("entity", "transparent", "guarded", "safety"),
    [
        (Entity("light.a", "Desk Lamp", "on", {}), True, False, False),
        (Entity("light.a", "Shed Door", "on", {}), False, False, False),
        (Entity("light.a", "All", "on", {}, hidden_members=(Entity("light.b", "B", "on", {}),)), False, False, False),
        (Entity("cover.a", "Blind", "open", {"device_class": "blind"}), True, False, False),
        (Entity("cover.a", "Skylight", "open", {"device_class": "window"}), False, False, True),
        (Entity("cover.a", "Roller", "open", {"device_class": "shutter"}, way_in=WayIn.MARK), False, True, True),
        (Entity("valve.a", "Hose", "open", {}), False, True, True),
        (Entity("switch.a", "Kettle", "on", {}), False, False, False),
        (Entity("siren.a", "Siren", "on", {}), False, False, True),
        (Entity("person.a", "Robin", "home", {}), False, False, True),
        (Entity("sensor.a", "Air", "400", {"device_class": "carbon_dioxide"}), False, False, True),
    ],
)
def test_a_kind_tells_what_a_device_may_hide_guard_or_endanger(entity, transparent, guarded, safety):
    kind = kind_of(entity)
    told = kind.is_transparent(entity), kind.is_guarded(entity), kind.concerns_safety(entity)
    assert told == (transparent, guarded, safety)
