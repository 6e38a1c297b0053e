"""Writing a wave into resources/."""

import struct
import wave
from pathlib import Path

from sound.waves import RATE, Wave

RESOURCES = Path(__file__).resolve().parents[2] / "resources"
FULL_SCALE = 32767


def write(target: Path, sound: Wave) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(target), "wb") as output:
        output.setnchannels(1)
        output.setsampwidth(2)
        output.setframerate(RATE)
        output.writeframes(struct.pack(f"<{len(sound)}h", *(round(sample * FULL_SCALE) for sample in sound)))
