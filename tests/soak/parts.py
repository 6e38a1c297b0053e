"""The parts of the soak, and the loop that runs one. Chunk n has seed S + n and owes nothing to the rest."""

import time
import traceback
from importlib import import_module

from attrs import frozen

from game.ui import display
from rules.registry import GAME_IDS
from tests.soak.tally import Tally

_WRITE_EVERY_SECONDS = 5


@frozen
class Part:
    unit: str
    size: int
    chunk: int
    subjects: tuple
    has_window: bool = False


# Each names a module here with a `run(job)`.
PARTS = {
    "monkey": Part("inputs", 200_000, 1_000, GAME_IDS, has_window=True),
    "playouts": Part("games", 10_000, 1, GAME_IDS),
}


@frozen
class Job:
    subject: str
    seed: int
    size: int
    tally: Tally
    tracing: bool = False
    drawn: bool = False

    def trace(self, line):
        if self.tracing:
            print(line, flush=True)


def soak(name, subject, size, seed=0, log=None, tracing=False, drawn=False):
    """Goes on past a failure. Prints the counts however it ends, and returns them."""
    if PARTS[name].has_window:
        display.prepare(off_screen_will_do=True)
    part, run = PARTS[name], import_module(f"tests.soak.{name}").run
    file = log and log / f"{name}-{subject}-{seed}.json"
    tally, written = Tally.read(file), time.monotonic()
    try:
        while tally.done < size:
            job = Job(subject, seed + tally.chunks, min(part.chunk, size - tally.done), tally, tracing, drawn)
            began, before = time.process_time(), tally.done
            try:
                run(job)
            except Exception as error:
                command = f"python -m tests.soak {name} {subject} --{part.unit} {job.size} --seed {job.seed}"
                if tally.fail(error, command):
                    print(f"{traceback.format_exc()}To repeat it: {command} --trace\n", flush=True)
            # A chunk that counts its own units may have ended early.
            tally.done = max(tally.done, before + 1)
            tally.chunks += 1
            tally.cpu_seconds += time.process_time() - began
            if time.monotonic() - written > _WRITE_EVERY_SECONDS:
                tally.write(file)
                written = time.monotonic()
        tally.write(file)
    finally:
        verdict = f"{len(tally.faults)} FAULTS" if tally.faults else "no faults"
        heading = f"{name} {subject}: {tally.done:,} {part.unit}, {tally.cpu_seconds:.0f} CPU-s, {verdict}"
        print(heading, *tally.lines(), sep="\n", flush=True)
    return tally
