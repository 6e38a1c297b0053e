"""Each takes a pitch in hertz and the seconds for which it is held, and returns the note with its tail."""

from collections.abc import Callable, Iterable

import numpy as np

from sound.music.signals import Signal, clock, fall, hiss, rise, shaped
from sound.waves import RATE

# Partials stop short of half the rate, with room for a bend.
_HIGHEST = RATE * 0.42
_TABLE = np.linspace(0, 1, 2048, endpoint=False)


def _turns(pitch: float, semitones: Signal) -> Signal:
    """How many cycles have passed, for a pitch that is bent as it goes."""
    return np.cumsum(pitch * 2 ** (semitones / 12)) / RATE


def _vibrato(time: Signal, rate: float, semitones: float, after: float) -> Signal:
    return semitones * rise(time - after, 0.5) * np.sin(2 * np.pi * rate * time)


def _ringing(
    pitch: float, time: Signal, modes: Iterable[tuple[float, float, float]], bend: Signal | None = None
) -> Signal:
    """Each mode is (multiple of the pitch, level, seconds to fall by 60 dB)."""
    angle = 2 * np.pi * (pitch * time if bend is None else _turns(pitch, bend))
    total = np.zeros_like(time)
    for ratio, level, seconds in modes:
        if pitch * ratio < _HIGHEST:
            heard = slice(round(seconds * 1.5 * RATE))
            total[heard] += level * np.sin(angle[heard] * ratio) * fall(time[heard], seconds)
    return total


def _string(place: float, dullness: float, seconds: float, count: int) -> list[tuple[float, float, float]]:
    """The modes of a string plucked at a share of its length."""
    return [
        (n * (1 + 0.00006 * n * n), np.sin(np.pi * n * place) / n**dullness, seconds / n**0.7)
        for n in range(1, count + 1)
    ]


def _sustained(pitch: float, bend: Signal, level_of: Callable[[int], float]) -> Signal:
    harmonics = range(1, min(24, int(_HIGHEST / pitch)) + 1)
    cycle = np.sum([level_of(n) * np.sin(2 * np.pi * n * _TABLE + n * n) for n in harmonics], axis=0)
    wave: Signal = np.interp(_turns(pitch, bend) % 1, _TABLE, cycle / cycle.std(), period=1)
    return wave


def _blown(tone: Signal, pitch: float, breath: float, attack: float) -> Signal:
    """A wind note leans in and eases off, with most air at its start."""
    seconds = len(tone) / RATE
    time = clock(seconds)
    air = hiss(seconds, pitch * 1.5, pitch * 4, pitch) * breath * (1 + 2 * fall(time, 0.5))
    arch = 0.7 + 0.3 * np.sin(np.pi * (time / seconds) ** 0.6)
    return shaped((tone + air) * arch, attack, min(0.35, seconds * 0.4))


def harp(pitch: float, held: float) -> Signal:
    return shaped(_ringing(pitch, clock(held + 1.6), _string(0.3, 1.7, 4.5, 9)), 0.004, 0.9)


def lute(pitch: float, held: float) -> Signal:
    return shaped(_ringing(pitch, clock(held + 0.9), _string(0.19, 1.6, 3, 12)), 0.003, 0.5)


def zither(pitch: float, held: float, pressed_from: float = 0) -> Signal:
    """Silk over a long board. The left hand shakes a long note."""
    time = clock(held + 1.1)
    bend = _vibrato(time, 4.6, 0.3 if held > 1 else 0, 0.3) - pressed_from * (1 - rise(time - 0.07, 0.16))
    nail = hiss(held + 1.1, 1200, 3500, pitch) * fall(time, 0.03) * 0.05
    return shaped(_ringing(pitch, time, _string(0.14, 1.45, 4.2, 14), bend) + nail, 0.002, 0.7)


def pressed_zither(pitch: float, held: float) -> Signal:
    """A long note is plucked a tone low, and pressed up to pitch behind the bridge."""
    return zither(pitch, held, 2 if held > 1.5 else 0)


def upright_bass(pitch: float, held: float) -> Signal:
    """Its upper partials carry it on small speakers."""
    time = clock(held + 0.08)
    return shaped(_ringing(pitch, time, _string(0.2, 1.5, 4, 9), 0.25 * fall(time, 0.25)), 0.008, 0.12)


def felt_piano(pitch: float, held: float) -> Signal:
    time, modes = clock(held + 2), _string(0.13, 2.3, 9 * (260 / pitch) ** 0.35, 9)
    strings = _ringing(pitch, time, modes) + 0.45 * _ringing(pitch * 1.0012, time, modes)
    hammer = hiss(held + 2, 100, 500, pitch) * fall(time, 0.09) * 0.04
    return shaped(strings + hammer, 0.007, 1.6)


