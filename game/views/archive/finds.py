"""The collection: a shelf of photographs, of which the unfound are only shapes."""

from collections.abc import Iterator
from functools import partial
from math import ceil
from typing import TYPE_CHECKING

from game.ui import materials, widgets
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.fonts import SERIF, TITLE
from game.ui.geometry import Box
from game.ui.gestures import Scroll
from game.ui.theme import WHITE
from game.views.archive.curator import Exhibit, Shelf

if TYPE_CHECKING:
    from game.views.archive.screen import ArchiveScreen

_GAP = 12
_TILTS = (-1.1, 0.7, -0.4, 1.2, 0.2, -0.8, 0.9)


def cells(c: Canvas, view: Box, scroll: Scroll, count: int, across: int, height: float) -> Iterator[Box]:
    """A scrolling grid. The caller draws each box before asking for the next."""
    whole = ceil(count / across) * (height + _GAP) + _GAP
    with widgets.scrolling(c, "list", view, whole, scroll) as page:
        for index in range(count):
            line = page.inset(6, 0).row(_GAP + index // across * (height + _GAP), height)
            yield line.columns(across, _GAP)[index % across]


def photograph(c: Canvas, exhibit: Exhibit, box: Box, found: bool) -> None:
    inks, plain = c.inks, found or exhibit.known
    if exhibit.ground:
        ground = inks.named[exhibit.ground] if found else inks.darker(inks.manila, 0.35)
        c.rect(box, inks.lighter(ground, 0.25), 3, to=inks.darker(ground, 0.15), grain=0.06)
        c.disc(box.centre, min(box.w, box.h) * 0.44, inks.paper.faded(0.25))
        c.picture(exhibit.picture, box.trim(top=4), tint=WHITE if plain else inks.ink.mix(inks.night, 0.5))
    else:
        c.picture(exhibit.picture, box, fit="cover", radius=3)
        if not found:
            c.rect(box, inks.ink.mix(inks.manila, 0.12).faded(0.5 if plain else 0.87), 3)
    if not plain:
        c.icon("icons/help", box.centre, min(box.w, box.h) * 0.3, inks.manila.faded(0.7))
    elif not found:
        c.icon("icons/padlock", (box.right - 22, box.bottom - 22), 28, inks.manila)


class ExhibitSheet(Dialog):
    def __init__(self, shelf: Shelf, exhibit: Exhibit, found: bool) -> None:
        super().__init__()
        self.shelf, self.exhibit, self.found = shelf, exhibit, found

    def compose(self, c: Canvas) -> None:
        exhibit, width = self.exhibit, self.text_width(c, 820)
        title = exhibit.name if self.found or exhibit.known else self.words("ui.archive.unknown")
        text = exhibit.text if self.found else exhibit.hint or self.shelf.hint
        photo = Box(0, 0, 340, 340 * self.shelf.shape)
        lead, above = (0, photo.h + 34) if c.portrait else (photo.w + 40, 0)
        height = max(above + c.paragraph_height(text, width - lead - 4, 20, SERIF), photo.h + 26)
        body = self.sheet(c, title, width, height + 4)
        with widgets.scrolling(c, "text", body, height, self.scroll) as page:
            photo = photo.moved(page.cx - photo.w / 2 if c.portrait else page.x + 10, page.y + 10)
            materials.paper(c, photo.inset(-7), c.inks.cream, 3, lift=0.6)
            photograph(c, exhibit, photo, self.found)
            c.paragraph(text, page.trim(lead, above, 4), 20, c.inks.ink, SERIF)


def page(c: Canvas, screen: "ArchiveScreen", box: Box) -> None:
    dossier, words = screen.dossier, screen.words
    if not dossier.shelves:
        c.paragraph(words("ui.archive.no_shelves"), box, 22, c.inks.soft, SERIF, "centre", "centre")
        return
    shelf = dossier.shelves[screen.shelf]
    across = min(len(dossier.shelves), 2 if c.portrait else 4)
    rows = ceil(len(dossier.shelves) / across)
    head = box.row(0, 58 * rows - 8)
    for index, (each, cell) in enumerate(
        zip(dossier.shelves, head.inset(6, 0).grid(across, rows, 8), strict=False)
    ):
        label = words("ui.archive.shelf", title=each.title, n=dossier.found_on(each), of=len(each.exhibits))
        turn = partial(screen.turn_to, shelf=index)
        widgets.button(c, f"shelf:{each.id}", cell, label, turn, look="outline", chosen=each is shelf)
    view, across = box.trim(top=head.h + 8), 3 if c.portrait else 4 if len(shelf.exhibits) <= 8 else 5
    across -= c.large_text and c.portrait
    caption = 60 if c.large_text else 50
    height = ((view.w - _GAP * across) / across - 14) * shelf.shape + 7 + caption
    boxes = cells(c, view, screen.scroll, len(shelf.exhibits), across, height)
    for index, cell in enumerate(boxes):
        exhibit = shelf.exhibits[index]
        found = dossier.has(shelf, exhibit)
        look = partial(screen.open, ExhibitSheet(shelf, exhibit, found))
        down = c.target(f"find:{exhibit.id}", cell, look, inspect=look)
        if cell.overlap(view).h:
            with c.turned(cell.centre, _TILTS[index % len(_TILTS)] * found):
                _card(c, exhibit, cell.moved(0, 2 * down), caption, found)


def _card(c: Canvas, exhibit: Exhibit, box: Box, caption: float, found: bool) -> None:
    inks, label = c.inks, box.last_row(caption).inset(4, 1)
    materials.paper(c, box, inks.cream if found else inks.darker(inks.manila, 0.12), 4, lift=0.8 * found)
    photograph(c, exhibit, box.trim(7, 7, 7, caption), found)
    if found or exhibit.known:
        c.paragraph(exhibit.name, label, 17, inks.ink if found else inks.soft, TITLE, "centre", "centre", 1.2)
    else:
        c.rect(
            Box.around(label.centre, label.w * (0.4 + len(exhibit.id) % 5 / 10), 13), inks.ink.faded(0.75), 2
        )
