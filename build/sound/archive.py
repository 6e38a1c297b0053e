"""An achievement being filed."""

from sound.effects import effect
from sound.materials import bell, thud
from sound.waves import Wave, mix, room


@effect(-8)
def earned() -> Wave:
    """A stamp, and the counter bell rung up a major chord."""
    rings = [(0.08 + 0.09 * step, 0.6, bell(pitch, 0.8)) for step, pitch in enumerate((784, 988, 1175, 1568))]
    return room(mix((0, 1, thud(150, 0.2)), *rings), 0.2, 0.3)
