#!/usr/bin/env python3
"""Measures the referee with instant engines. Linux only; needs cc.

measure.py speed [AWALE]    a whole run of 4,000 games against a bare pipe loop in C, both on one core.
                            AWALE is another build's launcher, to be measured in turn with this one.
measure.py scale            10,000 and 100,000 games under -Xmx256m, then a report and a resume of each
measure.py merge            10,000 and 100,000 games in 100 shards, merged under -Xmx256m
"""

import json
import os
import shutil
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
import zlib
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

HERE = Path(__file__).resolve().parent
AWALE = str(HERE.parents[1] / "awale")
SPEED_GAMES = 4_000
SPEED_REPEATS = 3
SHARDS = 100
SAMPLE_ROUNDS = 500


def timed(*command: str) -> tuple[float, str]:
    started = time.monotonic()
    output = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    return time.monotonic() - started, output


def run_command(games: int, out: str, awale: str = AWALE) -> list[str]:
    engines = [{"name": f"instant{seed}", "command": ["./instant", str(seed)]} for seed in (1, 2)]
    Path("t.json").write_text(json.dumps({"rounds": games // 2, "concurrency": 1, "engines": engines}))
    return [awale, "run", "t.json", "--out", out]


def moves_asked(out: str) -> int:
    with closing(sqlite3.connect(f"{out}/tournament.db")) as database:
        return int(database.execute("SELECT sum(json_array_length(move_micros)) FROM games").fetchone()[0])


def timed_with_cpu(*command: str) -> tuple[float, float, str]:
    before = os.times()
    seconds, output = timed(*command)
    after = os.times()
    return seconds, after.children_user + after.children_system - before.children_user - before.children_system, output


def speed(*others: str) -> None:
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    ratios: dict[str, list[float]] = {awale: [] for awale in (AWALE, *others)}
    for _ in range(SPEED_REPEATS):
        seconds, moves = timed("./pipe_loop", "./instant", str(SPEED_GAMES))
        bare = int(moves) / seconds
        print(f"C loop: {bare:,.0f} moves/s")
        for awale, shares in ratios.items():
            seconds, cpu, _output = timed_with_cpu(*run_command(SPEED_GAMES, "out", awale))
            referee = moves_asked("out") / seconds
            shutil.rmtree("out")
            shares.append(referee / bare)
            print(f"{awale}: {referee:,.0f} moves/s in {seconds:.2f} s, {cpu:.2f} s of CPU: {shares[-1]:.0%}")
    for awale, shares in ratios.items():
        print(f"median of {awale}: {statistics.median(shares):.0%}")


def usage(pid: int) -> str:
    status = dict(line.split(":", 1) for line in Path(f"/proc/{pid}/status").read_text().splitlines())
    resident = int(status.get("VmRSS", "0").split()[0]) // 1024
    return f"{resident} MiB, {int(status['Threads'])} threads, {len(os.listdir(f'/proc/{pid}/fd'))} descriptors"


def scale() -> None:
    os.environ["JDK_JAVA_OPTIONS"] = "-Xmx256m"
    for games in (10_000, 100_000):
        command = run_command(games, f"out{games}")
        samples = []
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as run:
            while run.poll() is None:
                samples.append(usage(run.pid))
                time.sleep(0.2)
        if run.returncode:
            sys.exit(f"the run of {games:,} games failed")
        for tenth in (3, 5, 7, 9):
            print(f"{games:,} games, {tenth}0% into the run: {samples[len(samples) * tenth // 10]}")
        print(f"{games:,} games: report {timed(AWALE, 'report', f'out{games}')[0]:.2f} s", end=", ")
        print(f"resume {timed(*command)[0]:.2f} s")


def write_checksums(database: sqlite3.Connection) -> None:
    """Does what the referee's Checksums does, since it would take rows that SQL has written for damage."""

    def checksum(values: tuple[object, ...]) -> int:
        return zlib.crc32("\x1f".join(str(value) for value in values if value is not None).encode())

    with database:
        games = [(checksum(row[:-1]), row[0]) for row in database.execute("SELECT * FROM main.played_games")]
        database.executemany("UPDATE main.played_games SET checksum = ? WHERE seq = ?", games)
        for (table,) in database.execute("SELECT name FROM main.checksums").fetchall():
            rows = database.execute(f"SELECT * FROM main.{table}")
            total = sum(row[-1] if table == "played_games" else checksum(row) for row in rows)
            database.execute("UPDATE main.checksums SET total = ? WHERE name = ?", (total, table))


def write_shards(games: int) -> list[str]:
    """Fills the shards of a match with copies of the sample's games, which is far quicker than playing them."""
    shutil.copytree("sample", f"empty{games}", ignore=lambda _, names: set(names) - {"tournament.db"})
    with closing(sqlite3.connect(f"empty{games}/tournament.db", isolation_level=None)) as database:
        database.executescript(f"""
            DELETE FROM played_games;
            WITH RECURSIVE earlier(round) AS (SELECT 0 UNION SELECT round + 1 FROM earlier
                                              LIMIT {games // 2 - SAMPLE_ROUNDS})
            INSERT INTO rounds SELECT NULL, fen, moves
            FROM earlier CROSS JOIN rounds ON rounds.round = earlier.round % {SAMPLE_ROUNDS} + 1;
            UPDATE settings SET value = '{games // 2}' WHERE key = 'rounds';
            VACUUM""")
    folders = [f"shards{games}/{part}" for part in range(1, SHARDS + 1)]
    for part, folder in enumerate(folders, 1):
        shutil.copytree(f"empty{games}", folder)
        with closing(sqlite3.connect(f"{folder}/tournament.db")) as database:
            database.executescript(f"""
                ATTACH 'sample/tournament.db' AS sample;
                UPDATE settings SET value = '{part}/{SHARDS}' WHERE key = 'shard';
                INSERT INTO played_games SELECT NULL, rounds.round || '-' || south || '-' || north, rounds.round,
                    south, north, south_version, north_version, replay, south_id_name, north_id_name,
                    played.fen, played.moves, south_score, north_score, winner, termination, started_ms, host,
                    move_micros, move_scores, move_depths, evidence, option_warnings, 0
                FROM rounds CROSS JOIN sample.played_games AS played
                    ON played.round = (rounds.round - 1) % {SAMPLE_ROUNDS} + 1
                WHERE (rounds.round - 1) % {SHARDS} + 1 = {part}""")
            write_checksums(database)
    return folders


def merge() -> None:
    timed(*run_command(2 * SAMPLE_ROUNDS, "sample"))
    os.environ["JDK_JAVA_OPTIONS"] = "-Xmx256m"
    seconds = []
    for games in (10_000, 100_000):
        seconds.append(timed(AWALE, "merge", "--out", f"out{games}", *write_shards(games))[0])
        print(f"{games:,} games in {SHARDS} shards: {seconds[-1]:.1f} s")
    print(f"ten times the games take {seconds[1] / seconds[0]:.1f} times as long")


def main() -> None:
    measures: dict[str, Callable[..., None]] = {"speed": speed, "scale": scale, "merge": merge}
    if len(sys.argv) < 2 or sys.argv[1] not in measures or len(sys.argv) > (3 if sys.argv[1] == "speed" else 2):
        sys.exit(__doc__)
    others = [os.path.abspath(launcher) for launcher in sys.argv[2:]]
    for awale in (AWALE, *others):
        timed(awale, "--version")
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        for program in ("instant", "pipe_loop"):
            timed("cc", "-O2", "-Wall", "-Wextra", "-Werror", "-o", program, str(HERE / f"{program}.c"))
        measures[sys.argv[1]](*others)


main()
