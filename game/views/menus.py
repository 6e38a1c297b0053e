"""The pause menu."""

from functools import partial
from typing import Any

from game.storage.match import Match
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.views.app import App
from game.views.settings import SettingsMenu

_RESUME, _ROW = 92, 68


class PauseMenu(Dialog):
    def __init__(self, app: App, match: Match[Any, Any]) -> None:
        super().__init__()
        self.app, self.match, self.focus = app, match, "resume"

    def compose(self, c: Canvas) -> None:
        app, words, game_id = self.app, self.words, self.match.game.id
        start_over = app.begin if self.match.outcome else app.confirm_start_over
        entries: list[tuple[str, str, widgets.Tap]] = [
            ("settings", "gear", lambda: self.screen.open(SettingsMenu(app))),
            ("tutorial", "lesson", partial(app.teach, game_id)),
            ("to_title", "folder", app.to_title),
            ("start_over", "reroll", partial(start_over, game_id)),
            ("quit", "door", app.window.close),
        ]
        footer, width = words("ui.pause.footer", seed=str(self.match.header.seed)), self.text_width(c, 420)
        below = c.paragraph_height(footer, width, 16)
        body = self.sheet(c, words("ui.pause.title"), width, _RESUME + _ROW * len(entries) + below + 4)
        widgets.primary(c, "resume", body.row(2, 76), words("ui.pause.resume"), self.back, icon="icons/play")
        for index, (name, icon, tap) in enumerate(entries):
            box, label = body.row(_RESUME + index * _ROW, _ROW - 10), words(f"ui.pause.{name}")
            drastic = name in ("start_over", "quit")
            widgets.button(
                c, name, box, label, tap, icon=f"icons/{icon}", look="outline" if drastic else "brass"
            )
        c.paragraph(footer, body.last_row(below), 16, c.inks.soft, align="centre")
