import json
import os
import subprocess
import sys

from tests.xvfb import virtual_display


def test_a_player_with_only_opengl_2_is_told_so_in_a_box(home, write, catalog):
    box = write("programs/zenity", '#!/bin/sh\nprintf "%s\\n" "$@" > "$0.shown"\n')
    box.chmod(0o755)
    with virtual_display(home) as environment:
        environment |= {"MESA_GL_VERSION_OVERRIDE": "2.1", "PATH": f"{box.parent}:{os.environ['PATH']}"}
        command = [sys.executable, "-m", "game"]
        done = subprocess.run(
            command, env=environment, capture_output=True, text=True, timeout=90, check=False
        )
    assert done.returncode == 1
    assert "Traceback" not in done.stderr
    for language in ("en", "ko"):
        assert catalog.words(language)("ui.crash.no_opengl") in box.with_suffix(".shown").read_text("utf-8")


def test_an_error_in_the_real_event_loop_is_reported_and_reproduced(desktop, places, home, write):
    fault = "import rules.desk\ntype(rules.desk.GAME).apply = lambda *_: 1 / 0\n"
    desktop.environment["PYTHONPATH"] = str(write("fault/sitecustomize.py", fault).parent)
    desktop.open("play", "desk", "--seed", 1, "--lang", "en")
    x, y = places["card"]
    desktop.drag((x, y), (x - 100, y), (x - 200, y))
    assert desktop.game.wait(90) == 1
    (report,) = (home / "crashes").iterdir()
    assert str(report) in desktop.game.stderr.read()
    # With the failed action struck out, only the recorded drag can bring the error back.
    replay = report / "replay.json"
    replay.write_text(json.dumps(json.loads(replay.read_text()) | {"action": None}))
    command = [sys.executable, "-m", "game", "reproduce", report, "--json"]
    done = subprocess.run(command, env=desktop.environment, capture_output=True, text=True, check=False)
    assert json.loads(done.stdout)["reproduced"]
