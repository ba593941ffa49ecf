"""A build and an engine that use some of every resource, and wait at one phase of a run: gated.py GATES ROLE.

The test arms a phase by making the file GATES/PHASE. Whoever gets there first renames it to GATES/reached, and waits
until the test removes that.
"""
import mmap
import os
import runpy
import shutil
import signal
import sys
import threading
import time

GATES, ROLE = sys.argv[1:3]


def gate(phase):
    try:
        os.rename(f"{GATES}/{phase}", f"{GATES}/reached")
    except FileNotFoundError:
        return
    if phase == "export":
        # The referee waits only a moment for an engine that it has told to quit.
        os.kill(os.getppid(), signal.SIGSTOP)
    while os.path.exists(f"{GATES}/reached"):
        time.sleep(0.01)


def use_resources():
    for file in [open(os.devnull) for _ in range(12)]:
        file.close()
    thread = threading.Thread()
    thread.start()
    thread.join()
    mmap.mmap(-1, 4 << 30, flags=mmap.MAP_PRIVATE, prot=0).close()
    shutil.copyfile("data", "copy")


def commands(lines):
    for line in lines:
        if line.startswith("ucinewgame"):
            gate("start")
            use_resources()
        elif line.startswith("go"):
            gate("play")
            use_resources()
        elif line.startswith("quit"):
            gate("export")
        yield line


if ROLE == "build":
    gate("build")
    use_resources()
else:
    # The next entry is unpacked when this one has been started for a trial.
    gate("unpack")
    sys.stdin = commands(sys.stdin)
    sys.argv = [sys.argv[0], "varied", ROLE]
    runpy.run_path(f"{GATES}/scripted.py")
