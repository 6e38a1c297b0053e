"""The Field's sounds: steel, drums and bronze."""

from functools import partial

from sound.effects import effect
from sound.materials import bell, click, coin, paper, thud, wood
from sound.waves import RATE, Wave, band, decay, driven, mix, noise, resonance, room, samples, swell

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


@sound(-10)
def sorcery() -> Wave:
    """A wind that gathers under three temple bells."""
    bells = ((0.12 * n, 0.5, bell(pitch, 0.8)) for n, pitch in enumerate((659, 932, 1319)))
    return room(mix((0, 0.8, swell(band(noise(0.7, 9), 300, 3000, 4), 0.8)), *bells), 0.6, 0.25)


@sound(-13)
def mend() -> Wave:
    return mix(*((note * 0.08, 0.7, bell(pitch, 0.6)) for note, pitch in enumerate((587, 659, 880))))


def _voice(pitch: float, seconds: float, end: float | None = None) -> Wave:
    """A buzzing tone that slides to `end` hertz: a lip on a horn, or one throat in a crowd."""
    count, phase, teeth = samples(seconds), 0.0, []
    for index in range(count):
        phase += pitch * ((end or pitch) / pitch) ** (index / count) / RATE
        teeth.append(phase % 1 - 0.5)
    return teeth


def _crowd(seconds: float, glide: float, vowel: float) -> Wave:
    throats = (
        (n * 0.017, 1, swell(_voice(pitch, seconds, pitch * glide), 0.2 + 0.03 * n))
        for n, pitch in enumerate((131, 143, 158, 171, 189, 204, 223, 251))
    )
    roar = mix(*throats, (0, 1.6, swell(noise(seconds, 11), 0.3)))
    return mix((0, 1, band(roar, vowel, vowel * glide, 2.5)), (0, 0.5, band(roar, vowel * 1.7, sharpness=3)))


def _blown(pitch: float, seconds: float) -> Wave:
    return driven(swell(band(_voice(pitch * 0.97, seconds, pitch * 1.01), pitch * 2, pitch * 3, 1.5), 0.3), 2)


@sound(-10)
def horn() -> Wave:
    return room(mix((0, 0.8, _blown(147, 0.4)), (0.3, 1, _blown(220, 0.9))), 0.7, 0.25)


@sound(-23)
def turn() -> Wave:
    """A counter tapped on the board."""
    return wood(520, 0.09)


@sound(-21)
def waver() -> Wave:
    """A banner going slack."""
    return mix((0, 0.6, paper(0.16, 1400, 500)), (0.05, 1, wood(233, 0.12)), (0.13, 0.8, wood(196, 0.16)))


@sound(-17)
def rally() -> Wave:
    return mix((0, 0.6, paper(0.12, 700, 2200)), (0.04, 0.8, wood(392, 0.12)), (0.12, 1, wood(587, 0.18)))


@sound(-8)
def rout() -> Wave:
    """A wail, arms thrown down, and feet going away."""
    feet = ((0.2 + n * 0.065, 0.6 * 0.86**n, wood(230 + n * 53 % 90, 0.06)) for n in range(14))
    arms = ((0.1 + n * 0.09, 0.3, coin(pitch, 0.18)) for n, pitch in enumerate((820, 1130, 690)))
    return room(mix((0, 1, _crowd(0.9, 0.6, 850)), *feet, *arms), 0.5, 0.2)


@sound(-9)
def cheer() -> Wave:
    return room(mix((0, 1, _crowd(1.2, 1.25, 720)), (0, 0.6, thud(82, 0.4))), 0.6, 0.25)


@sound(-4)
def breach() -> Wave:
    """The bar cracks, the doors land, and the stones come after."""
    splinters = ((n * 0.028, 0.6, click(900 + n * 610 % 2300, 0.07, seed=n)) for n in range(7))
    stones = ((0.5 + n * 0.06, 0.4 * 0.87**n, wood(150 + n * 97 % 260, 0.12)) for n in range(12))
    rumble = swell(band(noise(1.4, 5), 220, 70), 0.25)
    return room(mix(*splinters, (0.36, 1, driven(thud(46, 0.9), 4)), (0.1, 0.6, rumble), *stones), 0.8, 0.25)


@sound(-6)
def clash() -> Wave:
    """Two heavy blades meeting at the gallop."""
    steel = ((0, 0.8, coin(1180, 0.7)), (0.012, 0.6, coin(1710, 0.5)), (0.1, 0.3, paper(0.3, 6000, 3000)))
    return room(mix((0, 1, driven(thud(96, 0.25), 2)), *steel), 0.6, 0.25)


@sound(-14)
def gallop() -> Wave:
    beats = (0, 0.05, 0.1, 0.19, 0.24, 0.29)
    return mix(*((at, 0.5 + at, wood(170 + 30 * (n % 3), 0.07)) for n, at in enumerate(beats)))


@sound(-5)
def thunder() -> Wave:
    roll = decay(band(noise(1.8, 4), 260, 60))
    return room(mix((0, 0.9, click(2800, 0.25, seed=6)), (0.02, 1, driven(roll, 4))), 0.8, 0.3)


@sound(-9)
def blaze() -> Wave:
    crackle = (
        (0.1 + n * 0.047 + n * 7 % 5 * 0.008, 0.5, click(1800 + n * 730 % 2600, seed=n)) for n in range(16)
    )
    return mix((0, 1, swell(band(noise(1.0, 7), 250, 800, 0.7), 0.2)), *crackle)


@sound(-9)
def gale() -> Wave:
    gusts = ((0, 350, 1300), (0.25, 1100, 420))
    return mix(*((at, 1, swell(band(noise(0.9, low), low, high, 6), 0.45)) for at, low, high in gusts))


@sound(-13)
def ward() -> Wave:
    """A bronze bowl, rubbed until it sings."""
    return mix((0, 1, swell(bell(440, 1.2), 0.15)), (0.1, 0.5, bell(1319, 0.8)))


@sound(-11)
def bars() -> Wave:
    return room(
        mix((0, 0.4, paper(0.14, 900, 2000)), (0.13, 1, thud(105, 0.2)), (0.13, 0.7, coin(410, 0.4))),
        0.5,
        0.3,
    )
