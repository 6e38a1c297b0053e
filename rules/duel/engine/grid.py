"""The engine's board. Each stone updates the grade of every empty point that can see it.

Colours are 0 (black) and 1. A cell is an index into a walled grid, and a slot is cell * 2 + colour.
"""

from array import array

import cython
from rules.duel.engine.grades import DEAD, FIVE, FOUR, FOUR_PLUS, FOUR_THREE, UNSTOPPABLE
from rules.duel.engine.patterns import Ints, Laws, Weights, arm_table, blend_table, shape_table, worth_table

EMPTY = cython.declare(cython.int, 0)
WALL = cython.declare(cython.int, 3)
STRIDE = cython.declare(cython.int, 21)
CELLS = cython.declare(cython.int, 21 * 22 + 1)
# A ledger holds, for each colour, a count of points of each grade and then two sums of worth.
LEDGER = cython.declare(cython.int, 36)
MOVING = cython.declare(cython.int, 30)
WAITING = cython.declare(cython.int, 32)
TRAIL_END = cython.declare(cython.int, 34)
HASH = cython.declare(cython.int, 35)


@cython.cfunc
def hold(keep: list[object], numbers: Ints) -> cython.p_int:
    """The array as the compiled form indexes it fastest. `keep` keeps it alive."""
    keep.append(numbers)
    if cython.compiled:
        view: cython.int[::1] = numbers  # type: ignore[valid-type, type-arg, assignment]
        return cython.address(view[0])  # type: ignore[index]
    return numbers


def zeros(count: int) -> Ints:
    return array("i", [0]) * count


def _hash_keys() -> Ints:
    keys, state = array("i"), 1
    for _ in range(CELLS * 4):
        state = (state * 6364136223846793005 + 1442695040888963407) & 0xFFFFFFFFFFFFFFFF
        keys.append(state >> 33)
    return keys


_KEYS = _hash_keys()


