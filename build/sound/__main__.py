"""Synthesise the sounds: python -m sound."""

import argparse
import struct
import wave
from pathlib import Path

from sound.effects import EFFECTS
from sound.waves import RATE, Wave

SOUNDS = Path(__file__).resolve().parents[2] / "resources" / "sounds"
FULL_SCALE = 32767


def write(target: Path, sound: Wave) -> None:
    with wave.open(str(target), "wb") as output:
        output.setnchannels(1)
        output.setsampwidth(2)
        output.setframerate(RATE)
        output.writeframes(struct.pack(f"<{len(sound)}h", *(round(sample * FULL_SCALE) for sample in sound)))


def main() -> None:
    argparse.ArgumentParser(prog="python -m sound", description="Write resources/sounds.").parse_args()
    SOUNDS.mkdir(parents=True, exist_ok=True)
    for name, recipe in EFFECTS.items():
        write(SOUNDS / f"{name}.wav", recipe())
    print(f"Wrote {len(EFFECTS)} sounds.")


if __name__ == "__main__":
    main()
