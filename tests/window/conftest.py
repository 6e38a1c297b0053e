import json
import subprocess
import sys
import time

import pytest

from game.ui import display
from rules.registry import game_named
from tests.xvfb import virtual_display

display.prepare(off_screen_will_do=True)

PATIENCE = 90


class Desktop:
    """The game in a real window, worked by xdotool."""

    def __init__(self, environment, home):
        self.environment, self.home, self.game = environment, home, None

    def open(self, *words):
        command = [sys.executable, "-m", "game", *map(str, words)]
        self.game = subprocess.Popen(command, env=self.environment, stderr=subprocess.PIPE, text=True)
        self.window = self.wait_for(lambda: self.xdotool("search", "--onlyvisible", "--name", "Four Seals"))
        self.xdotool("windowfocus", "--sync", self.window)
        # A window that has not been drawn in yet is of one colour.
        self.wait_for(lambda: self.picture().getcolors(1000) is None)

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        done = subprocess.run(command, env=self.environment, capture_output=True, text=True, check=False)
        return done.stdout.strip()

    def picture(self):
        from PIL import ImageGrab

        return ImageGrab.grab(xdisplay=self.environment["DISPLAY"])

    def drag(self, *path):
        moves = [["mousemove", "--window", self.window, round(x), round(y), "sleep", 0.1] for x, y in path]
        self.xdotool(*moves[0], "mousedown", 1, *(word for move in moves[1:] for word in move), "mouseup", 1)

    def logged(self):
        log = self.home / "saves/desk.toml.log"
        return [json.loads(line) for line in log.read_text().split("\n")[:-1]] if log.exists() else []

    def wait_for(self, condition):
        for _ in range(PATIENCE * 5):
            if answer := condition():
                return answer
            assert self.game.poll() is None, self.game.stderr.read()
            time.sleep(0.2)
        pytest.fail("the window never came to it")

    def close(self):
        if self.game:
            self.game.kill()
            self.game.communicate()


@pytest.fixture
def desktop(home):
    with virtual_display(home) as environment:
        desktop = Desktop(environment, home)
        yield desktop
        desktop.close()


@pytest.fixture(scope="session")
def places(catalog, tmp_path_factory):
    """The centre of each target on the title and the first card, found off screen."""
    from game.views.app import App

    app = App(catalog, tmp_path_factory.mktemp("places"), (1280, 800), "en", visible=False)
    app.to_title()
    targets = list(app.screen.targets)
    app.start("desk", game_named("desk").setup_type(), 1)
    targets += app.screen.targets
    app.leave_game()
    app.window.close()
    return {target.name: target.box.centre for target in targets}
