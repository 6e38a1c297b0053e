"""Synthesise the sound effects: python -m sound."""

import argparse
from importlib import import_module
from pathlib import Path

from sound.effects import EFFECTS
from sound.files import RESOURCES, write


def main() -> None:
    argparse.ArgumentParser(prog="python -m sound", description="Write resources/sounds.").parse_args()
    # A game's own module registers its sounds when imported.
    for file in sorted(Path(__file__).parent.glob("[a-z]*.py")):
        import_module(f"sound.{file.stem}")
    for name, recipe in EFFECTS.items():
        write(RESOURCES / "sounds" / f"{name}.wav", recipe())
    print(f"Wrote {len(EFFECTS)} sounds.")


if __name__ == "__main__":
    main()
