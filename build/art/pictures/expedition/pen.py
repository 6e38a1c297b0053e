"""The inks and strokes that The Tower's pictures share."""

import math

from art.inks import BRASS, INDIGO, INK, JADE, VERMILION, VIOLET
from art.svg import Drawing, clip, gradient, join, line, path

GLOW = "#ffd878"
CREAM = "#fffaea"
FLAME = "#ee8a3c"
CHAR = "#3a1c22"
DUSK = "#2a2038"
TIMBER = "#4a2a26"
LEATHER = "#96552e"
OAK = "#c08a4e"
PLASTER = "#f0d9a8"
STONE = "#a39880"
IRON = "#6f7c93"
SILVER = "#dfe3e4"
MINT = "#a9f0d0"
ICE = "#a8d4ee"
SEA = "#4f8fc4"
LILAC = "#cdaaf0"
MOSS = "#6f9a4a"
ROSE = "#f0a68a"
SKINS = ("#eec39a", "#d69c6c", "#a86c48", "#7d4e36")

# Each element's body ink and highlight.
ELEMENTS = {
    "fire": (VERMILION, GLOW),
    "wind": (JADE, MINT),
    "earth": ("#a8772e", "#ecd08a"),
    "water": (INDIGO, ICE),
    "void": (VIOLET, LILAC),
}


def inked(data: str, fill: str, width: float = 1.8) -> str:
    """A filled path with the dark key line."""
    return path(data, fill, stroke=INK, width=width)


def disc(x: float, y: float, radius: float) -> str:
    """Path data for a circle."""
    return oval(x, y, radius, radius)


def oval(x: float, y: float, rx: float, ry: float) -> str:
    return f"M{x - rx:.2f} {y:.2f}a{rx} {ry} 0 1 0 {2 * rx} 0a{rx} {ry} 0 1 0 {-2 * rx} 0z"


def box(x: float, y: float, w: float, h: float, radius: float = 0) -> str:
    """Path data for a rectangle with rounded corners."""
    r, across, down = radius, w - 2 * radius, h - 2 * radius
    return (
        f"M{x + r} {y}h{across}q{r} 0 {r} {r}v{down}q0 {r} {-r} {r}"
        f"h{-across}q{-r} 0 {-r} {-r}v{-down}q0 {-r} {r} {-r}z"
    )


def arch(x: float, y: float, w: float, h: float) -> str:
    """Path data for a round-headed opening whose box starts at x, y."""
    return f"M{x} {y + h}V{y + w / 2}a{w / 2} {w / 2} 0 0 1 {w} 0V{y + h}z"


def solid(data: str, fill: str, *details: Drawing, width: float = 1.8) -> str:
    """An inked shape with details that stay inside it."""
    return path(data, fill) + clip(path(data, fill), *details) + line(data, INK, width)


def shade(data: str, opacity: float = 0.24) -> str:
    return path(data, DUSK, opacity=opacity)


def cord(data: str, colour: str, width: float, edge: float = 1.7) -> str:
    """A thick stroke with the key line on both sides."""
    return line(data, INK, width + 2 * edge) + line(data, colour, width)


def dots(colour: str, radius: float, *coordinates: float) -> str:
    """A dot at each x, y pair."""
    return path(
        join(disc(x, y, radius) for x, y in zip(coordinates[::2], coordinates[1::2], strict=True)), colour
    )


def glow(x: float, y: float, radius: float, colour: str = GLOW, strength: float = 0.8) -> str:
    stops = [(0, colour, strength), (0.45, colour, strength * 0.35), (1, colour, 0)]
    return gradient(disc(x, y, radius), stops, radial=True)


def brass(data: str, width: float = 1.6) -> str:
    stops = [(0, "#f5dc94", 1), (0.5, BRASS, 1), (1, "#8f6a26", 1)]
    return gradient(data, stops, x2=0.6, y2=1) + line(data, INK, width)


def wash(data: str, *colours: str) -> str:
    """Fill a path with inks that blend from top to bottom."""
    stops = [(index / (len(colours) - 1), colour, 1.0) for index, colour in enumerate(colours)]
    return gradient(data, stops, x2=0, y2=1)


def halo(x: float, y: float, radius: float, colour: str, opacity: float = 0.35, step: int = 9) -> str:
    """Halftone dots that shrink away from a point."""
    count = int(radius / step)
    spots = []
    for row in range(-count, count + 1):
        for column in range(-count, count + 1):
            across, down = (column + row % 2 / 2) * step, row * step
            size = round(step * 0.45 * (1 - math.hypot(across, down) / radius), 2)
            if size > 0.4:
                spots.append(disc(x + across, y + down, size))
    return path(join(spots), colour, opacity=opacity)


def rimmed(body: Drawing, colour: str, radius: float) -> str:
    """A drawing with a thin rim round its opaque parts, so that dark shapes show on dark grounds."""
    effect = (
        '<filter id="rim"><feComponentTransfer>'
        '<feFuncA type="discrete" tableValues="0 0 0 0 0 0 1"/></feComponentTransfer>'
        f'<feGaussianBlur stdDeviation="{radius * 0.7}"/>'
        '<feComponentTransfer result="spread">'
        '<feFuncA type="linear" slope="12" intercept="-0.6"/></feComponentTransfer>'
        f'<feFlood flood-color="{colour}"/><feComposite in2="spread" operator="in"/></filter>'
    )
    drawn = join(body)
    return f'{effect}<g filter="url(#rim)">{drawn}</g>{drawn}'
