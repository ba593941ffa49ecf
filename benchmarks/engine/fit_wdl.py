#!/usr/bin/env python3
"""Fits the engine's winning chances to games, and holds them against games that the fit did not see.

fit_wdl.py DIR    the results of a match that ran with --debug, with `awale export --positions` in DIR/positions.csv

Games of odd rounds are fitted. It prints the tables of the class Wdl, and for each tenth of the predicted
chances what was observed in the other games.
"""

import csv
import math
import sys
from collections import Counter, defaultdict
from itertools import groupby
from pathlib import Path

SEEDS_PER_STEP = 12
POINTS = 5
SCORE_BIN = 10
LEAST = 0.05
UPSETS_UNIT = 0.1

# The seeds on the board, the score in hundredths of a seed, and the mover's result.
Samples = Counter[tuple[int, int, float]]


def proved_moves(transcript: Path) -> list[bool]:
    """Tells for each move of a game whether its last score was proved."""
    moves, proved = [], False
    for line in transcript.read_text().splitlines():
        if " score " in line:
            proved = " proved " in line
        elif "< bestmove" in line:
            moves.append(proved)
    return moves


def read(folder: Path) -> tuple[Samples, Samples]:
    """A result that is forced or proved needs no model, and is left out."""
    fitted: Samples = Counter()
    held_out: Samples = Counter()
    with open(folder / "positions.csv", newline="") as file:
        for game, rows in groupby(csv.DictReader(file), lambda row: row["game"]):
            part = fitted if int(game.split("-")[0]) % 2 else held_out
            for row, proved in zip(rows, proved_moves(folder / "logs" / f"{game}.transcript"), strict=True):
                if row["score"] and not proved:
                    seeds = sum(map(int, row["fen"].split("-")[:12]))
                    part[seeds, round(int(row["score"]) / SCORE_BIN) * SCORE_BIN, float(row["result"])] += 1
    return fitted, held_out


def tables(model: list[float]) -> dict[str, list[float]]:
    upsets = [UPSETS_UNIT * (value - LEAST) for value in model[2 * POINTS:]]
    return {"MIDPOINTS": model[:POINTS], "WIDTHS": model[POINTS:2 * POINTS], "UPSETS": upsets}


def at(table: list[float], seeds: int) -> float:
    step = min(seeds // SEEDS_PER_STEP, POINTS - 2)
    return table[step] + (table[step + 1] - table[step]) * (seeds - step * SEEDS_PER_STEP) / SEEDS_PER_STEP


def curves(model: list[float]) -> list[list[float]]:
    """Returns the midpoint, the width and the upsets for each number of seeds."""
    return [[at(table, seeds) for table in tables(model).values()] for seeds in range(49)]


def chances(curve: list[float], score: int) -> dict[float, float]:
    midpoint, width, upsets = curve
    win, loss = (
        upsets + (1 - 2 * upsets) * (1 + math.tanh((side * score / 100 - midpoint) / width / 2)) / 2 for side in (1, -1)
    )
    return {1.0: win, 0.5: 1 - win - loss, 0.0: loss}


def surprise(model: list[float], samples: Samples) -> float:
    by_seeds = curves(model)
    return -sum(
        count * math.log(max(1e-4, chances(by_seeds[seeds], score)[result]))
        for (seeds, score, result), count in samples.items()
    )


def fit(samples: Samples) -> list[float]:
    """Maximum likelihood, by a search along each coordinate with ever smaller steps."""
    model = [1.0] * (3 * POINTS)
    best, step = surprise(model, samples), 0.32
    while step >= 0.01:
        before = best
        for index in range(len(model)):
            for change in (step, -step):
                tried = [*model[:index], max(LEAST, model[index] + change), *model[index + 1:]]
                if (value := surprise(tried, samples)) < best:
                    model, best = tried, value
        step /= 2 if best == before else 1
    return model


def main() -> None:
    fitted, held_out = read(Path(sys.argv[1]))
    model = fit(fitted)
    for name, table in tables(model).items():
        print(name, "= {" + ", ".join(f"{value:.3f}" for value in table) + "}")
    by_seeds = curves(model)
    tenths: dict[int, list[float]] = defaultdict(lambda: [0.0, 0.0, 0.0])
    for (seeds, score, result), count in held_out.items():
        odds = chances(by_seeds[seeds], score)
        predicted = odds[1.0] + odds[0.5] / 2
        for index, value in enumerate((1, predicted, result)):
            tenths[min(9, int(10 * predicted))][index] += count * value
    for positions, predicted, observed in (tenths[tenth] for tenth in sorted(tenths)):
        print(f"{positions:7,.0f} moves: predicted {predicted / positions:.1%}, observed {observed / positions:.1%}")


main()
