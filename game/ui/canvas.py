"""What a screen draws on: a painter that also fits text, and notes every target and line for the audit."""

from collections.abc import Callable
from typing import Literal, NamedTuple, TypeAlias

from game.ui.fonts import SANS, Face, width_of, wrap
from game.ui.geometry import Box, Layout, Transform
from game.ui.painter import Painter
from game.ui.targets import Drag, Intent, Target, Tip
from game.ui.textures import Textures
from game.ui.theme import Ink, Palette

Align: TypeAlias = Literal["left", "centre", "right"]

_SHARE = {"left": 0.0, "top": 0.0, "centre": 0.5, "right": 1.0}
# From the middle of a line to its baseline, in ems.
_BASELINE = 0.37
LEADING = 1.36


class Written(NamedTuple):
    text: str
    face: Face
    size: float
    box: Box
    transform: Transform
    clip: Box
    cut: bool


class Canvas(Painter):
    def __init__(self, textures: Textures, layout: Layout, inks: Palette, min_text: float) -> None:
        super().__init__(textures, layout)
        self.inks = inks
        self.portrait, self.frame, self.page = layout.portrait, layout.frame, layout.page
        self.targets: list[Target] = []
        self.written: list[Written] = []
        # The names of the targets under the finger and under the focus.
        self.pressed: str | None = None
        self.focused: str | None = None
        self._min_text = min_text

    def text(
        self,
        text: str,
        box: Box,
        size: float,
        ink: Ink,
        face: Face = SANS,
        align: Align = "left",
        spacing: float = 0,
    ) -> Box:
        """One line, centred on the box's height. It shrinks to fit, and is cut only at the smallest size."""
        while size > self._min_text and width_of(text, size, face, spacing) > box.w:
            size = max(self._min_text, size - 1)
        cut = width_of(text, size, face, spacing) > box.w + 0.5
        if cut:
            spacing = 0
            text = wrap(text.replace(" ", "\u00a0"), box.w - size, size, face)[0].replace("\u00a0", " ") + "…"
        return self._line(text, box, size, ink, face, align, spacing, cut)

    def paragraph(
        self,
        text: str,
        box: Box,
        size: float,
        ink: Ink,
        face: Face = SANS,
        align: Align = "left",
        valign: Literal["top", "centre"] = "top",
        leading: float = LEADING,
    ) -> Box:
        """Wrapped text, shrunk until it fits. Returns the rows it took."""
        while size > self._min_text and len(wrap(text, box.w, size, face)) * size * leading > box.h + 1:
            size = max(self._min_text, size - 1)
        lines, step = wrap(text, box.w, size, face), size * leading
        shown = lines[: max(1, int((box.h + 1) / step))]
        used = box.row((box.h - len(shown) * step) * _SHARE[valign], len(shown) * step)
        for index, line in enumerate(shown):
            cut = index == len(shown) - 1 < len(lines) - 1
            self._line(
                line[:-1] + "…" if cut else line, used.row(index * step, step), size, ink, face, align, 0, cut
            )
        return used

    def target(
        self,
        name: str,
        box: Box,
        tap: Callable[[], object] | None = None,
        *,
        inspect: Tip | Callable[[], object] | None = None,
        drag: Drag | None = None,
        refusal: str | None = None,
        shortcut: Intent | None = None,
        backing: bool = False,
        fine: bool = False,
    ) -> bool:
        """Make a box touchable. Returns whether a finger is on it."""
        scale = self.transform.scale
        placed = Box.around(self.transform.apply(*box.centre), box.w * scale, box.h * scale)
        self.targets.append(
            Target(name, placed, tap, inspect, drag, refusal, shortcut, backing, fine, self.clip)
        )
        return name == self.pressed

    def _line(
        self, text: str, box: Box, size: float, ink: Ink, face: Face, align: Align, spacing: float, cut: bool
    ) -> Box:
        width = width_of(text, size, face, spacing)
        used = Box(box.x + (box.w - width) * _SHARE[align], box.cy - size / 2, width, size)
        if self.transform.bounds(used).overlap(self.clip).h or cut:
            self.glyphs(text, (used.x, box.cy + size * _BASELINE), size, ink, face, spacing)
        self.written.append(Written(text, face, size, used, self.transform, self.clip, cut))
        return used


def paragraph_height(text: str, width: float, size: float, face: Face = SANS) -> float:
    return len(wrap(text, width, size, face)) * size * LEADING
