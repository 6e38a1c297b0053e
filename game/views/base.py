"""What screens inherit: the app, and for a screen in a game its match, top bar and pause menu."""

from collections.abc import Sequence
from typing import Generic

from arcade import key

from game.catalog.words import Words
from game.storage.match import Match
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.dialogs import Reader
from game.ui.geometry import Box
from game.ui.screen import Screen
from game.ui.targets import Intent, Tip
from game.views.app import App
from game.views.menus import PauseMenu
from rules.core.contract import ActionT, Event, InvalidMove, ObservationT
from rules.core.formula import FormulaError
from rules.core.text import message


class AppScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app.window)
        self.app = app

    @property
    def words(self) -> Words:
        return self.window.words

    def sound(self, name: str, delay: float = 0) -> None:
        if delay:
            self.motion.after(delay, lambda: self.window.sounds.play(name), quiet=True)
        else:
            self.window.sounds.play(name)

    def back(self) -> None:
        self.app.to_title()

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        if symbol == key.F5 and self.app.workbench:
            self.app.workbench.reload(restart=True)
            return True
        return super().on_key_press(symbol, modifiers)

    def tick(self, seconds: float) -> None:
        self.app.deliver_notices()


class PlayScreen(AppScreen, Generic[ActionT, ObservationT]):
    """`seen` is the observation, which is all that a screen may draw from."""

    def __init__(self, app: App, match: Match[ActionT, ObservationT]) -> None:
        super().__init__(app)
        self.match = match
        self.seen = match.observe()
        app.record_result()

    def help(self) -> Sequence[Tip]:
        """The passages behind the ? button."""
        return ()

    def react(self, events: Sequence[Event]) -> None:
        """Start the animations for what has just happened. `seen` is already up to date."""

    def refusal(self, action: ActionT) -> str | None:
        reason = self.match.refusal(action)
        return self.words(reason) if reason else None

    def attempt(self, action: ActionT) -> bool:
        """Play an action, or say why not."""
        try:
            events = self.match.act(action)
        except InvalidMove as refused:
            self.refuse(self.words(refused.reason))
            return False
        except FormulaError as error:
            self.app.notify(message("ui.notice.bad_content", faults=self.app.catalog.blame(error)))
            return False
        self._caught_up(events)
        return True

    def undo(self) -> None:
        self.match.undo()
        self._caught_up(())

    def _caught_up(self, events: Sequence[Event]) -> None:
        self.seen = self.match.observe()
        self.app.record_result()
        self.react(events)
        self.refresh()

    def back(self) -> None:
        self.pause()

    def pause(self) -> None:
        self.open(PauseMenu(self.app, self.match))

    def top_bar(self, c: Canvas, title: str) -> Box:
        """Returns the room left for the screen's own chips."""

        def show_help() -> None:
            self.open(Reader(self.words("ui.screen.help"), self.help()))

        buttons = [("help", "icons/help", show_help, None), ("menu", "icons/menu", self.pause, Intent.MENU)]
        return widgets.top_bar(c, title, self.app.to_title, buttons)
