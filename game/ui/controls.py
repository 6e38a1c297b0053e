"""Keys and controllers, turned into intents."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pyglet.math import Vec2
from pyglet.window import key

from game.ui.targets import Intent

KEYS = {
    **dict.fromkeys((key.UP, key.W), Intent.UP),
    **dict.fromkeys((key.DOWN, key.S), Intent.DOWN),
    **dict.fromkeys((key.LEFT, key.A), Intent.LEFT),
    **dict.fromkeys((key.RIGHT, key.D), Intent.RIGHT),
    **dict.fromkeys((key.ENTER, key.NUM_ENTER, key.SPACE), Intent.ACCEPT),
    **dict.fromkeys((key.ESCAPE, key.BACKSPACE), Intent.BACK),
    key.I: Intent.INSPECT,
    key.P: Intent.MENU,
    key.C: Intent.PRIMARY,
    key.Q: Intent.PREVIOUS,
    key.E: Intent.NEXT,
}
BUTTONS = {
    "a": Intent.ACCEPT,
    "b": Intent.BACK,
    "x": Intent.PRIMARY,
    "y": Intent.INSPECT,
    "start": Intent.MENU,
    "leftshoulder": Intent.PREVIOUS,
    "rightshoulder": Intent.NEXT,
}
# A stick steps once on passing the first of these, and again only after falling under the second.
_PUSHED, _RELEASED = 0.6, 0.35


class Controllers:
    """Its `on_` methods are pyglet's controller events."""

    def __init__(self, send: Callable[[Intent], None]) -> None:
        self._send = send
        self._stick_out = False
        self._manager: Any = None

    def listen(self) -> None:
        from pyglet.input import ControllerManager

        # A device that may not be opened is no reason not to play.
        with suppress(OSError):
            self._manager = ControllerManager()
            self._manager.push_handlers(on_connect=self.on_connect)
            for controller in self._manager.get_controllers():
                self.on_connect(controller)

    def on_connect(self, controller: Any) -> None:
        from pyglet.input import DeviceException

        with suppress(OSError, DeviceException):
            controller.open()
            controller.push_handlers(self)

    def on_button_press(self, controller: object, button: str) -> None:
        if button in BUTTONS:
            self._send(BUTTONS[button])

    def on_dpad_motion(self, controller: object, vector: Vec2) -> None:
        if vector.x or vector.y:
            self._step(vector)

    def on_stick_motion(self, controller: object, stick: str, vector: Vec2) -> None:
        if stick != "leftstick":
            return
        if not self._stick_out and vector.length() > _PUSHED:
            self._stick_out = True
            self._step(vector)
        elif vector.length() < _RELEASED:
            self._stick_out = False

    def _step(self, vector: Vec2) -> None:
        if abs(vector.x) > abs(vector.y):
            self._send(Intent.RIGHT if vector.x > 0 else Intent.LEFT)
        else:
            self._send(Intent.UP if vector.y > 0 else Intent.DOWN)
