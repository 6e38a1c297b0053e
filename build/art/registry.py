"""The list of pictures to bake."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from art.svg import Drawing

Size: TypeAlias = tuple[float, float]
Painter: TypeAlias = Callable[[], Drawing]

DILEMMA: Size = (280, 220)
BILL: Size = (194, 104)
PORTRAIT: Size = (100, 110)


@dataclass(frozen=True)
class Picture:
    name: str
    size: Size
    paint: Painter
    scale: float
    transparent: bool
    grain: bool
    lossless: bool


PICTURES: dict[str, Picture] = {}


def picture(
    name: str,
    size: Size,
    *,
    scale: float = 2,
    transparent: bool = False,
    grain: bool = True,
    lossless: bool = False,
) -> Callable[[Painter], Painter]:
    """Register a function that returns SVG, or yields it back to front, as resources/images/NAME.webp.

    `size` is in drawing units and `scale` is pixels per unit. A picture must cover its whole canvas
    unless it is `transparent`. `grain` adds the speckle of a print.
    """

    def register(paint: Painter) -> Painter:
        if name in PICTURES:
            raise ValueError(f"the picture {name} is already drawn in {PICTURES[name].paint.__module__}")
        PICTURES[name] = Picture(name, size, paint, scale, transparent, grain, lossless)
        return paint

    return register


def sprite(name: str, size: Size, *, scale: float = 2) -> Callable[[Painter], Painter]:
    """Register an icon, mask or prop: transparent, lossless and free of grain."""
    return picture(name, size, scale=scale, transparent=True, grain=False, lossless=True)
