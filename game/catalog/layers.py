"""One source of content, read from the disk: the shipped folder or a mod."""

import os
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from attrs import field, frozen

from game.catalog.faults import Fault, dotted
from game.catalog.reading import Unreadable, read_content
from rules.core.fields import KeyPath

MAX_FILES = 10_000
MAX_MOD_BYTES = 20_000_000
RESOURCE_SUFFIXES = {"images": (".webp", ".png"), "sounds": (".wav",), "music": (".wav",)}


@frozen
class Sheet:
    """One file. `prefix` is the key that its place in the folder gives it."""

    file: Path
    prefix: KeyPath
    table: dict[str, Any]

    @property
    def rooted(self) -> dict[str, Any]:
        table = self.table
        for part in reversed(self.prefix):
            table = {str(part): table}
        return table


@frozen
class Layer:
    source: Path
    sheets: list[Sheet] = field(factory=list)
    faults: list[Fault] = field(factory=list)

    def read(self, file: Path, prefix: KeyPath) -> None:
        try:
            self.sheets.append(Sheet(file, prefix, read_content(file)))
        except Unreadable as error:
            self.faults.append(Fault(file, error.line, dotted(prefix) or "(file)", error.problem))

    def refuse(self, place: Path, problem: str) -> None:
        self.faults.append(Fault(place, 1, "(folder)" if place is self.source else "(file)", problem))


def leaves(value: object, path: KeyPath = ()) -> Iterator[tuple[KeyPath, Any]]:
    """Every value that is not a table. A list is one value, since a mod replaces it whole."""
    if isinstance(value, dict):
        for key, part in value.items():
            yield from leaves(part, (*path, key))
    else:
        yield path, value


def files_in(folder: Path) -> Iterator[Path]:
    """Leaves out what editors and systems hide. A linked folder is listed, and not entered."""
    for parent, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if name[0] not in ".~#"]
        linked = [name for name in folders if Path(parent, name).is_symlink()]
        yield from (Path(parent, name) for name in files + linked if name[0] not in ".~#")


def read_layer(source: Path, wanted: Callable[[KeyPath], bool] = lambda prefix: True) -> Layer:
    """A folder shaped like content/, or one file of full keys."""
    layer = Layer(source)
    if not os.path.isdir(source):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
        layer.read(source, ())
        return layer
    found = sorted(islice(files_in(source), MAX_FILES + 1))
    files = [file for file in found if file.suffix.lower() == ".toml" or file.is_dir()]
    if len(found) > MAX_FILES:
        layer.refuse(source, f"has over {MAX_FILES:,} files; name the mod's own folder")
    elif sum(file.lstat().st_size for file in files) > MAX_MOD_BYTES:
        layer.refuse(source, f"has over {MAX_MOD_BYTES:,} bytes of TOML; split the mod")
    elif not files and not any((source / part).is_dir() for part in RESOURCE_SUFFIXES):
        layer.refuse(source, "has no .toml files, images or sounds in it")
    else:
        for file in files:
            *folders, name = file.relative_to(source).parts
            if not wanted(prefix := (*folders, name.partition(".")[0])):
                continue
            if not file.is_file():
                layer.refuse(
                    file, "is not an ordinary file or folder; if it is a link, copy in what it names"
                )
            elif not file.resolve().is_relative_to(source.resolve()):
                layer.refuse(file, "is a link to outside its folder; copy it in")
            else:
                layer.read(file, prefix)
    return layer
