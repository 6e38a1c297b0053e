"""The rules in force: the tables as amended by protocols. Anything else that bends a rule joins here."""

from functools import lru_cache

from attrs import define, field

from rules.desk.ids import File
from rules.desk.shapes import Shape
from rules.desk.tables import Tables
from rules.desk.tuning import step_at


@define(eq=False)
class Law:
    """Amendments write to it while `law_of` builds it. After that it is shared, and only read."""

    tables: Tables
    gauge_limit: float
    ink_cap: int
    hold_slots: int
    banned_hands: set[str] = field(factory=set)
    longer_hands: set[str] = field(factory=set)
    fewer_files: bool = False
    banned_axes: set[str] = field(factory=set)
    min_grade: int = 1
    justification_change: float = 0.0
    rise_steps: int = 0
    extra_rise: dict[str, float] = field(factory=dict)
    price_factor: float = 1.0
    blocked_tokens: set[str] = field(factory=set)
    shop_slots: int = 0
    # For each hand that may be played, best first: its full shape, then any shorter one.
    shapes: dict[str, tuple[Shape, ...]] = field(factory=dict)

    def allows(self, file: File) -> bool:
        return file.axis not in self.banned_axes and file.grade >= self.min_grade

    def rise(self, axis: str, files: int) -> float:
        """What a pile adds to its gauge at each approval."""
        steps = self.tables.rules.gauges.rise
        index = step_at(steps, files)
        passive = steps[min(index + self.rise_steps, len(steps) - 1)].value if index >= 0 else 0.0
        return passive + self.extra_rise.get(axis, 0.0)


@lru_cache(maxsize=256)
def law_of(tables: Tables, protocols: tuple[str, ...]) -> Law:
    rules = tables.rules
    law = Law(tables, rules.gauges.limit, rules.ink.cap, rules.term.hold_slots)
    for protocol in protocols:
        tables.protocols[protocol].effect.amend(law)
    for hand_id, hand in sorted(tables.hands.items(), key=lambda row: (-row[1].score, -row[1].rank)):
        if not law.banned_hands.isdisjoint((hand_id, *hand.contains)):
            continue
        shape = Shape.of(hand).longer() if hand_id in law.longer_hands else Shape.of(hand)
        shorter = shape.shorter(rules.combine.fewest_files) if law.fewer_files else shape
        law.shapes[hand_id] = (shape,) if shorter == shape else (shape, shorter)
    return law
