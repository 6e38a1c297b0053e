"""Array arithmetic for the music. Every filter is circular, so a loop's end runs on into its start."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from sound.waves import RATE, samples

Signal: TypeAlias = NDArray[np.float64]


def whole_blocks(seconds: float) -> int:
    """A count of samples, rounded up to one that Fourier transforms are quick on."""
    return -(-samples(seconds) // 4096) * 4096


def clock(seconds: float) -> Signal:
    """The time of each sample."""
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def fall(time: Signal, seconds: float) -> Signal:
    """Down by 60 dB in so many seconds."""
    return np.exp(-6.91 * time / seconds)


def rise(time: Signal, seconds: float) -> Signal:
    """From 0 to 1 with no corner at either end."""
    return np.sin(np.clip(time / seconds, 0, 1) * np.pi / 2) ** 2


def shaped(signal: Signal, attack: float, release: float) -> Signal:
    time = clock(len(signal) / RATE)
    return signal * rise(time, attack) * rise(time[::-1], release)


def filtered(signal: Signal, low: float, high: float) -> Signal:
    """Keep what lies between two frequencies, with slopes of 12 dB an octave."""
    hertz = np.fft.rfftfreq(len(signal), 1 / RATE)
    gain = hertz**2 / np.sqrt((hertz**4 + low**4) * (1 + (hertz / high) ** 4))
    return np.fft.irfft(np.fft.rfft(signal) * gain, len(signal))


def hiss(seconds: float, low: float, high: float, seed: float) -> Signal:
    """Noise in a band, with a mean square of 1."""
    noise = filtered(np.random.default_rng(round(seed)).standard_normal(whole_blocks(seconds)), low, high)
    return noise[: samples(seconds)] / float(noise.std())


def convolved(signal: Signal, response: Signal) -> Signal:
    return np.fft.irfft(np.fft.rfft(signal) * np.fft.rfft(response, len(signal)), len(signal))


def hall(seconds: float) -> Signal:
    """A room's answer to a click, at a gain of 1 where melodies lie. Highs die first, and bass stays dry."""
    time = clock(seconds)
    bands = ((220, 700, 1, 1), (700, 2200, 0.8, 1.9), (2200, 6000, 0.45, 2.4))
    tail = np.sum(
        [
            hiss(seconds, low, high, low) * fall(time, seconds * share) * level
            for low, high, share, level in bands
        ],
        axis=0,
    )
    response: Signal = tail * rise(time - 0.02, 0.04)
    hertz = np.fft.rfftfreq(len(response), 1 / RATE)
    gains = np.abs(np.fft.rfft(response))[(hertz > 300) & (hertz < 1200)]
    return response / float(np.sqrt(np.mean(gains**2)))


def loudness(signal: Signal) -> float:
    """In dB, over the half-seconds that sound. The bass counts for less, as it does to the ear."""
    heard, block = filtered(signal, 120, RATE), RATE // 2
    power = np.mean(heard[: len(heard) // block * block].reshape(-1, block) ** 2, axis=1)
    return float(10 * np.log10(power[power > power.max() / 100].mean()))


def at_loudness(signal: Signal, decibels: float) -> Signal:
    return signal * float(10 ** ((decibels - loudness(signal)) / 20))


def limited(signal: Signal, ceiling: float) -> Signal:
    """Turn down smoothly around each peak that would pass the ceiling."""
    reach = 512
    cut = np.maximum(0, 1 - ceiling / np.maximum(np.abs(signal), 1e-9))
    for step in 2 ** np.arange(reach.bit_length()):
        cut = np.maximum(cut, np.maximum(np.roll(cut, step), np.roll(cut, -step)))
    window = np.hanning(2 * reach + 1)
    return signal * (1 - np.roll(convolved(cut, window / window.sum()), -reach))
