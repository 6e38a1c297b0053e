"""Make the Windows build on Linux, under Wine, and play it there: python -m shipping.wine [MODE]..."""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

from engine_hook import DIRECTIVES, ENGINE, joined_source
from rules.registry import GAME_IDS
from shipping import DIST, NAME, PROJECT, ROOT

WORK = ROOT / ".nox/wine"
PYTHON = WORK / "python"
COMPILER = "x86_64-w64-mingw32-gcc"
PROGRAM = DIST / "windows" / NAME / "fourseals.exe"
# Wine 8 crashes in XInput, so controllers are not tried here.
_WINE = {"WINEPREFIX": str(WORK / "prefix"), "WINEDEBUG": "-all", "PYGLET_WIN32_DISABLE_XINPUT": "1"}


def _run(*command: str | Path, stdin: str = "", **variables: str) -> str:
    """All three streams are pipes, since Python under Wine cannot start on a file or a terminal."""
    done = subprocess.run(
        command,
        env=os.environ | _WINE | variables,
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def _install_python() -> None:
    if not (PYTHON / "python.exe").exists():
        _run(
            "micromamba",
            "create",
            "-y",
            "-p",
            PYTHON,
            "--platform=win-64",
            "-c",
            "conda-forge",
            "python=3.11",
        )
    # Made for pip by a Linux installer. Windows would take it for Lib.
    shutil.rmtree(PYTHON / "lib", ignore_errors=True)
    tools = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["dependency-groups"]["dev"]
    wanted = [
        *PROJECT["dependencies"],
        *(pin for pin in tools if pin.startswith(("pyinstaller", "packaging"))),
    ]
    platform = ["--python-platform=x86_64-pc-windows-msvc", "--python-version=3.11", "--only-binary=:all:"]
    _run(
        sys.executable,
        "-m",
        "uv",
        "pip",
        "install",
        "--target",
        PYTHON / "Lib/site-packages",
        *platform,
        *wanted,
    )
    if not (WORK / "prefix").exists():
        _run("wine", "winecfg", "-v", "win10", WINEDLLOVERRIDES="mscoree,mshtml=")


def _compile_engine() -> None:
    with TemporaryDirectory() as scratch:
        source = Path(scratch, "_compiled.py")
        source.write_text(joined_source(ROOT), "utf-8")
        _run(sys.executable, "-m", "cython", "-X", DIRECTIVES, source)
        options = [
            "-shared",
            "-O2",
            "-fwrapv",
            "-s",
            "-static-libgcc",
            "-DMS_WIN64",
            f"-I{PYTHON / 'include'}",
        ]
        module = ROOT / ENGINE / "_compiled.cp311-win_amd64.pyd"
        _run(COMPILER, *options, source.with_suffix(".c"), PYTHON / "python311.dll", "-o", module)


def _build() -> None:
    paths = {"WINEPATH": f"Z:{PYTHON};Z:{PYTHON}/Library/bin", "PYTHONPATH": f"Z:{ROOT}/build;Z:{ROOT}"}
    print(_run("wine", PYTHON / "python.exe", "-m", "shipping.package", PYTHONUTF8="1", **paths), end="")


def _play(modes: list[str]) -> None:
    """With Python off Wine's path."""
    if 'form="compiled"' not in _run("wine", PROGRAM, "engine", stdin="ABOUT\nEND\n"):
        sys.exit("The Windows build does not use its compiled engine.")
    sim = ["sim", "duel", "--games=4", "--bot=rung4", "--setup=opening=balanced", "--json"]
    there, here = (
        json.loads(_run(*program, *sim, jobs)) | {"cpu_seconds": 0}
        for program, jobs in ((("wine", PROGRAM), "--jobs=2"), ((sys.executable, "-m", "game"), "--jobs=1"))
    )
    if there != here:
        sys.exit(f"The same seeds gave other games on Windows:\n{there}\n{here}")
    print("The compiled engine plays the same games as on Linux.")
    for mode in modes:
        print(_run("wine", PROGRAM, "smoke", mode), end="")


def main() -> None:
    parser = argparse.ArgumentParser(prog="nox -s wine --", description="Build and smoke for Windows.")
    parser.add_argument("modes", nargs="*", metavar="MODE", help="smoke only these games")
    modes = parser.parse_args().modes or list(GAME_IDS)
    if missing := [tool for tool in ("wine", "micromamba", COMPILER) if not shutil.which(tool)]:
        sys.exit(f"Not installed: {', '.join(missing)}. docs/shipping.md says where each comes from.")
    _install_python()
    _compile_engine()
    _build()
    _play(modes)


if __name__ == "__main__":
    main()
