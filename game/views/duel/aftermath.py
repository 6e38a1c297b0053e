"""What the board offers once a game or a puzzle is over."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from attrs import evolve

from game.ui import materials, widgets
from game.ui.canvas import Canvas
from game.ui.fonts import SERIF
from game.ui.geometry import Box
from game.views.duel import puzzles, records, talk
from rules.duel.state import Setup

if TYPE_CHECKING:
    from game.views.duel.board import BoardScreen


def _won(screen: BoardScreen) -> bool:
    return screen.match.outcome is not None and screen.match.outcome.winner == 0


def _options(screen: BoardScreen) -> list[tuple[str, str, widgets.Tap]]:
    app, position = screen.app, screen.seen.position
    setup: Setup = screen.match.setup
    again = "again", "icons/reroll", partial(app.start, "duel", setup)
    if position.puzzle:
        return [again, ("puzzles", "icons/star", lambda: app.show(puzzles.PuzzlesScreen(app)))]
    export = "export", "icons/scroll", partial(records.export, screen, position)
    return [again, ("setup", "icons/gear", partial(app.begin, "duel")), export]


def panel(c: Canvas, screen: BoardScreen, box: Box) -> None:
    position, words, options = screen.seen.position, screen.words, _options(screen)
    if not c.portrait:
        sheet, box = box.trim(bottom=64), box.last_row(54).moved(0, 4)
        materials.paper(c, sheet)
        ink = c.inks.darker(c.inks.jade, 0.25) if _won(screen) or not position.rung else c.inks.vermilion
        materials.imprint(c, talk.result(words, position), (sheet.cx, sheet.y + 54), -3, ink, 32)
        c.paragraph(talk.ending(words, position), sheet.trim(20, 104, 20, 8), 19, c.inks.ink, SERIF, "centre")
    for (name, icon, tap), cell in zip(options, box.columns(len(options), 8), strict=True):
        widgets.button(c, name, cell, words(f"duel.after.{name}"), tap, icon=icon, look="lacquer")


def foot(c: Canvas, screen: BoardScreen, box: Box) -> None:
    app, position, words = screen.app, screen.seen.position, screen.words
    setup: Setup = screen.match.setup
    if position.puzzle:
        following = puzzles.next_unsolved(app, position.puzzle) if _won(screen) else position.puzzle
        if following is None:
            widgets.primary(c, "onward", box, words("duel.after.setup"), partial(app.begin, "duel"))
        else:
            label = words("duel.after.next_puzzle" if _won(screen) else "duel.after.retry")
            start = partial(app.start, "duel", Setup(puzzle=following))
            widgets.primary(c, "onward", box, label, start, icon="icons/play")
    elif position.rung and position.rung < len(position.tables.rungs) and _won(screen) and not setup.history:
        above = position.rung + 1

        def climb() -> None:
            screen.progress.change(lambda kept: evolve(kept, choice=evolve(kept.choice, rung=above)))
            app.start("duel", evolve(setup, rung=above))

        widgets.button(c, "review", box.column(0, 214).inset(0, 6), words("duel.after.review"), screen.review)
        note = words(position.tables.rung(above).name)
        widgets.primary(
            c,
            "onward",
            box.trim(left=226),
            words("duel.after.climb"),
            climb,
            note=note,
            icon="icons/arrow_up",
        )
    else:
        note = words("duel.after.find_it" if position.winning_line else "duel.after.look_back")
        widgets.primary(
            c, "review", box, words("duel.after.review"), screen.review, note=note, icon="icons/eye"
        )
