"""How large a window opens on a display that may be small, or scaled."""

import sys

import pyglet

# Of a screen that the window would overflow. The rest is for its title bar and the desktop's panels.
_SHARE = 0.9


def fitted(size: tuple[int, int], scale: float, screen: tuple[int, int]) -> tuple[int, int]:
    """The size before scaling, made smaller in the same shape if after scaling it would not fit."""
    room = min(side / (wanted * scale) for side, wanted in zip(screen, size, strict=True))
    return size if room >= 1 else (int(size[0] * room * _SHARE), int(size[1] * room * _SHARE))


def allow_fractional_dpi() -> None:
    """X11's Xft.dpi need not be a whole number, but pyglet cannot open a window unless it is."""
    if not sys.platform.startswith("linux") or pyglet.options.headless:
        return
    from pyglet.display.xlib import XlibScreen

    read_whole = XlibScreen.get_dpi

    def read(screen: XlibScreen) -> int:
        try:
            return read_whole(screen)
        except ValueError:
            return 96

    XlibScreen.get_dpi = read  # type: ignore[method-assign, assignment]
