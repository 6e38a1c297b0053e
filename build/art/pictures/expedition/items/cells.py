"""An item is drawn 64 units to the cell, with the origin at the top centre of its unrotated shape."""

from collections.abc import Callable

from art.pictures.expedition.pen import rimmed
from art.registry import Painter, picture
from art.svg import place

CELL = 64
RIM = "#d8c8a4"


def item(columns: int, rows: int) -> Callable[[Painter], Painter]:
    """Register an item under its function's name."""

    def register(paint: Painter) -> Painter:
        size = (columns * CELL, rows * CELL)
        # A shop shows every item at one size, so the smallest need the most pixels.
        scale = 3.5 if columns * rows == 1 else 2
        add = picture(f"expedition/items/{paint.__name__}", size, scale=scale, transparent=True, grain=False)
        add(lambda: rimmed(place(paint(), size[0] / 2), RIM, 0.6))
        return paint

    return register
