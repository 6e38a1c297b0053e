"""The heads, faces and clothes that portraits share. A head is centred on (50, 50)."""

from collections.abc import Callable

from art.inks import INK, PAPER, VERMILION, darker, lighter, mix
from art.registry import PORTRAIT, Painter, picture
from art.svg import Drawing, circle, ellipse, join, line, mirrored, path, polar, ring, within

PALE = "#f1dcc0"
SAND = "#f0d2a8"
ROSE = "#eab596"
TAN = "#d9976e"
AMBER = "#c4875a"
BRONZE = "#b0744a"
UMBER = "#8f5a3c"


def portrait(faction: str) -> Callable[[Painter], Painter]:
    return picture(f"desk/portraits/{faction}", PORTRAIT, scale=3, transparent=True)


def paired(left: Drawing) -> str:
    """A feature and its twin on the other side of the face."""
    return mirrored(left, 50)


def shaded(skin: str) -> str:
    return mix(skin, "#5a2030", 0.3)


def shoulders(colour: str, *details: Drawing) -> str:
    return within(
        path("M2 112Q4 90 24 86L40 80H60L76 86Q96 90 98 112z", colour),
        *details,
        path("M72 82Q84 96 80 112H100V82z", INK, opacity=0.22),
    )


def shirt(tie: str | None = None) -> str:
    front = path("M38 81H62L50 112z", PAPER)
    return front + path("M47 88h6l2 15-5 8-5-8z", tie) if tie else front


def lapels(cloth: str) -> str:
    return paired(line("M32 84L30 95 36 96 34 100 44 111", lighter(cloth, 0.28), 1.2))


def head(skin: str, width: float = 19, jaw: float = 10, chin: float = 78, *, ears: bool = True) -> str:
    """Neck, face and nose, lit from the left. `width` and `jaw` are measured from the middle."""
    shade = shaded(skin)
    outline = (
        f"M{50 - width} 46Q{50 - width} 24 50 24T{50 + width} 46Q{51 + width} 66 {50 + jaw} {chin - 3}"
        f"Q50 {chin + 3} {50 - jaw} {chin - 3}Q{49 - width} 66 {50 - width} 46z"
    )
    return join(
        path("M42 68H58V83L50 89 42 83z", shade),
        ellipse(49 - width, 53, 3.5, 6, skin) + ellipse(51 + width, 53, 3.5, 6, shade) if ears else "",
        within(
            path(outline, skin), path("M60 20Q54 40 53 48L56 60 52 62Q60 72 52 84H90V20z", shade, opacity=0.6)
        ),
        line("M51 51L54 61H48", darker(shade, 0.4), 1.3),
    )


def eyes(look: float = 0.5) -> str:
    whites = (ellipse(x, 50, 4.3, 2.7, PAPER) + circle(x + look, 50, 2.2, INK) for x in (41, 59))
    return join(whites, paired(line("M36.5 48.1H45", INK, 1.4)))


def closed_eyes() -> str:
    return paired(line("M37 50q4 4 9 0", INK, 1.7))


def smiling_eyes() -> str:
    return paired(line("M37 52q4-5 9 0", INK, 1.9))


def brows(frown: float = 0, colour: str = INK, weight: float = 2.5) -> str:
    return paired(line(f"M46 {44 + frown}L35 {43 - frown}", colour, weight))


def mouth(smile: float = 0) -> str:
    return line(f"M44 68Q50 {68 + smile} 56 68", INK, 1.7)


def lips(colour: str = VERMILION) -> str:
    return path("M43 68Q47 64 50 66Q53 64 57 68Q50 74 43 68z", colour) + line(
        "M44 68H56", darker(colour), 0.8
    )


def grin() -> str:
    return path("M42 66Q50 69 58 66Q56 73 50 73T42 66z", PAPER, stroke=INK, width=1.2)


def cheeks(radius: float = 4) -> str:
    return paired(circle(38, 60, radius, VERMILION, opacity=0.5))


def spectacles(frame: str, radius: float = 7.5) -> str:
    return paired(ring(41, 51, radius, frame, 1.7) + line(f"M{41 + radius} 50H50", frame, 1.5))


def beads(x: float, y: float, radius: float, size: float, colour: str, angles: range) -> str:
    """Discs along an arc: pearls, curls, fur."""
    return join(circle(*polar(x, y, radius, angle), size, colour) for angle in angles)
