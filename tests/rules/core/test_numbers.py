import pytest

from rules.core.numbers import clamp, round_half_up, snap


@pytest.mark.parametrize(
    ("value", "rounded"), [(0.5, 1), (1.5, 2), (2.5, 3), (2.49, 2), (-0.5, 0), (-1.51, -2), (1.15 * 50, 58)]
)
def test_halves_round_up_even_under_float_noise(value, rounded):
    assert round_half_up(value) == rounded


def test_snap_and_clamp():
    assert snap(0.1 + 0.2) == 0.3
    assert [clamp(value, 0, 10) for value in (-1, 4, 11)] == [0, 4, 10]
