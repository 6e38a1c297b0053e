"""Settings and the profile: small documents, each changed under a lock so that two copies lose nothing."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Generic, TypeVar

from attrs import evolve, field, frozen
from filelock import FileLock

from game.catalog.shell import Percent, TextSize
from game.catalog.strict import Loader, plain
from game.storage.documents import Document, StorageError, Table, cannot_write, present, set_aside, sibling
from rules.core.contract import Outcome
from rules.core.fields import Count, Range
from rules.core.text import Message, message

T = TypeVar("T")


@frozen
class Settings:
    # None follows the system.
    language: str | None = None
    volume: Annotated[int, Range(0, 10)] = 7
    music_volume: Annotated[int, Range(0, 10)] = 6
    reduced_motion: bool = False
    animation_speed: Percent = 100
    text_size: TextSize = 100
    high_contrast: bool = False
    left_handed: bool = False
    swipe_sensitivity: Percent = 100
    confirmations: bool = True
    hints: bool = True


@frozen
class Lessons:
    """The games whose tutorial has been finished or skipped, and the hints read, as `game.hint`."""

    taught: tuple[str, ...] = ()
    hints: tuple[str, ...] = ()


@frozen
class Video:
    """Kept apart from Settings, since it belongs to one machine and should not be synced."""

    fullscreen: bool = False


@frozen
class History:
    plays: Count = 0
    wins: Count = 0
    outcomes: dict[str, Count] = field(factory=dict)
    last_play: str = ""
    # Ids are plain text here, so that removing a mod loses nothing. The rows found, by shelf:
    found: dict[str, tuple[str, ...]] = field(factory=dict)
    # How far each has come, by a key such as `statistics.signed`.
    counts: dict[str, float] = field(factory=dict)
    # The day on which each achievement was earned.
    earned: dict[str, str] = field(factory=dict)


@frozen
class Profile:
    games: dict[str, History] = field(factory=dict)

    def of(self, game: str) -> History:
        return self.games.get(game) or History()

    def with_history(self, game: str, history: History) -> "Profile":
        return evolve(self, games={**self.games, game: history})

    def with_result(self, game: str, play: str, outcome: Outcome) -> "Profile":
        """Counts a play once, however often its finished save is opened."""
        old = self.of(game)
        if old.last_play == play:
            return self
        outcomes = {**old.outcomes, outcome.id: old.outcomes.get(outcome.id, 0) + 1}
        new = evolve(old, plays=old.plays + 1, wins=old.wins + (outcome.winner == 0))
        return self.with_history(game, evolve(new, outcomes=outcomes, last_play=play))


class Record(Generic[T]):
    def __init__(self, file: Path, default: T, loader: Loader, notify: Callable[[Message], None]) -> None:
        self.value = default
        self._document, self._loader, self._notify = Document(file), loader, notify
        self._unsaved = False
        if present(file):
            self.change(lambda value: value)

    def change(self, edit: Callable[[T], T]) -> None:
        """On a disk that cannot be written the change still holds until the game closes."""
        file = self._document.file
        edited = False
        try:
            with FileLock(sibling(file, "lock"), timeout=2):
                self._refresh()
                stored, self.value, edited = self.value, edit(self.value), True
                if self.value != stored or self._unsaved:
                    self._document.write(plain(self.value))
                self._unsaved = False
        except OSError as error:
            if not edited:
                self._read_only_refresh()
                stored, self.value = self.value, edit(self.value)
            if self.value != stored and not self._unsaved:
                self._unsaved = True
                self._notify(cannot_write(file, error).reason)

    def _build(self, table: Table) -> T:
        built: T = self._loader.load(table, type(self.value))
        return built

    def _refresh(self) -> None:
        if self._unsaved or not present(self._document.file):
            return
        try:
            self.value = self._document.recover(self._build, self._notify)
        except StorageError as error:
            aside = set_aside(self._document.file)
            self._notify(message("ui.storage.started_afresh", problem=error.reason, aside=aside.name))

    def _read_only_refresh(self) -> None:
        if self._unsaved or not present(self._document.file):
            return
        try:
            self.value = self._document.read(self._build)
        except StorageError as error:
            self._notify(error.reason)
