"""The settings, on three tabs."""

from collections.abc import Callable
from functools import partial

from game.ui import materials, widgets
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.fonts import TITLE
from game.ui.geometry import Box
from game.views.app import App
from game.views.mod_list import ModMenu

_ROW = 70
_LOUDEST = 10
# Each tab's rows, with their icons.
TABS = {
    "general": {
        "language": "globe",
        "volume": "volume",
        "music_volume": "megaphone",
        "fullscreen": "fullscreen",
        "mods": "folder",
    },
    "display": {
        "text_size": "scroll",
        "high_contrast": "eye",
        "animation_speed": "forward",
        "reduced_motion": "hourglass",
    },
    "play": {
        "left_handed": "hand",
        "swipe_sensitivity": "pointer",
        "confirmations": "check",
        "hints": "help",
    },
}


class SettingsMenu(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__()
        self.app, self.tab = app, "general"

    def compose(self, c: Canvas) -> None:
        words = self.words
        controls = words("ui.settings.controls") if self.tab == "play" else ""
        width = self.text_width(c, 660)
        below = c.paragraph_height(words("ui.settings.controls"), width, 16) + 14
        body = self.sheet(c, words("ui.settings.title"), width, 60 + 4 * _ROW + max(_ROW, below))
        for tab, box in zip(TABS, body.row(0, 52).columns(len(TABS), 8), strict=True):
            show, label = partial(setattr, self, "tab", tab), words(f"ui.settings.{tab}")
            widgets.button(c, f"tab:{tab}", box, label, show, look="outline", chosen=tab == self.tab)
        for index, (name, icon) in enumerate(TABS[self.tab].items()):
            row = body.row(60 + index * _ROW, _ROW)
            control, wide = self._control(name)
            room = row.inset(0, 10).last_column(wide if wide < 100 or c.portrait else 330)
            c.icon(f"icons/{icon}", (row.x + 16, row.cy), 28, c.inks.vermilion)
            label_box = row.trim(left=44, right=room.w + 8)
            c.paragraph(words(f"ui.settings.{name}"), label_box, 21, c.inks.ink, TITLE, valign="centre")
            c.line((row.x, row.bottom), (row.right, row.bottom), c.inks.soft.faded(0.5), 1, dashes=6)
            control(c, name, room)
        if controls:
            c.paragraph(controls, body.trim(top=60 + 4 * _ROW + 14), 16, c.inks.soft)

    def _control(self, name: str) -> tuple[Callable[[Canvas, str, Box], None], float]:
        """What sets it, and how wide that is in portrait."""
        if name.endswith("volume"):
            return self._volume, 270
        if hasattr(self.app.catalog.theme.choices, name):
            return self._percent, 270
        special = {"language": self._languages, "mods": self._mods}
        return (special[name], 270) if name in special else (self._switch, 84)

    def _change(self, name: str, value: object) -> widgets.Tap:
        return partial(self.app.change_settings, **{name: value})

    def _switch(self, c: Canvas, name: str, box: Box) -> None:
        if name == "fullscreen":
            on = self.app.video.value.fullscreen
            widgets.switch(c, name, box, on, partial(self.app.set_fullscreen, not on))
        else:
            on = getattr(self.app.settings.value, name)
            widgets.switch(c, name, box, on, self._change(name, not on))

    def _percent(self, c: Canvas, name: str, box: Box) -> None:
        choices = dict.fromkeys(getattr(self.app.catalog.theme.choices, name))
        for value, cell in zip(choices, box.columns(len(choices), 4), strict=True):
            chosen = value == getattr(self.app.settings.value, name)
            label = self.words("ui.settings.percent", n=value)
            widgets.button(
                c, f"{name}:{value}", cell, label, self._change(name, value), look="outline", chosen=chosen
            )

    def _mods(self, c: Canvas, name: str, box: Box) -> None:
        app, words = self.app, self.words
        widgets.button(
            c,
            name,
            box,
            words("ui.mods.open", n=len(app.catalog.sources.mods)),
            lambda: self.screen.open(ModMenu(app)),
            look="outline",
            refusal=words("ui.mods.in_game") if app.match else None,
        )

    def _languages(self, c: Canvas, name: str, box: Box) -> None:
        languages, current = self.app.catalog.languages, self.app.language
        codes = list(languages)
        if len(codes) > 2:
            # The one in use and the next, so that tapping the next walks through them all.
            codes = [current, codes[(codes.index(current) + 1) % len(codes)]]
        for code, cell in zip(codes, box.columns(len(codes), 8), strict=True):
            label, choose = languages[code].name, self._change(name, code)
            widgets.button(c, f"{name}:{code}", cell, label, choose, look="outline", chosen=code == current)

    def _volume(self, c: Canvas, name: str, box: Box) -> None:
        volume = getattr(self.app.settings.value, name)
        for way, cell, step in (("minus", box.column(0, 52), -1), ("plus", box.last_column(52), 1)):
            change = self._change(name, max(0, min(_LOUDEST, volume + step)))
            widgets.button(c, f"{name}:{way}", cell, "", change, icon=f"icons/{way}", look="outline")
        materials.pips(c, box.centre, _LOUDEST, volume, 5.5, c.inks.ink)
