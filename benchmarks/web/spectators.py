#!/usr/bin/env python3
"""Measures what 200 spectators cost a tournament at 1+0.01. Linux only; needs cc.

The same games are played without a server and then with a watched one, all on one core. A spectator loads the page
and follows its events. One in five has the list of games open, and one in twenty never reads.
"""

import asyncio
import json
import os
import re
import socket
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
AWALE = str(ROOT / "awale")
PAGES = ROOT / "referee/app/pages/src"
LIT = ["lit-html", "directive", "directive-helpers", "directives/keyed", "directives/live", "directives/repeat"]
LIBRARIES = ["uPlot.iife.min.js", "uPlot.min.css", *(f"lit-html/{name}.js" for name in LIT)]
FILES = ["", *LIBRARIES, *(str(file.relative_to(PAGES)) for file in PAGES.glob("*/*.*s"))]
SPECTATORS = 200
ARRIVALS_PER_SECOND = 20
ROUNDS = 15


@dataclass
class Run:
    games: list[str]
    games_per_hour: float
    lost_on_time: int
    events: list[int]


async def fetch(reader: asyncio.StreamReader, writer: asyncio.StreamWriter, path: str) -> bytes:
    """Asks for a path, and returns the head of the answer after reading all of a body that has a length."""
    writer.write(f"GET /{path} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
    head = await reader.readuntil(b"\r\n\r\n")
    if not head.startswith(b"HTTP/1.1 200"):
        sys.exit(f"/{path} was refused: {head!r}")
    if length := re.search(rb"content-length: (\d+)", head):
        await reader.readexactly(int(length[1]))
    return head


async def visit(port: int, paths: list[str]) -> None:
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    with closing(writer):
        for path in paths:
            await fetch(reader, writer, path)


async def watch(port: int, number: int) -> int:
    """Returns how many events one spectator read before the server closed."""
    await asyncio.sleep(number / ARRIVALS_PER_SECOND)
    await visit(port, [*FILES, "api/tournament"])
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    events = 0
    with closing(writer):
        await fetch(reader, writer, "api/events")
        while chunk := await reader.read(1 << 16):
            events += chunk.count(b"event: ")
            if number % 5 == 0 and b"event: tournament" in chunk:
                try:
                    await visit(port, ["api/games"])
                except (ConnectionError, asyncio.IncompleteReadError):
                    break  # The server closes after its last standings.
    return events


def stall(port: int) -> socket.socket:
    link = socket.socket()
    link.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    link.connect(("127.0.0.1", port))
    link.sendall(b"GET /api/events HTTP/1.1\r\nHost: localhost\r\n\r\n")
    return link


async def crowd(port: int) -> list[int]:
    stalled = [stall(port) for _ in range(SPECTATORS // 20)]
    events = await asyncio.gather(*(watch(port, number) for number in range(SPECTATORS - len(stalled))))
    for link in stalled:
        link.close()
    return events


def play(out: str, watched: bool) -> Run:
    events = []
    command = [AWALE, "run", "t.json", "--out", out, *(["--web", "0"] if watched else [])]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as run:
        for line in run.stderr or []:
            if address := re.search(r"http://127.0.0.1:(\d+)/", line):
                events = asyncio.run(crowd(int(address[1])))
    if run.returncode:
        sys.exit(f"the run failed: {command}")
    with closing(sqlite3.connect(f"{out}/tournament.db")) as database:
        games = database.execute("SELECT started_ms, moves, termination FROM games ORDER BY started_ms").fetchall()
    # From the first game's start to the last one's, which leaves the referee's start-up out.
    per_hour = (len(games) - 1) * 3_600_000 / (games[-1][0] - games[0][0])
    return Run([game[1] for game in games], per_hour, sum(game[2] == "time" for game in games), events)


def main() -> None:
    subprocess.run([AWALE, "--version"], check=True, stdout=subprocess.DEVNULL)
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        subprocess.run(["cc", "-O2", "-o", "paced", str(ROOT / "benchmarks/web/paced.c")], check=True)
        engines = [{"name": name, "command": ["./paced"]} for name in ("one", "two")]
        tournament = {"timeControl": "1+0.01", "rounds": ROUNDS, "concurrency": 1, "engines": engines}
        Path("t.json").write_text(json.dumps(tournament))
        alone, watched = play("alone", False), play("watched", True)
    for label, run in ("alone", alone), (f"{SPECTATORS} spectators", watched):
        print(f"{label}: {len(run.games)} games, {run.games_per_hour:,.0f} an hour, {run.lost_on_time} lost on time")
    print(f"each reading spectator got {min(watched.events)} to {max(watched.events)} events")
    if alone.games != watched.games:
        sys.exit("the two runs played different games, so their speeds cannot be compared")
    print(f"cost: {1 - watched.games_per_hour / alone.games_per_hour:.1%}")


main()
