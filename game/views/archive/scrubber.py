"""The replay's progress bar, which can be tapped or dragged to any move."""

from collections.abc import Callable
from functools import partial

from game.ui import materials
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.views.archive.projector import Projector
from rules.core.numbers import clamp

# A tap does not say where it fell, so the bar is made of this many targets.
_STRETCHES = 24


class Scrubber:
    def __init__(self, projector: Projector, changed: Callable[[], object]) -> None:
        self._projector, self._changed = projector, changed
        self._bar = Box(0, 0, 1, 1)
        # The move under the finger. The replay goes there only when it is let go.
        self.held: int | None = None

    @property
    def position(self) -> int:
        return self._projector.position if self.held is None else self.held

    def compose(self, c: Canvas, bar: Box, reach: Box) -> None:
        self._bar, inks, share = bar, c.inks, self.position / max(1, self._projector.length)
        for index, stretch in enumerate(reach.columns(_STRETCHES)):
            seek = partial(self._projector.seek, self._move_at(stretch.cx))
            c.target(f"bar:{index}", stretch, seek, drag=self, backing=True)
        materials.meter(c, bar, share, inks.brass, track=inks.slate.faded(0.7))
        c.disc((bar.x + bar.w * share, bar.cy), 9 if self.held is None else 12, inks.gilt)

    def drag_to(self, start: Point, now: Point, velocity: Point) -> None:
        self.held = self._move_at(now[0])
        self._changed()

    def drop(self, velocity: Point) -> None:
        if self.held is not None:
            self._projector.seek(self.held)
        self.cancel()

    def cancel(self) -> None:
        self.held = None
        self._changed()

    def _move_at(self, x: float) -> int:
        return round(self._projector.length * clamp((x - self._bar.x) / self._bar.w, 0, 1))
