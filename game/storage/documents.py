"""Versioned TOML documents that a crash cannot tear and the program never overwrites once damaged."""

import os
import shutil
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from glob import escape
from itertools import count
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

import tomli_w
from attrs import frozen

from game.catalog.faults import MOST_PROBLEM, clipped
from game.catalog.reading import Unreadable, read_toml
from game.catalog.strict import Flawed
from game.errors import UserError
from rules.core.text import Message, message

T = TypeVar("T")
Table: TypeAlias = dict[str, Any]
Migration: TypeAlias = Callable[[Table], Table]

# Written last, so that a file cut short at a line break is still seen to be cut short.
_END = "end"


class StorageError(UserError):
    """`reason` is the sentence for the player; the exception's own text is for a terminal."""

    def __init__(self, key: str, file: Path, cause: str) -> None:
        cause = clipped(cause, MOST_PROBLEM)
        super().__init__(f"{file}: {cause}")
        self.file, self.cause = file, cause
        self.reason = message(f"ui.storage.{key}", file=file.name, cause=cause)


class Damaged(StorageError):
    """The file itself is at fault, so an earlier copy may serve."""

    def __init__(self, file: Path, cause: str, key: str = "damaged") -> None:
        super().__init__(key, file, cause)


def sibling(file: Path, suffix: str) -> Path:
    return file.parent / f"{file.name}.{suffix}"


def present(file: Path) -> bool:
    """Unlike Path.exists, it does not raise in a folder that may not be read."""
    return os.access(file, os.F_OK)


def _aside_name(file: Path) -> Path:
    return next(name for number in count(1) if not present(name := sibling(file, f"aside-{number}")))


def set_aside(file: Path) -> Path:
    return file.replace(_aside_name(file))


def _scratch(file: Path) -> Path:
    return sibling(file, f"{os.getpid()}.tmp")


def _copy_whole(source: Path, target: Path, scratch: Path) -> None:
    try:
        shutil.copyfile(source, scratch).replace(target)
    finally:
        scratch.unlink(missing_ok=True)


def replace_whole(file: Path, text: str, keeping: Path | None = None) -> None:
    """The file has either its old text or the new, whenever a crash comes."""
    file.parent.mkdir(parents=True, exist_ok=True)
    scratch = _scratch(file)
    try:
        if keeping and file.exists():
            # Copied, not moved, so that there is no moment without a current file.
            _copy_whole(file, keeping, scratch)
        with scratch.open("wb") as stream:
            stream.write(text.encode())
            stream.flush()
            os.fsync(stream.fileno())
        scratch.replace(file)
    finally:
        scratch.unlink(missing_ok=True)


def cannot_write(file: Path, error: OSError) -> StorageError:
    return StorageError("cannot_write", file, f"cannot be written ({error.strerror or error})")


@frozen
class Document:
    file: Path
    # The migration at index n turns format n + 1 into format n + 2.
    migrations: Sequence[Migration] = ()

    @property
    def format(self) -> int:
        return len(self.migrations) + 1

    @property
    def previous(self) -> Path:
        return sibling(self.file, "previous")

    def write(self, table: Mapping[str, object]) -> None:
        replace_whole(self.file, tomli_w.dumps({"format": self.format, **table, _END: {}}), self.previous)

    def sweep(self) -> None:
        """Removes what a killed writer left. Only the holder of the lock may call it."""
        for leftover in self.file.parent.glob(f"{escape(self.file.name)}.*.tmp"):
            with suppress(OSError):
                leftover.unlink()

    def read(self, build: Callable[[Table], T], file: Path | None = None) -> T:
        """Read without changing anything on disk."""
        file = file or self.file
        try:
            table = read_toml(file)
        except Unreadable as error:
            raise Damaged(file, f"line {error.line}: {error.problem}") from None
        version = table.pop("format", None)
        if type(version) is not int or version < 1:
            raise Damaged(file, "has no format number, so it is empty or not a file of this game")
        if version > self.format:
            raise Damaged(
                file,
                f"is format {version}, from a newer version; this one reads up to {self.format}",
                "newer",
            )
        if table.pop(_END, None) != {}:
            raise Damaged(file, f"is cut short or has text added: it should close with [{_END}]")
        for migrate in self.migrations[version - 1 :]:
            table = migrate(table)
        try:
            return build(table)
        except Flawed as error:
            raise Damaged(file, str(error)) from None

    def recover(self, build: Callable[[Table], T], notify: Callable[[Message], None]) -> T:
        """Read, falling back on the previous copy. With no good copy, raise and leave the files alone.

        Raises OSError if the previous copy is good, but cannot be put in the file's place.
        """
        try:
            return self.read(build)
        except Damaged as damage:
            try:
                value = self.read(build, self.previous)
            except StorageError:
                raise damage from None
            # Copied, not moved, so that a crash here does not leave the folder without a save.
            aside = _aside_name(self.file)
            _copy_whole(self.file, aside, _scratch(self.file))
            _copy_whole(self.previous, self.file, _scratch(self.file))
            notify(message("ui.storage.fell_back", problem=damage.reason, aside=aside.name))
            return value
