"""A real X display of a test's own."""

import os
import subprocess
from contextlib import contextmanager


@contextmanager
def virtual_display(home):
    """Yields the environment in which a program opens its window there."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            number = server.stdout.readline().strip()
            assert number, "Xvfb did not start"
            inherited = {name: value for name, value in os.environ.items() if name != "ARCADE_HEADLESS"}
            yield inherited | {"DISPLAY": f":{number}", "FOURSEALS_HOME": str(home)}
        finally:
            server.terminate()
