"""Frame costs, for any game's benchmark. Import it before arcade."""

import time
from pathlib import Path
from statistics import median
from tempfile import mkdtemp

from game.ui import display

display.prepare(off_screen_will_do=True)

import arcade  # noqa: E402

from game import folders  # noqa: E402
from game.catalog.loading import Catalog  # noqa: E402
from game.views.app import App  # noqa: E402

FRAME = 1 / 60


def open_app():
    app = App(Catalog(), Path(mkdtemp()), (1280, 800), "en", visible=False)
    app.window.sounds.volume = 0
    return app


def _cpu_seconds(window, draw):
    began = time.process_time()
    draw()
    window.ctx.finish()
    return time.process_time() - began


def busy_frame_ratio(app, stir, frames=150):
    """Our median frame over the bare window's, in CPU time, taken in turns. `stir(n)` keeps frame n busy."""
    window = app.window
    picture = arcade.SpriteList()
    picture.append(arcade.Sprite(folders.RESOURCES / "images/backdrops/wood.webp", 0.8, 640, 400))

    def bare():
        window.use()
        window.clear()
        picture.draw()

    def ours(number):
        stir(number)
        app.screen.on_update(FRAME)
        app.screen.on_draw()

    pairs = [(_cpu_seconds(window, lambda n=n: ours(n)), _cpu_seconds(window, bare)) for n in range(frames)]
    busy, baseline = (median(column) for column in zip(*pairs, strict=True))
    print(f"  (a bare frame takes {baseline * 1000:.1f} ms of CPU, and the busy one {busy * 1000:.1f} ms)")
    return busy / baseline
