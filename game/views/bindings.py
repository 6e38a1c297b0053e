"""A table of how each thing is done by touch, by keys and by a controller."""

from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.fonts import BOLD, SANS, TITLE

_DEVICES = ("touch", "keyboard", "controller")
# What can be done, and the keys of its glyphs. Moving the focus has none.
_DEEDS = {
    "move": (),
    "accept": ("accept",),
    "back": ("back",),
    "inspect": ("inspect",),
    "primary": ("primary",),
    "swipe": ("previous", "next"),
    "menu": ("menu",),
}


class BindingsSheet(Dialog):
    def compose(self, c: Canvas) -> None:
        words, inks, height = self.words, c.inks, 76 if c.portrait else 62
        body = self.sheet(c, words("ui.settings.bindings"), 800, 44 + height * len(_DEEDS))
        lead = body.w * 0.33
        for device, cell in zip(_DEVICES, body.row(0, 36).trim(left=lead).columns(3, 6), strict=True):
            c.text(
                words(f"ui.bindings.{device}"), cell, 17, inks.darker(inks.vermilion, 0.15), BOLD, "centre"
            )
        for index, (deed, glyphs) in enumerate(_DEEDS.items()):
            row = body.row(44 + index * height, height)
            if index % 2 == 0:
                c.rect(row, inks.manila.faded(0.4), 6)
            label = row.column(10, lead - 14)
            c.paragraph(
                words(f"ui.bindings.{deed}"), label, 19, inks.ink, TITLE, valign="centre", leading=1.2
            )
            for device, cell in zip(_DEVICES, row.trim(left=lead).columns(3, 6), strict=True):
                if device == "touch" or not glyphs:
                    text = words(f"ui.bindings.{deed}_{device}")
                    c.paragraph(text, cell, 17, inks.ink, SANS, "centre", "centre", 1.2)
                    continue
                caps = cell.inset(0, (height - 36) / 2).columns(
                    len(glyphs), 4, widest=48 if glyphs[1:] else 72
                )
                for glyph, cap in zip(glyphs, caps, strict=True):
                    c.rect(cap, inks.ink, 8 if device == "keyboard" else 18)
                    c.text(words(f"ui.{device}.{glyph}"), cap, 17, inks.cream, BOLD, "centre")
