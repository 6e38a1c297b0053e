"""The look-up tables that turn what a point sees along its lines into shapes, grades and worth."""

from array import array
from collections.abc import Sequence
from enum import IntEnum
from functools import cache, lru_cache
from itertools import combinations_with_replacement, permutations
from typing import Annotated, Literal, TypeAlias, get_args

from attrs import frozen

from rules.core.fields import Range
from rules.core.fields import Size as Entries
from rules.duel.engine import grades

Ban: TypeAlias = Literal["overline", "double_four", "double_three"]
Ints: TypeAlias = "array[int]"


class Shape(IntEnum):
    """What a stone would make along one line. A wide shape can grow in more ways than an open one."""

    DEAD, ONE, OPEN_ONE, TWO, OPEN_TWO, WIDE_TWO, THREE, OPEN_THREE, WIDE_THREE = range(9)
    FOUR, OPEN_FOUR, TWO_FOURS, FIVE, OVERLINE = range(9, 14)


ShapeName: TypeAlias = Literal[
    "open_one", "two", "open_two", "wide_two", "three", "open_three", "wide_three", "four"
]
ForkName: TypeAlias = Literal[
    "two_two", "three_plus", "open_three_plus", "three_three", "four_plus", "four_three", "unstoppable"
]
Points: TypeAlias = Annotated[int, Range(-2_000, 2_000)]


@frozen
class Worth:
    """Of one empty point: to the side about to move, to the side waiting, and as a move to try early."""

    moving: Points
    waiting: Points
    urge: Points


@frozen(eq=False)
class Weights:
    tempo: Points
    shapes: Annotated[dict[ShapeName, Worth], Entries(len(get_args(ShapeName)))]
    forks: Annotated[dict[ForkName, Worth], Entries(len(get_args(ForkName)))]


@frozen
class Laws:
    """As much of a ruleset as the engine needs. Each pair is black's, then white's."""

    size: int
    line: int
    exact: tuple[bool, bool] = (False, False)
    bans: tuple[tuple[Ban, ...], tuple[Ban, ...]] = ((), ())
    stones: int = 1

    @property
    def reach(self) -> int:
        """How far along a line a point must see: one further when an overline would spoil it."""
        return self.line - 1 + any(self.exact)


# Every set of four shapes, whichever line each lies on.
BLENDS = tuple(combinations_with_replacement(Shape, 4))
URGENT = 10_000


@cache
def blend_table() -> Ints:
    """Four shapes, four bits each, to their index in BLENDS."""
    table = array("i", [0]) * 2**16
    for index, blend in enumerate(BLENDS):
        for a, b, c, d in set(permutations(map(int, blend))):
            table[a | b << 4 | c << 8 | d << 12] = index
    return table


@cache
def arm_table(reach: int) -> Ints:
    """A ray's marks (two bits each, nearest lowest) to each colour's arm along it.

    An arm has a bit for each point up to the first obstacle, set for a stone, and then a closing bit.
    """
    table = array("i")
    for marks in range(4**reach):
        for own in (1, 2):
            arm = length = 0
            while length < reach and (mark := marks >> 2 * length & 3) in (0, own):
                arm |= (mark == own) << length
                length += 1
            table.append(arm | 1 << length)
    return table


@cache
def shape_table(line: int, reach: int, exact: tuple[bool, bool]) -> Ints:
    """Two opposite arms to each colour's shape."""

    @cache
    def shape(back: int, forth: int, strict: bool) -> Shape:
        lengths = back.bit_length() - 1, forth.bit_length() - 1
        run = 1 + sum(
            min((arm ^ arm + 1).bit_length() - 1, n) for arm, n in zip((back, forth), lengths, strict=True)
        )
        if run >= line:
            return Shape.OVERLINE if strict and run > line else Shape.FIVE
        gaps = [
            [gap for gap in range(min(length, line - 1)) if not arm >> gap & 1]
            for arm, length in zip((back, forth), lengths, strict=True)
        ]
        grown = {-1 - gap: shape(back | 1 << gap, forth, strict) for gap in gaps[0]}
        grown |= {1 + gap: shape(back, forth | 1 << gap, strict) for gap in gaps[1]}
        fives = [offset for offset, result in grown.items() if result == Shape.FIVE]
        if len(fives) > 1:
            return Shape.OPEN_FOUR if max(fives) - min(fives) == line else Shape.TWO_FOURS
        return Shape.FOUR if fives else _one_short_of(list(grown.values()))

    arms = range(2 << reach)
    return array("i", (shape(a or 1, b or 1, strict) for a in arms for b in arms for strict in exact))


