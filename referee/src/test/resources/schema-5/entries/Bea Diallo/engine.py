"""Answers with no move at all."""
import sys

for line in sys.stdin:
    print({"uci": "uciok", "isready": "readyok", "go": "bestmove Z"}.get(line.split()[0], "info"), flush=True)
