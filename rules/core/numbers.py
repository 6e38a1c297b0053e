"""Rounding, the same way in every game."""

from math import floor


def snap(value: float) -> float:
    """Drop float noise, so that 0.1 + 0.2 is 0.3."""
    return round(value, 9)


def round_half_up(value: float) -> int:
    return floor(snap(value) + 0.5)


def clamp(value: float, low: float, high: float) -> float:
    return max(low, min(high, value))
