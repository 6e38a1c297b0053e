"""The tables that belong to no one game: languages, theme, covers and sentences."""

from typing import Annotated, Literal, TypeAlias

from attrs import frozen

from rules.core.fields import Amount, Picture, Range
from rules.core.text import Text

Seconds: TypeAlias = Annotated[float, Range(0.01, 60)]
Length: TypeAlias = Annotated[float, Range(1, 2_000)]
# Sentences by group and name: `desk.text.refuse.no_ink` is looked up as `desk.refuse.no_ink`.
Sentences: TypeAlias = dict[str, dict[str, Text]]


@frozen
class Language:
    name: str
    # How a blank such as {n|file|files} chooses between its two forms.
    forms: Literal["plural", "final_consonant"] = "plural"


@frozen
class Inks:
    """Each is a colour such as "#c8402f"."""

    ink: str
    night: str
    blotter: str
    paper: str
    manila: str
    vermilion: str
    brass: str
    jade: str
    indigo: str
    violet: str
    slate: str
    oxblood: str


@frozen
class Touch:
    """Lengths are pixels of a 1280x800 screen, and times are seconds."""

    # A finger may wander this far and still be tapping.
    slop: Length
    long_press: Seconds
    swipe_distance: Length
    # A shorter drag than `swipe_distance` commits from here on, at `flick_speed` pixels a second.
    flick_distance: Length
    flick_speed: Amount
    scroll_friction: Annotated[float, Range(0.1, 100)]
    min_target: Length
    min_text: Length


@frozen
class Timing:
    """In seconds."""

    quick: Seconds
    normal: Seconds
    slow: Seconds
    notice: Seconds
    repeat_after: Seconds
    repeat_every: Seconds


@frozen
class Theme:
    inks: Inks
    touch: Touch
    motion: Timing


@frozen
class Interface:
    theme: Theme
    text: Sentences


@frozen
class Cover:
    """A game's folder on the title screen."""

    name: Text
    blurb: Text
    pitch: Text
    # How far a saved play has come, with {n} for the game's own measure.
    progress: Text
    picture: Picture
    seal: Picture
