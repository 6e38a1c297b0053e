"""Every sound the game plays, and how loud it peaks."""

from collections.abc import Callable
from typing import TypeAlias

from sound import materials
from sound.materials import bell, click, clock_gong, motor, paper, thud, wood
from sound.waves import Wave, driven, mastered, mix, room

Recipe: TypeAlias = Callable[[], Wave]

EFFECTS: dict[str, Recipe] = {}


def effect(peak_db: float, folder: str = "") -> Callable[[Recipe], Recipe]:
    """Register a sound under its function's name. The commoner it is, the quieter it should be."""

    def register(recipe: Recipe) -> Recipe:
        EFFECTS[folder + recipe.__name__] = lambda: mastered(recipe(), peak_db)
        return recipe

    return register


@effect(-13)
def tap() -> Wave:
    """A fingernail on lacquer."""
    return wood(820, 0.075)


@effect(-9)
def refuse() -> Wave:
    """A locked drawer, tried twice."""
    return mix((0, 1, wood(230)), (0.012, 0.25, click(2600)), (0.11, 0.9, wood(185, 0.17)))


@effect(-11)
def swipe() -> Wave:
    return paper(0.26, 1100, 3600, crest=0.45)


@effect(-13)
def deal() -> Wave:
    """A card drawn off the pile and snapped flat."""
    return mix((0, 0.6, paper(0.12, 3400, 2000, crest=0.6, seed=4)), (0.095, 1, click(1700, 0.06)))


@effect(-10)
def file() -> Wave:
    """A folder dropped on its stack."""
    return mix(
        (0, 0.4, paper(0.09, 2400, 1200, seed=5)), (0.055, 1, click(900, 0.1)), (0.058, 0.7, thud(150, 0.12))
    )


@effect(-11)
def hold() -> Wave:
    """A page slid under a brass clip."""
    return mix(
        (0, 0.6, paper(0.17, 1400, 2800, seed=6)),
        (0.14, 1, materials.coin(1500, 0.09)),
        (0.14, 0.6, wood(480)),
    )


@effect(-6)
def stamp() -> Wave:
    """Rubber on paper on wood, and the tack of it lifting."""
    blow = mix(
        (0, 1, thud(115, 0.2)),
        (0, 0.7, click(1500, 0.06)),
        (0.004, 0.5, wood(340)),
        (0.17, 0.1, click(2400, 0.04)),
    )
    return room(driven(blow, 3), 0.2, 0.12)


@effect(-3.2)
def big_stamp() -> Wave:
    """The great seal comes down, and the cup jumps in its saucer."""
    blow = mix(
        (0, 1, thud(72, 0.5)),
        (0, 0.8, click(1200, 0.11)),
        (0.005, 0.7, wood(220, 0.24)),
        (0.02, 0.2, paper(0.2, 900, 400, crest=0.2)),
        *(
            (start, level, materials.coin(2100, 0.08))
            for start, level in ((0.1, 0.13), (0.17, 0.09), (0.215, 0.05))
        ),
    )
    return room(driven(blow, 4), 0.6, 0.22)


@effect(-11)
def coin() -> Wave:
    bounces = ((0, 0.8, 2650, 0.16), (0.07, 1, 3150, 0.42), (0.125, 0.35, 2650, 0.25))
    return mix(*((start, level, materials.coin(pitch, seconds)) for start, level, pitch, seconds in bounces))


@effect(-9)
def shred() -> Wave:
    bites = (
        (0.07 + bite * 0.021, 0.6 - bite * 0.012, click(2000 + bite * 7 % 5 * 400, 0.04, bite))
        for bite in range(24)
    )
    return mix((0, 0.6, motor(108, 0.74)), (0.04, 0.5, paper(0.6, 2200, 3200, crest=0.35, seed=7)), *bites)


@effect(-7)
def alarm() -> Wave:
    """Two bursts of the red telephone."""
    gongs = (bell(1040, 0.4), bell(1240, 0.4))
    return mix(*((burst + blow * 0.042, 1, gongs[blow % 2]) for burst in (0, 0.48) for blow in range(7)))


@effect(-4)
def gavel() -> Wave:
    blow = driven(mix((0, 1, wood(560, 0.13)), (0, 0.7, thud(160, 0.16))), 2.5)
    return room(mix((0, 0.8, blow), (0.23, 1, blow)), 0.7, 0.25)


@effect(-11)
def vote() -> Wave:
    """A ballot ball dropped in a wooden box."""
    return mix((0, 1, wood(520, 0.11)), (0, 0.4, thud(210, 0.12)), (0.075, 0.35, wood(560, 0.07)))


@effect(-6)
def phase() -> Wave:
    """The clock ticks, and strikes."""
    return room(
        mix((0, 0.3, wood(900, 0.06)), (0.16, 0.3, wood(700, 0.06)), (0.32, 1, clock_gong(294, 2))), 0.8, 0.2
    )


@effect(-5)
def win() -> Wave:
    """A seal, then counter bells climbing a major chord."""
    climb = ((0.14 + note * 0.13, 0.6, bell(pitch, 1.2)) for note, pitch in enumerate((392, 494, 587)))
    chord = ((0.6 + note * 0.015, 0.5, bell(pitch, 2.1)) for note, pitch in enumerate((392, 587, 784, 988)))
    return room(mix((0, 0.9, thud(110, 0.22)), *climb, *chord), 0.9, 0.2)


@effect(-5)
def lose() -> Wave:
    """Three falling strokes, and the ledger shut."""
    strokes = (
        (0, 0.7, clock_gong(262, 1.6)),
        (0.42, 0.7, clock_gong(247, 1.6)),
        (0.9, 1, clock_gong(175, 2.2)),
    )
    return room(mix(*strokes, (0.72, 0.25, paper(0.22, 1800, 600)), (0.9, 0.9, thud(66, 0.5))), 1, 0.25)
