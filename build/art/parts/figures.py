"""People, and things that are not people."""

import math
from typing import Literal, TypeAlias

from art.inks import INK, PAPER, VERMILION, lighter
from art.svg import circle, ellipse, join, line, path, place, polar, polygon, rect, ring, within

Pose: TypeAlias = Literal["stand", "case", "walk", "point", "cheer", "carry", "sit", "bow"]

_COAT = "M-4-77L-13-72-12-50-14-26H14L12-50 13-72 4-77z"
_STANDING = "M-10-27L-7-3-12 0H-2L0-22 2 0H12L7-3 10-27z"
_STRIDING = "M-11-28L-20-6-21-1-11 1-14-4 0-22 11 0H22L16-4 10-28z"
_SEATED = "M-13-32H20Q25-32 25-27V-3L31 0H18V-21H-13z"
_ARMS: dict[Pose, str] = {
    "stand": "M-11-69L-16-42M11-69L16-42",
    "case": "M-11-69L-16-42M11-69L17-42",
    "walk": "M-10-69L-19-56-22-44M10-69L15-55 25-48",
    "point": "M-11-69L-16-42M10-69L24-61 39-68",
    "cheer": "M-10-69L-22-80-25-96M10-69L22-80 25-96",
    "carry": "M9-69L16-52H33",
    "sit": "M9-69L16-54H31",
    "bow": "M6-69L14-45",
}


def clerk(
    x: float,
    y: float,
    scale: float = 1,
    colour: str = INK,
    *,
    pose: Pose = "stand",
    flip: bool = False,
    hat: bool = True,
    glasses: str | None = None,
    tie: str | None = None,
) -> str:
    """A figure 98 tall with its feet on x, y, facing right.

    Hands, before scaling: point (39, -68), carry (33, -52), sit (31, -45). A sitter's seat is at y = -21.
    """
    upper = path(_COAT, colour) + ellipse(0, -82, 6.2, 7.5, colour) + line(_ARMS[pose], colour, 6)
    if hat:
        upper += path("M-6.5-88Q-7-98 0-98T6.5-88z", colour) + line("M-11-87.500H11", colour, 2.6)
    if glasses:
        upper += circle(-2.2, -82, 2.3, glasses) + circle(3.4, -82, 2.3, glasses)
    if tie:
        upper += path("M-4-74H4L0-58z", PAPER) + path("M-1.3-73h2.600l1 10L0-58l-2.3-5z", tie)
    if pose == "case":
        upper += rect(10, -37, 19, 15, colour, 2) + line("M16-37v-4h6v4", colour, 2)
    if pose == "sit":
        upper = place(upper, 0, 7)
    if pose == "bow":
        upper = place(place(upper, 0, 36), 0, -36, turn=40) + path("M-13-42H10L13-25H-13z", colour)
    legs = {"walk": _STRIDING, "sit": _SEATED}.get(pose, _STANDING)
    return place(path(legs, colour) + upper, x, y, scale, flip=flip)


def bust(
    x: float, y: float, scale: float = 1, colour: str = INK, *, tie: str = VERMILION, hat: bool = True
) -> str:
    """An official from the chest up, 106 wide and 103 tall, cut off at y. The eyes are at y = -74."""
    body = join(
        path("M-53 0Q-52-38-38-45L-11-56H11L38-45Q52-38 53 0z", colour),
        line("M-18-50L-10-32-14-28-2-10M18-50L10-32 14-28 2-10", lighter(colour, 0.22), 1.3),
        ellipse(0, -74, 16, 20, colour),
        path("M-10-52H10L0-18z", PAPER),
        path("M-3-50h6l2 20-5 10-5-10z", tie),
        circle(-7, -74, 5, PAPER) + circle(7, -74, 5, PAPER) + line("M-3-75h6", PAPER, 1.3),
    )
    if hat:
        body += path("M-14-86Q-15-104 0-103T14-86z", colour) + line("M-23-86H23", colour, 4)
    return place(body, x, y, scale)


def hand(
    x: float,
    y: float,
    scale: float = 1,
    colour: str = PAPER,
    *,
    turn: float = 0,
    flip: bool = False,
    sleeve: str = INK,
) -> str:
    """An open hand reaching 62 up from its wrist at x, y, with 120 of sleeve below."""
    body = join(
        line("M-11-28L-15-50M-3-30L-4-58M5-30L7-56M12-26L17-46M-9-12L-24-26", colour, 7.5),
        path("M-15-31H16Q17-12 10-4V4H-10V-4Q-17-14-15-31z", colour),
        rect(-13, 0, 26, 8, PAPER, 1, stroke=sleeve, width=1),
        path("M-15 7H15L19 120H-19z", sleeve),
    )
    return place(body, x, y, scale, turn=turn, flip=flip)


def tentacle(
    x: float,
    y: float,
    heading: float,
    length: float,
    girth: float,
    curl: float = 7,
    colour: str = INK,
    suckers: str | None = None,
    *,
    wave: float = 1,
) -> str:
    """A tapering limb rooted at x, y. Heading -90 is up; the tip winds `curl` radians clockwise."""
    steps = 100
    side = math.copysign(1, curl)
    left, right, spots = [], [], []
    for step in range(steps + 1):
        along = step / steps
        angle = heading + math.degrees(curl * along**4.2 - wave * side * 0.55 * math.sin(along * 5.2))
        half = girth / 2 * (1 - along) ** 0.95 + 0.4
        left.append(polar(x, y, half, angle + 90))
        right.append(polar(x, y, half, angle - 90))
        if suckers and step % 6 == 3 and along < 0.85:
            spots.append(circle(*polar(x, y, half * 0.48 * side, angle + 90), half * 0.27, suckers))
        x, y = polar(x, y, length / steps, angle)
    return polygon(left + right[::-1], colour) + join(spots)


def eye(
    x: float,
    y: float,
    radius: float,
    iris: str = VERMILION,
    *,
    white: str = PAPER,
    pupil: str = INK,
    look: float = 0,
    lid: str | None = None,
) -> str:
    """A slit-pupilled eye, twice `radius` wide. `look` is -1 (left) to 1; a `lid` colour half closes it."""
    ball = join(
        circle(0, 0, 47, iris),
        ring(0, 0, 38, pupil, 3, opacity=0.3),
        ellipse(0, 0, 11, 38, pupil),
        circle(20, -19, 7, white),
    )
    eyelid = rect(-100, -60, 200, 54, lid) + line("M-100-6H100", pupil, 6) if lid else ""
    almond = path("M-100 0Q0-105 100 0Q0 105-100 0z", white)
    return place(within(almond, place(ball, look * 34), eyelid), x, y, radius / 100)
