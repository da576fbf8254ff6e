"""The embedded detector's process: a Wyoming wake server on standard input and output, whose model names are files.

It ends when its input closes, so it never outlives its parent.
"""

import os
import sys
from pathlib import Path
from typing import BinaryIO

import numpy as np
from wyoming.audio import AudioChunk
from wyoming.error import Error
from wyoming.event import read_event, write_event
from wyoming.info import Describe, Info
from wyoming.wake import Detect, Detection

from hearthling.errors import BadInput
from hearthling.voice.wake.features import RATE, STEP, Features
from hearthling.voice.wake.spotter import Spotter
from hearthling.voice.wake.words import Word, load_word


class Worker:
    def __init__(self, folder: Path, replies: BinaryIO) -> None:
        self._features = Features(folder)
        self._replies = replies
        self._words: dict[str, tuple[Word, Spotter]] = {}

    def serve(self, requests: BinaryIO) -> None:
        while event := read_event(requests):
            if AudioChunk.is_type(event.type):
                self._hear(AudioChunk.from_event(event))
            elif Detect.is_type(event.type):
                self._load(Detect.from_event(event))
            elif Describe.is_type(event.type):
                write_event(Info().event(), self._replies)

    def _load(self, request: Detect) -> None:
        """The request's context may give `thresholds` by file, and say that the client `can_ask` speech to text."""
        context = request.context or {}
        for file in request.names or []:
            if file not in self._words:
                word = load_word(Path(file), self._features.silence)
                bars = word.metadata.bars(
                    context.get("thresholds", {}).get(file), can_ask=context.get("can_ask", False)
                )
                self._words[file] = word, Spotter(*bars, word.metadata.lag_ms)

    def _hear(self, chunk: AudioChunk) -> None:
        """Chunks are whole steps. Steady noise between them is left out, so only their timestamps tell the time."""
        position = (chunk.timestamp or 0) * RATE // 1000
        for row in self._features.push(np.frombuffer(chunk.audio, "<i2") / np.float32(32767)):
            position += STEP
            for file, (word, spotter) in self._words.items():
                if trigger := spotter.step(word.score(row), position):
                    likely = trigger.score >= word.metadata.threshold
                    context = {
                        "file": file,
                        "sure": trigger.sure,
                        "likely": likely,
                        "length_ms": word.metadata.length_ms,
                    }
                    found = Detection(word.name, trigger.end * 1000 // RATE, context=context)
                    write_event(found.event(), self._replies)


def main() -> None:
    # Native libraries print, and none of that may reach the protocol.
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    try:
        Worker(Path(sys.argv[1]), replies).serve(sys.stdin.buffer)
    except BadInput as error:
        write_event(Error(str(error), error.code).event(), replies)


if __name__ == "__main__":
    main()
