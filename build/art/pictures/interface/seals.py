"""Wax seals, tokens, rosettes and the window's icon."""

from functools import partial

from art.inks import AXIS_INKS, VERMILION
from art.parts import rosette, token, wax_seal
from art.registry import sprite

SEAL = (128, 128)
BADGE = (64, 64)

for _axis in AXIS_INKS:
    sprite(f"seals/{_axis}", SEAL)(partial(wax_seal, _axis, 64, 61, 55))

for _kind in ("staff", "budget", "intel"):
    sprite(f"desk/tokens/{_kind}", BADGE)(partial(token, _kind, 32, 30, 27))

for _axis in (*AXIS_INKS, "mixed"):
    sprite(f"desk/rosettes/{_axis}", BADGE)(partial(rosette, _axis, 32, 25, 21.5))


@sprite("seals/logo", SEAL, scale=3)
@sprite("icon", SEAL)
def logo() -> str:
    return wax_seal("threat", 64, 61, 55, VERMILION)
