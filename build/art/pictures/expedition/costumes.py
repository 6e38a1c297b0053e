"""One head and shoulders, and the dress of each role."""

from art.inks import BRASS, INK, JADE, MANILA, PAPER, VERMILION, WOOD, darker, mix
from art.parts import sparkle
from art.pictures.expedition.pen import (
    CREAM,
    DUSK,
    GLOW,
    LEATHER,
    MINT,
    box,
    brass,
    cord,
    disc,
    dots,
    glow,
    inked,
    rimmed,
    shade,
)
from art.registry import PORTRAIT, Painter, picture
from art.svg import circle, ellipse, join, line, mirrored, path, place

PLATE = "#aeb8c6"
GREY = "#c4c0c0"
LIPS = darker(VERMILION, 0.18)
MOUTHS = {
    "calm": line("M45 62Q50 64.500 55.500 61.300", "#6a342c", 1.5),
    "grim": line("M45 63Q50 61.500 55 63", "#5a2a24", 1.6),
    "lips": path("M44.500 61.500Q48 59.500 50 61Q52 59.500 55.500 61.500Q50 67 44.500 61.500z", LIPS),
    "grin": path("M43 59.500Q50 61.500 57 59.500Q55 67 50 67T43 59.500z", LIPS)
    + path("M44.500 60.500Q50 62 55.500 60.500L54.500 63.300H45.500z", CREAM),
}


def recruit(paint: Painter) -> Painter:
    """Register a bust, drawn in a square of side 100, under its function's name."""
    register = picture(f"expedition/people/{paint.__name__}", PORTRAIT, scale=3, transparent=True)
    register(lambda: rimmed(place(paint(), -2, 3, 1.04), DUSK, 0.8))
    return paint


def shoulders(coat: str, trim: str = PAPER) -> str:
    cloth = path("M5 108Q6 80 38 73H62Q94 80 95 108z", coat) + shade("M62 73Q94 80 95 108H60z")
    return (
        cloth + path("M40 71L55 91 49 98 34 75z", darker(trim, 0.15)) + path("M60 71L66 75 42 108H33z", trim)
    )


def knight(coat: str, metal: str = PLATE) -> str:
    pauldron = path("M3 108Q2 78 28 76Q34 90 28 108z", metal, stroke=BRASS, width=1.6) + line(
        "M6 90Q18 84 30 88M4 99Q18 92 30 97", BRASS, 1.2
    )
    return (
        shoulders(coat, coat)
        + mirrored(pauldron, 50)
        + path("M33 72Q50 84 67 72L66 80Q50 94 34 80z", metal)
        + brass("M50 90l8 3q0 9-8 12q-8-3-8-12z", 0.8)
    )


def mage(coat: str, gem: str) -> str:
    staff = (
        cord("M88 108V68", WOOD, 3.5, 0.8)
        + glow(88, 60, 11, gem)
        + inked("M88 49L94 60 88 70 82 60z", gem, 1)
    )
    return shoulders(coat) + staff + circle(88, 92, 5, darker(coat, 0.45))


def sage(coat: str, light: str) -> str:
    orb = (
        glow(78, 91, 19, light)
        + inked(disc(78, 91, 12), light, 1)
        + path("M71 96L70 84 76 88H80L86 84 85 96Q78 102 71 96z", DUSK)
    )
    return shoulders(coat) + orb + dots(GLOW, 1.3, 75, 93, 81, 93)


def ochler(coat: str, apron: str = "") -> str:
    jar = (
        glow(20, 93, 18, MINT)
        + inked(box(11, 83, 18, 21, 5), MINT, 1)
        + brass(box(13, 78, 14, 6, 1), 0.8)
        + sparkle(20, 94, 7, JADE)
    )
    return (
        shoulders(coat, MANILA)
        + apron
        + line("M70 77L38 108", LEATHER, 6)
        + brass(box(53, 87, 7, 7, 1), 0.8)
        + jar
    )


def megnum(coat: str) -> str:
    hilts = mirrored(
        cord("M24 84L9 58", DUSK, 4, 0.8) + cord("M12 77l14-8", BRASS, 3, 0.8) + brass(disc(8, 56, 3.4), 0.8),
        50,
    )
    return (
        hilts
        + shoulders(coat, INK)
        + line("M26 80L66 108", INK, 6)
        + path("M76 84L68 96H73L70 106 81 92H75L80 84z", GLOW)
    )


def head(skin: str, brows: str, mouth: str, *, frown: float = -0.5, shut: bool = False) -> str:
    shadow = mix(skin, "#6a2a24", 0.3)
    open_eye = (
        path("M38 47Q42 42.500 46.500 47Q42 50 38 47z", CREAM)
        + circle(42.6, 46.5, 2.1, INK)
        + line("M37.500 46.500Q42 42.500 46.500 46.600", INK, 1.3)
    )
    eye = line("M37.500 46.500Q42 50.500 46.500 46.500", INK, 1.5) if shut else open_eye
    brow = line(f"M37 {41 - frown * 0.6}Q41 39 46.500 {40.5 + frown * 0.7}", brows, 2.3 if frown > 0 else 1.5)
    return join(
        path("M42 62H58V75L50 83 42 75z", shadow)
        + ellipse(32.5, 48, 3, 5, skin)
        + ellipse(67.5, 48, 3, 5, shadow),
        path("M33 40Q33 21 50 21T67 40L66 53Q62 67 50 71Q38 67 34 53z", skin),
        path("M59 23Q67 28 67 40L66 53Q62 67 50 71Q61 60 61 50z", shadow, opacity=0.7),
        mirrored(eye + brow + ellipse(39.5, 55, 3.6, 2.3, VERMILION, opacity=0.22), 50),
        path("M51 46L53.500 56 48 57 51 55z", shadow) + MOUTHS[mouth],
    )
