"""White masks for the routes and for what happens to files, each drawn in a square of side 100."""

from functools import partial

from art.inks import BLACK, WHITE
from art.parts import glyph
from art.registry import sprite
from art.svg import NONE, arc, circle, cut, ellipse, join, line, mirrored, path, place, rect, ring

SHIELD = "M0-47Q18-37 39-38V4Q37 32 0 48Q-37 32-39 4V-38Q-18-37 0-47z"
MASK = "M0-24Q26-36 47-28Q50 14 24 20Q10 21 0 6Q-10 21-24 20Q-50 14-47-28Q-26-36 0-24z"
MASK_EYES = mirrored(path("M9-5Q20-21 37-13Q30 6 9-5z", BLACK))
_FIRE = "M0 17C-15 17-16 2-8-7L-5-2Q-6-13 2-20Q3-10 9-4C17 6 12 17 0 17z"
_LINK = rect(-27, -15, 54, 30, NONE, 15, stroke=WHITE, width=11)

ROUTES = {
    "aegis": cut(path(SHIELD, WHITE), line("M-25-9Q0 15 25-9M0 4V18M-13 1L-19 13M13 1L19 13", BLACK, 7)),
    "prometheus": join(
        mirrored(line("M-24-46C-20-30 33-32 33 0S-20 30-24 46", WHITE, 8)),
        line("M-20-44H20M-20 44H20", WHITE, 5) + path(_FIRE, WHITE),
        mirrored(ring(41, 0, 6.5, WHITE, 4.5)),
    ),
    "ouroboros": join(
        line(arc(0, 3, 35, 20, 255), WHITE, 16) + line(arc(0, 3, 35, -25, 25), WHITE, 12),
        line(arc(0, 3, 35, -62, -20), WHITE, 7),
        cut(path("M-16-38Q0-54 30-42L10-31 22-15Q-4-10-16-24z", WHITE), circle(1, -36, 4.5, BLACK)),
    ),
    "midas": cut(
        path("M-38-38Q0-56 38-38V2Q34 38 0 49Q-34 38-38 2z", WHITE),
        mirrored(path("M6-18Q16-33 31-25Q24-10 6-18z", BLACK)),
        glyph("hr", 4, 17, 48, BLACK),
    ),
    "void": join(
        cut(rect(-36, -10, 72, 47, WHITE, 3), mirrored(line("M3 31C3 2 27-6 27 11Q26 22 16 17", BLACK, 7))),
        path("M-44-16L-26-35H26L44-16zM-43 40H43V48H-43z", WHITE) + circle(0, -41, 8, WHITE),
    ),
}

MARKS = {
    "specimen": rect(-28, -47, 56, 14, WHITE, 4)
    + cut(rect(-34, -27, 68, 74, WHITE, 15), path("M-26 10Q0-19 26 10Q0 39-26 10z", BLACK))
    + ellipse(0, 10, 6, 11, WHITE),
    "offering": place(path(_FIRE, WHITE), 0, -28)
    + rect(-15, -5, 30, 42, WHITE, 3)
    + line("M-32 41H32", WHITE, 12),
    "quarantine": line("M-20-6V-20a20 20 0 0 1 40 0V-6", WHITE, 12)
    + cut(rect(-37, -8, 74, 54, WHITE, 9), circle(0, 12, 9, BLACK), line("M0 14V31", BLACK, 8)),
    "shield": path("M-48 4a48 44 0 0 1 96 0q-16-14-32 0q-16-14-32 0q-16-14-32 0z", WHITE)
    + line("M0-44V32a11 11 0 0 1-22 0", WHITE, 9),
    "accuse": place(cut(path(MASK, WHITE), MASK_EYES), 0, 5),
    "cleared": path(SHIELD, WHITE),
    "deadly": cut(
        path("M-42-6a42 40 0 0 1 84 0q0 20-17 28V46H-25V22q-17-8-17-28z", WHITE),
        mirrored(circle(18, -3, 13, BLACK) + line("M9 33V47", BLACK, 6)),
        path("M0 9l7 14H-7z", BLACK),
    ),
    "chain": place(place(_LINK, -21) + place(_LINK, 21), turn=-45),
}

for _name, _mask in ROUTES.items():
    sprite(f"desk/routes/{_name}_mark", (100, 100), scale=1.28)(partial(place, _mask, 50, 50))
for _name, _mask in MARKS.items():
    sprite(f"desk/marks/{_name}", (100, 100), scale=1.28)(partial(place, _mask, 50, 50))
