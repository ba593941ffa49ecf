#!/usr/bin/env python3
"""Measures the tournament file that `awale init` writes. Needs cc.

ladder.py spread [DEPTH]   grades one deterministic engine on ten sets of secret openings, and on ten of built-in ones
ladder.py class [SIZE]     times a class of 100 from a Canvas download to its grades and feedback, two games at once

The engines are the C starter with a plain search of a few plies. They move at once, so a real class takes longer by
the time that its engines think.
"""

import csv
import json
import re
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
AWALE = str(ROOT / "awale")
SETS = 10
ROUNDS = 60
SEARCH = """
int search(const Position *position, int depth, int *best_move) {
  int moves[6], reply, best = -1000, own = position->side;
  if (is_over(position)) return final_score(position, own) - final_score(position, 1 - own);
  if (depth == 0) return position->stores[own] - position->stores[1 - own];
  for (int count = legal_moves(position, moves), i = 0; i < count; i++) {
    Position next = play(position, moves[(i + %d) %% count]);
    int score = -search(&next, depth - 1, &reply);
    if (score > best) best = score, *best_move = moves[(i + %d) %% count];
  }
  return best;
}

int choose_move(const Position *position, double deadline) {
  int moves[6];
  legal_moves(position, moves);
  search(position, %d, moves);
  return moves[0];
}
"""


def engine(depth: int, variety: int) -> str:
    starter = (ROOT / "tournaments/starters/c/engine.c").read_text()
    return re.sub(r"(?ms)^int choose_move\(.*?^}\n", lambda _: SEARCH % (variety, variety, depth), starter)


def graded(folder: Path, engines: list[str], settings: dict[str, int]) -> list[dict[str, str]]:
    subprocess.run([AWALE, "init", str(folder)], check=True, stdout=subprocess.DEVNULL)
    with zipfile.ZipFile(folder / "entries/submissions.zip", "w") as download:
        for number, source in enumerate(engines):
            download.writestr(f"student{number}_{1000 + number}_{5000 + number}_engine.c", source)
    file = folder / "tournament.json"
    file.write_text(json.dumps({**json.loads(file.read_text()), **settings, "concurrency": 2}))
    out = folder / "out"
    subprocess.run([AWALE, "run", str(file), "--out", str(out)], check=True, stdout=subprocess.DEVNULL)
    with (out / "grades.csv").open(encoding="utf-8-sig") as table:
        rows = list(csv.DictReader(table))
    if len(rows) != len(engines) or len(list((out / "feedback").iterdir())) != len(engines):
        sys.exit("wrong: not every student has a grade and feedback")
    if any((out / "logs").glob("*")):
        sys.exit("wrong: there were forfeits")
    return rows


def grades_of_sets(results: Path) -> list[float]:
    """Grades each 60 rounds of one student's run by themselves."""
    template = ROOT / "referee/app/src/main/resources/org/awale/referee/app/cli/classroom/class.json"
    worth = json.loads(template.read_text())["grading"]
    grades = [0.0] * SETS
    for game in json.loads(results.read_text())["games"]:
        side, rung = ("north", game["south"]) if game["south"] in worth["rungs"] else ("south", game["north"])
        points = {side: 1, "draw": 0.5}.get(game["winner"], 0)
        grades[(game["round"] - 1) // ROUNDS] += worth["rungs"][rung] * points / (2 * ROUNDS)
    return grades


def spread(scratch: Path, depth: int) -> None:
    kinds: dict[str, dict[str, int]] = {"secret": {}, "built-in": {"seed": 1}}
    for name, settings in kinds.items():
        graded(scratch / name, [engine(depth, 0)], {**settings, "rounds": SETS * ROUNDS})
        grades = grades_of_sets(scratch / name / "out/results.json")
        print(f"{name}: {min(grades):.1f} to {max(grades):.1f}, standard deviation {statistics.stdev(grades):.2f}")


def whole_class(scratch: Path, size: int) -> None:
    started = time.monotonic()
    graded(scratch, [engine(1 + number % 4, number) for number in range(size)], {})
    print(f"{size} students in {(time.monotonic() - started) / 60:.1f} min, with their grades and feedback.")


def main() -> None:
    if len(sys.argv) not in (2, 3) or sys.argv[1] not in ("spread", "class"):
        sys.exit(__doc__)
    measure, usual = (spread, 3) if sys.argv[1] == "spread" else (whole_class, 100)
    with tempfile.TemporaryDirectory() as scratch:
        measure(Path(scratch), int(sys.argv[2]) if len(sys.argv) == 3 else usual)


if __name__ == "__main__":
    main()
