"""White masks that the game tints. Each is drawn about the origin, in a square of side 100."""

from functools import partial

from art.inks import BLACK, WHITE
from art.parts import glyph
from art.registry import sprite
from art.svg import (
    NONE,
    arc,
    circle,
    cut,
    ellipse,
    join,
    line,
    mirrored,
    path,
    place,
    polar,
    polygon,
    rect,
    ring,
)


def _solid(data: str, rounding: float = 6) -> str:
    return path(data, WHITE, stroke=WHITE, width=rounding)


def _turning_arrow(start: float, end: float) -> str:
    head = place(_solid("M-2-16L19 0-2 16z", 4), *polar(0, 0, 32, end), turn=end + 98)
    return line(arc(0, 0, 32, start, end), WHITE, 12) + head


_CHEVRON = line("M-14-35L21 0-14 35", WHITE, 15)
_ARROW = line("M-39 0H38M9-30L39 0 9 30", WHITE, 13)

ICONS = {
    "spiral": glyph("threat", 0, 3, 100, WHITE),
    "hand": glyph("hr", 5, 0, 98, WHITE),
    "megaphone": glyph("pr", -1, -1, 98, WHITE),
    "stamp": glyph("external", 0, 0, 100, WHITE),
    "star": polygon(
        [polar(0, 4, 22 if point % 2 else 47, point * 36 - 90) for point in range(10)],
        WHITE,
        stroke=WHITE,
        width=5,
    ),
    "back": place(_CHEVRON, flip=True),
    "forward": _CHEVRON,
    "menu": line("M-37-29H37M-37 0H37M-37 29H37", WHITE, 12),
    "help": line("M-21-21C-20-47 23-47 22-20C21-5 0-5 0 13", WHITE, 14) + circle(0, 38, 9.5, WHITE),
    "close": line("M-31-31L31 31M31-31L-31 31", WHITE, 13),
    "arrow_left": place(_ARROW, flip=True),
    "arrow_right": _ARROW,
    "arrow_up": place(_ARROW, turn=-90),
    "check": line("M-37 4L-13 30 37-31", WHITE, 17),
    "cross": line("M-35-35L35 35M35-35L-35 35", WHITE, 18),
    "ring": ring(0, 0, 37, WHITE, 17),
    "gear": ring(0, 0, 25, WHITE, 21)
    + join(place(_solid("M-8-32L-5-45H5L8-32z", 4), turn=tooth * 45) for tooth in range(8)),
    "undo": line("M-18-19H12a27 27 0 0 1 0 54H-22", WHITE, 13) + _solid("M-43-19L-16-41V3z", 4),
    "warning": cut(_solid("M0-38L43 37H-43z", 11), line("M0-14V10", BLACK, 12), circle(0, 28, 7, BLACK)),
    "reroll": _turning_arrow(195, 312) + _turning_arrow(15, 132),
    "shredder": join(
        path("M-26-19V-47H12L26-33V-19z", WHITE),
        cut(rect(-46, -13, 92, 28, WHITE, 7), circle(31, 1, 5, BLACK)),
        line("M-26 25V43M-9 25V36M9 25V43M26 25V36", WHITE, 9),
    ),
    "plus": line("M-36 0H36M0-36V36", WHITE, 16),
    "minus": line("M-36 0H36", WHITE, 16),
    "volume": _solid("M-44-13H-27L-5-34V34L-27 13H-44z")
    + line(arc(-2, 0, 23, -42, 42) + arc(-2, 0, 44, -46, 46), WHITE, 10),
    "globe": join(
        ring(0, 0, 42, WHITE, 9),
        ellipse(0, 0, 18, 42, NONE, stroke=WHITE, width=8),
        line("M-38-15H38M-38 15H38", WHITE, 8),
    ),
    "fullscreen": join(place(line("M-38-15V-38H-15", WHITE, 13), turn=side * 90) for side in range(4)),
    "door": line("M-42 40H-29V-38H29V40H42", WHITE, 9)
    + cut(_solid("M-29-38L10-25V46L-29 40z", 4), circle(0, 10, 5, BLACK)),
    "play": _solid("M-26-37L38 0-26 37z", 11),
    "bolt": _solid("M12-46L-31 8H-4L-12 46 31-11H4z", 4),
    "gavel": place(
        rect(-15, -16, 30, 32, WHITE)
        + mirrored(rect(18, -20, 12, 40, WHITE, 4))
        + line("M0 14V66", WHITE, 12),
        11,
        -13,
        turn=45,
    )
    + rect(2, 36, 45, 11, WHITE, 4),
    "eye": cut(_solid("M-47 0Q0-58 47 0Q0 58-47 0z", 3), circle(0, 0, 22, BLACK))
    + ellipse(0, 0, 8, 16, WHITE),
    "scroll": join(
        cut(
            path("M-32-43H20q12 0 12 12V17H-9V32q0 11-8 11t-8-11V-31z", WHITE),
            line("M-11-24H19M-11-5H19", BLACK, 7),
        ),
        path("M-47-20V-32a8 11 0 0 1 16 0V-20zM-3 23H47V31q0 12-12 12H-9q6-4 6-12z", WHITE),
    ),
    "ink_drop": cut(
        path("M0-48C10-27 33-7 33 15a33 33 0 0 1-66 0C-33-7-10-27 0-48z", WHITE),
        line(arc(0, 15, 20, 105, 175), BLACK, 7),
    ),
    "hourglass": join(
        line("M-31-42H31M-31 42H31", WHITE, 11),
        mirrored(line("M24-40C26-14 6-10 6 0S26 14 24 40", WHITE, 8)),
        path("M-16-19H16L0 3zM-22 40L0 18 22 40z", WHITE),
    ),
    "scales": join(
        line("M0-42V38M-22 41H22M-31-27H31", WHITE, 9),
        mirrored(line("M16 9L31-26 45 9", WHITE, 5) + path("M13 8H48a17.5 15 0 0 1-35 0z", WHITE)),
    ),
    "folder": _solid("M-43-34H-14L-6-25H43V-21H-43zM-43-8H43V34H-43z", 7),
    "pointer": _solid("M0-42L46 42H-46z"),
    "needle": cut(path("M-13-4.9L49 0-13 4.9z", WHITE) + circle(0, 0, 8.3, WHITE), circle(0, 0, 3, BLACK)),
}

for _name, _mask in ICONS.items():
    sprite(f"icons/{_name}", (100, 100), scale=1.28)(partial(place, _mask, 50, 50))
