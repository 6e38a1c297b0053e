"""White masks for the menus, the Archive and the replay, each about the origin in a square of side 100."""

from functools import partial

from art.inks import BLACK, WHITE
from art.registry import sprite
from art.svg import circle, cut, join, line, path, place, rect, ring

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
    "backspace": cut(
        path("M-44 0L-18-29H42V29H-18z", WHITE, stroke=WHITE, width=8),
        line("M-3-13L23 13M23-13L-3 13", BLACK, 9),
    ),
    "clock": ring(0, 0, 39, WHITE, 11) + line("M0-22V2L17 13", WHITE, 10),
    "lesson": join(
        path("M0-34L45-13 0 8-45-13z", WHITE, stroke=WHITE, width=5),
        path("M-27 9L0 22 27 9V28Q0 46-27 28z", WHITE),
        line("M41-11V22", WHITE, 7),
    ),
    "music": join(
        circle(-26, 29, 16, WHITE),
        circle(24, 19, 16, WHITE),
        line("M-15 28V-28M35 18V-38", WHITE, 10),
        path("M-20-33L40-45V-22L-20-10z", WHITE),
    ),
    "letters": line("M-43 35L-18-35 7 35M-33 12H-3", WHITE, 11)
    + line("M20 36L32 0 44 36M25 25H39", WHITE, 8),
    "contrast": ring(0, 0, 39, WHITE, 10) + path("M0-39a39 39 0 0 1 0 78z", WHITE),
    "calm": line("M-42-14Q-28-52-14-14T14-14T42-14", WHITE, 10) + line("M-42 32H42", WHITE, 11),
    "swipe": rect(-16, -32, 32, 64, WHITE, 6) + line("M-30-14L-44 0-30 14M30-14L44 0 30 14", WHITE, 9),
    "gamepad": cut(
        path("M-26-28H26Q44-28 48 18T22 18H-22Q-52 58-48 18T-26-28z", WHITE),
        line("M-33-4H-13M-23-14V6", BLACK, 7),
        circle(17, 1, 5.5, BLACK),
        circle(29, -9, 5.5, BLACK),
    ),
    "pause": rect(-32, -38, 23, 76, WHITE, 6) + rect(9, -38, 23, 76, WHITE, 6),
    "step": path("M-34-33L14 0-34 33z", WHITE, stroke=WHITE, width=9) + rect(22, -38, 17, 76, WHITE, 5),
    "skip": _AHEAD,
    "rewind": place(_AHEAD, flip=True),
}

for _name, _mask in ICONS.items():
    sprite(f"icons/{_name}", (100, 100), scale=1.28)(partial(place, _mask, 50, 50))
