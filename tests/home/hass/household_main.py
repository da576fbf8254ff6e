"""The tests' Home Assistant, with a recorder and with what a household builds: scripts, helpers and sentences."""

import asyncio
import json
import sys
from pathlib import Path

sys.path.append(str(Path(__file__).parents[3]))
from tests.support import hass_main


def note(value):
    return {"action": "input_text.set_value", "data": {"entity_id": "input_text.log", "value": value}}


def sentence(name, command):
    return {
        "alias": name,
        "id": name,
        "triggers": [{"trigger": "conversation", "command": command}],
        "actions": [note(name)],
    }


MINUTES = {"required": True, "selector": {"number": {"min": 1, "max": 30, "unit_of_measurement": "minutes"}}}
ANSWER = [{"variables": {"said": {"text": "The ferry goes at ten"}}}, {"stop": "", "response_variable": "said"}]
BUILT = {
    "recorder": {"commit_interval": 0},
    "history": {},
    "input_text": {"log": {"name": "Log"}},
    "input_datetime": {"school": {"name": "School Run", "has_time": True, "initial": "15:00"}},
    "counter": {"cups": {"name": "Cup Count"}},
    "timer": {"dough": {"name": "Dough Timer", "duration": 600}},
    "script": {
        "mist": {"alias": "Mist The Ferns", "fields": {"length": MINUTES}, "sequence": [note("mist {{ length }}")]},
        "ferry": {"alias": "Next Ferry", "sequence": ANSWER},
    },
    "automation": [
        sentence("hatches", "batten [down] the hatches"),
        sentence("ours", "turn on the ceiling lights"),
        sentence("gate", "open the side gate"),
    ],
    "intent_script": {"Recycling": {"speech": {"text": "Glass goes on Monday."}}},
}
CUSTOM = {"Recycling": "what goes out for recycling", "HassTurnOn": "wake the {name} from its slumber"}

if __name__ == "__main__":
    folder, port = Path(sys.argv[1]), int(sys.argv[2])
    intents = {name: {"data": [{"sentences": [said]}]} for name, said in CUSTOM.items()}
    (folder / "custom_sentences" / "en").mkdir(parents=True)
    (folder / "custom_sentences" / "en" / "own.yaml").write_text(json.dumps({"language": "en", "intents": intents}))
    hass_main.CONFIG = BUILT | {"demo": {}}
    hass_main.bind_to_loopback(folder, port)
    asyncio.run(hass_main.main(folder, port))
