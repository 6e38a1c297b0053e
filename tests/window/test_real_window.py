import signal
import subprocess
import sys

from game.storage.saves import peek
from tests.xvfb import virtual_display


def test_a_card_is_swiped_and_the_run_survives_a_kill(desktop, places, catalog):
    x, y = places["card"]
    desktop.open("play", "desk", "--seed", 1, "--lang", "en")
    desktop.drag((x, y), (x - 80, y), (x - 200, y))
    desktop.wait_for(lambda: desktop.logged() and peek(desktop.home / "saves/desk.toml", catalog).steps)
    desktop.close()

    desktop.open("play", "desk", "--lang", "en")
    # The whole of this one arrives during a stall.
    desktop.game.send_signal(signal.SIGSTOP)
    desktop.drag((x, y), (x + 80, y), (x + 200, y))
    desktop.game.send_signal(signal.SIGCONT)
    desktop.wait_for(lambda: len(desktop.logged()) == 2)
    assert desktop.logged() == [{"kind": "swipe", "side": "left"}, {"kind": "swipe", "side": "right"}]


def test_the_title_opens_outlives_escape_and_quits_cleanly(desktop, places):
    desktop.environment["LC_ALL"] = "C"
    desktop.open()
    desktop.xdotool("key", "Escape", "sleep", 1)
    assert desktop.game.poll() is None
    desktop.drag(places["quit"], places["quit"])
    assert (desktop.game.communicate(timeout=60)[1], desktop.game.returncode) == ("", 0)


def test_a_display_that_has_gone_counts_as_none(home):
    with virtual_display(home) as environment:
        pass
    command = [sys.executable, "-m", "game"]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60, check=False)
    assert done.returncode == 1
    assert done.stderr.startswith("There is no display")


def test_watch_lays_a_saved_file_into_the_window(desktop, write):
    def green():
        return sum(n for n, (red, level, _) in desktop.picture().getcolors(1 << 24) if level - red > 150)

    mod = write("mod.toml", "")
    desktop.open("play", "desk", "--seed", 1, "--lang", "en", "--watch", "--mod", mod)
    assert green() < 1000
    mod.write_text('ui.theme.inks.paper = "#00ff00"')
    desktop.wait_for(lambda: green() > 20_000)
