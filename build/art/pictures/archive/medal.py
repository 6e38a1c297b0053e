"""The brass and enamel that every achievement is set in."""

from collections.abc import Callable

from art.inks import BLACK, BRASS, darker, lighter
from art.parts import halftone, rings
from art.registry import Painter, picture
from art.svg import arc, circle, join, line, mirrored, path, place, polar, ring, within

ENAMEL = 47


def medal(game: str, ribbon: str) -> Callable[[str], Callable[[Painter], Painter]]:
    """`medal(game, ribbon)(ground)` registers a drawing about the origin, under its function's name."""

    def on(ground: str) -> Callable[[Painter], Painter]:
        def register(paint: Painter) -> Painter:
            name = f"medals/{game}/{paint.__name__}"
            picture(name, (128, 128), scale=2.25, transparent=True)(
                lambda: _set(join(paint()), ground, ribbon)
            )
            return paint

        return register

    return on


def _set(emblem: str, ground: str, ribbon: str) -> str:
    tail = path("M14 30L38 22 57 56 42 55 35 67z", ribbon) + line("M28 32L43 54", lighter(ribbon, 0.6), 2.5)
    body = join(
        mirrored(tail),
        circle(1, 3, 56, BLACK, opacity=0.35),
        circle(0, 1.5, 56, darker(BRASS, 0.45)),
        circle(0, 0, 56, BRASS),
        line(arc(0, 0, 54, 190, 285), lighter(BRASS, 0.75), 2),
        (circle(*polar(0, 0, 51.6, angle), 1.3, darker(BRASS, 0.45)) for angle in range(0, 360, 10)),
        within(
            circle(0, 0, ENAMEL, ground),
            rings(0, 0, lighter(ground, 0.12), gap=17, reach=60),
            halftone(-50, 4, 100, 50, darker(ground, 0.35), 5),
            emblem,
        ),
        ring(0, 0, ENAMEL, darker(BRASS, 0.55), 2),
    )
    return place(body, 64, 58)
