"""What the things on a desk sound like."""

import math
import random

from sound.waves import RATE, Wave, band, decay, mix, noise, resonance, samples, swell


def click(pitch: float, seconds: float = 0.02, seed: int = 1) -> Wave:
    return decay(band(noise(seconds, seed), pitch))


def wood(pitch: float, seconds: float = 0.12) -> Wave:
    modes = [
        (1, 1, seconds),
        (1.58, 0.6, seconds * 0.7),
        (2.57, 0.45, seconds * 0.5),
        (4.2, 0.25, seconds * 0.3),
    ]
    return mix((0, 1, resonance(pitch, modes)), (0, 0.6, click(min(pitch * 4, 5000), 0.025)))


def thud(pitch: float, seconds: float) -> Wave:
    """Weight landing on the desk. The upper modes carry it on small speakers."""
    modes = [
        (1, 1, seconds),
        (1.72, 0.7, seconds * 0.8),
        (2.9, 0.6, seconds * 0.6),
        (4.6, 0.4, seconds * 0.4),
    ]
    return mix((0, 1, resonance(pitch, modes)), (0, 0.7, click(pitch * 5, seconds * 0.5, seed=2)))


def paper(seconds: float, start: float, end: float, *, crest: float = 0.4, seed: int = 3) -> Wave:
    """One sheet sliding over another: a hiss, roughened by the catch of the fibres."""
    chance = random.Random(seed)
    catches = [0.45 + chance.random() ** 3 for _ in range(samples(seconds) // 60 + 1)]
    rough = [sample * catches[index // 60] for index, sample in enumerate(noise(seconds, seed))]
    return swell(band(band(rough, start, end, 0.9), start, end, 0.5), crest)


def bell(pitch: float, seconds: float) -> Wave:
    """A brass counter bell. Its near-equal pair of modes makes it shimmer."""
    modes = [(1, 1, seconds), (1.004, 0.5, seconds), (2.71, 0.4, seconds * 0.55), (5.1, 0.18, seconds * 0.25)]
    return mix((0, 1, resonance(pitch, modes)), (0, 0.25, click(5000, 0.012)))


def clock_gong(pitch: float, seconds: float) -> Wave:
    """A tower bell, with the minor third that makes it sombre."""
    partials = [
        (0.5, 0.5, 1),
        (1, 1, 0.9),
        (1.006, 0.4, 0.9),
        (1.19, 0.6, 0.7),
        (2, 0.7, 0.55),
        (3.01, 0.35, 0.35),
        (4.2, 0.2, 0.2),
    ]
    modes = [(ratio, level, share * seconds) for ratio, level, share in partials]
    return mix((0, 1, resonance(pitch, modes)), (0, 0.25, click(1800, 0.03)))


def coin(pitch: float, seconds: float) -> Wave:
    modes = [(1, 1, seconds), (1.013, 0.5, seconds), (1.73, 0.7, seconds * 0.7), (2.33, 0.5, seconds * 0.5)]
    return mix((0, 1, resonance(pitch, modes)), (0, 0.5, click(6000, 0.01)))


def motor(pitch: float, seconds: float) -> Wave:
    """A small motor that labours in the middle of its run."""
    count = samples(seconds)
    phase = 0.0
    teeth = []
    for index in range(count):
        phase += pitch * (1 - 0.2 * math.sin(math.pi * index / count)) / RATE
        teeth.append(phase % 1 - 0.5)
    return swell(band(teeth, 520), 0.3)
