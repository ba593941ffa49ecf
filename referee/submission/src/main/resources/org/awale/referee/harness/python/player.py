"""Your player. Improve choose_move, and hand in this file. student.md explains how to test it."""
import random

from awale_rules import Position


def choose_move(position: Position, deadline: float) -> int:
    """IMPROVE THIS. Return one of position.legal_moves() before time.monotonic() passes deadline.

    position.play(move) gives the next position, and leaves this one as it is.
    You may also yield better and better moves: the last one before the deadline is played.
    """
    return random.choice(position.legal_moves())
