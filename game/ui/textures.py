"""Pictures and glyphs on the graphics card. Small ones share pages; the whole is kept to a budget."""

from collections.abc import Mapping
from contextlib import suppress
from math import floor, log2
from pathlib import Path
from typing import NamedTuple

from arcade.gl import Context, Texture2D
from PIL import Image
from pyglet.image.atlas import Allocator, AllocatorException

from game.catalog.sources import MAX_PICTURE_SIDE
from game.ui.fonts import Face, rasterise

PAGE = 2048
MAX_PAGES = 2
LARGEST_ON_A_PAGE = 340
BUDGET_PIXELS = 8_000_000


class Region(NamedTuple):
    texture: Texture2D
    # Left, top, right and bottom, as shares of the texture.
    edges: tuple[float, float, float, float]
    width: int
    height: int


class Glyph(NamedTuple):
    region: Region
    left: int
    top: int


class Textures:
    def __init__(self, context: Context, files: Mapping[str, str]) -> None:
        self._context, self._files = context, files
        self._pages: list[tuple[Texture2D, Allocator]] = []
        self._glyphs: dict[tuple[Face, int, str], Glyph] = {}
        self._small: dict[tuple[str, int], Region] = {}
        # In order of last use.
        self._large: dict[tuple[str, int], Region] = {}
        self._sizes: dict[str, tuple[int, int] | None] = {}
        self._stamps: dict[str, object] = {}
        self.blank = context.texture((1, 1))

    def use(self, files: Mapping[str, str]) -> None:
        """Forget each picture that is now another file, or has been saved again."""
        self._files = files
        changed = {name for name, stamp in self._stamps.items() if self._stamp(name) != stamp}
        self._sizes = {name: size for name, size in self._sizes.items() if name not in changed}
        self._small = {key: region for key, region in self._small.items() if key[0] not in changed}
        self._large = {key: region for key, region in self._large.items() if key[0] not in changed}

    def _stamp(self, name: str) -> object:
        with suppress(KeyError, OSError):
            status = Path(self._files[name]).stat()
            return self._files[name], status.st_mtime_ns, status.st_size
        return None

    def size_of(self, name: str) -> tuple[int, int] | None:
        """None for a picture that is missing or cannot be read."""
        if name not in self._sizes:
            self._sizes[name], self._stamps[name] = None, self._stamp(name)
            try:
                with Image.open(self._files[name], formats=("WEBP", "PNG")) as image:
                    self._sizes[name] = image.size if max(image.size) <= MAX_PICTURE_SIDE else None
            except (KeyError, OSError, ValueError, Image.DecompressionBombError):
                pass
        return self._sizes[name]

    def picture(self, name: str, shrink: float) -> Region | None:
        """`shrink` is picture pixels per screen pixel. It is halved until filtering can do the rest."""
        key = (name, max(0, floor(log2(max(1.0, shrink / 1.05)))))
        region = self._small.get(key) or self._large.pop(key, None) or self._load(*key)
        if region:
            (self._small if max(region.width, region.height) <= LARGEST_ON_A_PAGE else self._large)[key] = (
                region
            )
        return region

    def glyph(self, face: Face, pixels: int, letter: str) -> Glyph:
        glyph = self._glyphs.get((face, pixels, letter))
        if glyph is None:
            mask, left, top = rasterise(face, pixels, letter)
            glyph = Glyph(self._store(Image.merge("RGBa", [mask] * 4)), left, top)
            self._glyphs[face, pixels, letter] = glyph
        return glyph

    def trim(self) -> None:
        """Forget what is over budget. A texture lives on for as long as a drawing still holds it."""
        while sum(region.width * region.height for region in self._large.values()) > BUDGET_PIXELS:
            del self._large[next(iter(self._large))]
        if len(self._pages) > MAX_PAGES:
            self._pages, self._glyphs, self._small = [], {}, {}

    def _load(self, name: str, halvings: int) -> Region | None:
        try:
            with Image.open(self._files[name], formats=("WEBP", "PNG")) as image:
                premultiplied = image.convert("RGBA").convert("RGBa")
        except (OSError, SyntaxError, ValueError):
            self._sizes[name] = None
            return None
        return self._store(premultiplied.reduce(2**halvings) if halvings else premultiplied)

    def _store(self, image: Image.Image) -> Region:
        w, h = image.size
        if max(w, h) > LARGEST_ON_A_PAGE:
            edge = self._context.CLAMP_TO_EDGE
            texture = self._context.texture((w, h), data=image.tobytes(), wrap_x=edge, wrap_y=edge)
            return Region(texture, (0.0, 0.0, 1.0, 1.0), w, h)
        try:
            x, y = self._pages[-1][1].alloc(w, h)
        except (IndexError, AllocatorException):
            self._pages.append((self._context.texture((PAGE, PAGE)), Allocator(PAGE, PAGE)))
            x, y = self._pages[-1][1].alloc(w, h)
        page = self._pages[-1][0]
        page.write(image.tobytes(), viewport=(x, y, w, h))
        return Region(page, (x / PAGE, y / PAGE, (x + w) / PAGE, (y + h) / PAGE), w, h)
