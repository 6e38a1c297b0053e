"""The Desk's screens, one for each stage of a round."""

from game.views.app import App
from game.views.desk.awakening import AwakeningScreen
from game.views.desk.base import DeskMatch, DeskScreen
from game.views.desk.council import CouncilScreen
from game.views.desk.ending import EndingScreen
from game.views.desk.impeachment import ImpeachmentScreen
from game.views.desk.shop import ShopScreen
from game.views.desk.signing import SigningScreen
from game.views.desk.terms import TermScreen

_SCREENS = (SigningScreen, AwakeningScreen, ShopScreen, CouncilScreen, ImpeachmentScreen, EndingScreen)


def screen_for(app: App, match: DeskMatch) -> DeskScreen:
    stage = match.observe().stage
    return next(screen for screen in _SCREENS if stage in screen.stages)(app, match, screen_for)


def choose_setup(app: App) -> None:
    app.show(TermScreen(app))
