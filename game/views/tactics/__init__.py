"""The Field's screens: setup, the campaign map, muster, battle, single combat, result and prisoners."""

from game.views.app import App
from game.views.tactics.base import FieldMatch, FieldScreen
from game.views.tactics.battle import BattleScreen
from game.views.tactics.duel import DuelScreen
from game.views.tactics.ending import EndingScreen
from game.views.tactics.prisoners import PrisonerScreen
from game.views.tactics.realm import RealmScreen
from game.views.tactics.result import ResultScreen
from game.views.tactics.setup import SetupScreen

_SCREENS = (RealmScreen, BattleScreen, DuelScreen, ResultScreen, PrisonerScreen)


def screen_for(app: App, match: FieldMatch) -> FieldScreen:
    world = match.observe()
    if world.campaign and world.campaign.ending:
        return EndingScreen(app, match, screen_for)
    return next(screen for screen in _SCREENS if world.stage in screen.stages)(app, match, screen_for)


def choose_setup(app: App) -> None:
    app.show(SetupScreen(app))
