"""Plays its first legal move."""
import sys

PITS = "ABCDEFabcdef"


def sow(pits, origin):
    pit, hand, pits[origin] = origin, pits[origin], 0
    while hand:
        pit = (pit + 1) % 12
        if pit != origin:
            pits[pit] += 1
            hand -= 1
    theirs = range(6, 12) if origin < 6 else range(6)
    reaped = pits[:]
    while pit in theirs and reaped[pit] in (2, 3):
        reaped[pit] = 0
        pit -= 1
    return reaped if any(reaped[p] for p in theirs) else pits


for line in sys.stdin:
    words = line.split()
    if words[0] in ("uci", "isready"):
        print("uciok" if words[0] == "uci" else "readyok", flush=True)
    elif words[0] == "position":
        pits, side = [4] * 12, 0
        if words[1] == "fen":
            fields = words[2].split("-")
            pits, side = [int(count) for count in fields[:12]], "SN".index(fields[14])
        for move in words[-1] if "moves" in words else "":
            pits, side = sow(pits, PITS.index(move)), 1 - side
    elif words[0] == "go":
        own = range(6 * side, 6 * side + 6)
        starved = sum(pits) == sum(pits[p] for p in own)
        legal = [p for p in own if pits[p] and (not starved or p % 6 + pits[p] > 5)]
        print("bestmove", PITS[legal[0]], flush=True)
