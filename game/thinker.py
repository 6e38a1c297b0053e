"""Long thoughts, kept off the frame. One runs at a time, and starting another stops it."""

import signal
import threading
import time
from collections.abc import Callable
from ctypes import c_longlong
from functools import cache
from multiprocessing import get_context
from multiprocessing.pool import AsyncResult, ThreadPool
from typing import Any, TypeAlias, TypeVar

T = TypeVar("T")
# It must return soon after the first byte of its argument is set.
Job: TypeAlias = Callable[[memoryview], T]

_POLL_SECONDS = 0.01
# In a worker: the number of the thought that is still wanted.
_worker = threading.local()


def _enlist(wanted: c_longlong) -> None:
    _worker.wanted = wanted
    if threading.current_thread() is threading.main_thread():
        # Ctrl-C is for the parent, which ends this process as it leaves.
        signal.signal(signal.SIGINT, signal.SIG_IGN)


def _run(job: Job[T], seconds: float, number: int) -> T | None:
    wanted, stop, over = _worker.wanted, memoryview(bytearray(1)), threading.Event()
    if wanted.value != number:
        return None
    deadline = time.monotonic() + seconds

    def watch() -> None:
        while not over.wait(_POLL_SECONDS):
            stop[0] = wanted.value != number or time.monotonic() >= deadline

    threading.Thread(target=watch, daemon=True).start()
    try:
        return job(stop)
    finally:
        over.set()


class Thinker:
    """A thread serves work that releases the GIL. Work that holds it needs a process, or frames stall."""

    def __init__(self, in_process: bool) -> None:
        context = get_context("spawn")
        self._wanted = context.RawValue(c_longlong) if in_process else c_longlong()
        self._pool = (context.Pool if in_process else ThreadPool)(1, _enlist, (self._wanted,))
        self._pending: AsyncResult[Any] | None = None
        self._then: Callable[[Any], object] = lambda result: None

    @property
    def busy(self) -> bool:
        return self._pending is not None

    def start(self, job: Job[T], seconds: float, then: Callable[[T], object]) -> None:
        """`poll` calls `then` with the result, unless the thought was cancelled first."""
        self.cancel()
        self._pending, self._then = self._pool.apply_async(_run, (job, seconds, self._wanted.value)), then

    def cancel(self) -> None:
        """Returns at once."""
        self._wanted.value += 1
        self._pending = None

    def poll(self) -> bool:
        """Returns whether a result was delivered."""
        pending = self._pending
        if pending is None or not pending.ready():
            return False
        self._pending = None
        self._then(pending.get())
        return True

    def wait(self) -> None:
        """For scripts: blocks until `poll` has something to deliver."""
        if self._pending:
            self._pending.wait()


@cache
def shared_thinker(in_process: bool) -> Thinker:
    return Thinker(in_process)
