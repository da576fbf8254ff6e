"""What the wake detectors cost while idle, and how well and how soon "stop" is heard. Needs the `flite` program.

python -m benchmarks.wake [--idle-seconds N]

Flite's voices come from other people and another method than the voices that "stop" learns from.
"""

import argparse
import asyncio
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import psutil

from hearthling.settings import Settings
from hearthling.voice.audio import SAMPLE_RATE, Samples, decode
from hearthling.voice.speech import make_recogniser
from hearthling.voice.wake.detector import WakeDetector
from hearthling.voice.wake.features import STEP
from hearthling.voice.wake.stop import make_stop, stop_file
from hearthling.voice.wake.training.rooms import in_a_room
from hearthling.voice.wake.training.speakers import trimmed

FRAME = SAMPLE_RATE // 100
TARGET_MS = 250
SAYINGS = 60
SENTENCES = 96
PITCHES_HZ = {"slt": (150, 230), "awb": (95, 160), "rms": (85, 130), "kal16": (85, 140)}
TALK = (
    "The kitchen timer has ten minutes left.",
    "I put the shopping on the top step by the back door.",
    "It will be cloudy at first, with showers in the afternoon.",
    "Shall we start the film before the others get here?",
    "The lamp in the study is still on, and so is the fan.",
    "There is a lot of stuff in the hall that belongs upstairs.",
    "Thank you, that was just what I wanted to know.",
    "Your next appointment is on Tuesday at half past four.",
)


def saying(text: str, number: int) -> Samples:
    random = np.random.default_rng(number)
    voice = list(PITCHES_HZ)[number % len(PITCHES_HZ)]
    manner = {"duration_stretch": random.uniform(0.8, 1.35), "int_f0_target_mean": random.uniform(*PITCHES_HZ[voice])}
    options = [part for name, value in manner.items() for part in ("--setf", f"{name}={value}")]
    with TemporaryDirectory() as folder:
        path = Path(folder) / "said.wav"
        subprocess.run(["flite", "-voice", voice, *options, "-t", text, "-o", path], check=True, timeout=30)
        return trimmed(decode(path.read_bytes()))


async def stop_delay_ms(detector: WakeDetector, word: Samples, seed: int) -> float | None:
    """From the word's last sound to its detection: the audio that had to follow it, and the work on the last frame."""
    audio = in_a_room(np.pad(word, 2 * SAMPLE_RATE), [], np.random.default_rng(seed))
    end, delays = detector.position + 2 * SAMPLE_RATE + len(word), []
    for start in range(0, len(audio), FRAME):
        began = time.perf_counter()
        detector.feed(audio[start : start + FRAME])
        if await detector.settle():
            delays.append(1000 * ((detector.position - end) / SAMPLE_RATE + time.perf_counter() - began))
    return delays[0] if delays else None


async def false_stops(detector: WakeDetector, talk: Samples) -> int:
    count = 0
    for start in range(0, len(talk), STEP):
        detector.feed(talk[start : start + STEP])
        count += len(await detector.settle())
    return count


async def idle_share(detector: WakeDetector, processes: list[psutil.Process], sound: Samples) -> list[float]:
    """Each process's share of one core, while the sound arrives in real time."""
    detector.feed(sound)  # the room is familiar, as it is after its first seconds
    await detector.settle()
    for process in processes:
        process.cpu_percent()
    began = time.perf_counter()
    for start in range(0, len(sound), STEP):
        detector.feed(sound[start : start + STEP])
        await asyncio.sleep(began + (start + STEP) / SAMPLE_RATE - time.perf_counter())
    return [process.cpu_percent() for process in processes]


async def run(words: list[Samples], talk: Samples, idle_seconds: int) -> bool:
    settings = Settings()
    if not stop_file(settings.models_dir).exists():
        await make_stop(settings.models_dir, print)
    recogniser = make_recogniser(settings)
    await recogniser.load()
    async with WakeDetector(settings, recogniser) as detector:
        [worker] = psutil.Process().children()
        hiss = np.random.default_rng(0).normal(0, 0.003, idle_seconds * SAMPLE_RATE).astype(np.float32)
        for room, sound in {"a quiet room": hiss, "unbroken talk": np.resize(talk, len(hiss))}.items():
            own, workers = await idle_share(detector, [psutil.Process(), worker], sound)
            print(f"Idle in {room}: the worker takes {workers:.1f}% of a core, and feeding it {own:.1f}%")
        print(f"The worker holds {worker.memory_info().rss / 1e6:.0f} MB")
        detector.listen(wake=False, stop=True)
        results = [await stop_delay_ms(detector, word, seed) for seed, word in enumerate(words)]
        false = await false_stops(detector, talk)
    await recogniser.close()
    delays = np.array([delay for delay in results if delay is not None] or [np.inf])
    in_time = int((delays <= TARGET_MS).sum())
    print(f'"Stop": {np.isfinite(delays).sum()} of {len(words)} heard, {in_time} within {TARGET_MS} ms of its end')
    print(f'"Stop": median {np.median(delays):.0f} ms, 95th percentile {np.quantile(delays, 0.95):.0f} ms')
    print(f'"Stop": {false} heard in {len(talk) / SAMPLE_RATE / 60:.1f} minutes of other talk')
    return bool(np.median(delays) <= TARGET_MS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--idle-seconds", type=int, default=30)
    seconds = parser.parse_args().idle_seconds
    words = [saying("Stop!", number) for number in range(SAYINGS)]
    sentences = [saying(TALK[number // len(PITCHES_HZ) % len(TALK)], number) for number in range(SENTENCES)]
    random = np.random.default_rng(0)
    talk = np.concatenate([in_a_room(np.pad(sentence, (0, 3 * STEP)), [], random) for sentence in sentences])
    sys.exit(0 if asyncio.run(run(words, talk, seconds)) else 1)


if __name__ == "__main__":
    main()
