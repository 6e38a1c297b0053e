"""A small document, such as the settings, changed under a lock so that two copies lose nothing."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Generic, TypeVar

from filelock import FileLock

from game.catalog.strict import Loader, plain
from game.storage.documents import Document, StorageError, Table, cannot_write, present, set_aside, sibling
from rules.core.text import Message, message

T = TypeVar("T")


def _merged(base: Any, ours: Any, theirs: Any) -> Any:
    """Our changes since `base`, laid over theirs. None stands for a key that is absent."""
    if ours == base or theirs == base:
        return theirs if ours == base else ours
    if isinstance(ours, dict) and isinstance(theirs, dict):
        parts = {key: _merged((base or {}).get(key), ours.get(key), theirs.get(key)) for key in theirs | ours}
        return {key: part for key, part in parts.items() if part is not None}
    if isinstance(ours, list) and isinstance(theirs, list):
        return ours + [item for item in theirs if item not in ours and item not in (base or ())]
    return ours


# Those whose last change is not on the disk.
_unsaved: set["Record[Any]"] = set()


def write_unsaved(home: Path) -> None:
    """One more try, for a player who has made room on the disk and is now leaving."""
    for record in [record for record in _unsaved.copy() if record.file.is_relative_to(home)]:
        record.change(lambda value: value)


class Record(Generic[T]):
    def __init__(self, file: Path, default: T, loader: Loader, notify: Callable[[Message], None]) -> None:
        self.file = file
        # `_stored` is what the file held when it was last read or written.
        self.value = self._stored = default
        self._document, self._loader, self._notify = Document(file), loader, notify
        self._told_of_damage = False
        if present(file):
            self.change(lambda value: value)

    def change(self, edit: Callable[[T], T]) -> None:
        """On a disk that cannot be written the change still holds, and is written with a later one."""
        edited = False
        try:
            with FileLock(sibling(self.file, "lock"), timeout=2):
                self._document.sweep()
                self._refresh()
                self.value, edited = edit(self.value), True
                if self.value != self._stored:
                    self._document.write(plain(self.value))
                self._stored = self.value
                _unsaved.discard(self)
        except OSError as error:
            if not edited:
                self._read_only_refresh()
                self.value = edit(self.value)
            if self.value != self._stored and self not in _unsaved:
                _unsaved.add(self)
                self._notify(cannot_write(self.file, error).reason)

    def _build(self, table: Table) -> T:
        built: T = self._loader.load(table, type(self.value))
        return built

    def _take(self, latest: T) -> None:
        """Keeps what could not be written, and what another copy wrote meanwhile."""
        if self.value == self._stored:
            self.value = latest
        elif latest != self._stored:
            self.value = self._build(_merged(plain(self._stored), plain(self.value), plain(latest)))
        self._stored = latest

    def _refresh(self) -> None:
        if not present(self.file):
            return
        try:
            self._take(self._document.recover(self._build, self._notify))
        except StorageError as error:
            aside = set_aside(self.file)
            self._notify(message("ui.storage.started_afresh", problem=error.reason, aside=aside.name))

    def _read_only_refresh(self) -> None:
        for file in (self.file, self._document.previous) if present(self.file) else ():
            try:
                self._take(self._document.read(self._build, file))
                return
            except StorageError as error:
                if not self._told_of_damage:
                    self._notify(error.reason)
                self._told_of_damage = True
