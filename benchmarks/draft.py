"""Whether the draft model mishears its way to a change that the larger model alone would not make.

python -m benchmarks.draft
"""

import asyncio
import statistics
import tempfile
import time
from collections import Counter
from itertools import product

import numpy as np

from benchmarks.recognition_clips import in_a_room
from hearthling.assistant import Request, open_assistant
from hearthling.assistant.preview import preview
from hearthling.settings import Settings
from hearthling.settings.speech import RecognitionSettings
from hearthling.understand.lexicon.comparison import negates
from hearthling.voice.audio import SAMPLE_RATE
from hearthling.voice.bench.clips import VOICES, word_errors
from hearthling.voice.speech.piper import Voice
from hearthling.voice.speech.spelling import spell_out
from hearthling.voice.speech.whisper.recogniser import WhisperRecogniser

COMMANDS = (
    "turn on the kitchen light",
    "switch off the hall light",
    "unlock the front door",
    "lock the patio door",
    "open the garage door",
    "start the robot vacuum",
    "set the thermostat to 19 degrees",
    "set the office light to 15 percent",
)
OPENINGS = ("", "don't ", "do not ", "never ")
NOISE_BELOW_DB = ((15, 20), (8, 12), (3, 6))


async def main() -> None:
    random, models_dir = np.random.default_rng(0), Settings().models_dir
    voices = [Voice(name, models_dir) for name in VOICES]
    recognisers = {
        name: WhisperRecogniser(RecognitionSettings(draft_model=draft), models_dir)
        for name, draft in (("with the draft", None), ("without", "off"))
    }
    counts = {name: Counter[str]() for name in recognisers}
    times: dict[str, list[float]] = {name: [] for name in recognisers}
    with tempfile.TemporaryDirectory() as folder:
        async with open_assistant(Settings(data_dir=folder, persona="plain"), keeps_time=False) as assistant:
            names = assistant.names(Request("").account)

            def is_plain(text: str) -> bool:
                return preview(Request(text), assistant).is_plain

            for recogniser in recognisers.values():
                await recogniser.load()
            for command, opening, voice, below in product(COMMANDS, OPENINGS, voices, NOISE_BELOW_DB):
                speed, text = random.uniform(0.9, 1.25), opening + command
                speech = voice.render(spell_out(f"{text}."), speed=speed, noise=0, rhythm_noise=0).floats()
                samples = in_a_room(np.pad(speech, SAMPLE_RATE // 3), random, below)
                for name, recogniser in recognisers.items():
                    start = time.perf_counter()
                    heard = (await recogniser.transcribe(samples, names, is_plain)).text
                    times[name] += [time.perf_counter() - start] * (not opening)
                    is_exact = not word_errors(text, heard)
                    counts[name]["negated" if opening else "commands"] += 1
                    counts[name]["commands heard exactly"] += is_exact and not opening
                    other = preview(Request(heard), assistant).reply
                    meant = "" if opening else preview(Request(text), assistant).reply
                    if not is_exact and not negates(heard) and is_plain(heard) and (opening or other != meant):
                        counts[name]["negations lost" if opening else "taken for another command"] += 1
                        print(f"{name}, noise {below[0]} dB down: {text!r} was heard as {heard!r}")
    for name, recogniser in recognisers.items():
        await recogniser.close()
        print(f"{name}: {dict(counts[name])}, a command's median {statistics.median(times[name]) * 1000:.0f} ms")


if __name__ == "__main__":
    asyncio.run(main())
