"""A labelled contact sheet, for looking over many pictures at once."""

import math
from collections.abc import Mapping
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

GROUND = "#3b4448"
SHEET_WIDTH = 1800
LARGEST_CELL = 430
GAP = 12
LABEL_HEIGHT = 20


def contact_sheet(files: Mapping[str, Path]) -> Image.Image:
    font = ImageFont.load_default(14)
    cells = []
    x, y, bottom = GAP, GAP, 0
    for name, file in files.items():
        with Image.open(file) as baked:
            image = baked.convert("RGBA")
        image.thumbnail((LARGEST_CELL, LARGEST_CELL), Image.Resampling.LANCZOS)
        width = max(image.width, math.ceil(font.getlength(name)))
        if x + width + GAP > SHEET_WIDTH:
            x, y = GAP, bottom
        cells.append((name, image, x, y))
        x += width + GAP
        bottom = max(bottom, y + image.height + LABEL_HEIGHT + GAP)

    sheet = Image.new("RGB", (SHEET_WIDTH, bottom), GROUND)
    for name, image, x, y in cells:
        sheet.paste(image, (x, y), image)
        ImageDraw.Draw(sheet).text((x, y + image.height + 2), name, fill="white", font=font)
    return sheet
