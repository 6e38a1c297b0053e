"""The palette, and ways to thin or deepen an ink."""

INK = "#1b1a22"
NIGHT = "#12161d"
BLOTTER = "#1d3531"
PAPER = "#f1e6cc"
MANILA = "#dcc08a"
VERMILION = "#c8402f"
BRASS = "#d1a54a"
JADE = "#3f9a82"
INDIGO = "#4a63a8"
VIOLET = "#7a55a3"

CARD = "#faf2dc"
SLATE = "#595d6e"
STEEL = "#b9c4c9"
WOOD = "#7d4528"
WHITE = "#ffffff"
BLACK = "#000000"

AXIS_INKS = {"threat": VIOLET, "hr": VERMILION, "pr": INDIGO, "external": JADE}


def mix(first: str, second: str, amount: float) -> str:
    """The colour `amount` (0 to 1) of the way from one #rrggbb colour to another."""
    channels = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * amount) for a, b in channels).hex()


def darker(colour: str, amount: float = 0.35) -> str:
    return mix(colour, INK, amount)


def lighter(colour: str, amount: float = 0.35) -> str:
    return mix(colour, PAPER, amount)


SOFT_INK = mix(INK, MANILA, 0.24)
