"""Stones on a thick wooden board."""

from sound.effects import effect
from sound.materials import bell, click, paper, thud, wood
from sound.waves import Wave, driven, mix, resonance, room


def _struck(pitch: float) -> Wave:
    knock = mix((0, 1, click(pitch * 3, 0.018)), (0, 0.9, wood(pitch, 0.09)), (0, 0.5, thud(210, 0.16)))
    return room(knock, 0.12, 0.12)


@effect(-7, "duel/")
def black() -> Wave:
    return _struck(980)


@effect(-7, "duel/")
def white() -> Wave:
    """Shell is harder than slate, and rings higher."""
    return _struck(1240)


@effect(-11, "duel/")
def lift() -> Wave:
    """A stone dropped back among the others."""
    return mix((0, 1, wood(1900, 0.04)), (0.06, 0.6, wood(2300, 0.035)), (0.1, 0.4, wood(1700, 0.05)))


@effect(-11, "duel/")
def slide() -> Wave:
    return mix((0, 0.6, paper(0.22, 700, 1300)), (0.2, 1, wood(900, 0.06)))


@effect(-15, "duel/")
def hint() -> Wave:
    return mix((0, 0.8, bell(1320, 0.3)), (0.1, 1, bell(1760, 0.45)))


@effect(-17, "duel/")
def turn() -> Wave:
    """Fingers going into the bowl."""
    stirs = ((0, 0.6, 2500), (0.035, 1, 3000), (0.085, 0.5, 2200), (0.11, 0.35, 2800))
    return mix(*((start, level, wood(pitch, 0.025)) for start, level, pitch in stirs))


@effect(-14, "duel/")
def three() -> Wave:
    """A knuckle on the table: look at this."""
    return room(mix((0, 0.8, wood(440, 0.14)), (0.1, 1, wood(587, 0.2))), 0.25, 0.15)


@effect(-10, "duel/")
def four() -> Wave:
    """The same, more urgent, and a bell left hanging."""
    knocks = ((index * 0.075, 0.8, wood(pitch, 0.12)) for index, pitch in enumerate((440, 587, 659)))
    return room(mix(*knocks, (0.22, 0.7, bell(880, 0.6))), 0.35, 0.18)


def _plucked(pitch: float, seconds: float) -> Wave:
    """A silk string, whose upper partials die first."""
    partials = [(n, 1 / n**1.2, seconds / n**0.7) for n in range(1, 7)]
    return mix((0, 1, resonance(pitch, partials)), (0, 0.2, click(pitch * 4, 0.015)))


@effect(-6, "duel/")
def five() -> Wave:
    """A string for each stone, up the pentatonic scale, and the brush going through them."""
    notes = (
        (index * 0.09, 0.7, _plucked(pitch, 1.1)) for index, pitch in enumerate((294, 330, 392, 440, 587))
    )
    return room(mix(*notes, (0.05, 0.25, paper(0.45, 900, 2600, crest=0.7))), 0.6, 0.2)


@effect(-4, "duel/")
def rung() -> Wave:
    """A seal pressed home, a gong, and a step up."""
    press = driven(mix((0, 1, thud(84, 0.4)), (0, 0.6, click(1300, 0.08))), 3)
    steps = ((0.3 + index * 0.14, 0.5, _plucked(pitch, 1.5)) for index, pitch in enumerate((392, 587, 784)))
    return room(mix((0, 1, press), (0.02, 0.55, bell(196, 2)), *steps), 0.8, 0.22)


@effect(-9, "duel/")
def card() -> Wave:
    """Drawn from the sleeve, and turned over."""
    shimmer = ((0.16 + index * 0.05, 0.3, bell(pitch, 0.5)) for index, pitch in enumerate((1175, 1568, 1760)))
    return room(mix((0, 0.7, paper(0.18, 1300, 3400)), (0.15, 1, click(1500, 0.06)), *shimmer), 0.3, 0.15)


@effect(-8, "duel/")
def combo() -> Wave:
    notes = ((index * 0.055, 0.8, _plucked(pitch, 0.6)) for index, pitch in enumerate((587, 784, 880, 1175)))
    return room(mix(*notes), 0.35, 0.18)


@effect(-13, "duel/")
def fog() -> Wave:
    return room(paper(0.7, 380, 900, crest=0.35, seed=11), 0.5, 0.4)


@effect(-12, "duel/")
def sweep() -> Wave:
    return mix((0, 0.8, paper(0.2, 2400, 4200, seed=12)), (0.2, 1, paper(0.28, 4200, 2200, seed=13)))
