"""The Tower's screens. Each stage of an account has one that the others lead back to."""

from game.views.app import App
from game.views.expedition import news, stories
from game.views.expedition.base import TowerMatch, TowerScreen
from game.views.expedition.battle import after_battle
from game.views.expedition.ending import EndingScreen
from game.views.expedition.hub import HubScreen
from game.views.expedition.landing import LandingScreen
from game.views.expedition.opening import OpeningScreen
from game.views.expedition.shop import CampScreen


def stage_screen(app: App, match: TowerMatch) -> TowerScreen:
    screens: dict[str, type[TowerScreen]] = {
        "home": HubScreen,
        "doors": LandingScreen,
        "camp": CampScreen,
        "over": EndingScreen,
    }
    return screens[match.observe().stage](app, match)


def screen_for(app: App, match: TowerMatch) -> TowerScreen:
    """A game that was left straight after a fight opens on its report."""
    recap = match.recap("enter")
    if aftermath := recap and news.aftermath_of(*recap):
        return after_battle(app, match, aftermath)
    screen = stage_screen(app, match)
    if screen.seen.campaign and not match.header.steps:
        screen.open(stories.chapter(screen, screen.seen.chapter))
    return screen


def choose_setup(app: App) -> None:
    app.show(OpeningScreen(app))
