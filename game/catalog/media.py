"""What `check` finds wrong with a mod's pictures and sounds."""

import wave
from collections.abc import Iterator
from pathlib import Path

from game.catalog.faults import Fault
from game.catalog.layers import RESOURCE_SUFFIXES, files_in
from game.catalog.sources import MAX_PICTURE_SIDE


def resource_faults(mod: Path) -> Iterator[Fault]:
    """Pictures and sounds that would not open. In play they are merely not shown or heard."""
    for folder, suffixes in RESOURCE_SUFFIXES.items():
        for file in files_in(mod / folder):
            if not file.name.lower().endswith(suffixes):
                continue
            if not file.is_file() or not file.resolve().is_relative_to(mod.resolve()):
                yield Fault(file, 1, "(file)", "is a link to outside its folder; copy it in")
            elif problem := (_picture_problem if folder == "images" else _sound_problem)(file):
                yield Fault(file, 1, "(file)", problem)


def _picture_problem(file: Path) -> str | None:
    from PIL import Image

    too_large = f"is over {MAX_PICTURE_SIDE} pixels on a side; scale it down"
    try:
        with Image.open(file, formats=("WEBP", "PNG")) as image:
            if max(image.size) > MAX_PICTURE_SIDE:
                return too_large
            image.load()
    except Image.DecompressionBombError:
        return too_large
    except (OSError, SyntaxError, ValueError):
        return "is not a whole PNG or WebP picture; export it again"
    return None


def _sound_problem(file: Path) -> str | None:
    try:
        with wave.open(str(file)) as sound:
            playable = sound.getsampwidth() <= 2 and sound.getnchannels() <= 2
            return None if playable else "has over 16 bits or 2 channels; export it as 16-bit stereo or mono"
    except (OSError, EOFError, RuntimeError, wave.Error):
        return "is not a PCM WAV sound; export it again"
