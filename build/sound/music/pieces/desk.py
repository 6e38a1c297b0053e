"""A slow swing in C minor, after everyone else has gone home. There is rain on the window."""

from sound.music.instruments import brush, electric_piano, muted_horn, upright_bass, vibraphone
from sound.music.mixing import Loop
from sound.music.notation import figure
from sound.music.signals import Signal, hiss

# The bass has the roots: Cm9 Cm6 Fm9 Ab13, Dm7b5 G7b13 Cm9 C7b9.
FIRST = [
    "Eb3 G3 Bb3 D4", "Eb3 G3 A3 D4", "Eb3 Ab3 C4 G4", "Gb3 C4 F4",
    "F3 Ab3 C4", "F3 B3 Eb4", "Eb3 G3 Bb3 D4", "E3 Bb3 Db4",
]  # fmt: skip
# Fm9 Bb13 Ebmaj9 Abmaj7, Dm7b5 Db9 Ab13 G7b13.
SECOND = [
    "Eb3 Ab3 C4 G4", "Ab3 D4 G4", "G3 Bb3 D4 F4", "G3 C4 Eb4",
    "F3 Ab3 C4", "F3 B3 Eb4", "Gb3 C4 F4", "F3 B3 Eb4",
]  # fmt: skip
BASS = """
    C2:2 G2:1.5 G1:.5 | C2:2 Eb2 E2 | F2:2 C2:1.5 F2:.5 | Ab2:2 Eb2:2 |
    D2:2 Ab2:2 | G2:2 G1 B1 | C2:2 Eb2 G2 | C2 Bb1 G1 E2 |
    F2 G2 Ab2 A2 | Bb2 Ab2 F2 D2 | Eb2 G2 Bb2 A2 | Ab2 G2 Eb2 C2 |
    D2 F2 Ab2 D2 | Db2 F2 Ab2 Db2 | Ab1 C2 Eb2 Ab2 | G2 F2 D2 B1
"""
HORN = """
    - G4:.5 C5:.5 Eb5:.5 D5:1.5 | -:.5 C5:.5 A4:.5 G4:2.5 |
    - Ab4:.5 C5:.5 Eb5:.5 G5:1.5 | Gb5:.5 F5:.5 Eb5:.5 C5:1.5 - |
    -:.5 F5 Eb5:.5 D5:.5 C5:.5 Ab4 | B4:1.5 Eb5:.5 D5 B4 | C5:3 -
"""
VIBES = """
    -:2 E4:.5 G4:.5 Bb4:.5 Db5:.5 |
    C5 Eb5:.5 G5:1.5 F5 | D5:1.5 C5:.5 G5:2 | -:.5 Bb4:.5 D5:.5 F5:1.5 Eb5 | C5:1.5 Bb4:.5 G4:2 |
    -:.5 Ab4:.5 C5:.5 F5:1.5 D5 | Eb5:1.5 B4:.5 Ab4:2 | C5 Eb5 Gb5:.5 F5:1.5 | Eb5 D5:.5 B4:1.5 -
"""


def compose() -> Signal:
    loop = Loop(bars=16, beats_a_bar=4, tempo=68, swing=0.64)
    loop.play(muted_horn, HORN, -1, room=0.55)
    loop.play(vibraphone, VIBES, -1, bar=8, room=0.5)
    loop.play(electric_piano, figure(FIRST, "{all}:4"), -4, roll=0.025)
    loop.play(electric_piano, figure(SECOND, "{all}:1.5 {all}:2 -:.5"), -5, bar=9, roll=0.012)
    loop.play(upright_bass, BASS, -7, room=0.1)
    loop.play(brush, "|".join(["A6 C7:.5 C7:.5 A6 C7:.5 -:.5"] * 16), -22, room=0.25)
    loop.lay(hiss(loop.seconds, 500, 2500, seed=1), -34)
    return loop.mastered(reverb_seconds=2)
