"""Follows a saved play, and records its finds, achievements, result and replay as they happen."""

from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

from attrs import frozen

from game.storage import replays
from game.storage.documents import StorageError
from game.storage.ledger import Gains, Ledger
from game.storage.match import UNDO, Match
from game.storage.plays import Play, plays_of
from game.storage.profile import Profile
from game.storage.saves import Snapshot, read_log
from game.views.app import App
from game.views.archive.curator import curator_of
from game.views.archive.toast import Toasts
from rules.core.contract import Event
from rules.core.measures import Moment
from rules.core.text import message

# Counts that earn nothing are written after this many actions, and on leaving.
_WRITE_EVERY = 20


@frozen
class _Step:
    state: Any
    # None for an undo.
    events: Sequence[Event] | None
    undoable: bool


class Keeper:
    """An action only leaves it a note. It counts on the next frame, and a thread does the writing."""

    def __init__(self, app: App, match: Match[Any, Any], save: Path, toasts: Toasts) -> None:
        self._app, self._match, self._game, self._toasts = app, match, match.game, toasts
        self.curator, self._register = curator_of(app, match.game.id), app.catalog.register(match.game.id)
        self._ledger = Ledger(match.game.measures, self._register, self.curator.history)
        self._steps: deque[_Step] = deque()
        self._unwritten = 0
        self._worker = ThreadPoolExecutor(1, "archive")
        self._jobs: deque[Future[None]] = deque()
        self._recorded = False
        self._log: list[object] | None
        try:
            self._log = read_log(save, match.header.steps)
        except StorageError:
            # A save opens without its log, but cannot be replayed.
            self._log = None
        match.witness = self._witness

    def record_result(self) -> None:
        match, outcome = self._match, self._match.outcome
        if outcome is None or self._recorded:
            return
        self._recorded = True
        # Not left to the thread, since the ending's own screen reads the profile.
        self._finish_jobs()
        self._app.profile.change(lambda kept: kept.with_result(match.game.id, match.header.play, outcome))
        self._submit(partial(self._file_away, Play.of(match), match.snapshot, self._log and [*self._log]))

    def catch_up(self) -> None:
        while self._jobs and self._jobs[0].done():
            self._jobs.popleft().result()
        if not self._steps:
            return
        over = self._game.outcome(self._steps[-1].state) is not None
        while self._steps:
            self._count(self._steps.popleft())
        gains = self._ledger.gains
        if over or gains.found or gains.earned or self._unwritten >= _WRITE_EVERY:
            self._write()

    def close(self) -> None:
        self._match.witness = lambda entry, events: None
        self.record_result()
        self.catch_up()
        self._write()
        self._finish_jobs()
        self._worker.shutdown()

    def _witness(self, entry: object, events: Sequence[Event]) -> None:
        if self._log is not None:
            self._log.append(entry)
        self._steps.append(_Step(self._match.state, None if entry is UNDO else events, self._match.can_undo))

    def _count(self, step: _Step) -> None:
        game, ledger, failed = self._game, self._ledger, len(self._ledger.failures)
        self._unwritten += 1
        if step.events is None:
            ledger.take_back()
            return
        moment = Moment(
            self._match.setup, game.observe(step.state, 0), [e for e in step.events if e.seen_by(0)]
        )
        for key in ledger.note(
            moment, game.outcome(step.state), self.curator.kept_elsewhere(), step.undoable
        ):
            self._toasts.add(self._register.achievements[key])
        for error in list(ledger.failures.values())[failed:]:
            self._app.notify(message("ui.notice.bad_content", faults=self._app.catalog.blame(error)))

    def _write(self) -> None:
        game_id, gains, self._unwritten = self._game.id, self._ledger.take_gains(), 0

        def add(profile: Profile) -> Profile:
            return profile.with_history(game_id, gains.onto(profile.of(game_id)))

        if gains != Gains():
            self._submit(partial(self._app.profile.change, add))

    def _file_away(self, play: Play, final: Snapshot, log: Sequence[object] | None) -> None:
        app, game = self._app, self._game
        history = plays_of(app.home, game.id, app.catalog, app.notify)
        history.change(lambda plays: plays.with_play(play))
        replays.prune(app.home, game.id, history.value.plays)
        try:
            if log:
                replays.keep(app.home, game, final, play, log)
        except StorageError as error:
            app.notify(message("ui.replay.not_kept", cause=error.cause))

    def _submit(self, job: Callable[[], None]) -> None:
        self._jobs.append(self._worker.submit(job))

    def _finish_jobs(self) -> None:
        while self._jobs:
            self._jobs.popleft().result()