def electric_piano(pitch: float, held: float) -> Signal:
    time = clock(held + 0.3)
    angle = 2 * np.pi * pitch * time
    tine = np.sin(angle + (0.45 + 1.1 * fall(time, 2.5)) * np.sin(angle)) * fall(time, 7)
    return shaped(tine * (1 + 0.12 * np.sin(2 * np.pi * 3.4 * time)), 0.005, 0.35)


def vibraphone(pitch: float, held: float) -> Signal:
    time = clock(held + 0.6)
    bar = _ringing(pitch, time, [(1, 1, 6), (4, 0.2, 1.2), (10, 0.03, 0.25)])
    return shaped(bar * (1 + 0.25 * np.sin(2 * np.pi * 4.5 * time)), 0.003, 0.6)


def celesta(pitch: float, held: float) -> Signal:
    modes = [(1, 1, 4), (1.002, 0.25, 4), (2, 0.2, 1.8), (3, 0.05, 1), (4.02, 0.1, 0.6), (6.3, 0.03, 0.15)]
    return shaped(_ringing(pitch, clock(held + 1.2), modes), 0.003, 1)


def bowl(pitch: float, held: float) -> Signal:
    """Bronze, whose modes come in pairs that beat slowly."""
    modes = [(1, 1, 14), (1.004, 0.6, 14), (2.76, 0.3, 8), (2.768, 0.2, 8), (5.2, 0.07, 3.5)]
    return shaped(_ringing(pitch, clock(held + 6), modes), 0.012, 4)


def strings(pitch: float, held: float) -> Signal:
    """Three muted players, never quite in tune."""
    time = clock(held + 0.9)
    players = [
        level
        * _sustained(
            pitch, off + _vibrato(time, rate, 0.06, 0), lambda n: 1 / n / (1 + (n * pitch / 1300) ** 2)
        )
        for off, rate, level in ((0, 4.7, 1), (-0.07, 5.3, 0.5), (0.06, 4.1, 0.5))
    ]
    return shaped(np.sum(players, axis=0), 0.8, 1.1)


def flute(pitch: float, held: float) -> Signal:
    time = clock(held + 0.1)
    bend = _vibrato(time, 5, 0.16, 0.3) - 0.3 * fall(time, 0.25)
    return _blown(_sustained(pitch, bend, lambda n: n**-2.6), pitch, 0.035, 0.07)


def bamboo_flute(pitch: float, held: float) -> Signal:
    time = clock(held + 0.1)
    bend = _vibrato(time, 4.4, 0.28, 0.45) - 0.9 * fall(time, 0.45)
    return _blown(_sustained(pitch, bend, lambda n: n ** (-2 if n % 2 else -3)), pitch, 0.07, 0.09)


def clarinet(pitch: float, held: float) -> Signal:
    bend = _vibrato(clock(held + 0.1), 4.8, 0.05, 0.5)
    tone = _sustained(pitch, bend, lambda n: (1 if n % 2 else 0.15) / n / (1 + (n * pitch / 1800) ** 2))
    return _blown(tone, pitch, 0.015, 0.08)


def muted_horn(pitch: float, held: float) -> Signal:
    """It scoops up to each note, and opens out as it is blown."""
    time = clock(held + 0.08)
    bend = _vibrato(time, 4.9, 0.17, 0.45) - 0.6 * fall(time, 0.3)
    dark = _sustained(pitch, bend, lambda n: n**-2.2)
    nasal = _sustained(pitch, bend, lambda n: 1 / n / (1 + ((n * pitch - 1300) / 900) ** 2))
    return _blown(dark + nasal * rise(time, 0.3) * fall(time, 12), pitch, 0.06, 0.05)


def drum(pitch: float, held: float) -> Signal:
    """A broad skin, which sags in pitch after the blow."""
    time = clock(1.2)
    modes = [(1, 1, 1.1), (1.59, 0.5, 0.6), (2.14, 0.4, 0.4), (2.65, 0.25, 0.3), (3.5, 0.15, 0.2)]
    slap = hiss(1.2, 200, 1200, pitch) * fall(time, 0.08) * 0.2
    return shaped(_ringing(pitch, time, modes, 3 * fall(time, 0.2)) + slap, 0.003, 0.2)


def brush(pitch: float, held: float) -> Signal:
    """A wire brush: a short note is a tap, and a long one a sweep round the skin."""
    noise = hiss(held, pitch, pitch * 3, pitch + held * 1000)
    if held > 0.7:
        return shaped(noise * 0.3, held * 0.5, held * 0.5)
    return shaped(noise * fall(clock(held), 0.35), 0.008, 0.05)
