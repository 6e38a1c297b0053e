"""Alpha-beta with a hash table, and a search of unbroken fours at its leaves.

Whole numbers only, so that the compiled and the interpreted forms choose the same move.
"""

from collections.abc import Sequence

import cython
from rules.duel.engine.grades import (
    BANNED,
    DEAD,
    FIVE,
    FOUR,
    FOUR_PLUS,
    FOUR_THREE,
    OPEN_THREE,
    PROVEN,
    THREE_THREE,
    UNSTOPPABLE,
    WIN,
)
from rules.duel.engine.grid import EMPTY, STRIDE, WALL, Grid, hold, zeros
from rules.duel.engine.patterns import Laws, Weights

# Depth is counted in quarters of a ply, since a forced reply should cost less than a free move.
PLY = cython.declare(cython.int, 4)
MAX_PLY = cython.declare(cython.int, 120)
# With this few empty points, nothing is pruned by guesswork.
ENDGAME = cython.declare(cython.int, 16)
MARGIN = cython.declare(cython.int, 22)
AT_MOST = cython.declare(cython.int, 1)
AT_LEAST = cython.declare(cython.int, 2)
# A listed move is its rank * 512 + its cell.
CELL_BITS = cython.declare(cython.int, 511)


@cython.final
@cython.cclass
class Search:
    keep: list[object]
    grid: Grid
    stones: cython.int
    budget: cython.longlong
    stop: cython.p_uchar
    # Four numbers a row: lock, score, cell, and depth * 4 + bound.
    table: cython.p_int
    mask: cython.int
    moves: cython.p_int
    killers: cython.p_int
    # The first move of the last chain of fours that won.
    chain_start: cython.int

    def __init__(self, laws: Laws, weights: Weights, board: str, table_bits: int, stop: memoryview) -> None:
        """Setting the first byte of `stop`, from any thread, ends the search."""
        self.keep = [stop]
        self.grid = Grid(laws, weights, board)
        self.stones, self.budget, self.mask, self.chain_start = laws.stones, 0, (1 << table_bits) - 1, 0
        self.table = hold(self.keep, zeros(4 << table_bits))
        self.moves = hold(self.keep, zeros(len(board) * (MAX_PLY + 2)))
        self.killers = hold(self.keep, zeros(MAX_PLY + 2))
        if cython.compiled:
            flag: cython.uchar[::1] = stop  # type: ignore[valid-type, type-arg, assignment]
            self.stop = cython.address(flag[0])  # type: ignore[index]
        else:
            self.stop = stop

    def allow(self, nodes: int) -> None:
        self.budget = self.grid.nodes + nodes

    def nodes(self) -> int:
        return self.grid.nodes

    def exhausted(self) -> bool:
        return self._spent()

    def survey(self, points: Sequence[int], colour: int) -> list[tuple[int, int]]:
        """The grade and the urge of a stone on each point."""
        cells = [self.grid.cell_of(point) for point in points]
        return [(self.grid.grade(cell, colour), self.grid.urge(cell, colour)) for cell in cells]

    def after(
        self, point: int, colour: cython.int, left: cython.int, plies: int, low: cython.int, high: cython.int
    ) -> int:
        """The score of a move, exact between the bounds. `left` counts this stone and the turn's others."""
        cell: cython.int = self.grid.cell_of(point)
        depth: cython.int = (plies - 1) * PLY
        score: cython.int
        if self.grid.grade(cell, colour) == FIVE:
            return WIN - 1
        with cython.nogil:
            self.grid.place(cell, colour)
            if self.stones > 1:
                score = self._after_stone(colour, left, depth, 0, low, high)
            else:
                score = -self._search(1 - colour, depth, 1, -high, -low, cell)
            self.grid.lift(cell)
        return score

    def chain_of_fours(self, colour: cython.int, fours: cython.int) -> tuple[int, int] | None:
        """The first point and the score of a win by at most so many fours, anywhere on the board."""
        score: cython.int
        with cython.nogil:
            score = self._chain(colour, 0, 0, 0, fours, True)
        return (self.grid.point_of(self.chain_start), score) if score else None

    @cython.cfunc
    @cython.inline
    @cython.nogil
    def _spent(self) -> cython.bint:
        return self.grid.nodes >= self.budget or self.stop[0] != 0

    @cython.cfunc
    @cython.inline
    @cython.nogil
    def _sure_win(self, me: cython.int, ply: cython.int) -> cython.int:
        """A win that needs no search, given that neither side can complete a line now. Otherwise 0."""
        if self.grid.count(me, UNSTOPPABLE):
            return WIN - ply - 3
        forks: cython.int = self.grid.count(me, FOUR_THREE) + self.grid.count(me, THREE_THREE)
        return WIN - ply - 5 if forks and not self.grid.fours(1 - me) else 0

    @cython.cfunc
    @cython.nogil
    def _list_fours(
        self, me: cython.int, first: cython.int, near: cython.int, least: cython.int
    ) -> cython.int:
        """Lists the fours in line with `near`, or all of them if it is 0. Returns the end of the list."""
        cell: cython.int
        ray: cython.int
        distance: cython.int
        end: cython.int = first
        for cell in range(STRIDE, 0 if near else STRIDE * (self.grid.size + 1)):
            if self.grid.grade(cell, me) >= least and self.grid.marks[cell] == EMPTY:
                self.moves[end] = self.grid.urge(cell, me) << 9 | cell
                end += 1
        for ray in range(8 if near else 0):
            for distance in range(1, self.grid.reach + 1):
                cell = near + distance * self.grid.steps[ray]
                if self.grid.marks[cell] == WALL or self.grid.marks[cell] == 2 - me:
                    break
                if self.grid.marks[cell] == EMPTY and self.grid.grade(cell, me) >= least:
                    self.moves[end] = self.grid.urge(cell, me) << 9 | cell
                    end += 1
        return end

    @cython.cfunc
    @cython.nogil
    def _list_moves(
        self, me: cython.int, first: cython.int, least: cython.int, hint: cython.int, killer: cython.int
    ) -> cython.int:
        """Lists the points that have at least this grade for either side. Returns the end of the list."""
        cell: cython.int
        end: cython.int = first
        for cell in range(STRIDE, STRIDE * (self.grid.size + 1)):
            if self.grid.marks[cell] != EMPTY:
                continue
            own: cython.int = self.grid.grade(cell, me)
            if own != BANNED and (own >= least or self.grid.grade(cell, 1 - me) >= least):
                rank: cython.int = self.grid.urge(cell, me) * 4 + self.grid.urge(cell, 1 - me) * 3
                rank += 1_000_000 if cell == hint else 400 if cell == killer else 0
                self.moves[end] = rank * 512 + cell
                end += 1
        return end

    @cython.cfunc
    @cython.inline
    @cython.nogil
    def _take_best(self, index: cython.int, end: cython.int) -> cython.int:
        other: cython.int
        where: cython.int = index
        best: cython.int = self.moves[index]
        for other in range(index + 1, end):
            if self.moves[other] > best:
                best = self.moves[other]
                where = other
        self.moves[where] = self.moves[index]
        return best & CELL_BITS

    @cython.cfunc
    @cython.nogil
    def _chain(
        self,
        me: cython.int,
        ply: cython.int,
        near: cython.int,
        block: cython.int,
        fours: cython.int,
        thorough: cython.bint,
    ) -> cython.int:
        """The score of a win by fours alone, or 0. Unless `thorough`, each must build on the one before."""
        index: cython.int
        score: cython.int
        first: cython.int = ply * self.grid.size * self.grid.size
        end: cython.int = first + 1
        if self.grid.count(1 - me, FIVE):
            self.moves[first] = self.grid.five_point(1 - me, block)
            if self.grid.count(1 - me, FIVE) > 1 or self.grid.grade(self.moves[first], me) < FOUR:
                return 0
        elif ply and self._sure_win(me, ply):
            return self._sure_win(me, ply)
        elif not self.grid.fours(me):
            return 0
        elif thorough:
            end = self._list_fours(me, first, 0, FOUR)
        else:
            end = self._list_fours(me, first, near, FOUR if near else FOUR_PLUS)
        row: cython.int = (self.grid.hashed(me) & self.mask) * 4
        if fours <= 0 or ply >= MAX_PLY - 2 or self._spent():
            return 0
        # A chain that failed is filed under the complement of its lock, apart from the search's rows.
        if thorough and self.table[row] == ~self.grid.lock and self.table[row + 1] >= fours:
            return 0
        for index in range(first, end):
            cell: cython.int = self._take_best(index, end)
            self.grid.place(cell, me)
            reply: cython.int = self.grid.five_point(me, cell)
            if self.grid.count(me, FIVE) > 1 or self.grid.grade(reply, 1 - me) == BANNED:
                score = WIN - ply - 3
            else:
                self.grid.place(reply, 1 - me)
                score = self._chain(me, ply + 2, cell, reply, fours - 1, thorough)
                self.grid.lift(reply)
            self.grid.lift(cell)
            if score:
                self.chain_start = cell
                return score
        if thorough:
            self.table[row] = ~self.grid.lock
            self.table[row + 1] = fours
        return 0

    @cython.cfunc
    @cython.nogil
    def _search(
        self,
        me: cython.int,
        depth: cython.int,
        ply: cython.int,
        low: cython.int,
        high: cython.int,
        last: cython.int,
    ) -> cython.int:
        """Settles what it can without choosing among moves. `last` is 0 after a pass."""
        score: cython.int
        foe: cython.int = 1 - me
        if self.grid.count(me, FIVE):
            return WIN - ply - 1
        if self.grid.drawn():
            return 0
        if ply >= MAX_PLY or self._spent():
            return self.grid.appraise(me)
        if self.grid.count(foe, FIVE):
            cell: cython.int = self.grid.five_point(foe, last)
            if self.grid.count(foe, FIVE) > 1 or self.grid.grade(cell, me) == BANNED:
                return ply + 2 - WIN
            self.grid.place(cell, me)
            score = -self._search(foe, depth, ply + 1, -high, -low, cell)
            self.grid.lift(cell)
            return score
        score = self._sure_win(me, ply)
        if score:
            return score
        if low >= WIN - ply - 5:
            return low

        standing: cython.int = self.grid.appraise(me)
        threatened: cython.bint = self.grid.count(foe, UNSTOPPABLE) > 0
        guessing: cython.bint = self.grid.empties > ENDGAME and high - low == 1 and -PROVEN < low < PROVEN
        if depth <= 0:
            if standing >= high and not threatened:
                return standing
            score = self._chain(me, ply, 0, 0, 10, False)
            if score or not threatened or depth <= -PLY:
                return score if score else standing
        elif guessing and not threatened:
            calm: cython.bint = not self.grid.count(foe, FOUR_THREE)
            if calm and depth <= 4 * PLY and standing - MARGIN * depth >= high:
                return standing
            if depth <= 2 * PLY and standing + MARGIN * (depth + 2 * PLY) <= low:
                score = self._chain(me, ply, 0, 0, 10, False)
                return score if score else standing
            if calm and last and depth >= 3 * PLY and standing >= high:
                score = -self._search(foe, depth - 3 * PLY - (depth >> 2), ply + 1, -high, -low, 0)
                if score >= high:
                    return high
        return self._choose(me, depth, ply, low, high, threatened)

    @cython.cfunc
    @cython.nogil
    def _choose(
        self,
        me: cython.int,
        depth: cython.int,
        ply: cython.int,
        low: cython.int,
        high: cython.int,
        threatened: cython.bint,
    ) -> cython.int:
        index: cython.int
        score: cython.int
        hint: cython.int = 0
        row: cython.int = (self.grid.hashed(me) & self.mask) * 4
        if self.table[row] == self.grid.lock:
            hint = self.table[row + 2]
            score = self.table[row + 1]
            score += -ply if score > PROVEN else ply if score < -PROVEN else 0
            deep: cython.bint = self.table[row + 3] >> 2 >= depth
            if self.table[row + 3] & AT_LEAST and score >= high and (deep or score > PROVEN):
                return score
            if self.table[row + 3] & AT_MOST and score <= low and (deep or score < -PROVEN):
                return score

        guessing: cython.bint = self.grid.empties > ENDGAME
        first: cython.int = ply * self.grid.size * self.grid.size
        # Only a four, or a point where the other side would make one, answers an open three.
        end: cython.int = self._list_moves(me, first, FOUR if threatened else DEAD, hint, self.killers[ply])
        if end == first:
            return ply + 4 - WIN if threatened else 0
        best: cython.int = -WIN
        bound: cython.int = AT_MOST
        below: cython.int = depth - (PLY >> 1 if threatened else PLY)
        for index in range(first, end):
            tried: cython.int = index - first
            if guessing and not threatened and best > -PROVEN and tried > 4 + depth - (depth >> 2):
                break
            cell: cython.int = self._take_best(index, end)
            grade: cython.int = self.grid.grade(cell, me)
            cut: cython.int = 0
            if guessing and grade == FOUR and self.grid.grade(cell, 1 - me) < OPEN_THREE:
                # A four that builds nothing and blocks nothing mostly just puts off the reckoning.
                if best > -PROVEN and depth < 3 * PLY:
                    continue
                cut = 2 * PLY
            elif guessing and tried > 1 and not threatened:
                cut = min(tried, PLY + (tried >> 2) + (depth >> 3)) >> (grade >= OPEN_THREE)
            self.grid.place(cell, me)
            score = low + 1
            if tried and cut and below > 0:
                score = -self._search(1 - me, below - cut, ply + 1, -low - 1, -low, cell)
            if tried and score > low:
                score = -self._search(1 - me, below, ply + 1, -low - 1, -low, cell)
            if not tried or low < score < high:
                score = -self._search(1 - me, below, ply + 1, -high, -low, cell)
            self.grid.lift(cell)
            if self._spent():
                return 0
            best = max(best, score)
            if score > low:
                low, hint, bound = score, cell, AT_MOST | AT_LEAST
            if score >= high:
                bound = AT_LEAST
                self.killers[ply] = cell
                break
        self.table[row] = self.grid.lock
        self.table[row + 1] = best + (ply if best > PROVEN else -ply if best < -PROVEN else 0)
        self.table[row + 2] = hint
        self.table[row + 3] = depth * 4 + bound
        return best

    @cython.cfunc
    @cython.nogil
    def _after_stone(
        self,
        me: cython.int,
        left: cython.int,
        depth: cython.int,
        ply: cython.int,
        low: cython.int,
        high: cython.int,
    ) -> cython.int:
        if left > 1:
            return self._search_stones(me, left - 1, depth, ply + 1, low, high)
        return -self._search_stones(1 - me, self.stones, depth, ply + 1, -high, -low)

    @cython.cfunc
    @cython.nogil
    def _search_stones(
        self,
        me: cython.int,
        left: cython.int,
        depth: cython.int,
        ply: cython.int,
        low: cython.int,
        high: cython.int,
    ) -> cython.int:
        """The search for several stones a turn, where any point that makes a four is a threat to win."""
        index: cython.int
        if self.grid.count(me, FIVE):
            return WIN - ply - 1
        if left > 1 and self.grid.fours(me):
            return WIN - ply - 2
        if self.grid.drawn():
            return 0
        threatened: cython.bint = self.grid.fours(1 - me) + self.grid.count(1 - me, FIVE) > 0
        if ply >= MAX_PLY or self._spent() or (depth <= 0 and left == self.stones and not threatened):
            return self.grid.appraise(me)
        first: cython.int = ply * self.grid.size * self.grid.size
        end: cython.int = self._list_moves(me, first, DEAD, 0, 0)
        if threatened:
            end = self._list_fours(1 - me, first, 0, FOUR)
        best: cython.int = -WIN if end > first else 0
        for index in range(first, end if threatened else min(end, first + (7 if depth > 0 else 2))):
            cell: cython.int = self._take_best(index, end)
            self.grid.place(cell, me)
            best = max(best, self._after_stone(me, left, depth - PLY, ply, max(low, best), high))
            self.grid.lift(cell)
            if best >= high:
                break
        return best
