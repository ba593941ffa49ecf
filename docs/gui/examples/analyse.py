"""Scores every move of some oware positions: python3 analyse.py [MOVES | FEN] ...

In a notebook: `from analyse import Engine`, `engine = Engine()`, and then `pandas.DataFrame(engine.analyse("FfB"))`.
"""

import shutil
import subprocess
import sys
import weakref
from typing import Any


class Engine:
    """One engine process, which ends at close() or when nothing refers to it any more."""

    def __init__(self, rules: str = "awale") -> None:
        program = shutil.which("awale")
        if program is None:
            raise FileNotFoundError("awale is not on the PATH")
        self.process = subprocess.Popen(
            [program, "engine", "--rules", rules, "--option", "MultiPV=6", "--option", "UCI_ShowWDL=true"],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8", start_new_session=True)
        self.close = weakref.finalize(self, self.process.communicate, "quit\n")
        self.ask("isready", until="readyok")

    def ask(self, *lines: str, until: str) -> list[list[str]]:
        """Sends lines, and returns the words of each answer, up to the one that begins with `until`."""
        assert self.process.stdin and self.process.stdout
        print(*lines, sep="\n", file=self.process.stdin, flush=True)
        answers = []
        for line in self.process.stdout:
            answers.append(line.split())
            if answers[-1][0] == until:
                return answers
        raise EOFError("the engine has ended")

    def state(self, position: str = "") -> dict[str, str]:
        """The legal moves, the ending and the score after moves such as "FfB", or in a FEN."""
        start = "fen" if "-" in position else "startpos moves"
        answers = self.ask(f"position {start} {' '.join(position.split())}", "state", until="state")
        if answers[-1] == ["state", "none"]:
            raise ValueError(" ".join(answers[0][2:]))
        return dict(zip(answers[-1][1::2], answers[-1][2::2]))

    def analyse(self, position: str = "", nodes: int = 1_000_000) -> list[dict[str, Any]]:
        """A row for each legal move, the best first. Scores and chances are the mover's."""
        if self.state(position)["ending"] != "none":
            return []
        try:
            answers = self.ask("setoption name Clear Hash", f"go nodes {nodes}", until="bestmove")
        except KeyboardInterrupt:  # or the next cell would read this one's answers
            self.ask("stop", until="bestmove")
            raise
        rows = {}
        for words in (words for words in answers if "multipv" in words):
            after = dict(zip(words, words[1:]))
            wins, draws = map(int, words[words.index("wdl") + 1:][:2])
            rows[after["multipv"]] = {
                "move": after["pv"][0], "chances": (wins + draws / 2) / 1000, "line": after["pv"],
                "score": f"mate {after['mate']}" if "mate" in after else f"{int(after['cp']) / 100:+.2f}"}
        return list(rows.values())


if __name__ == "__main__":
    engine = Engine()
    try:
        for position in sys.argv[1:] or [""]:
            print("{fen}  score {score}  ending {ending}".format(**engine.state(position)))
            for row in engine.analyse(position):
                print("  {move} {score:>8} {chances:5.0%}  {line:.12}".format(**row))
    except ValueError as refusal:
        sys.exit(str(refusal))
