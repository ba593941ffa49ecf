#!/usr/bin/env python3
"""An oware engine to start from. Improve choose_move; the rest can stay as it is.

Test it with:  awale check .
The section numbers are those of protocol-spec.md.
"""
from __future__ import annotations

import random
import sys
import time
from dataclasses import dataclass, field
from typing import Callable

NAME = "Python starter"


def choose_move(position: Position, deadline: float) -> int:
    """IMPROVE THIS. Return one of position.legal_moves() before time.monotonic() passes deadline.

    position.play(move) gives the next position, and leaves this one as it is.
    """
    return random.choice(position.legal_moves())


# ---- The rules ----

LETTERS = "ABCDEFabcdef"  # a move is a pit's number: 0 is A, 11 is f
SOUTH, NORTH = 0, 1


@dataclass
class Rules:
    """The rules of your class (2.8). The referee may set others."""

    seeds_per_pit: int = 4
    grand_slam: str = "no-capture"
    few_seeds: int = 3
    leftovers: str = "own-row"
    repetition: bool = True
    max_plies: int = 1000
    play_out: bool = False


RULES = Rules()


@dataclass(frozen=True)
class Position:
    """A position never changes. Two are equal if their pits, stores and side are."""

    pits: tuple[int, ...]  # 12 counts of seeds
    stores: tuple[int, ...] = (0, 0)  # South's, North's
    side: int = SOUTH  # who is to move
    history: tuple[int, ...] = field(default=(), compare=False)  # the game's moves so far
    start: Position | None = field(default=None, compare=False, repr=False)  # where those began
    seen: tuple[object, ...] = field(default=(), compare=False, repr=False)  # boards since the last capture

    def seeds(self, side: int) -> int:
        return sum(self.pits[6 * side:6 * side + 6])

    def legal_moves(self) -> list[int]:
        starved = self.seeds(1 - self.side) == 0  # an empty row must be fed (2.6)
        row = range(6 * self.side, 6 * self.side + 6)
        moves = [pit for pit in row if self.pits[pit] > (5 - pit % 6 if starved else 0)]
        if RULES.grand_slam == "forbidden":  # unless there is no other move (2.5)
            return [move for move in moves if self.play(move).seeds(1 - self.side) > 0] or moves
        return moves

    def play(self, move: int) -> Position:
        pits, stores, opponent = list(self.pits), list(self.stores), 1 - self.side
        hand, pits[move], pit = pits[move], 0, move
        while hand > 0:
            pit = (pit + 1) % 12
            if pit != move:  # a lap skips the pit that it came from (2.3)
                pits[pit] += 1
                hand -= 1
        last = pit
        while pit // 6 == opponent and pits[pit] in (2, 3):
            pit -= 1
        seen = self.seen + ((self.pits, self.side),)
        if pit < last:
            captured = sum(pits[pit + 1:last + 1])
            if captured < sum(pits[6 * opponent:6 * opponent + 6]) or RULES.grand_slam != "no-capture":  # (2.5)
                pits[pit + 1:last + 1] = [0] * (last - pit)
                stores[self.side] += captured
                seen = ()
        return Position(tuple(pits), tuple(stores), opponent, self.history + (move,), self.start or self, seen)

    def has_majority(self) -> bool:
        return not RULES.play_out and abs(self.stores[SOUTH] - self.stores[NORTH]) > sum(self.pits)

    def is_over(self) -> bool:
        """For looking ahead: the endings (2.7)."""
        return (self.has_majority()
                or not self.legal_moves()
                or sum(self.pits) <= RULES.few_seeds
                or (RULES.repetition and (self.pits, self.side) in self.seen)
                or len(self.history) >= RULES.max_plies)

    def final_score(self, side: int) -> int:
        """The seeds that a side ends with, once is_over()."""
        rows_count = not self.has_majority() and (RULES.leftovers == "own-row" or not self.legal_moves())
        return self.stores[side] + (self.seeds(side) if rows_count else 0)


# ---- The protocol ----

INPUT, OUTPUT = sys.stdin, sys.stdout
OPTIONS = {  # each option's field of RULES, and the values that it takes (7.1)
    "SeedsPerPit": ("seeds_per_pit", "spin default {} min 3 max 6"),
    "GrandSlam": ("grand_slam", "combo default {} var no-capture var captures var forbidden"),
    "FewSeeds": ("few_seeds", "spin default {} min 0 max 12"),
    "Leftovers": ("leftovers", "combo default {} var own-row var uncounted"),
    "Repetition": ("repetition", "check default {}"),
    "MaxPlies": ("max_plies", "spin default {} min 1 max 10000"),
    "PlayOut": ("play_out", "check default {}"),
}


def offer_options() -> None:
    for name, (rule, values) in OPTIONS.items():
        send(f"option name {name} type " + values.format(getattr(RULES, rule)).lower())


def set_option(name: str, value: str) -> None:
    """setoption name NAME value VALUE (7.1)"""
    if name in OPTIONS:
        truths: dict[str, object] = {"true": True, "false": False}
        setattr(RULES, OPTIONS[name][0], int(value) if value.isdigit() else truths.get(value, value))


def read_position(words: list[str]) -> Position:
    """position startpos|fen FEN [moves MOVES] (5.4)"""
    position = Position((4,) * 12)  # any other start comes as a FEN
    if "fen" in words:
        *numbers, side = words[words.index("fen") + 1].split("-")
        counts = tuple(map(int, numbers))
        position = Position(counts[:12], counts[12:], "SN".index(side))
    if "moves" in words:
        for letter in "".join(words[words.index("moves") + 1:]):
            position = position.play(LETTERS.index(letter))
    return position


def seconds_for_move(words: list[str], side: int) -> float:
    """How long to think, given the words of go (6.1)."""

    def value(name: str, default: int) -> int:
        return int(words[words.index(name) + 1]) if name in words else default

    clock, increment = ("wtime", "winc") if side == SOUTH else ("btime", "binc")
    if clock not in words:
        return 0.9 * value("movetime", 100) / 1000
    left = value(clock, 0)
    return min(left / value("movestogo", 30) + value(increment, 0) / 2, left / 2) / 1000


def send(line: str) -> None:
    print(line, file=OUTPUT, flush=True)  # without the flush, the referee never sees the line (4.1)


def answer_referee(choose_move: Callable[[Position, float], int], new_game: Callable[[], object]) -> None:
    position = read_position(["startpos"])
    for line in INPUT:
        command, *words = line.split() or [""]
        if command == "uci":
            send("id name " + NAME)
            offer_options()
            send("uciok")
        elif command == "setoption" and len(words) == 4:
            set_option(words[1], words[3])
        elif command == "ucinewgame":
            new_game()
        elif command == "isready":
            send("readyok")
        elif command == "position":
            position = read_position(words)
        elif command == "go" and not position.legal_moves():
            send("bestmove 0000")
        elif command == "go":
            deadline = time.monotonic() + seconds_for_move(words, position.side)
            send("bestmove " + LETTERS[choose_move(position, deadline)])
        elif command == "quit":
            break


# ---- The program ----

def main() -> None:
    answer_referee(choose_move, new_game=lambda: None)


if __name__ == "__main__":
    main()
