"""The one content tree: files merged in order, each key remembering where it was last set."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from game.catalog.faults import Fault, dotted, suggest
from game.catalog.reading import Unreadable, read_toml
from rules.core.fields import Flaw, KeyPath

REMOVE = "remove"
_RESOURCES = ("images", "sounds")


def _toml_files(folder: Path) -> list[Path]:
    def visible(file: Path) -> bool:
        return not any(part.startswith((".", "~", "#")) for part in file.relative_to(folder).parts)

    return sorted(file for file in folder.rglob("*") if file.suffix.lower() == ".toml" and visible(file))


class Tree:
    def __init__(self) -> None:
        self.root: dict[str, Any] = {}
        self.faults: list[Fault] = []
        self._files: list[tuple[Path, KeyPath]] = []
        # For each key, the index in `_files` of the last file to write at or under it.
        self._writers: dict[KeyPath, int] = {}
        self._layer_start = 0
        self._misplaced: list[tuple[int, Flaw]] = []

    def add(self, source: Path, wanted: Callable[[KeyPath], bool] = lambda prefix: True) -> None:
        """Lay a folder shaped like content/, or one file of full keys, over the tree."""
        self._layer_start = len(self._files)
        if not source.is_dir():
            self._add_file(source, ())
        elif not (files := _toml_files(source)) and not any((source / part).is_dir() for part in _RESOURCES):
            self.faults.append(Fault(source, 1, "(folder)", "has no .toml files, images or sounds in it"))
        else:
            for file in files:
                *folders, name = file.relative_to(source).parts
                prefix = (*folders, name.partition(".")[0])
                if not wanted(prefix):
                    continue
                if file.resolve().is_relative_to(source.resolve()):
                    self._add_file(file, prefix)
                else:
                    self.faults.append(
                        Fault(file, 1, "(file)", "is a link to outside its folder; copy it in")
                    )
        for writer, flaw in self._misplaced:
            self.faults += self._faults_in(writer, [flaw])
        self._misplaced.clear()

    def get(self, key: str) -> Any:
        """The value at a dotted key, or None."""
        value: Any = self.root
        for part in key.split("."):
            value = value.get(part) if isinstance(value, dict) else None
        return value

    def locate(self, flaws: Iterable[Flaw]) -> list[Fault]:
        by_writer: dict[int, list[Flaw]] = {}
        for flaw in flaws:
            around = (flaw.path[:length] for length in range(len(flaw.path), -1, -1))
            writer = next((self._writers[path] for path in around if path in self._writers), 0)
            by_writer.setdefault(writer, []).append(flaw)
        return [fault for writer, found in by_writer.items() for fault in self._faults_in(writer, found)]

    def _faults_in(self, writer: int, flaws: list[Flaw]) -> list[Fault]:
        from game.catalog.positions import Positions

        file, prefix = self._files[writer]
        lines = Positions(file)
        return [Fault(file, lines.line_of(f.path[len(prefix) :]), dotted(f.path), f.problem) for f in flaws]

    def _add_file(self, file: Path, prefix: KeyPath) -> None:
        try:
            table = read_toml(file)
        except Unreadable as error:
            self.faults.append(Fault(file, error.line, dotted(prefix) or "(file)", error.problem))
            return
        self._files.append((file, prefix))
        for part in reversed(prefix):
            table = {str(part): table}
        self._merge(self.root, table, ())

    def _merge(self, base: dict[str, Any], overlay: dict[str, Any], path: KeyPath) -> None:
        writer = len(self._files) - 1
        for key, value in overlay.items():
            here, old = (*path, key), base.get(key)
            if not isinstance(value, dict):
                earlier = self._writers.get(here, -1)
                if self._layer_start <= earlier < writer:
                    self._misplaced.append((writer, Flaw(here, f"is also set in {self._files[earlier][0]}")))
                base[key] = value
            elif value.get(REMOVE) is True:
                if base.pop(key, None) is None:
                    problem = f"cannot be removed, as there is no such row; {suggest(key, base)}"
                    self._misplaced.append((writer, Flaw(here, problem)))
            else:
                # An effect of another kind has other fields, so it replaces the old one whole.
                if not isinstance(old, dict) or value.get("kind", old.get("kind")) != old.get("kind"):
                    base[key] = {}
                self._merge(base[key], value, here)
            self._writers[here] = writer
