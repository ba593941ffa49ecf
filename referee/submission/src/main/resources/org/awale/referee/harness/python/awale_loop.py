"""Plays for the referee with one function: serve(choose_move), or serve(choose_move, new_game).

choose_move(position, deadline) gets position.pits, .stores, .side, .legal_moves(), .history and .start,
and the time.monotonic() by which to answer. It returns a pit, from 0 to 11. If it is a generator, the last pit
that it yields in time is played. new_game() is called before each game, off the clock.

Once this module is imported, whatever is printed goes to stderr.
"""
from __future__ import annotations

import os
import sys
import time
from typing import Callable

from awale_rules import LETTERS, RULES, SOUTH, Position
from awale_runner import ChooseMove, NewGame, Runner

NAME = "Python harness"


def serve(choose_move: ChooseMove, new_game: NewGame = lambda: None) -> None:
    runner = Runner(choose_move, new_game)
    try:
        answer_referee(runner.choose, runner.begin)
    finally:
        runner.worker.stop()


# ---- The protocol ----

# include: protocol


# The referee's lines get channels of their own, which no print or input of the player can reach.
INPUT, OUTPUT = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
os.dup2(2, 1)
sys.stdout = sys.stderr
