"""A slow waltz in D minor. The raised sixth keeps it warm, and a turn through E flat keeps a secret."""

from sound.music.instruments import celesta, clarinet, harp, strings, upright_bass
from sound.music.mixing import Loop
from sound.music.notation import figure
from sound.music.signals import Signal

FIRST = [
    "D3 A3 E4 F4", "D3 B3 D4 G4", "Bb2 F3 D4 A4", "A2 E3 C4 G4",
    "D3 A3 E4 F4", "B2 G3 D4 G4", "Bb2 F3 D4 A4", "A2 E3 C#4 A4",
]  # fmt: skip
SECOND = [
    "F3 A3 C4 F4", "E3 G3 C4 E4", "D3 A3 C4 F4", "Bb2 F3 D4 F4",
    "G2 D3 Bb3 F4", "Eb3 G3 Bb3 G4", "A2 E3 D4 E4", "A2 G3 C#4 E4",
]  # fmt: skip
BASS = """
    D2:3 | D2:3 | Bb1:3 | A1:3 | D2:3 | B1:3 | Bb1:3 | A1:3 |
    F2:3 | E2:3 | D2:3 | Bb1:3 | G1:3 | Eb2:3 | A1:3 | A1:2 C#2
"""
QUESTION = """
    A4 D5 F5 | E5:1.5 D5:.5 B4 | D5 F5 A5 | G5:1.5 F5:.5 E5 |
    A4 D5 F5 | G5:1.5 A5:.5 B5 | A5:1.5 F5:.5 D5 | E5:3
"""
ANSWER = """
    A4:2 C5 | G4:2 E4:.5 G4:.5 | F4 A4 C5 | D5:2.5 -:.5 |
    Bb4:1.5 A4:.5 G4 | G4 Bb4 D5 | D5:2 E5 | C#5:2 -
"""
GLINTS = "| -:2 G5 | | - A5 F5 | | -:2 A5 | | - E5 C#5"


def compose() -> Signal:
    loop = Loop(bars=16, beats_a_bar=3, tempo=60)
    loop.play(celesta, QUESTION, 0, room=0.6)
    loop.play(clarinet, ANSWER, -1, bar=9, room=0.5)
    loop.play(celesta, GLINTS, -9, bar=9, room=0.9)
    loop.play(harp, figure(FIRST, "{0}:.5 {1}:.5 {2}:.5 {3}:.5 {2}"), -5)
    loop.play(harp, figure(SECOND, "{0}:.5 {1}:.5 {2}:.5 {3}:.5 {2}:.5 {1}:.5"), -5, bar=9)
    loop.play(strings, figure(FIRST + SECOND, "{1}+{2}:3"), -10, room=0.7)
    loop.play(upright_bass, BASS, -9, room=0.1)
    return loop.mastered(reverb_seconds=3)
