"""A private PulseAudio with a virtual microphone and speaker, which PortAudio opens as it would real ones."""

import asyncio
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

import numpy as np

from hearthling.voice.audio import SAMPLE_RATE, Samples

_FORMAT = ("--raw", "--format=float32le", f"--rate={SAMPLE_RATE}", "--channels=1", "--latency-msec=60")
_START_SECONDS = 30


class SoundServer:
    def __init__(self) -> None:
        if not shutil.which("pulseaudio"):
            raise RuntimeError("apt install pulseaudio pulseaudio-utils libasound2-plugins libportaudio2")
        self._folder = Path(tempfile.mkdtemp(prefix="pulse-"))  # a socket's path must be short
        self._socket = self._folder / "socket"
        self._processes: list[subprocess.Popen[bytes]] = []
        self.environment = {
            "PULSE_SERVER": f"unix:{self._socket}",
            "PULSE_SOURCE": "microphone.monitor",
            "PULSE_SINK": "speaker",
        }

    def plug_in(self) -> None:
        sink = f"module-null-sink rate={SAMPLE_RATE} channels=1 format=float32le norewinds=1 sink_name="
        door = f"module-native-protocol-unix auth-anonymous=1 socket={self._socket}"
        options = ("-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm=yes")
        self._start(
            "pulseaudio", *options, *(f"--load={module}" for module in (f"{sink}speaker", f"{sink}microphone", door))
        )
        deadline = time.monotonic() + _START_SECONDS
        while self._start("pactl", "info").wait(_START_SECONDS):
            if time.monotonic() > deadline:
                raise RuntimeError("PulseAudio did not start")
            time.sleep(0.05)
        # No real microphone is ever quite silent.
        hiss = self._folder / "hiss"
        hiss.write_bytes((np.random.default_rng(0).standard_normal(300 * SAMPLE_RATE, np.float32) * 3e-4).tobytes())
        self._start("pacat", *_FORMAT, "--device=microphone", str(hiss))
        self._start("parec", *_FORMAT, "--device=speaker.monitor", str(self._folder / "played"))

    def unplug(self) -> None:
        while self._processes:
            process = self._processes.pop()
            process.terminate()
            process.wait(_START_SECONDS)

    def close(self) -> None:
        self.unplug()
        shutil.rmtree(self._folder)

    async def say(self, samples: Samples) -> None:
        """Into the microphone. Returns when it has been said."""
        words = self._folder / "words"
        words.write_bytes(samples.astype(np.float32).tobytes())
        await asyncio.to_thread(self._start("pacat", *_FORMAT, "--device=microphone", str(words)).wait, 60)

    def played(self) -> Samples:
        """All that has come out of the speaker."""
        sound = (self._folder / "played").read_bytes()
        return np.frombuffer(sound, np.float32, len(sound) // 4)

    def _start(self, name: str, *arguments: str) -> "subprocess.Popen[bytes]":
        environment = {"HOME": str(self._folder), "PULSE_RUNTIME_PATH": str(self._folder), **self.environment}
        command = [str(shutil.which(name)), *arguments]
        self._processes.append(
            subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        )
        return self._processes[-1]
