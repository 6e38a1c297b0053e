"""What screens inherit: the app, and for a screen in a game its match, top bar and pause menu."""

from collections.abc import Callable, Sequence
from importlib import import_module
from importlib.util import find_spec
from typing import Generic

from arcade import key

from game.catalog.words import Words
from game.storage.match import Match
from game.ui import widgets
from game.ui.book import Book, Chapter
from game.ui.canvas import Canvas
from game.ui.dialogs import Answer, Question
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

    def confirm(self, title: str, text: str, go: Callable[[], object]) -> None:
        """Asks before `go`, unless the player has turned confirmations off. The title is also the answer."""
        if not self.window.confirmations or self.app.coach:
            go()
            return
        cancel = Answer.declining("cancel", self.words("ui.screen.cancel"))
        self.open(Question(title, text, [Answer("confirm", title, go, "icons/check"), cancel]))

    def open_rulebook(self, game_id: str, here: Sequence[Tip] = ()) -> None:
        """`here` is the first chapter: the passages about this screen."""
        module, chapters = f"game.views.{game_id}.rulebook", [Chapter(self.words("ui.screen.help"), here)]
        if find_spec(module):
            chapters += import_module(module).chapters(self.words, self.app.catalog.tables(game_id))
        self.open(Book(chapters))

    def back(self) -> None:
        self.app.to_title()

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        if symbol == key.F5 and self.app.workbench:
            self.app.workbench.reload(restart=True)
            return True
        return super().on_key_press(symbol, modifiers)

    def tick(self, seconds: float) -> None:
        self.app.deliver_notices()
        self.app.keep_records(self, seconds)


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
        coach = None if self.match.computer else self.app.coach
        if coach and not coach.allows(action):
            self.refuse(self.words("ui.coach.not_that"))
            return False
        try:
            events = self.match.act(action)
        except InvalidMove as refused:
            self.refuse(self.words(refused.reason))
            return False
        except FormulaError as error:
            self.app.notify(message("ui.notice.bad_content", faults=self.app.catalog.blame(error)))
            return False
        if coach:
            coach.played()
        elif self.app.playing:
            self.app.hints.hear(self.match.game.id, events)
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
            self.open_rulebook(self.match.game.id, self.help())

        buttons = [("help", "icons/help", show_help, None), ("menu", "icons/menu", self.pause, Intent.MENU)]
        return widgets.top_bar(c, title, self.app.to_title, buttons)
