"""Where the parts round the board lie, for each shape of window and either hand."""

from typing import NamedTuple

from game.ui.canvas import Canvas
from game.ui.geometry import Box


class Places(NamedTuple):
    opponent: Box
    chart: Box
    aids: Box
    # The foot is shared by the status plate, or the purse, and the primary button.
    foot: Box
    status: Box
    primary: Box

    @property
    def middle(self) -> Box:
        """The chart's place and the aids', which a hand of cards takes together."""
        return self.chart._replace(h=self.aids.bottom - self.chart.y)


def _stacked(x: float, w: float, rows: tuple[tuple[float, float], ...]) -> Places:
    opponent, chart, aids, foot = (Box(x, y, w, h) for y, h in rows)
    return Places(opponent, chart, aids, foot, foot.column(0, 214), foot.trim(left=226))


_LANDSCAPE = _stacked(740, 526, ((70, 212), (294, 152), (462, 232), (710, 80)))
_PORTRAIT = _stacked(8, 524, ((63, 108), (720, 86), (814, 52), (874, 80)))


def places(c: Canvas) -> Places:
    return Places(*map(c.handed, _PORTRAIT if c.portrait else _LANDSCAPE))
