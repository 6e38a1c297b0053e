"""SVG primitives. Each returns a string, so a drawing is built with `+`, `group` or `yield`.

Angles are degrees, clockwise from pointing right. The origin is the top left.
"""

import hashlib
import math
from collections.abc import Iterable
from typing import TypeAlias, TypedDict, Unpack

Point: TypeAlias = tuple[float, float]
Drawing: TypeAlias = str | Iterable[str]

NONE = "none"


class LineStyle(TypedDict, total=False):
    opacity: float
    dash: str


class Style(LineStyle, total=False):
    stroke: str
    width: float


_STYLE_ATTRIBUTES = {"width": "stroke-width", "dash": "stroke-dasharray"}


def _tag(name: str, body: str = "", /, **attributes: object) -> str:
    written = "".join(
        f' {key.replace("_", "-")}="{round(value, 3) if isinstance(value, float) else value}"'
        for key, value in attributes.items()
    )
    return f"<{name}{written}>{body}</{name}>"


def _shape(name: str, fill: str, style: Style, **geometry: object) -> str:
    styled = {_STYLE_ATTRIBUTES.get(key, key): value for key, value in style.items()}
    return _tag(name, fill=fill, stroke_linejoin="round", **geometry, **styled)


def _define(name: str, body: str, /, **attributes: object) -> tuple[str, str]:
    """A definition and the url that refers to it. Ids come from content, so bakes repeat exactly."""
    key = "d" + hashlib.sha256(_tag(name, body, **attributes).encode()).hexdigest()[:12]
    return _tag(name, body, id=key, **attributes), f"url(#{key})"


def join(*parts: Drawing) -> str:
    return "".join(part if isinstance(part, str) else "".join(part) for part in parts)


def polar(x: float, y: float, radius: float, angle: float) -> Point:
    return x + radius * math.cos(math.radians(angle)), y + radius * math.sin(math.radians(angle))


def through(points: Iterable[Point]) -> str:
    """Path data for straight segments through the points."""
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points)


def arc(x: float, y: float, radius: float, start: float, end: float) -> str:
    """Path data for a clockwise arc of less than a full turn."""
    end_x, end_y = polar(x, y, radius, end)
    large = int(end - start > 180)
    return through([polar(x, y, radius, start)]) + f"A{radius} {radius} 0 {large} 1 {end_x:.2f} {end_y:.2f}"


def rect(x: float, y: float, w: float, h: float, fill: str, radius: float = 0, **style: Unpack[Style]) -> str:
    return _shape("rect", fill, style, x=x, y=y, width=w, height=h, rx=radius)


def circle(x: float, y: float, radius: float, fill: str, **style: Unpack[Style]) -> str:
    return _shape("circle", fill, style, cx=x, cy=y, r=radius)


def ring(x: float, y: float, radius: float, colour: str, width: float = 2, **style: Unpack[LineStyle]) -> str:
    return circle(x, y, radius, NONE, stroke=colour, width=width, **style)


def ellipse(x: float, y: float, rx: float, ry: float, fill: str, **style: Unpack[Style]) -> str:
    return _shape("ellipse", fill, style, cx=x, cy=y, rx=rx, ry=ry)


def path(data: str, fill: str, **style: Unpack[Style]) -> str:
    return _shape("path", fill, style, d=data)


def polygon(points: Iterable[Point], fill: str, **style: Unpack[Style]) -> str:
    return path(through(points) + "z", fill, **style)


def line(route: str | Iterable[Point], colour: str, width: float = 2, **style: Unpack[LineStyle]) -> str:
    """A round-ended stroke along path data or through points."""
    data = route if isinstance(route, str) else through(route)
    return _shape("path", NONE, {"stroke": colour, "width": width, **style}, d=data, stroke_linecap="round")


def group(*parts: Drawing, opacity: float = 1) -> str:
    return _tag("g", join(*parts), opacity=opacity)


def place(
    body: Drawing,
    x: float = 0,
    y: float = 0,
    scale: float = 1,
    *,
    turn: float = 0,
    flip: bool = False,
    opacity: float = 1,
) -> str:
    """Mirror (left for right), scale and turn a drawing about its origin, then move the origin to x, y."""
    transform = f"translate({x:.2f} {y:.2f}) rotate({turn:.2f}) scale({-scale if flip else scale} {scale})"
    return _tag("g", join(body), transform=transform, opacity=opacity)


def transform(body: Drawing, operations: str) -> str:
    """Any other SVG transform, such as "skewX(-20)" or "scale(1 .4)"."""
    return _tag("g", join(body), transform=operations)


def mirrored(body: Drawing, axis_x: float = 0) -> str:
    """A drawing and its reflection in a vertical line."""
    half = join(body)
    return half + place(half, 2 * axis_x, flip=True)


def clip(shape: str, *parts: Drawing) -> str:
    """Show the parts only inside `shape`: plain rects, circles or paths, not groups."""
    definition, url = _define("clipPath", shape)
    return definition + _tag("g", join(*parts), clip_path=url)


def within(shape: str, *parts: Drawing) -> str:
    """Draw `shape`, then the parts clipped to it."""
    return shape + clip(shape, *parts)


def _masked(mask: str, body: str) -> str:
    region = {"x": -2000, "y": -2000, "width": 4000, "height": 4000}
    definition, url = _define("mask", mask, maskUnits="userSpaceOnUse", **region)
    return definition + _tag("g", body, mask=url)


def cut(body: Drawing, *holes: Drawing) -> str:
    """Punch holes, drawn in black, through a drawing."""
    return _masked(rect(-2000, -2000, 4000, 4000, "#fff") + join(*holes), join(body))


def _filtered(effect: str, body: Drawing) -> str:
    region = {"x": "-60%", "y": "-100%", "width": "220%", "height": "300%"}
    definition, url = _define("filter", effect, color_interpolation_filters="sRGB", **region)
    return definition + _tag("g", join(body), filter=url)


def shadow(body: Drawing, lift: float = 3, opacity: float = 0.5) -> str:
    """A drawing above its soft shadow, which reaches about three times `lift` beyond it."""
    effect = _tag("feDropShadow", dx=lift / 3, dy=lift, stdDeviation=lift * 0.9, flood_opacity=opacity)
    return _filtered(effect, body)


def blur(body: Drawing, radius: float) -> str:
    return _filtered(_tag("feGaussianBlur", stdDeviation=radius), body)


def gradient(
    data: str, stops: Iterable[tuple[float, str, float]], *, radial: bool = False, **geometry: float
) -> str:
    """Fill path data with (offset, colour, opacity) stops. Geometry is in fractions of the path's box."""
    body = join(_tag("stop", offset=at, stop_color=ink, stop_opacity=alpha) for at, ink, alpha in stops)
    definition, url = _define("radialGradient" if radial else "linearGradient", body, **geometry)
    return definition + path(data, url)


def document(body: Drawing, width: float, height: float, scale: float) -> str:
    return _tag(
        "svg",
        join(body),
        xmlns="http://www.w3.org/2000/svg",
        width=round(width * scale),
        height=round(height * scale),
        viewBox=f"0 0 {width} {height}",
    )
