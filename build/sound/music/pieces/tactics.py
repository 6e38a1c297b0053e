"""Five notes on E, in camp before a battle. The zither speaks, then the flute, over a far drum."""

from sound.music.instruments import bamboo_flute, bowl, drum, pressed_zither, strings, zither
from sound.music.mixing import Loop
from sound.music.notation import figure
from sound.music.signals import Signal

E, G, A, D, B = "E2 B2 E3 G3", "G2 D3 G3 B3", "A2 E3 A3 B3", "D2 A2 D3 A3", "B2 E3 A3 B3"
FIRST = [E, E, G, A, E, D, A, E]
SECOND = [G, D, E, B, G, A, D, B]
ZITHER = """
    E4 G4:.5 A4:.5 B4:2 | D5:.5 B4:.5 A4:.5 G4:.5 E4:2 |
    G4 A4:.5 B4:.5 D5 E5:.5 D5:.5 | B4:.75 A4:.25 G4 A4:2 |
    E5:1.5 D5:.5 B4 D5:.5 B4:.5 | A4 B4:.5 A4:.5 D4:2 |
    E4:.5 G4:.5 A4 B4:.5 A4:.5 G4:.5 D4:.5 | E4:4
"""
SWEEP = "-:3 E3+G3+A3+B3+D4+E4+G4+A4+B4+D5"
FLUTE = """
    D5:2 E5 G5 | A5:1.5 G5:.25 E5:.25 D5:1.5 -:.5 | E5:1.5 G5:.5 E5:.5 D5:.5 B4 | B4:3 - |
    D5 G5 B5:1.5 A5:.5 | A5:1.5 G5:.5 E5:1.5 -:.5 | D5 E5:.5 D5:.5 A4 D5 | B4:3 -
"""
WAITING = "E2:4 | E2:3 B2:.5 B2:.5"
MARCHING = "E2:1.5 B2:.5 E2 B2 | E2:1.5 B2:.5 E2:.5 B2:.5 B2"


def compose() -> Signal:
    loop = Loop(bars=16, beats_a_bar=4, tempo=72)
    loop.play(pressed_zither, ZITHER, 0)
    loop.play(zither, figure(FIRST, "{0}+{1}:2.5 {2}:1.5"), -6, roll=0.05)
    loop.play(zither, SWEEP, -6, bar=8, room=0.6, roll=0.07)
    loop.play(bamboo_flute, FLUTE, -2, bar=9, room=0.65)
    loop.play(zither, figure(SECOND, "{0}:.5 {1}:.5 {2}:.5 {3} {2}:.5 {1}:.5 {3}:.5"), -5, bar=9)
    loop.play(strings, figure(FIRST + SECOND, "{0}+{2}:4"), -14, room=0.6)
    loop.play(drum, "|".join([WAITING] * 4 + [MARCHING] * 4), -13, room=0.7)
    loop.play(bowl, "E3:4", -12, room=0.6)
    return loop.mastered(reverb_seconds=2.6)
