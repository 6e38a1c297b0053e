"""A real X display of a test's own."""

import ctypes
import os
import subprocess
from contextlib import contextmanager

SCREEN = (1400, 1000)


@contextmanager
def virtual_display(home):
    """Yields the environment in which a program opens its window there."""
    screen = f"{SCREEN[0]}x{SCREEN[1]}x24"
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", screen, "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            number = server.stdout.readline().strip()
            assert number, "Xvfb did not start"
            inherited = {name: value for name, value in os.environ.items() if name != "ARCADE_HEADLESS"}
            yield inherited | {"DISPLAY": f":{number}", "FOURSEALS_HOME": str(home)}
        finally:
            server.terminate()


def set_dpi(environment, dpi):
    """As a desktop does when its display is scaled."""
    xlib, text = ctypes.CDLL("libX11.so.6"), f"Xft.dpi:\t{dpi}\n".encode()
    xlib.XOpenDisplay.restype, xlib.XDefaultRootWindow.restype = ctypes.c_void_p, ctypes.c_ulong
    display = ctypes.c_void_p(xlib.XOpenDisplay(environment["DISPLAY"].encode()))
    root, resource_manager, string = map(ctypes.c_ulong, (xlib.XDefaultRootWindow(display), 23, 31))
    xlib.XChangeProperty(display, root, resource_manager, string, 8, 0, text, len(text))
    xlib.XCloseDisplay(display)
