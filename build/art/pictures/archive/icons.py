"""White masks for the Archive and the replay's controls, each about the origin in a square of side 100."""

from functools import partial

from art.inks import BLACK, WHITE
from art.registry import sprite
from art.svg import circle, cut, join, line, path, place, rect

_AHEAD = path("M-42-30L-4 0-42 30zM3-30L41 0 3 30z", WHITE, stroke=WHITE, width=8)

ICONS = {
    "archive": rect(-46, -40, 92, 22, WHITE, 5)
    + cut(rect(-39, -11, 78, 53, WHITE, 5), line("M-14 6H14", BLACK, 11)),
    "padlock": line("M-20-6V-22a20 20 0 0 1 40 0V-6", WHITE, 12)
    + cut(rect(-35, -8, 70, 54, WHITE, 8), circle(0, 13, 8, BLACK), line("M0 15V31", BLACK, 7)),
    "chart": rect(-42, 6, 22, 36, WHITE, 3)
    + rect(-11, -42, 22, 84, WHITE, 3)
    + rect(20, -18, 22, 60, WHITE, 3),
    "calendar": join(
        cut(rect(-42, -34, 84, 78, WHITE, 9), rect(-33, -11, 66, 46, BLACK, 3)),
        line("M-21-43V-28M21-43V-28", WHITE, 10),
        line("M-16 12L-5 23 17 1", WHITE, 10),
    ),
    "keypad": join(rect(x - 12, y - 12, 24, 24, WHITE, 6) for x in (-32, 0, 32) for y in (-32, 0, 32)),
    "pause": rect(-32, -38, 23, 76, WHITE, 6) + rect(9, -38, 23, 76, WHITE, 6),
    "step": path("M-34-33L14 0-34 33z", WHITE, stroke=WHITE, width=9) + rect(22, -38, 17, 76, WHITE, 5),
    "skip": _AHEAD,
    "rewind": place(_AHEAD, flip=True),
}

for _name, _mask in ICONS.items():
    sprite(f"icons/{_name}", (100, 100), scale=1.28)(partial(place, _mask, 50, 50))
