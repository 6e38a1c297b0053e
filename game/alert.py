"""The system's own message box, for a player who has no terminal, when the game cannot draw."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress

_TITLE = "Four Seals"
_ERROR_ICON_IN_FRONT = 0x10 | 0x10000


def _commands(text: str) -> list[list[str]]:
    if sys.platform == "darwin":
        script = f'display alert "{_TITLE}" message (item 1 of argv)'
        return [["osascript", "-e", "on run argv", "-e", script, "-e", "end run", "--", text]]
    boxes = [
        ["zenity", "--error", "--no-markup", f"--title={_TITLE}", f"--text={text}"],
        ["kdialog", f"--title={_TITLE}", f"--error={text}"],
        ["xmessage", "-center", f"{_TITLE}\n\n{text}"],
    ]
    return boxes if os.environ.get("DISPLAY") else []


def _system_environment() -> dict[str, str]:
    """A frozen build points the loader at its own libraries, which are not for other programs."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    return environment


def show(text: str) -> None:
    """Waits until it is closed. A system with no way to show one shows nothing."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, text, _TITLE, _ERROR_ICON_IN_FRONT)
    elif command := next((command for command in _commands(text) if shutil.which(command[0])), None):
        with suppress(OSError):
            subprocess.run(command, env=_system_environment(), capture_output=True, check=False)
