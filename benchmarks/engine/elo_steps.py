#!/usr/bin/env python3
"""Rates the engine's settings on the scale of the rungs: elo_steps.py [--levels] [--rounds N] [--seed N].

Each step of UCI_Elo, or each level up to 7, meets the two rungs nearest to it.
Its rating is the one that expects its points.
"""

import argparse
import csv
import math
import subprocess
import tempfile
from pathlib import Path

AWALE = Path(__file__).resolve().parents[2] / "awale"

STEPS = range(-900, 1201, 100)

# From the table in docs/teacher/grading.md.
RUNGS = {"random": -1398, "greedy": -903, "classic-1": -230, "classic-2": -20, "classic-3": 225,
         "classic-4": 336, "classic-6": 516, "classic-8": 651, "classic-10": 824}


def game_scores(options: list[str], rung: str, rounds: int, seed: int) -> tuple[float, float]:
    """The share of the points against a rung, and the variance of one game's."""
    with tempfile.TemporaryDirectory() as folder:
        command = [str(AWALE), "match", "builtin:awale", f"builtin:{rung}", "--tc-a", "depth=30", "--out", folder,
                   "--rounds", str(rounds), "--seed", str(seed), "--option-a", f"Seed={seed}"]
        subprocess.run(command + [f"--option-a={option}" for option in options], check=True, capture_output=True)
        with open(Path(folder) / "standings.csv", encoding="utf-8-sig") as table:
            row = next(row for row in csv.DictReader(table) if row["name"] == "awale")
    games = int(row["games"])
    share = float(row["points"]) / games
    return share, (int(row["wins"]) + int(row["draws"]) / 4) / games - share ** 2


def expected(rating: float, rung: str) -> float:
    return 1 / (1 + math.pow(10, (RUNGS[rung] - rating) / 400))


def rate(options: list[str], guess: float, rounds: int, seed: int) -> tuple[float, float]:
    """The rating and its 95% margin, which leaves out that of the rungs."""
    rungs = sorted(RUNGS, key=lambda rung: abs(RUNGS[rung] - guess))[:2]
    shares, variances = zip(*(game_scores(options, rung, rounds, seed) for rung in rungs))
    points: float = sum(shares)
    rating = min(range(-2000, 2000), key=lambda elo: abs(sum(expected(elo, rung) for rung in rungs) - points))
    slope = sum(expected(rating + 1, rung) - expected(rating, rung) for rung in rungs)
    return rating, 1.96 * math.sqrt(sum(variances) / (2 * rounds)) / slope


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--levels", action="store_true", help="rate the levels, and not the steps of UCI_Elo")
    parser.add_argument("--rounds", type=int, default=100, help="pairs of games against each rung")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.levels:
        rating = -1000.0
        for level in range(1, 8):
            rating, margin = rate([f"Level={level}"], rating + 250, args.rounds, args.seed)
            print(f"Level {level}: {rating:+.0f} +/- {margin:.0f}", flush=True)
    else:
        for label in STEPS:
            rating, margin = rate(["UCI_LimitStrength=true", f"UCI_Elo={label}"], label, args.rounds, args.seed)
            print(f"UCI_Elo {label:+d}: {rating:+.0f} +/- {margin:.0f}, off by {rating - label:+.0f}", flush=True)


if __name__ == "__main__":
    main()
