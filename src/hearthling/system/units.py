"""The files with which systemd and launchd keep a command running."""

import os
import plistlib
import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import platformdirs

_SYSTEMD = """[Unit]
Description=Hearthling ({name})
After=network.target sound.target
StartLimitIntervalSec=0

[Service]
ExecStart={command}
{variables}
Restart=always
RestartSec=5
KillMode=mixed
TimeoutStopSec=30
UMask=0077

[Install]
WantedBy={target}
"""


@dataclass(frozen=True, slots=True)
class Unit:
    path: Path
    content: bytes
    start: str
    stop: str
    """The shell commands that do so."""
    starts_at: str


def systemd(name: str, command: Sequence[str], variables: Mapping[str, str]) -> Unit:
    """The user's own, so that it has their data folder and their sound. Root's is the system's."""
    root = os.getuid() == 0
    folder = Path("/etc/systemd/system") if root else platformdirs.user_config_path("systemd") / "user"
    control = "systemctl" if root else "systemctl --user"
    content = _SYSTEMD.format(
        name=name,
        command=" ".join(_quoted(word.replace("$", "$$") if number else word) for number, word in enumerate(command)),
        variables="\n".join(f"Environment={_quoted(f'{key}={value}')}" for key, value in variables.items()),
        target="multi-user.target" if root else "default.target",
    )
    start = f"{control} daemon-reload && {control} enable --now {name}" + " && loginctl enable-linger" * (not root)
    return Unit(folder / f"{name}.service", content.encode(), start, f"{control} disable --now {name}", "boot")


def launchd(name: str, command: Sequence[str], variables: Mapping[str, str]) -> Unit:
    library, label = Path.home() / "Library", f"local.{name}"
    log, path = str(library / "Logs" / f"{name}.log"), library / "LaunchAgents" / f"{label}.plist"
    job = {"Label": label, "ProgramArguments": list(command), "EnvironmentVariables": dict(variables)}
    keeping = {"RunAtLoad": True, "KeepAlive": True, "ThrottleInterval": 5, "ExitTimeOut": 30}
    content = plistlib.dumps(job | keeping | {"StandardOutPath": log, "StandardErrorPath": log})
    start = f"launchctl bootstrap gui/{os.getuid()} {shlex.quote(str(path))}"
    return Unit(path, content, start, f"launchctl bootout gui/{os.getuid()}/{label}", "login")


def _quoted(word: str) -> str:
    return '"{}"'.format(word.translate(str.maketrans({"\\": "\\\\", '"': '\\"', "\n": "\\n", "%": "%%"})))
