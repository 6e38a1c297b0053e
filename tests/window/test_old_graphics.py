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
