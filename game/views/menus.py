"""The pause menu and the settings."""

from functools import partial
from typing import Any

from game.storage.match import Match
from game.ui import materials, widgets
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.fonts import TITLE
from game.ui.geometry import Box
from game.views.app import App
from game.views.mod_list import ModMenu

_ROW = 72
_LOUDEST = 10


class PauseMenu(Dialog):
    def __init__(self, app: App, match: Match[Any, Any]) -> None:
        super().__init__()
        self.app, self.match, self.focus = app, match, "resume"

    def compose(self, c: Canvas) -> None:
        app, words, game_id = self.app, self.words, self.match.game.id
        entries: list[tuple[str, str, widgets.Tap]] = [
            ("resume", "icons/play", self.back),
            ("settings", "icons/gear", lambda: self.screen.open(SettingsMenu(app))),
            (
                "start_over",
                "icons/reroll",
                partial(app.begin if self.match.outcome else app.confirm_start_over, game_id),
            ),
            ("to_title", "icons/folder", app.to_title),
            ("quit", "icons/door", app.window.close),
        ]
        body = self.sheet(c, words("ui.pause.title"), 400, _ROW * len(entries) + 50)
        for (name, icon, tap), box in zip(
            entries, body.trim(top=4, bottom=58).rows(len(entries), 12), strict=True
        ):
            widgets.button(c, name, box, words(f"ui.pause.{name}"), tap, icon=icon)
        footer = words("ui.pause.footer", seed=str(self.match.header.seed))
        c.paragraph(footer, body.last_row(46), 16, c.inks.soft, align="centre")


class SettingsMenu(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__()
        self.app = app

    def compose(self, c: Canvas) -> None:
        app, words, settings = self.app, self.words, self.app.settings.value
        controls = words("ui.settings.controls")
        body = self.sheet(c, words("ui.settings.title"), 560, 5 * _ROW + 130)
        rows = body.rows(5, tallest=_ROW)
        labels = {
            "language": "globe",
            "volume": "volume",
            "reduced_motion": "hourglass",
            "fullscreen": "fullscreen",
            "mods": "folder",
        }
        for (name, icon), row in zip(labels.items(), rows, strict=True):
            c.icon(f"icons/{icon}", (row.x + 16, row.cy), 28, c.inks.vermilion)
            c.text(words(f"ui.settings.{name}"), row.trim(left=44, right=100), 21, c.inks.ink, TITLE)
            c.line((row.x, row.bottom), (row.right, row.bottom), c.inks.soft.faded(0.5), 1, dashes=6)
        language, volume, motion, fullscreen, mods = (row.inset(0, 10) for row in rows)
        self._languages(c, language.last_column(270))
        self._volume(c, volume.last_column(270))
        calm, full = settings.reduced_motion, app.video.value.fullscreen
        widgets.switch(
            c,
            "reduced_motion",
            motion.last_column(84),
            calm,
            lambda: app.change_settings(reduced_motion=not calm),
        )
        widgets.switch(
            c, "fullscreen", fullscreen.last_column(84), full, lambda: app.set_fullscreen(not full)
        )
        widgets.button(
            c,
            "mods",
            mods.last_column(270),
            words("ui.mods.open", n=len(app.catalog.sources.mods)),
            lambda: self.screen.open(ModMenu(app)),
            look="outline",
            refusal=words("ui.mods.in_game") if app.match else None,
        )
        c.paragraph(controls, body.trim(top=5 * _ROW + 14), 16, c.inks.soft)

    def _languages(self, c: Canvas, box: Box) -> None:
        languages, current = self.app.catalog.languages, self.app.language
        codes = list(languages)
        if len(codes) > 2:
            # The one in use and the next, so that tapping the next walks through them all.
            codes = [current, codes[(codes.index(current) + 1) % len(codes)]]
        for code, cell in zip(codes, box.columns(len(codes), 8), strict=True):
            choose = partial(self.app.change_settings, language=code)
            widgets.button(
                c,
                f"language:{code}",
                cell,
                languages[code].name,
                choose,
                look="outline",
                chosen=code == current,
            )

    def _volume(self, c: Canvas, box: Box) -> None:
        volume = self.app.settings.value.volume
        for name, cell, step in (("minus", box.column(0, 52), -1), ("plus", box.last_column(52), 1)):
            change = partial(self.app.change_settings, volume=max(0, min(_LOUDEST, volume + step)))
            widgets.button(c, f"volume:{name}", cell, "", change, icon=f"icons/{name}", look="outline")
        materials.pips(c, box.centre, _LOUDEST, volume, 5.5, c.inks.ink)
