"""A felt piano in F, placing a few notes at a time as one places stones, and a bronze bowl."""

from sound.music.instruments import bowl, felt_piano, strings
from sound.music.mixing import Loop
from sound.music.notation import figure
from sound.music.signals import Signal

F, D_MINOR, B_FLAT, C = "F2 C3 A3", "D2 A2 F3", "Bb1 F3 D4", "C2 G3 D4"
G_MINOR, A_MINOR = "G2 D3 Bb3", "A2 E3 C4"
CHORDS = [F, F, D_MINOR, B_FLAT, G_MINOR, C, B_FLAT, A_MINOR, G_MINOR, D_MINOR, B_FLAT, C]
BLACK = "- C5 G4 A4 | -:3 F4 | E4:1.5 A4:2.5 | -:2 C5 D5 | A4:4 | - G4:3"
WHITE = "- F5 C5 D5 | E5:3 C5 | - D5:.5 F5:.5 A5:2 | -:2 E5 F5 | D5:1.5 A4:2.5 | - G4:3"


def compose() -> Signal:
    loop = Loop(bars=12, beats_a_bar=4, tempo=54)
    loop.play(felt_piano, BLACK, 0, room=0.6)
    loop.play(felt_piano, WHITE, -1, bar=7, room=0.7)
    loop.play(felt_piano, figure(CHORDS, "{all}:4"), -4, room=0.5, roll=0.14)
    loop.play(strings, figure(CHORDS, "{1}+{2}:4"), -13, room=0.9)
    loop.play(bowl, "| F4:4 | | | | | | C4:4", -9, room=0.7)
    return loop.mastered(reverb_seconds=4)
