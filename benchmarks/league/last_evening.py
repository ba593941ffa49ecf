#!/usr/bin/env python3
"""Measures a league on its last evening: 200 students, and 100 uploads in ten minutes, at 1+0.01. Linux only.

The uploads are the three starters in turn, each changed so that it is built anew. Whoever has uploaded keeps their
page open, which asks each second until the check's answer and every five seconds after it. Five visitors a second
look at the public pages.
"""

import json
import random
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
AWALE = str(ROOT / "awale")
STARTERS = [("python/engine.py", "#"), ("java/Engine.java", "//"), ("c/engine.c", "//")]
PUBLIC_ROUTES = ["api/tournament", "api/games", "api/league"]
STUDENTS = 200
UPLOADS = 100
SECONDS = 600
GRACE_SECONDS = 30


class Evening:
    def __init__(self, url: str, secrets: list[str]) -> None:
        self.url = url
        self.secrets = secrets
        self.start = time.monotonic()
        self.end = self.start + SECONDS + GRACE_SECONDS
        self.page_seconds: list[float] = []
        self.answer_seconds: list[float] = []
        self.rating_seconds: list[float] = []

    def get(self, route: str, secret: str = "") -> Any:
        started = time.monotonic()
        request = urllib.request.Request(self.url + route, headers={"Authorization": f"Bearer {secret}"})
        with urllib.request.urlopen(request) as response:
            body = response.read()
        self.page_seconds.append(time.monotonic() - started)
        return json.loads(body) if secret else None

    def upload(self, number: int) -> None:
        path, comment = STARTERS[number % len(STARTERS)]
        source = (ROOT / "tournaments/starters" / path).read_text() + f"\n{comment} {number}\n"
        head = f'--edge\r\nContent-Disposition: form-data; name="file"; filename="{Path(path).name}"\r\n\r\n'
        headers = {
            "Authorization": f"Bearer {self.secrets[number]}",
            "Content-Type": "multipart/form-data; boundary=edge",
        }
        form = f"{head}{source}\r\n--edge--\r\n".encode()
        urllib.request.urlopen(urllib.request.Request(self.url + "api/me/uploads", form, headers)).close()

    def student(self, number: int, arrival: float) -> None:
        time.sleep(arrival)
        sent = time.monotonic()
        self.upload(number)
        answered = rated = False
        while time.monotonic() < self.end:
            version = self.get("api/me", self.secrets[number])["versions"][0]
            if version["status"] == "failed":
                sys.exit(f"upload {number} failed its checks")
            if not answered and version["status"] == "passed":
                answered = True
                self.answer_seconds.append(time.monotonic() - sent)
            if not rated and version["elo"] is not None:
                rated = True
                self.rating_seconds.append(time.monotonic() - sent)
            time.sleep(5 if rated else 1)

    def visitor(self) -> None:
        while time.monotonic() < self.end:
            self.get(random.choice(PUBLIC_ROUTES))
            time.sleep(0.2)

    def run(self) -> None:
        arrivals = random.Random(1)
        with ThreadPoolExecutor(UPLOADS + 1) as pool:
            work = [pool.submit(self.student, number, arrivals.uniform(0, SECONDS)) for number in range(UPLOADS)]
            for job in [*work, pool.submit(self.visitor)]:
                job.result()


def summary(label: str, seconds: list[float]) -> None:
    cuts = statistics.quantiles(seconds, n=20)
    print(f"{label}: {len(seconds):,}, median {cuts[9]:.3f} s, 95% within {cuts[18]:.3f} s, all {max(seconds):.3f} s")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        subprocess.run([AWALE, "init", scratch], check=True, capture_output=True)
        file = json.loads((folder / "tournament.json").read_text()) | {"roster": "roster.csv"}
        (folder / "league.json").write_text(json.dumps(file))
        (folder / "roster.csv").write_text("name\n" + "".join(f"Student {n}\n" for n in range(STUDENTS)))
        command = [AWALE, "league", "league.json", "--out", "out"]
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as league:
            try:
                url = next(iter(league.stdout or [])).strip()
                links = (folder / "out/links.csv").read_text().splitlines()[1:]
                evening = Evening(url, [link.split("#")[1] for link in links])
                evening.run()
            finally:
                league.terminate()
        with closing(sqlite3.connect(folder / "out/league.db")) as database:
            games, on_time = database.execute("SELECT count(*), sum(termination = 'time') FROM played_games").fetchone()
    summary("checks answered", evening.answer_seconds)
    summary("first ratings", evening.rating_seconds)
    summary("pages", evening.page_seconds)
    print(f"{games:,} games, {on_time} lost on time")


main()
