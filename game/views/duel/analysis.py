"""The engine's opinion of each move of a game, gathered in the background."""

from collections.abc import Sequence
from functools import partial

from game.thinker import Thinker, shared_thinker
from rules.duel import engine, review
from rules.duel.state import Position


def thinker() -> Thinker:
    return shared_thinker(in_process=not engine.IS_COMPILED)


def affordable(position: Position, nodes: int) -> int:
    share = 1 if engine.IS_COMPILED else position.tables.thinking.interpreted_share
    return max(1, int(nodes * share))


def _key(step: Position) -> tuple[str, int]:
    return step.board, step.turn


class Analysis:
    def __init__(self, position: Position) -> None:
        self._scores: dict[tuple[str, int], int] = {}
        self.follow(position)

    def follow(self, position: Position) -> None:
        self.steps = review.steps(position)

    @property
    def scores(self) -> list[int]:
        """For black, from the first step up to one that has not been scored."""
        known = []
        for step in self.steps:
            if _key(step) not in self._scores:
                break
            known.append(self._scores[_key(step)])
        return known

    def chances(self, colour: int) -> list[float]:
        return [review.chance(self.steps[0], score, colour) for score in self.scores]

    def correct(self, scores: Sequence[int]) -> None:
        self._scores |= zip(map(_key, self.steps), scores, strict=True)

    def advance(self) -> bool:
        """Sets the thinker to the next step, and returns False if none is left."""
        if (done := len(self.scores)) == len(self.steps):
            return False
        step, thinking = self.steps[done], self.steps[0].tables.thinking
        job = partial(review.score, step, affordable(step, thinking.review_nodes))
        thinker().start(job, thinking.seconds, partial(self._scores.__setitem__, _key(step)))
        return True
