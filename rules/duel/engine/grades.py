"""What a stone on an empty point would achieve, all four lines taken together, from least to most.

The names are those of five in a row. With any other length, a "four" is one stone short of a line.
"""

import cython

BANNED = cython.declare(cython.int, 0)
DEAD = cython.declare(cython.int, 1)
QUIET = cython.declare(cython.int, 2)
OPEN_TWO = cython.declare(cython.int, 3)
THREE = cython.declare(cython.int, 4)
TWO_TWO = cython.declare(cython.int, 5)
THREE_PLUS = cython.declare(cython.int, 6)
OPEN_THREE = cython.declare(cython.int, 7)
OPEN_THREE_PLUS = cython.declare(cython.int, 8)
THREE_THREE = cython.declare(cython.int, 9)
FOUR = cython.declare(cython.int, 10)
FOUR_PLUS = cython.declare(cython.int, 11)
FOUR_THREE = cython.declare(cython.int, 12)
# An open four, or two fours.
UNSTOPPABLE = cython.declare(cython.int, 13)
FIVE = cython.declare(cython.int, 14)

# A score beyond PROVEN is a forced win, in WIN - score plies.
WIN = cython.declare(cython.int, 30_000)
PROVEN = cython.declare(cython.int, 29_000)
