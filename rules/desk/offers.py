"""Finding the hands that lie on a desk. The work depends on the sixteen counts, not on their sizes."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import TypeAlias

from rules.desk.actions import Combine
from rules.desk.hands import hands_made, ink_cost, ink_for, justification_earned
from rules.desk.ids import GRADES, File
from rules.desk.law import Law
from rules.desk.shapes import Shape, grade_patterns
from rules.desk.state import Pile, Run

Counts: TypeAlias = Mapping[str, Sequence[int]]

_file = lru_cache(maxsize=64)(File)


def offers(run: Run) -> tuple[Combine, ...]:
    """Best hands first, affordable or not: each set of grades once for every axis that can lead it."""
    if run.specimens:
        run = run.copy()
        for specimen in run.specimens:
            run.stack(specimen, 1)
    return _offers(run.law, tuple(run.piles.items()))


def affordable(run: Run) -> list[Combine]:
    law = run.law
    return [offer for offer in offers(run) if ink_for(run, law, offer) <= run.ink]


def best_of_each(run: Run) -> list[Combine]:
    """One offer a hand, those that can be paid for first, and then the best first."""
    law = run.law

    def payable(offer: Combine) -> bool:
        return ink_for(run, law, offer) <= run.ink

    def appeal(offer: Combine) -> tuple[bool, int, float, float]:
        relief = sum(run.gauges[file.axis] for file in offer.files)
        return payable(offer), len(offer.files), relief, justification_earned(law, offer.hand, offer.files)[1]

    by_hand: dict[str, list[Combine]] = {}
    for offer in offers(run):
        by_hand.setdefault(offer.hand, []).append(offer)
    return sorted((max(found, key=appeal) for found in by_hand.values()), key=payable, reverse=True)


def made_from(run: Run, files: Sequence[File]) -> list[Combine]:
    """What exactly these files could be played as, best first."""
    return [Combine(hand, tuple(files)) for hand in hands_made(run.law, files)]


def completed_by(run: Run, arriving: Sequence[File]) -> str | None:
    """The best hand that the desk lacks now and would hold once these files arrive."""
    after = run.copy()
    for file in arriving:
        after.stack(file, 1)
    already = {offer.hand for offer in offers(run)}
    return next((offer.hand for offer in offers(after) if offer.hand not in already), None)


@lru_cache(maxsize=2048)
def _offers(law: Law, piles: tuple[tuple[str, Pile], ...]) -> tuple[Combine, ...]:
    tallest_first = sorted(piles, key=lambda row: -sum(row[1]))
    counts = {
        axis: [count if grade >= law.min_grade else 0 for grade, count in enumerate(pile, 1)]
        for axis, pile in tallest_first
        if axis not in law.banned_axes and any(pile)
    }
    found: list[Combine] = []
    for hand, shapes in law.shapes.items():
        sets = {
            files: None
            for shape in shapes
            for pool in _pools(shape, counts)
            for files in (
                _any_grades(law, hand, shape, pool) if shape.any_grades else _patterned(shape, pool)
            )
        }
        found.extend(Combine(hand, files) for files in sets)
    return tuple(found)


def _pools(shape: Shape, counts: Counts) -> list[Counts]:
    if shape.same_axis or shape.only_axis:
        return [{axis: pile} for axis, pile in counts.items() if shape.only_axis in (None, axis)]
    return [counts]


def _patterned(shape: Shape, pool: Counts) -> Iterator[tuple[File, ...]]:
    if not pool:
        return
    one, two, three, four = map(sum, zip(*pool.values(), strict=True))
    for pattern in grade_patterns(shape):
        if pattern[0] <= one and pattern[1] <= two and pattern[2] <= three and pattern[3] <= four:
            for lead in pool:
                yield _gather(pool, lead, pattern)


def _gather(pool: Counts, lead: str, pattern: Sequence[int]) -> tuple[File, ...]:
    """As many files as possible from the leading axis, and the rest from the tallest piles."""
    files: list[File] = []
    for index, wanted in enumerate(pattern):
        if not wanted:
            continue
        from_lead = min(wanted, pool[lead][index])
        wanted -= from_lead
        for axis, pile in pool.items():
            taken = from_lead if axis == lead else min(wanted, pile[index])
            if taken:
                files += [_file(axis, index + 1)] * taken
                wanted -= 0 if axis == lead else taken
    return tuple(files)


def _any_grades(law: Law, hand: str, shape: Shape, pool: Counts) -> Iterator[tuple[File, ...]]:
    """The longest set, and each shorter one that costs less ink. Top grades go first, for their bonus."""
    files: list[File] = []
    for axis, pile in pool.items():
        for grade in reversed(GRADES):
            files += [_file(axis, grade)] * pile[grade - 1]
    longest = min(len(files), shape.max_files)
    if longest < shape.min_files:
        return
    yield tuple(files[:longest])
    for size in range(shape.min_files, longest):
        if ink_cost(law, hand, size) == ink_cost(law, hand, longest):
            break
        yield tuple(files[:size])
