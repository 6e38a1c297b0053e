"""Turns a registered picture into a WebP file."""

import io
import random
from pathlib import Path

import resvg_py
from PIL import Image, ImageFilter

from art.registry import Picture
from art.svg import document

LOSSY_QUALITY = 88
GRAIN_INK = (64, 43, 26)
GRAIN_THRESHOLD = 140
GRAIN_STRENGTH = 0.27


def render(picture: Picture) -> Image.Image:
    source = document(picture.paint(), *picture.size, picture.scale)
    png = bytes(resvg_py.svg_to_bytes(svg_string=source, skip_system_fonts=True))
    image = Image.open(io.BytesIO(png)).convert("RGBA")
    alpha = image.getchannel("A")
    # Seams between abutting shapes are slightly see-through; only a real hole is a mistake.
    if not picture.transparent and any(alpha.histogram()[:128]):
        raise ValueError("part of the canvas is bare: cover it, or register the picture as transparent")
    if alpha.getbbox() is None:
        raise ValueError("nothing was drawn on the canvas")
    colours = image.convert("RGB")
    if picture.transparent:
        colours = _bleed(colours, alpha)
    if picture.grain:
        colours.paste(GRAIN_INK, mask=_speckle(image.size, picture.name))
    if picture.transparent:
        colours.putalpha(alpha)
    return colours


def _bleed(colours: Image.Image, alpha: Image.Image) -> Image.Image:
    """Colour the clear pixels like their neighbours, so that texture filtering leaves no dark fringe."""
    clear = alpha.point(lambda level: 0 if level else 255)
    drawn = alpha.point(lambda level: 255 if level else 0)
    if Image.composite(Image.new("RGB", colours.size, "white"), colours, clear).getcolors(1):
        return Image.new("RGB", colours.size, "white")
    return Image.composite(colours, colours.filter(ImageFilter.MaxFilter(5)), drawn)


def _speckle(size: tuple[int, int], seed: str) -> Image.Image:
    coarse = (size[0] * 2 // 3, size[1] * 2 // 3)
    noise = Image.frombytes("L", coarse, random.Random(seed).randbytes(coarse[0] * coarse[1]))
    smooth = noise.resize(size, Image.Resampling.BILINEAR)
    return smooth.point(lambda level: round(max(0, level - GRAIN_THRESHOLD) * GRAIN_STRENGTH))


def bake(picture: Picture, folder: Path) -> Path:
    image = render(picture)
    target = folder / f"{picture.name}.webp"
    target.parent.mkdir(parents=True, exist_ok=True)
    image.save(target, lossless=picture.lossless, quality=LOSSY_QUALITY, exact=True)
    return target