@cython.final
@cython.cclass
class Grid:
    keep: list[object]
    size: cython.int
    reach: cython.int
    tempo: cython.int
    empties: cython.int
    # Stones placed so far: the unit of every budget.
    nodes: cython.longlong
    # With the ledger's hash, which picks a row of the table, this tells positions apart.
    lock: cython.int
    # Where the current ledger starts. A stone opens a new one, so lifting it costs nothing.
    top: cython.int
    marks: cython.p_int
    # For each cell, the marks along its eight rays. Opposite rays are neighbours.
    sight: cython.p_int
    steps: cython.p_int
    # For each slot, its four shapes, and its row of `worths`.
    shapes: cython.p_int
    rows: cython.p_int
    ledgers: cython.p_int
    trail: cython.p_int
    keys: cython.p_int
    arms: cython.p_int
    line_shapes: cython.p_int
    blends: cython.p_int
    worths: cython.p_int

    def __init__(self, laws: Laws, weights: Weights, board: str) -> None:
        """`board` has a letter for each point, row by row: x, o, a full stop, or # where nobody may play."""
        self.keep = []
        keep = self.keep
        self.size, self.reach, self.tempo = laws.size, laws.reach, weights.tempo
        self.empties = self.nodes = self.lock = self.top = 0
        self.marks = hold(keep, array("i", [WALL]) * CELLS)
        self.sight = hold(keep, zeros(CELLS * 8))
        self.steps = hold(keep, array("i", [s * sign for s in (1, 21, 22, 20) for sign in (1, -1)]))
        self.shapes = hold(keep, zeros(CELLS * 2))
        self.rows = hold(keep, zeros(CELLS * 2))
        self.ledgers = hold(keep, zeros(LEDGER * (len(board) + 2)))
        self.trail = hold(keep, zeros((len(board) + 4) * self.reach * 48 + len(board) * 24))
        self.keys = hold(keep, _KEYS)
        self.arms = hold(keep, arm_table(laws.reach))
        self.line_shapes = hold(keep, shape_table(laws.line, laws.reach, laws.exact))
        self.blends = hold(keep, blend_table())
        self.worths = hold(keep, worth_table(laws.bans, weights))
        for point, letter in enumerate(board):
            self.marks[self.cell_of(point)] = ".xo#".index(letter)
        for point in range(len(board)):
            if board[point] == ".":
                self._survey(self.cell_of(point))

    @cython.cfunc
    def cell_of(self, point: cython.int) -> cython.int:
        return (point // self.size + 1) * STRIDE + point % self.size + 1

    @cython.cfunc
    def point_of(self, cell: cython.int) -> cython.int:
        return (cell // STRIDE - 1) * self.size + cell % STRIDE - 1

    @cython.cfunc
    def _survey(self, cell: cython.int) -> cython.void:
        ray: cython.int
        distance: cython.int
        colour: cython.int
        self.empties += 1
        for ray in range(8):
            other: cython.int = cell
            for distance in range(self.reach):
                other += self.steps[ray]
                self.sight[cell * 8 + ray] |= self.marks[other] << 2 * distance
                if self.marks[other] == WALL:
                    break
        for colour in range(2):
            self.rows[cell * 2 + colour] = colour * 4
            self._book(colour * 4, colour, 1)
        for ray in range(4):
            self._reshape(cell, ray)

    @cython.cfunc
    @cython.inline
    @cython.nogil
    def _book(self, row: cython.int, colour: cython.int, sign: cython.int) -> cython.void:
        ledger: cython.int = self.top + colour
        self.ledgers[ledger + self.worths[row] * 2] += sign
        self.ledgers[ledger + MOVING] += sign * self.worths[row + 1]
        self.ledgers[ledger + WAITING] += sign * self.worths[row + 2]

    @cython.cfunc
    @cython.inline
    @cython.nogil
    def _reshape(self, cell: cython.int, line: cython.int) -> cython.void:
        colour: cython.int
        back: cython.int = self.sight[cell * 8 + line * 2] * 2
        forth: cython.int = self.sight[cell * 8 + line * 2 + 1] * 2
        for colour in range(2):
            slot: cython.int = cell * 2 + colour
            both: cython.int = self.arms[back + colour] << self.reach + 1 | self.arms[forth + colour]
            old: cython.int = self.shapes[slot]
            new: cython.int = old & ~(15 << line * 4) | self.line_shapes[both * 2 + colour] << line * 4
            if new != old:
                end: cython.int = self.ledgers[self.top + TRAIL_END]
                self.trail[end] = slot
                self.trail[end + 1] = old
                self.trail[end + 2] = self.rows[slot]
                self.ledgers[self.top + TRAIL_END] = end + 3
                self._book(self.rows[slot], colour, -1)
                self.shapes[slot] = new
                self.rows[slot] = self.blends[new] * 8 + colour * 4
                self._book(self.rows[slot], colour, 1)

    @cython.cfunc
    @cython.nogil
    def place(self, cell: cython.int, colour: cython.int) -> cython.void:
        index: cython.int
        ray: cython.int
        distance: cython.int
        top: cython.int = self.top
        for index in range(top, top + LEDGER):
            self.ledgers[index + LEDGER] = self.ledgers[index]
        self.top += LEDGER
        self.nodes += 1
        self.empties -= 1
        self.ledgers[self.top + HASH] ^= self.keys[cell * 4 + colour]
        self.lock ^= self.keys[cell * 4 + 2 + colour]
        self.marks[cell] = colour + 1
        self._book(self.rows[cell * 2], 0, -1)
        self._book(self.rows[cell * 2 + 1], 1, -1)
        for ray in range(8):
            other: cython.int = cell
            for distance in range(self.reach):
                other += self.steps[ray]
                if self.marks[other] == EMPTY:
                    self.sight[other * 8 + (ray ^ 1)] += colour + 1 << 2 * distance
                    self._reshape(other, ray >> 1)
                elif self.marks[other] == WALL:
                    break

    @cython.cfunc
    @cython.nogil
    def lift(self, cell: cython.int) -> cython.void:
        """Takes back the stone placed last."""
        ray: cython.int
        distance: cython.int
        mark: cython.int = self.marks[cell]
        end: cython.int = self.ledgers[self.top + TRAIL_END]
        self.top -= LEDGER
        start: cython.int = self.ledgers[self.top + TRAIL_END]
        while end > start:
            end -= 3
            self.shapes[self.trail[end]] = self.trail[end + 1]
            self.rows[self.trail[end]] = self.trail[end + 2]
        for ray in range(8):
            other: cython.int = cell
            for distance in range(self.reach):
                other += self.steps[ray]
                if self.marks[other] == EMPTY:
                    self.sight[other * 8 + (ray ^ 1)] -= mark << 2 * distance
                elif self.marks[other] == WALL:
                    break
        self.marks[cell] = EMPTY
        self.lock ^= self.keys[cell * 4 + 1 + mark]
        self.empties += 1

    @cython.cfunc
    @cython.inline
    @cython.nogil
    def grade(self, cell: cython.int, colour: cython.int) -> cython.int:
        return self.worths[self.rows[cell * 2 + colour]]

    @cython.cfunc
    @cython.inline
    @cython.nogil
    def urge(self, cell: cython.int, colour: cython.int) -> cython.int:
        return self.worths[self.rows[cell * 2 + colour] + 3]

    @cython.cfunc
    @cython.inline
    @cython.nogil
    def count(self, colour: cython.int, grade: cython.int) -> cython.int:
        return self.ledgers[self.top + grade * 2 + colour]

    @cython.cfunc
    @cython.inline
    @cython.nogil
    def fours(self, colour: cython.int) -> cython.int:
        """How many points would make at least a four."""
        plain: cython.int = self.count(colour, FOUR) + self.count(colour, FOUR_PLUS)
        return plain + self.count(colour, FOUR_THREE) + self.count(colour, UNSTOPPABLE)

    @cython.cfunc
    @cython.inline
    @cython.nogil
    def drawn(self) -> cython.bint:
        return self.count(0, DEAD) + self.count(1, DEAD) == 2 * self.empties

    @cython.cfunc
    @cython.inline
    @cython.nogil
    def hashed(self, colour: cython.int) -> cython.int:
        return self.ledgers[self.top + HASH] ^ colour

    @cython.cfunc
    @cython.inline
    @cython.nogil
    def appraise(self, colour: cython.int) -> cython.int:
        own: cython.int = self.ledgers[self.top + MOVING + colour]
        return max(-9_000, min(9_000, self.tempo + own - self.ledgers[self.top + WAITING + 1 - colour]))

    @cython.cfunc
    @cython.nogil
    def five_point(self, colour: cython.int, near: cython.int) -> cython.int:
        """A cell that completes a line, looked for first along the rays from `near`. 0 if there is none."""
        ray: cython.int
        other: cython.int
        for ray in range(8 if near else 0):
            other = near + self.steps[ray]
            while self.marks[other] == colour + 1:
                other += self.steps[ray]
            if self.marks[other] == EMPTY and self.grade(other, colour) == FIVE:
                return other
        for other in range(STRIDE, STRIDE * (self.size + 1)):
            if self.marks[other] == EMPTY and self.grade(other, colour) == FIVE:
                return other
        return 0
