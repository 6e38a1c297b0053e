"""The Tower's sounds. Blows come many to the second, so they are short and quiet."""

from functools import partial

from sound import effects
from sound.materials import bell, click, clock_gong, coin, paper, thud, wood
from sound.waves import Wave, driven, mix, room

effect = partial(effects.effect, folder="expedition/")


@effect(-17)
def hit() -> Wave:
    return mix((0, 0.5, paper(0.05, 2600, 1200)), (0.03, 1, wood(340, 0.09)))


@effect(-13)
def weak() -> Wave:
    """Steel that bites."""
    return mix((0, 0.7, wood(420, 0.08)), (0.005, 1, coin(1560, 0.22)))


@effect(-19)
def resist() -> Wave:
    """A blow on a mattress."""
    return thud(130, 0.09)


@effect(-14)
def maul() -> Wave:
    return driven(mix((0, 1, thud(92, 0.18)), (0, 0.5, paper(0.09, 1500, 500, crest=0.2))), 2)


@effect(-17)
def heal() -> Wave:
    return mix((0, 0.7, bell(880, 0.25)), (0.07, 1, bell(1175, 0.3)))


@effect(-7)
def gate() -> Wave:
    """A shield coming apart."""
    shards = [(0.03 * n, 0.6 - 0.08 * n, coin(2900 - 310 * n, 0.2)) for n in range(1, 6)]
    return mix((0, 1, driven(thud(110, 0.25), 2.5)), (0, 0.6, click(3400, 0.1)), *shards)


@effect(-10)
def skill() -> Wave:
    return mix((0, 0.8, paper(0.3, 300, 1600, crest=0.8)), (0.24, 1, clock_gong(147, 0.6)))


@effect(-9)
def fall() -> Wave:
    return room(mix((0, 0.6, thud(120, 0.15)), (0.11, 1, thud(70, 0.35))), 0.4, 0.3)


@effect(-12)
def link() -> Wave:
    """Two things in a backpack finding each other."""
    return mix((0, 0.6, thud(180, 0.08)), (0.04, 0.8, bell(1319, 0.3)), (0.11, 1, bell(1976, 0.4)))
