"""The baseline for rules and bots: python-chess playing at random."""

import random
import time

import chess


def chess_seconds(moves, seed=0):
    chance, board, began = random.Random(seed), chess.Board(), time.process_time()
    for _ in range(moves):
        if board.is_game_over():
            board.reset()
        board.push(chance.choice(list(board.legal_moves)))
    return time.process_time() - began
