"""The licence of everything in a build that is someone else's."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import Distribution, distribution
from pathlib import Path

from packaging.requirements import Requirement

from shipping import PROJECT

_LICENCE_FILE = re.compile(r"licen[sc]e|copying|notice", re.IGNORECASE)


def _distributions(requirements: Iterable[str]) -> dict[str, Distribution]:
    found: dict[str, Distribution] = {}
    for requirement in map(Requirement, requirements):
        if requirement.marker is None or requirement.marker.evaluate({"extra": ""}):
            package = distribution(requirement.name)
            found |= {package.name: package} | _distributions(package.requires or ())
    return found


def _licence_of(package: Distribution) -> str:
    files = [file for file in package.files or () if file.parts[0].endswith(".dist-info")]
    texts = [file.read_text("utf-8") for file in files if _LICENCE_FILE.search(file.name)]
    if texts:
        return "\n\n".join(texts)
    stated = package.metadata.json.get("license", "")
    if stated == "Apache-2.0":
        # The text is the same for all who use it, and this package carries a copy.
        return distribution("packaging").read_text("licenses/LICENSE.APACHE") or sys.exit("No Apache text.")
    if "Copyright" not in stated:
        sys.exit(f"{package.name} comes without its licence's text, so it cannot be shipped.")
    return str(stated)


def _python_licence() -> Path:
    folders = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    for file in (file for folder in folders for file in folder.glob("LICENSE*.txt")):
        return file
    sys.exit(f"Python's LICENSE.txt is not in {' or '.join(map(str, folders))}.")


def _system_licences(library: Path) -> list[Path]:
    """From the conda or Debian package that installed it."""
    for file in Path(sys.base_prefix).glob("conda-meta/*.json"):
        record = json.loads(file.read_bytes())
        if library.name.lower() in (Path(name).name.lower() for name in record["files"]):
            return sorted(Path(record["extracted_package_dir"], "info/licenses").rglob("*"))
    if not shutil.which("dpkg-query"):
        return []
    query = ["dpkg-query", "--search", f"*/{library.resolve().name}"]
    owner = subprocess.run(query, capture_output=True, text=True, check=False).stdout.partition(":")[0]
    return [Path("/usr/share/doc", owner, "copyright")]


def gather(folder: Path, binaries: Iterable[tuple[str, str, str]]) -> None:
    folder.mkdir()
    # PyInstaller's bootloader is in the program, but what it depends on is not.
    packages = _distributions(PROJECT["dependencies"]) | {"pyinstaller": distribution("pyinstaller")}
    for name, package in packages.items():
        (folder / f"{name}-{package.version}.txt").write_text(_licence_of(package), "utf-8")
    shutil.copyfile(_python_licence(), folder / f"python-{sys.version.split()[0]}.txt")
    for name, source, kind in binaries:
        if kind != "BINARY" or "site-packages" in source or "python" in name.lower():
            continue
        if texts := [file.read_bytes() for file in _system_licences(Path(source)) if file.is_file()]:
            (folder / f"{Path(name).name}.txt").write_bytes(b"\n\n".join(texts))
        else:
            print(f"No licence was found for {source}. See that Python's covers it.", file=sys.stderr)
