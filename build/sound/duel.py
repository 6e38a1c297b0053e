"""Stones on a thick wooden board."""

from sound.effects import effect
from sound.materials import bell, click, paper, thud, wood
from sound.waves import Wave, mix, room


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
