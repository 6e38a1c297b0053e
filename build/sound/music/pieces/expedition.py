"""A walking tune in G, six to the bar. It strays into E minor, and climbs home by E flat and F."""

from sound.music.instruments import celesta, clarinet, drum, flute, harp, lute, strings, upright_bass
from sound.music.mixing import Loop
from sound.music.notation import figure
from sound.music.signals import Signal

G, D, C, F = "G3 B3 D4 G4", "F#3 A3 D4 F#4", "E3 G3 C4 E4", "F3 A3 C4 F4"
E_MINOR, A_MINOR, B_MINOR, E_FLAT = "E3 G3 B3 E4", "E3 A3 C4 E4", "F#3 B3 D4 F#4", "Eb3 G3 Bb3 Eb4"
SETTING_OUT = [G, D, C, G, E_MINOR, C, F, D]
STRAYING = [E_MINOR, B_MINOR, C, G, A_MINOR, E_MINOR, E_FLAT, F]
HOMEWARD = [G, D, C, G, A_MINOR, D, G, C]
BASS = """
    G2:6 | F#2:6 | C2:6 | G2:3 F#2:3 | E2:6 | C2:6 | F2:6 | D2:6 |
    E2:6 | B1:6 | C2:6 | G2:6 | A2:6 | E2:6 | Eb2:6 | F2:6 |
    G2:3 D2:3 | F#2:3 D2:3 | C2:3 E2:3 | G2:3 B1:3 | A1:3 C2:3 | D2:3 F#2:3 | G2:6 | C2:3 D2:3
"""
TUNE = """
    D5:2 G5 G5:2 A5 | F#5:2 E5 D5:3 | E5:2 G5 C6:2 B5 | B5 A5 G5 D5:2 - |
    E5:2 G5 B5:2 A5 | G5:2 E5 C5:2 E5 | F5:2 A5 G5:2 F5 | D5:5 -
"""
DOUBT = """
    B4:3 G4:2 A4 | B4:2 D5 F#4:3 | G4:2 C5 E5:2 D5 | B4:5 - |
    C5:3 A4:2 B4 | G4:2 B4 E5:2 - | Eb5:3 Bb4:2 Eb5 | F5:3 C5 D5 E5
"""
RETURN = """
    D5:2 G5 G5:2 A5 | F#5:2 E5 D5:3 | E5:2 G5 C6:2 B5 | B5 A5 G5 D5:2 - |
    C5:2 E5 A5:2 G5 | F#5:2 E5 D5 E5 F#5 | G5:5 -
"""
COMPANION = "B4:6 | A4:3 F#4:3 | G4:3 E4:3 | G4:3 B4:2 - | A4:3 C5:3 | A4:3 C5:3 | B4:5 -"


def compose() -> Signal:
    loop = Loop(bars=24, beats_a_bar=6, tempo=156)
    loop.play(flute, TUNE, -1, room=0.55)
    loop.play(clarinet, DOUBT, -1, bar=9, room=0.5)
    loop.play(flute, RETURN, -1.5, bar=17, room=0.55)
    loop.play(clarinet, COMPANION, -8, bar=17, room=0.5)
    loop.play(celesta, "G5 E5 C5 G4 A4 C5", -4, bar=24, room=0.7)
    loop.play(lute, figure(SETTING_OUT, "{0} {2} {3} {1} {2} {3}"), -4)
    loop.play(harp, figure(STRAYING, "{0} {1} {2} {3}:2 {2}"), -5, bar=9, room=0.6)
    loop.play(lute, figure(HOMEWARD, "{0} {2} {3} {1} {2} {3}"), -4, bar=17)
    loop.play(strings, figure(STRAYING + HOMEWARD, "{0}+{1}+{2}:6"), -11, bar=9, room=0.7)
    loop.play(upright_bass, BASS, -7, room=0.1)
    loop.play(drum, "|".join(["G2:3 D3:2 D3"] * 7), -17, bar=17)
    return loop.mastered(reverb_seconds=2.4)
