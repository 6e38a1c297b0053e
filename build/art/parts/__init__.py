"""Reusable pieces of pictures."""

from art.parts.emblems import file_card, glyph, grade_dots, rosette, token, wax_seal
from art.parts.figures import bust, clerk, eye, hand, tentacle
from art.parts.grounds import backdrop, cloud, halftone, rings, skyline, sparkle, stars
from art.parts.office import desk, folder, paper_pile, sheet, telephone

__all__ = [
    "backdrop",
    "bust",
    "clerk",
    "cloud",
    "desk",
    "eye",
    "file_card",
    "folder",
    "glyph",
    "grade_dots",
    "halftone",
    "hand",
    "paper_pile",
    "rings",
    "rosette",
    "sheet",
    "skyline",
    "sparkle",
    "stars",
    "telephone",
    "tentacle",
    "token",
    "wax_seal",
]
