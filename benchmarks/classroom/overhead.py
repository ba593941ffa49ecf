#!/usr/bin/env python3
"""Measures what it costs that a tournament is a class: many engines, each built and confined.

overhead.py [AWALE]    AWALE is another build's launcher, to be measured instead. Needs bubblewrap, python3 and a JDK.

It times two whole runs of 1,104 games, two at a time: a round robin of 24 confined starters, half in Java and
half in Python, and a match between one of each as plain commands.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
JAVA = ROOT / "tournaments/starters/java/Engine.java"
PYTHON = ROOT / "tournaments/starters/python/engine.py"
SIZE = 24
ROUNDS = 2
GAMES = SIZE * (SIZE - 1) * ROUNDS


def timed_run(awale: str, name: str, settings: dict[str, object]) -> float:
    Path(f"{name}.json").write_text(json.dumps({"timeControl": "movetime=1000", "concurrency": 2, **settings}))
    started = time.monotonic()
    subprocess.run([awale, "run", f"{name}.json", "--out", name], check=True, stdout=subprocess.DEVNULL)
    seconds = time.monotonic() - started
    games = json.loads(Path(name, "results.json").read_text())["games"]
    if len(games) != GAMES or list(Path(name).glob("logs/*")):
        sys.exit(f"the {name} did not play {GAMES:,} games to their end")
    return seconds


def time_class(awale: str) -> float:
    for number in range(SIZE):
        folder = Path(f"entries/student{number:02}")
        folder.mkdir(parents=True)
        starter = (JAVA, PYTHON)[number % 2]
        # No two students hand in the same files, so none can use another's build.
        (folder / starter.name).write_text(starter.read_text().replace(' starter"', f' {number}"'))
    return timed_run(awale, "class", {"rounds": ROUNDS, "submissions": "entries", "sandbox": "required"})


def time_match(awale: str) -> float:
    subprocess.run(["javac", "-d", "classes", JAVA], check=True)
    shutil.copy(PYTHON, ".")
    # A sandbox sees only the system's Python, and one in the user's home may be far slower.
    python = shutil.which("python3", path="/usr/local/bin:/usr/bin:/bin")
    engines = [
        {"name": "java", "command": ["java", "-cp", "classes", JAVA.stem]},
        {"name": "python", "command": [python, PYTHON.name]},
    ]
    return timed_run(awale, "match", {"rounds": GAMES // 2, "engines": engines})


def main() -> None:
    if len(sys.argv) > 2:
        sys.exit(__doc__)
    awale = os.path.abspath(sys.argv[1] if len(sys.argv) == 2 else str(ROOT / "awale"))
    subprocess.run([awale, "--version"], check=True, stdout=subprocess.DEVNULL)
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        match, whole_class = time_match(awale), time_class(awale)
    print(f"{GAMES:,} games: the class {whole_class:.1f} s, the match {match:.1f} s, ratio {whole_class / match:.1f}")


if __name__ == "__main__":
    main()
