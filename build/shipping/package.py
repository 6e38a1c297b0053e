"""Make the one-folder build for this system: python -m shipping.package [--into DIR]."""

import argparse
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import PyInstaller.__main__
from PIL import Image

from shipping import DIST, NAME, ROOT, SYSTEM, VERSION
from shipping.parts import ICON

SPEC = ROOT / "build/fourseals.spec"


def build(into: Path) -> Path:
    folder = into / NAME
    # PyInstaller's own choice of a work folder is build/, which holds sources here.
    with TemporaryDirectory() as scratch:
        options = ["--noconfirm", "--log-level=WARN", f"--workpath={scratch}", f"--distpath={into}"]
        PyInstaller.__main__.run([*options, str(SPEC)])
        shutil.copytree(Path(scratch, SPEC.stem, "licences"), folder / "licences")
    for data in ("content", "resources"):
        shutil.copytree(ROOT / data, folder / data)
    # What an author needs, who has no checkout.
    shutil.copytree(ROOT / "docs", folder / "docs")
    shutil.copy(ROOT / ".taplo.toml", folder)
    with Image.open(ICON) as icon:
        icon.save(folder / "icon.png")
    return folder


def main() -> None:
    parser = argparse.ArgumentParser(prog="nox -s package --", description="Make the build for this system.")
    parser.add_argument("--into", type=Path, default=DIST / SYSTEM, metavar="DIR")
    folder = build(parser.parse_args().into)
    size = sum(file.lstat().st_size for file in folder.rglob("*"))
    print(f"Four Seals {VERSION} is in {folder} ({size / 1e6:.0f} MB).")


if __name__ == "__main__":
    main()
