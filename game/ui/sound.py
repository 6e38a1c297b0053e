"""Sound effects, loaded when first heard."""

from collections.abc import Mapping

import arcade


class Sounds:
    def __init__(self, files: Mapping[str, str]) -> None:
        self.volume = 1.0
        # Names that were asked for and could not be played.
        self.failed: set[str] = set()
        self._files = files
        self._loaded: dict[str, arcade.Sound] = {}

    def use(self, files: Mapping[str, str]) -> None:
        self._files, self._loaded, self.failed = files, {}, set()

    def play(self, name: str) -> None:
        if name not in self._files:
            self.failed.add(name)
        if name in self.failed or not self.volume:
            return
        try:
            if name not in self._loaded:
                self._loaded[name] = arcade.Sound(self._files[name])
            self._loaded[name].play(self.volume)
        except Exception:
            # Audio drivers and decoders raise what they like, and no sound is worth ending a game for.
            self.failed.add(name)
