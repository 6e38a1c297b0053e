"""The pictures on the title screen's folders."""

from collections.abc import Iterator

from art.inks import BRASS, INK, MANILA, PAPER, VERMILION, darker, lighter
from art.parts import bust, eye, glyph, halftone, paper_pile, rings, sheet, tentacle
from art.registry import picture
from art.svg import NONE, circle, line, path, rect, within

FOLDER = (240, 270)


@picture("title/desk", FOLDER, scale=3)
def the_desk() -> Iterator[str]:
    """The Director at work, with something reading over the shoulder."""
    window = "M26 215V105a94 94 0 0 1 188 0V215"
    yield rect(0, 0, *FOLDER, darker(VERMILION, 0.62))
    yield within(
        path(window + "z", VERMILION),
        rings(120, 76, lighter(VERMILION, 0.16)),
        halftone(0, 112, 240, 90, MANILA, weight=0.62),
        rect(0, 198, 240, 20, MANILA),
        eye(120, 72, 66, BRASS),
    )
    yield line(window, INK, 4)
    yield bust(120, 218)
    yield rect(0, 214, 240, 56, INK) + rect(0, 212, 240, 6, MANILA)
    yield rect(84, 230, 72, 22, NONE, 2, stroke=MANILA, width=1.5)
    yield circle(120, 238, 3, MANILA) + path("M118.5 239h3l1.5 8h-6z", MANILA)
    yield paper_pile(24, 212, 48, 15, seed=1) + paper_pile(220, 212, 46, 8, seed=5)
    yield path("M92 212l8-7h42l8 7z", PAPER) + glyph("external", 172, 197, 32, VERMILION)
    yield sheet(26, 56, 0.42, turn=-25) + sheet(217, 68, 0.36, turn=30)
    yield tentacle(52, 275, -70, 80, 13, 6, darker(VERMILION, 0.2), MANILA)
    yield tentacle(196, 275, -105, 70, 12, -6, darker(VERMILION, 0.2), MANILA)
