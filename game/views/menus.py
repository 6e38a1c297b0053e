"""The pause menu."""

from functools import partial
from typing import Any

from game.storage.match import Match
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.views.app import App
from game.views.settings import SettingsMenu

__all__ = ["PauseMenu", "SettingsMenu"]

_ROW = 72


class PauseMenu(Dialog):
    def __init__(self, app: App, match: Match[Any, Any]) -> None:
        super().__init__()
        self.app, self.match, self.focus = app, match, "resume"

    def compose(self, c: Canvas) -> None:
        app, words, game_id = self.app, self.words, self.match.game.id
        entries: list[tuple[str, str, widgets.Tap]] = [
            ("resume", "icons/play", self.back),
            ("settings", "icons/gear", lambda: self.screen.open(SettingsMenu(app))),
            ("tutorial", "icons/hand", partial(app.teach, game_id)),
            (
                "start_over",
                "icons/reroll",
                partial(app.begin if self.match.outcome else app.confirm_start_over, game_id),
            ),
            ("to_title", "icons/folder", app.to_title),
            ("quit", "icons/door", app.window.close),
        ]
        body = self.sheet(c, words("ui.pause.title"), 400, _ROW * len(entries) + 60)
        for (name, icon, tap), box in zip(
            entries, body.trim(top=4, bottom=68).rows(len(entries), 12), strict=True
        ):
            widgets.button(c, name, box, words(f"ui.pause.{name}"), tap, icon=icon)
        footer = words("ui.pause.footer", seed=str(self.match.header.seed))
        c.paragraph(footer, body.last_row(58), 16, c.inks.soft, align="centre")
