"""Everything the Archive shows of one game, read once."""

from functools import cached_property
from typing import Any

from game.storage.documents import present
from game.storage.plays import Play, plays_of
from game.storage.replays import replay_path
from game.views.app import App
from game.views.archive.curator import Exhibit, Shelf, curator_of
from rules.registry import game_named


class Dossier:
    """Raises UserError if the game's tables have faults."""

    def __init__(self, app: App, game_id: str) -> None:
        self.app, self.game = app, game_named(game_id)
        self.curator, self.register = curator_of(app, game_id), app.catalog.register(game_id)
        self.history, self._found = self.curator.history, self.curator.found()
        self.shelves = [shelf for shelf in self.curator.shelves() if shelf.exhibits]

    def has(self, shelf: Shelf, exhibit: Exhibit) -> bool:
        return exhibit.id in self._found.get(shelf.id, ())

    def found_on(self, shelf: Shelf) -> int:
        return sum(self.has(shelf, exhibit) for exhibit in shelf.exhibits)

    @property
    def finds(self) -> tuple[int, int]:
        return sum(map(self.found_on, self.shelves)), sum(len(shelf.exhibits) for shelf in self.shelves)

    @property
    def medals(self) -> tuple[int, int]:
        rows = self.register.achievements
        return sum(key in self.history.earned for key in rows), len(rows)

    @cached_property
    def plays(self) -> tuple[Play, ...]:
        app = self.app
        return plays_of(app.home, self.game.id, app.catalog, app.notify).value.plays

    @cached_property
    def setups(self) -> dict[str, Any]:
        return {play.id: play.setup_in(self.game, self.app.catalog) for play in self.plays}

    @cached_property
    def watchable(self) -> set[str]:
        return {play.id for play in self.plays if present(replay_path(self.app.home, self.game.id, play))}
