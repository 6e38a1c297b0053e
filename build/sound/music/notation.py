"""Music as text. `C4:1.5` is middle C for 1.5 beats, `-` a rest, `C4+E4:2` a chord and `|` a bar line."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

_STEPS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


class Note(NamedTuple):
    beat: float
    beats: float
    pitches: tuple[float, ...]


def hertz(name: str) -> float:
    match = re.fullmatch(r"([A-G])([#b]?)(\d)", name)
    if not match:
        raise ValueError(f"{name!r} is not a note such as C4, F#3 or Bb5")
    letter, sign, octave = match.groups()
    semitones = _STEPS[letter] + {"#": 1, "b": -1, "": 0}[sign] + 12 * (int(octave) - 4) - _STEPS["A"]
    return float(440 * 2 ** (semitones / 12))


def read(text: str, beats_a_bar: int) -> Iterator[Note]:
    """A note with no length lasts a beat. An empty bar is silent, and any other must be full."""
    for number, bar in enumerate(text.split("|")):
        beat = 0.0
        for word in bar.split():
            names, _, length = word.partition(":")
            beats = float(length or 1)
            if names != "-":
                yield Note(number * beats_a_bar + beat, beats, tuple(map(hertz, names.split("+"))))
            beat += beats
        if beat not in (0, beats_a_bar):
            raise ValueError(f"the bar {bar.strip()!r} has {beat:g} beats, not {beats_a_bar}")


def figure(chords: Sequence[str], pattern: str) -> str:
    """A bar of the pattern for each chord, with `{0}` for its lowest note and `{all}` for all of it."""
    return " | ".join(pattern.format(*chord.split(), all="+".join(chord.split())) for chord in chords)
