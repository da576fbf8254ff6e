"""Hearthling's recogniser against stock faster-whisper: the same model, threads and clips, by turns in one run.

python -m benchmarks.recognition [--clips DIR] [--names FILE] [--threads N] [--verbose]
"""

import argparse
import asyncio
import statistics
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from faster_whisper import WhisperModel

from benchmarks.recognition_clips import NAMES, synthetic_clips
from hearthling.errors import BadInput
from hearthling.settings import Settings
from hearthling.settings.speech import RecognitionSettings
from hearthling.voice.bench.clips import Clip, recorded_clips, word_errors, words
from hearthling.voice.speech.whisper.files import DEFAULT_MODEL, model_folder
from hearthling.voice.speech.whisper.recogniser import WhisperRecogniser

TARGET_SPEEDUP = 4


@dataclass(frozen=True)
class Result:
    clip: Clip
    heard: str
    seconds: float


async def measure(clips: list[Clip], names: list[str], model: str, threads: int) -> dict[str, list[Result]]:
    models_dir = Settings().models_dir
    recogniser = WhisperRecogniser(RecognitionSettings(model=model, threads=threads), models_dir)
    whisper = WhisperModel(str(model_folder(model, models_dir)), device="cpu", cpu_threads=threads)

    async def ours(clip: Clip) -> str:
        return (await recogniser.transcribe(clip.samples, names)).text

    async def stock(clip: Clip) -> str:
        # Its defaults, but for the language: detecting that would cost it a second pass of the encoder.
        segments, _ = whisper.transcribe(clip.samples, language="en")
        return "".join(segment.text for segment in segments).strip()

    engines = {"stock": stock, "hearthling": ours}
    results: dict[str, list[Result]] = {name: [] for name in engines}
    for clip in [clips[0], *clips]:
        for name, engine in engines.items():
            start = time.perf_counter()
            heard = await engine(clip)
            results[name].append(Result(clip, heard, time.perf_counter() - start))
    await recogniser.close()
    return {name: timed[1:] for name, timed in results.items()}  # the first turn warms both


def error_rate(results: list[Result]) -> float:
    return sum(word_errors(r.clip.text, r.heard) for r in results) / sum(len(words(r.clip.text)) for r in results)


def report(results: dict[str, list[Result]], *, verbose: bool) -> bool:
    """Prints the figures, and says whether they meet the target."""
    stock, ours = results["stock"], results["hearthling"]
    for theirs, mine in zip(stock, ours, strict=True):
        if verbose and any(word_errors(result.clip.text, result.heard) for result in (theirs, mine)):
            print(f"{mine.clip.group}: {mine.clip.text}\n  stock:      {theirs.heard}\n  hearthling: {mine.heard}")
    groups = sorted({result.clip.group for result in ours})
    print(f"{len(ours)} clips, {sum(len(words(result.clip.text)) for result in ours)} words")
    print(f"{'':12}{'mean':>9}{'median':>9}{'slowest':>9}{'WER':>8}", *(f"{group:>7}" for group in groups))
    for name, timed in results.items():
        times = [result.seconds * 1000 for result in timed]
        summary = "".join(f"{figure(times):6.0f} ms" for figure in (statistics.mean, statistics.median, max))
        rates = (error_rate([result for result in timed if result.clip.group == group]) for group in groups)
        print(f"{name:12}{summary}{error_rate(timed):8.1%}", *(f"{rate:7.1%}" for rate in rates))
    speedup = sum(result.seconds for result in stock) / sum(result.seconds for result in ours)
    met = speedup >= TARGET_SPEEDUP and error_rate(ours) <= error_rate(stock)
    print(
        f"speedup {speedup:.1f}x by total time; target ({TARGET_SPEEDUP}x, WER no worse) {'met' if met else 'MISSED'}"
    )
    return met


def main() -> None:
    parser = argparse.ArgumentParser(description="Time Hearthling's recogniser against stock faster-whisper.")
    parser.add_argument("--clips", type=Path, metavar="DIR", help="recordings named by their text: turn-it-on.wav")
    parser.add_argument("--names", type=Path, metavar="FILE", help="the home's names, one a line")
    parser.add_argument("--model", default=DEFAULT_MODEL)
    parser.add_argument("--threads", type=int, default=RecognitionSettings().threads)
    parser.add_argument("--seed", type=int, default=0, help="chooses the made clips' speeds, pitches and rooms")
    parser.add_argument("--verbose", action="store_true", help="show each clip that either gets wrong")
    options = parser.parse_args()
    if options.clips:
        try:
            clips, names = recorded_clips(options.clips), []
        except BadInput as error:
            parser.error(str(error))
    else:
        clips, names = synthetic_clips(Settings().models_dir, options.seed), list(NAMES)
    if options.names:
        names = options.names.read_text(encoding="utf-8").splitlines()
    results = asyncio.run(measure(clips, names, options.model, options.threads))
    sys.exit(0 if report(results, verbose=options.verbose) else 1)


if __name__ == "__main__":
    main()
