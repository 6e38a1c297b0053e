"""The Field's sounds: steel, drums and bronze."""

from functools import partial

from sound.effects import effect
from sound.materials import bell, click, coin, paper, thud, wood
from sound.waves import Wave, band, driven, mix, noise, resonance, room, swell

sound = partial(effect, folder="tactics/")


@sound(-17)
def march() -> Wave:
    return mix(*((step * 0.1, 1 - 0.25 * (step % 2), wood(260 + 50 * (step % 2), 0.07)) for step in range(4)))


@sound(-10)
def blade() -> Wave:
    return mix((0, 0.35, paper(0.06, 2500, 5200)), (0.03, 1, coin(1480, 0.34)), (0.03, 0.6, coin(2210, 0.2)))


@sound(-12)
def arrow() -> Wave:
    """A bowstring, and the hiss after it."""
    string = resonance(170, [(1, 1, 0.2), (2.02, 0.7, 0.14), (3.1, 0.5, 0.08)])
    return mix((0, 1, string), (0.03, 0.55, paper(0.26, 4800, 1700, crest=0.3)))


@sound(-11)
def hit() -> Wave:
    return driven(thud(125, 0.16), 2)


@sound(-12)
def guard() -> Wave:
    """A shield set down."""
    return mix((0, 1, wood(190, 0.2)), (0.01, 0.35, coin(900, 0.12)))


@sound(-6)
def ram() -> Wave:
    splinters = ((0.05 + n * 0.035, 0.3, click(1100 + 370 * n, 0.04, seed=n)) for n in range(4))
    return room(mix((0, 1, driven(thud(58, 0.5), 3)), *splinters), 0.5, 0.2)


@sound(-11)
def drum() -> Wave:
    return room(
        mix((0, 0.7, thud(92, 0.3)), (0.16, 0.6, thud(92, 0.3)), (0.32, 1, thud(78, 0.45))), 0.5, 0.15
    )


@sound(-8)
def gong() -> Wave:
    modes = [
        (1, 1, 1.6),
        (1.02, 0.6, 1.5),
        (1.51, 0.7, 1.3),
        (2.37, 0.6, 1),
        (3.43, 0.45, 0.8),
        (5.2, 0.3, 0.5),
    ]
    return mix((0, 1, resonance(147, modes)), (0, 0.2, swell(band(noise(0.7, 8), 2400), 0.15)))


@sound(-8)
def fall() -> Wave:
    """A body, and then its armour."""
    return mix((0, 1, thud(74, 0.35)), (0.12, 0.35, coin(760, 0.15)), (0.2, 0.25, coin(1040, 0.2)))


@sound(-12)
def stratagem() -> Wave:
    """A fan snapped open, and two sly notes."""
    return mix((0, 0.8, paper(0.14, 1500, 4200)), (0.13, 0.7, wood(620, 0.14)), (0.25, 0.7, wood(880, 0.2)))


@sound(-8)
def sorcery() -> Wave:
    wind = swell(band(noise(0.4, 9), 400, 3000, 3), 0.8)
    return room(
        mix((0, 0.6, wind), (0.3, 1, driven(click(260, 0.7), 4)), (0.3, 0.3, bell(1320, 0.6))), 0.6, 0.2
    )


@sound(-13)
def mend() -> Wave:
    return mix(*((note * 0.08, 0.7, bell(pitch, 0.6)) for note, pitch in enumerate((587, 659, 880))))
