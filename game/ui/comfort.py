"""The player's settings, as far as the kit needs them."""

from attrs import frozen


@frozen
class Comfort:
    text_scale: float = 1.0
    animation_speed: float = 1.0
    swipe_sensitivity: float = 1.0
    high_contrast: bool = False
    left_handed: bool = False
