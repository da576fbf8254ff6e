"""The manual's examples, tried."""

import re
import shlex
import sys
import tomllib
from subprocess import check_output

import pytest
import typer.main

from hearthling.assistant import Request, open_assistant
from hearthling.cli import app
from hearthling.persona import load_persona
from hearthling.settings import data_dir, load_settings
from hearthling.settings.mcp import load_servers
from hearthling.tuning.config import load_config
from tests.support.hass import ROOT
from tests.support.house import DEMO
from tests.support.program import TOKEN, serving
from tests.support.rounds import assistant_in

PAGES = {path: path.read_text(encoding="utf-8") for path in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))}
MANUAL = "\n".join(PAGES.values())


def page(name):
    return PAGES[ROOT / "docs" / f"{name}.md"]


def blocks(language, text=MANUAL):
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


def test_every_link_has_its_page_and_heading_and_every_page_is_listed():
    for path, text in PAGES.items():
        for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
            target = (path.parent / name).resolve() if name else path
            headings = re.findall(r"^#+ (.*)", PAGES.get(target, ""), re.MULTILINE)
            anchors = ["", *(re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings)]
            assert target.exists() and anchor in anchors, (path.name, name, anchor)
        assert path.name in PAGES[ROOT / "README.md"] + "README.md"


@pytest.mark.parametrize(
    "line", sorted(set(re.findall(r"^    (?:hearthling|script/run) +(\w.*)", MANUAL, re.MULTILINE)))
)
def test_a_command_line_is_one_that_the_program_takes(line):
    command, words = typer.main.get_command(app), shlex.split(line, comments=True)
    while words and hasattr(command, "commands"):
        command = command.commands[words.pop(0)]
    assert command.make_parser(command.context_class(command)).parse_args(words)[1] == []


@pytest.mark.parametrize("block", blocks("toml"), ids=lambda block: block[:30])
async def test_a_settings_file_loads(block):
    keys, folder = tomllib.loads(block), data_dir()
    (folder / "personas").mkdir(parents=True)
    if "preset" in keys:
        (folder / "tune.toml").write_text(block)
        assert load_config(None, folder).examples == keys["examples"]
    elif block in page("personas"):
        (folder / "personas" / "mine.toml").write_text(block)
        assert load_persona("mine", folder).prompt
    else:
        (folder / "config.toml").write_text(block)
        async with open_assistant(load_settings(), keeps_time=False) as assistant:
            assert keys.keys() <= assistant.settings.model_fields_set


def test_the_mcp_file_loads():
    data_dir().mkdir()
    (data_dir() / "mcp.json").write_text(blocks("json", page("mcp"))[0])
    assert load_servers(data_dir())


def test_the_curl_and_python_examples_change_the_house():
    with serving() as server:
        curl = re.search(r"^    (curl .*)", page("api"), re.MULTILINE)[1].replace("localhost:8765", server.origin)
        assert '"acted":true' in check_output(f"TOKEN={TOKEN}; {curl} --noproxy '*'", shell=True, text=True)
        code = blocks("python", page("gateway"))[0].replace("http://127.0.0.1:8765", server.origin)
        printed = check_output([sys.executable, "-c", code.replace("TOKEN", TOKEN)], env={}, text=True)
    assert printed == "Turned on the Kitchen Light.\n"


ROWS = [re.findall(r'"([^"]+)"', row) for row in page("talking").splitlines() if row.startswith("| ") and '"' in row]


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row[0])
async def test_what_you_can_say_is_understood(row):
    others = {"light.desk": {"name": "Desk Lamp", "can": ["dim", "kelvin"]}, "person.owner": {"name": "Owner"}}
    others["media_player.kitchen"] = {"name": "Kitchen Speaker", "area": "Kitchen", "class": "speaker"}
    async with assistant_in(DEMO | {"entities": DEMO["entities"] | others}) as assistant:
        await assistant.handle(Request("set the kitchen light to 40 percent", "Kitchen", "manual"))
        for text in row:
            turn = await assistant.handle(Request(text, "Living Room", "manual"))
            steps = turn.record.plan.steps if turn.record else ()
            assert "say" not in [step.type for step in steps], (text, turn.reply)
