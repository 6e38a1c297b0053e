"""Synthesise the sounds: python -m sound."""

import argparse
import struct
import wave
from importlib import import_module
from pathlib import Path

from sound import duel  # noqa: F401
from sound.effects import EFFECTS
from sound.waves import RATE, Wave

SOUNDS = Path(__file__).resolve().parents[2] / "resources" / "sounds"
FULL_SCALE = 32767


def write(target: Path, sound: Wave) -> None:
    target.parent.mkdir(exist_ok=True)
    with wave.open(str(target), "wb") as output:
        output.setnchannels(1)
        output.setsampwidth(2)
        output.setframerate(RATE)
        output.writeframes(struct.pack(f"<{len(sound)}h", *(round(sample * FULL_SCALE) for sample in sound)))


def main() -> None:
    argparse.ArgumentParser(prog="python -m sound", description="Write resources/sounds.").parse_args()
    # A game's own module registers its sounds when imported.
    for file in sorted(Path(__file__).parent.glob("[a-z]*.py")):
        import_module(f"sound.{file.stem}")
    for name, recipe in EFFECTS.items():
        (SOUNDS / name).parent.mkdir(parents=True, exist_ok=True)
        write(SOUNDS / f"{name}.wav", recipe())
    print(f"Wrote {len(EFFECTS)} sounds.")


if __name__ == "__main__":
    main()
