"""Runs a command as a user of its own, under a seccomp filter. Root starts it.

Arguments: FILTER copy|enter FOLDER COMMAND... The filter is a format for printf, in octal.
"""
import ctypes
import os
import signal
import sys

# Debian leaves these ids unused. The kernel's limit on processes counts by user, also across containers.
FIRST_USER, USERS = 65000, 500
PR_SET_SECCOMP, PR_SET_CHILD_SUBREAPER, PR_SET_NO_NEW_PRIVS = 22, 36, 38
SECCOMP_MODE_FILTER = 2
INSTRUCTION_BYTES = 8


class FilterProgram(ctypes.Structure):
    _fields_ = [("length", ctypes.c_ushort), ("instructions", ctypes.c_char_p)]


def prctl(option: int, *arguments: int) -> None:
    padded = [ctypes.c_ulong(value) for value in (*arguments, 0, 0, 0)[:4]]
    if ctypes.CDLL(None, use_errno=True).prctl(option, *padded) != 0:
        raise OSError(ctypes.get_errno(), f"prctl {option} failed")


def run(*command: str) -> None:
    if os.spawnvp(os.P_WAIT, command[0], list(command)) != 0:
        raise OSError(f"{command[0]} failed")


def remove_at_our_end(home: str) -> None:
    """We end by SIGKILL with our group, so a shell outside it waits for our end of a pipe to close."""
    theirs, _ours = os.pipe()
    if os.fork() == 0:
        os.setsid()
        os.dup2(theirs, 0)
        for output in 1, 2:
            os.dup2(os.open(os.devnull, os.O_WRONLY), output)
        script = 'exec 3<&0; { read -r _ <&3; rm -rf "$0" || { sleep 1; rm -rf "$0"; }; } &'
        os.execve("/bin/sh", ["sh", "-c", script, home], {"PATH": os.environ["PATH"]})
    os.wait()
    os.close(theirs)


def become(user: int, octal_filter: str) -> None:
    # Only a pipe's owner can open it by a name, such as /dev/stderr.
    for pipe in 0, 1, 2:
        os.fchown(pipe, user, user)
    os.setgroups([])
    os.setresgid(user, user, user)
    os.setresuid(user, user, user)
    prctl(PR_SET_NO_NEW_PRIVS, 1)
    instructions = bytes(int(digits, 8) for digits in octal_filter.split("\\")[1:])
    program = FilterProgram(len(instructions) // INSTRUCTION_BYTES, instructions)
    prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, ctypes.addressof(program))


def main(octal_filter: str, how: str, folder: str, *command: str) -> int:
    user = FIRST_USER + os.getpid() % USERS
    home = "/tmp/awale-home-" + os.urandom(8).hex()
    remove_at_our_end(home)
    os.mkdir(home, 0o700)
    if how == "copy":
        run("cp", "-RP", folder, home + "/entry")
        folder = home + "/entry"
    run("chown", "-RP", f"{user}:{user}", home)
    # The referee measures all that is below us, so orphans must stay there.
    prctl(PR_SET_CHILD_SUBREAPER, 1)
    with open("/proc/self/oom_score_adj", "w") as score:
        score.write("1000")
    child = os.fork()
    if child == 0:
        become(user, octal_filter)
        os.chdir(folder)
        # Python ignores these two, and a program would inherit that.
        for ignored in signal.SIGPIPE, signal.SIGXFSZ:
            signal.signal(ignored, signal.SIG_DFL)
        os.execvpe(command[0], command, {**os.environ, "HOME": home, "TMPDIR": home})
    while True:
        ended, status = os.wait()
        if ended == child:
            return os.WEXITSTATUS(status) if os.WIFEXITED(status) else 128 + os.WTERMSIG(status)


try:
    sys.exit(main(*sys.argv[1:]))
except OSError as failure:
    sys.exit(f"as_other_user: {failure}")
