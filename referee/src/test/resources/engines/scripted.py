"""An engine that plays legal moves, with one chosen vice: scripted.py VICE [NUMBER]."""

import os
import signal
import subprocess
import sys
import time
import zlib

PITS = "ABCDEFabcdef"
LONG = 120  # Seconds: for ever to a test, yet harmless if the referee fails to kill it.
VICE = sys.argv[1]
NUMBER = float(sys.argv[2]) if len(sys.argv) > 2 else 0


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


def read_position(words):
    pits, side = [4] * 12, 0
    if words[1] == "fen":
        fields = words[2].split("-")
        pits, side = [int(count) for count in fields[:12]], "SN".index(fields[14])
    for move in words[-1] if "moves" in words else "":
        pits, side = sow(pits, PITS.index(move)), 1 - side
    return pits, side


def choose(pits, side):
    own = range(6 * side, 6 * side + 6)
    starved = sum(pits) == sum(pits[p] for p in own)
    legal = [p for p in own if pits[p] and (not starved or p % 6 + pits[p] > 5)]
    if VICE == "empty-pit":
        legal = [p for p in own if not pits[p]] or legal
    if VICE == "no-feed":
        legal = [p for p in own if pits[p] and p not in legal] or legal
    if VICE == "other-row":
        legal = [6 - 6 * side]
    return PITS[legal[zlib.crc32(bytes(pits), int(NUMBER) if VICE == "varied" else 0) % len(legal)]]


def write(data):
    sys.stdout.buffer.write(data)
    if VICE != "no-flush":
        sys.stdout.buffer.flush()


def say(line):
    if VICE == "noisy":
        write(b"debug: thinking\r\n\r\n\xff\xfe\x1b[2J\n  " + line.encode() + b" \r\n")
    elif VICE == "bytewise":
        for byte in line.encode() + b"\n":
            write(bytes([byte]))
            time.sleep(0.0002)
    else:
        write(line.encode() + b"\n")


def repeat(data, pause=0.0):
    end = time.monotonic() + LONG
    while time.monotonic() < end:
        write(data)
        time.sleep(pause)


def leave_children():
    """One child in the group, one in a session of its own, and one that also drops its environment."""
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    child = [sys.executable, "-S", "-c", f"import time; time.sleep({LONG})", sys.argv[0]]
    subprocess.Popen(child)
    subprocess.Popen(child, start_new_session=True, stdout=subprocess.DEVNULL)
    if VICE == "orphans":
        subprocess.Popen(child, start_new_session=True, env={})


def go(position, turn):
    move = choose(*position)
    if VICE in ("crash", "orphans") and turn == 2:
        print("boom \x1b[31m", file=sys.stderr, flush=True)
        os._exit(7)
    if VICE in ("hang", "stubborn-hang"):
        open("thinking", "w").close()
        time.sleep(LONG)
    if VICE == "slow":
        open("thinking", "w").close()
        time.sleep(NUMBER)
    if VICE == "endless-info":
        repeat(b"info depth 1 score cp 0\n", 0.001)
    if VICE == "flood":
        repeat((b"x" * 999 + b"\n") * 100)
    if VICE == "info-flood":
        repeat((b"info string " + b"x" * 9987 + b"\n") * 100)
    if VICE == "endless-line":
        repeat(b"x" * 10000)
    if VICE == "stderr" and turn == 1:
        for _ in range(int(NUMBER)):
            os.write(2, b"e" * (1 << 20))
    if VICE == "no-newline":
        write(b"bestmove " + move.encode())
        return
    say("info depth 3 score cp -25 pv " + move)
    say("bestmove " + {"null": "0000", "no-letter": ""}.get(VICE, move))
    if VICE == "twice":
        time.sleep(NUMBER)
        say("bestmove " + move)


def main():
    if VICE == "exit":
        sys.exit(3)
    with open("starts", "a") as starts:
        print(VICE, file=starts)
    if VICE in ("mute", "slow-start") or (VICE == "outage" and len(open("starts").read().split()) <= 3):
        time.sleep(NUMBER or LONG)
    if VICE in ("stubborn", "stubborn-hang", "orphans"):
        leave_children()
    position, turn, games = None, 0, 0
    for line in sys.stdin:
        words = line.split()
        if words[0] == "uci":
            say("id name Scripted")
            say("option name Hash type spin default 1 min 1 max 9")
            say("option name EngineTurn type string default south var south var north")
            say("uciok")
            if VICE == "unread":
                time.sleep(LONG)
        elif words[0] == "ucinewgame":
            turn, games = 0, games + 1
            if VICE == "one-game" and games > 1:
                sys.exit(1)
        elif words[0] == "isready":
            if VICE == "slow-ready" and turn:
                time.sleep(NUMBER)
            say("readyok")
            if VICE == "deaf":
                os.close(0)
                time.sleep(LONG)
        elif words[0] == "position":
            position = read_position(words)
        elif words[0] == "go":
            turn += 1
            go(position, turn)
        elif words[0] == "quit" and VICE != "stubborn":
            return
    if VICE == "stubborn":
        time.sleep(LONG)


main()
