"""Sample arithmetic. A wave is a list of floats at RATE samples a second."""

import math
import random
from collections.abc import Iterable
from typing import TypeAlias

Wave: TypeAlias = list[float]

RATE = 22050
FADE_IN_SECONDS = 0.001
FADE_OUT_SECONDS = 0.02


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def noise(seconds: float, seed: int) -> Wave:
    chance = random.Random(seed)
    return [chance.random() * 2 - 1 for _ in range(samples(seconds))]


def resonance(pitch: float, modes: Iterable[tuple[float, float, float]]) -> Wave:
    """A struck body. Each mode is (multiple of the pitch, level, seconds to fall by 60 dB)."""
    partials = []
    for ratio, level, seconds in modes:
        step = math.tau * pitch * ratio / RATE
        if step < math.pi:
            sine = [math.sin(step * index) for index in range(samples(seconds))]
            partials.append((0.0, level, decay(sine)))
    return mix(*partials)


def band(wave: Wave, start: float, end: float | None = None, sharpness: float = 1) -> Wave:
    """A band-pass filter whose centre glides from `start` to `end` hertz."""
    glide = (end or start) / start
    first = second = 0.0
    result = []
    for index, sample in enumerate(wave):
        # The trapezoidal state-variable form stays stable while its centre moves.
        gain = math.tan(math.pi * start * glide ** (index / len(wave)) / RATE)
        passed = (first + gain * (sample - second)) / (1 + gain * (gain + 1 / sharpness))
        first = 2 * passed - first
        second += 2 * gain * passed
        result.append(passed)
    return result


def decay(wave: Wave) -> Wave:
    """Fall by 60 dB over the wave's length."""
    return [sample * 0.001 ** (index / len(wave)) for index, sample in enumerate(wave)]


def swell(wave: Wave, crest: float = 0.4) -> Wave:
    """Rise from silence to a crest, given as a fraction of the length, and sink back."""
    skew = math.log(0.5) / math.log(crest)
    return [
        sample * math.sin(math.pi * (index / len(wave)) ** skew) ** 2 for index, sample in enumerate(wave)
    ]


def normalised(wave: Wave, peak: float = 1) -> Wave:
    gain = peak / max(map(abs, wave))
    return [sample * gain for sample in wave]


def driven(wave: Wave, amount: float) -> Wave:
    """Round off the peaks, which gives a blow more body at the same level."""
    return [math.tanh(sample) for sample in normalised(wave, amount)]


def mix(*layers: tuple[float, float, Wave]) -> Wave:
    """Add layers of (start in seconds, peak level, wave)."""
    result = [0.0] * max(samples(start) + len(wave) for start, _, wave in layers)
    for start, level, wave in layers:
        for index, sample in enumerate(normalised(wave, level), samples(start)):
            result[index] += sample
    return result


def room(wave: Wave, seconds: float, level: float) -> Wave:
    """Add the reflections of a panelled room, dying away over `seconds`."""
    padded = wave + [0.0] * samples(seconds * 0.6)
    reflections = []
    for delay in (0.0231, 0.0297, 0.0371, 0.0437, 0.0533):
        gap, feedback = samples(delay), 0.001 ** (delay / seconds)
        echo = [0.0] * len(padded)
        muffled = 0.0
        for index in range(gap, len(padded)):
            muffled += 0.55 * (padded[index - gap] + feedback * echo[index - gap] - muffled)
            echo[index] = muffled
        reflections.append((0.0, 1.0, echo))
    return mix((0, 1, wave), (0, level, mix(*reflections)))


def mastered(wave: Wave, peak_db: float) -> Wave:
    """Trim the silent tail, fade both ends, remove any offset and set the peak in dBFS."""
    last = max(index for index, sample in enumerate(normalised(wave)) if abs(sample) > 0.002)
    wave = wave[: last + 1]
    fades = [
        min(1, index / samples(FADE_IN_SECONDS), (last - index) / samples(FADE_OUT_SECONDS))
        for index in range(len(wave))
    ]
    offset = sum(sample * fade for sample, fade in zip(wave, fades, strict=True)) / sum(fades)
    centred = [(sample - offset) * fade for sample, fade in zip(wave, fades, strict=True)]
    return normalised(centred, 10 ** (peak_db / 20))
