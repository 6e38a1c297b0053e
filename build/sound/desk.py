"""The Desk's sounds: pens, drawers, glass and clockwork."""

from functools import partial

from sound import materials
from sound.effects import effect
from sound.materials import bell, click, clock_gong, coin, motor, paper, thud, wood
from sound.waves import Wave, band, decay, driven, mix, noise, resonance, room, swell

sound = partial(effect, folder="desk/")


def _glass(pitch: float, seconds: float) -> Wave:
    return resonance(pitch, [(1, 1, seconds), (1.003, 0.6, seconds), (2.32, 0.25, seconds * 0.5)])


def _drone(pitches: tuple[float, ...], seconds: float, crest: float) -> Wave:
    """Breath across bottles."""
    voices = (band(noise(seconds, seed), pitch, sharpness=90) for seed, pitch in enumerate(pitches))
    return swell(mix(*((0, 1, voice) for voice in voices)), crest)


def _seal(pitch: float) -> Wave:
    return driven(
        mix((0, 1, thud(pitch, 0.55)), (0, 0.7, click(1200, 0.1)), (0.005, 0.6, wood(210, 0.24))), 4
    )


def _latch(pitch: float) -> Wave:
    """An asset's spring lets go. Each link of a chain is a step higher."""
    return mix((0, 0.8, click(2400, 0.03)), (0.02, 1, bell(pitch, 0.35)), (0.02, 0.4, wood(pitch / 2, 0.08)))


@sound(-16)
def tick() -> Wave:
    return mix((0, 1, wood(1250, 0.04)), (0.09, 0.7, wood(980, 0.04)))


@sound(-20)
def drip() -> Wave:
    return mix((0, 0.5, _glass(880, 0.06)), (0.02, 1, _glass(1320, 0.13)))


@sound(-13)
def scratch() -> Wave:
    """Three strokes of a nib, and the full stop."""
    strokes = ((0, 0.09, 4200), (0.1, 0.07, 5200), (0.18, 0.2, 3600))
    lines = ((at, 0.8, paper(seconds, pitch, pitch * 1.3, seed=9)) for at, seconds, pitch in strokes)
    return mix(*lines, (0.42, 1, wood(700, 0.05)))


@sound(-13)
def link_1() -> Wave:
    return _latch(587)


@sound(-12.5)
def link_2() -> Wave:
    return _latch(740)


@sound(-12)
def link_3() -> Wave:
    return _latch(880)


@sound(-11.5)
def link_4() -> Wave:
    return _latch(1175)


@sound(-11)
def grow() -> Wave:
    notes = enumerate((784, 988, 1175, 1568))
    return mix(*((step * 0.06, 0.6 + step * 0.1, _glass(pitch, 0.5)) for step, pitch in notes))


@sound(-11)
def snip() -> Wave:
    return mix((0, 0.5, paper(0.07, 3000, 6000)), (0.06, 1, coin(1900, 0.07)), (0.06, 0.7, click(3000, 0.03)))


@sound(-11)
def lock() -> Wave:
    """A drawer run shut, and its key."""
    return mix((0, 0.5, paper(0.16, 500, 900)), (0.14, 1, thud(140, 0.16)), (0.3, 0.7, coin(1150, 0.08)))


@sound(-11)
def unlock() -> Wave:
    return mix((0, 0.8, coin(1150, 0.08)), (0.1, 0.7, paper(0.22, 900, 480)), (0.3, 1, wood(240, 0.12)))


@sound(-13)
def jar() -> Wave:
    """A glass cover set down."""
    return mix((0, 0.5, wood(420, 0.06)), (0.005, 1, _glass(1047, 0.8)))


@sound(-14)
def ease() -> Wave:
    """Steam let off."""
    return mix((0, 1, paper(0.42, 5200, 1500, crest=0.15)), (0.02, 0.4, _glass(523, 0.3)))


@sound(-12)
def strain() -> Wave:
    """A spring wound tighter."""
    return mix(*((tooth * 0.045, 0.6 + tooth * 0.05, wood(300 + 45 * tooth, 0.05)) for tooth in range(7)))


@sound(-9)
def till() -> Wave:
    drawer = (0.1, 0.5, paper(0.18, 700, 1300))
    return mix((0, 0.8, wood(330, 0.08)), drawer, (0.08, 1, bell(1568, 0.8)), (0.26, 0.5, coin(2650, 0.2)))


@sound(-14)
def murmur() -> Wave:
    """The benches stir."""
    voices = ((0, 230, 190), (0.1, 340, 400), (0.18, 520, 430), (0.3, 280, 240))
    words = ((at, 1, swell(band(noise(0.35, low), low, high, 9))) for at, low, high in voices)
    return room(mix(*words), 0.5, 0.3)


@sound(-10)
def morning() -> Wave:
    """A leaf torn off the calendar, and the counter bell."""
    return mix(
        (0, 0.7, paper(0.2, 1800, 4200, crest=0.7)), (0.2, 1, bell(784, 0.9)), (0.36, 0.8, bell(1175, 1))
    )


@sound(-8)
def offering() -> Wave:
    return room(mix((0, 1, clock_gong(220, 1.4)), (0, 0.4, _drone((220, 330), 1, 0.3))), 0.9, 0.3)


@sound(-3.2)
def great_hand() -> Wave:
    """The seal, the windows rattling, and a run of bells."""
    climb = ((0.12 + n * 0.07, 0.3, bell(pitch, 1.1)) for n, pitch in enumerate((587, 740, 880, 1175, 1480)))
    rattle = ((0.08 + n * 0.05, 0.12, materials.coin(2100 + 180 * n, 0.08)) for n in range(4))
    return room(
        mix((0, 1, _seal(62)), (0.03, 0.25, paper(0.6, 3000, 900, crest=0.15)), *climb, *rattle), 0.9, 0.25
    )


@sound(-8)
def call() -> Wave:
    """Something draws breath, and knocks three times."""
    knocks = ((0.5 + n * 0.24, 0.9, thud(98, 0.25)) for n in range(3))
    return room(mix((0, 0.7, _drone((147, 220, 311), 1.7, 0.65)), *knocks), 1, 0.3)


@sound(-4)
def awaken() -> Wave:
    chord = ((0.6 + n * 0.05, 0.4, _glass(pitch, 2.2)) for n, pitch in enumerate((294, 440, 587, 740, 880)))
    breath = (0, 0.5, _drone((147, 294, 440), 2.2, 0.3))
    return room(mix(breath, (0.6, 1, _seal(73)), (0.6, 0.5, clock_gong(147, 2.2)), *chord), 1.2, 0.3)


@sound(-3.2)
def collapse() -> Wave:
    """The spring winds to its end, the glass goes, and the building follows."""
    winding = ((0.9 * (1 - 0.85**n), 0.3, wood(380 + 40 * n, 0.04)) for n in range(18))
    shards = ((0.9 + n * 0.035, 0.4 - n * 0.025, _glass(2300 + n * 7 % 5 * 520, 0.3)) for n in range(12))
    rumble = decay(band(noise(1.8, 11), 130, 50))
    blow = ((0.9, 1, _seal(52)), (0.9, 0.5, click(4500, 0.3)), (0.92, 0.8, rumble))
    return room(mix((0, 0.2, motor(70, 0.95)), *winding, *blow, *shards), 1.1, 0.25)
