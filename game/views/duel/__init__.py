"""The Board's screens: setup, the board, review, puzzles and records."""

from game.views.app import App
from game.views.duel.board import BoardScreen, DuelMatch
from game.views.duel.setup import SetupScreen


def screen_for(app: App, match: DuelMatch) -> BoardScreen:
    return BoardScreen(app, match)


def choose_setup(app: App) -> None:
    app.show(SetupScreen(app))