def _one_short_of(grown: Sequence[Shape]) -> Shape:
    if ways := grown.count(Shape.OPEN_FOUR):
        return Shape.WIDE_THREE if ways > 1 else Shape.OPEN_THREE
    if Shape.FOUR in grown or Shape.TWO_FOURS in grown:
        return Shape.THREE
    if ways := grown.count(Shape.OPEN_THREE) + grown.count(Shape.WIDE_THREE):
        return Shape.WIDE_TWO if ways > 3 else Shape.OPEN_TWO
    if Shape.THREE in grown:
        return Shape.TWO
    if Shape.OPEN_TWO in grown or Shape.WIDE_TWO in grown:
        return Shape.OPEN_ONE
    return Shape.ONE if any(Shape.DEAD < result <= Shape.TWO for result in grown) else Shape.DEAD


def grade_of(blend: Sequence[Shape], bans: Sequence[Ban]) -> int:
    """Takes every three at face value. The rules, which know a false one, choose the moves at the root."""
    if Shape.FIVE in blend:
        return grades.FIVE
    fours = blend.count(Shape.FOUR) + blend.count(Shape.OPEN_FOUR) + 2 * blend.count(Shape.TWO_FOURS)
    open_threes = blend.count(Shape.OPEN_THREE) + blend.count(Shape.WIDE_THREE)
    threes, twos = blend.count(Shape.THREE), blend.count(Shape.OPEN_TWO) + blend.count(Shape.WIDE_TWO)
    made = {"overline": Shape.OVERLINE in blend, "double_four": fours > 1, "double_three": open_threes > 1}
    if any(made[ban] for ban in bans):
        return grades.BANNED
    if fours > 1 or Shape.OPEN_FOUR in blend:
        return grades.UNSTOPPABLE
    if fours:
        return grades.FOUR_THREE if open_threes else grades.FOUR_PLUS if threes + twos else grades.FOUR
    if open_threes > 1:
        return grades.THREE_THREE
    if open_threes:
        return grades.OPEN_THREE_PLUS if threes + twos else grades.OPEN_THREE
    if threes:
        return grades.THREE_PLUS if threes + twos > 1 else grades.THREE
    if twos:
        return grades.TWO_TWO if twos > 1 else grades.OPEN_TWO
    return grades.QUIET if any(Shape.DEAD < shape < Shape.OVERLINE for shape in blend) else grades.DEAD


@lru_cache(maxsize=8)
def worth_table(bans: tuple[tuple[Ban, ...], tuple[Ban, ...]], weights: Weights) -> Ints:
    """For each blend and colour: its grade, and its worth moving, waiting and as an urge."""
    shapes = {Shape[name.upper()]: worth for name, worth in weights.shapes.items()}
    forks = {getattr(grades, name.upper()): worth for name, worth in weights.forks.items()}

    @cache
    def row(blend: tuple[Shape, ...], banned: tuple[Ban, ...]) -> tuple[int, ...]:
        grade = grade_of(blend, banned)
        if grade in (grades.BANNED, grades.FIVE):
            return grade, 0, 0, URGENT * (grade == grades.FIVE)
        parts = [worth for worth in (*map(shapes.get, blend), forks.get(grade)) if worth]
        return grade, sum(p.moving for p in parts), sum(p.waiting for p in parts), sum(p.urge for p in parts)

    return array("i", (value for blend in BLENDS for banned in bans for value in row(blend, banned)))
