"""Bake the pictures: python -m art [NAME_PREFIX ...] [--sheet FILE]."""

import argparse
import importlib
import sys
import traceback
from pathlib import Path

from art.bake import bake
from art.registry import PICTURES
from art.sheet import contact_sheet

PACKAGE = Path(__file__).resolve().parent
IMAGES = PACKAGE.parents[1] / "resources" / "images"


def describe(error: Exception) -> str:
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if "pictures" in frame.filename]
    where = f" ({Path(frames[-1].filename).name}, line {frames[-1].lineno})" if frames else ""
    return f"{type(error).__name__}: {error}{where}"


def import_pictures() -> list[str]:
    """Import every picture module, and return a complaint for each one that fails."""
    problems = []
    for file in sorted((PACKAGE / "pictures").rglob("*.py")):
        module = ".".join(file.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__")
        try:
            importlib.import_module(module)
        except Exception as error:
            problems.append(f"cannot import {module}: {describe(error)}")
    return problems


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m art", description="Bake pictures into resources/images.")
    parser.add_argument("prefixes", nargs="*", metavar="NAME_PREFIX", help="bake only names that start so")
    parser.add_argument("--sheet", type=Path, metavar="FILE", help="also write a contact sheet")
    arguments = parser.parse_args()
    prefixes = tuple(arguments.prefixes) or ("",)

    problems = import_pictures()
    names = [name for name in PICTURES if name.startswith(prefixes)]
    for prefix in prefixes:
        if not any(name.startswith(prefix) for name in names):
            problems.append(f"no picture's name starts with {prefix!r}")

    baked = {}
    for name in names:
        try:
            baked[name] = bake(PICTURES[name], IMAGES)
        except Exception as error:
            problems.append(f"cannot bake {name}: {describe(error)}")
    print(f"Baked {len(baked)} of {len(PICTURES)} pictures.")

    if arguments.sheet and baked:
        try:
            contact_sheet(baked).save(arguments.sheet)
        except (OSError, ValueError) as error:
            problems.append(f"cannot write the sheet {arguments.sheet}: {error}")
    for problem in problems:
        print(problem, file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
