"""Calls the player's function: names its mistakes, and stops a generator at its deadline."""
from __future__ import annotations

import _thread
import contextlib
import inspect
import numbers
import os
import signal
import sys
import threading
import time
import traceback
from typing import Any, Callable, Iterator, NoReturn

from awale_rules import RULES, Position

ChooseMove = Callable[[Position, float], Any]
NewGame = Callable[[], object]


class Runner:
    def __init__(self, choose_move: ChooseMove, new_game: NewGame) -> None:
        self.choose_move, self.new_game = choose_move, new_game
        self.is_generator = inspect.isgeneratorfunction(choose_move)
        self.worker = Worker(choose_move, new_game)

    def begin(self) -> None:
        if self.is_generator:
            self.worker.restart()
        else:
            with blamed("Before the game, the player"):
                self.new_game()

    def choose(self, position: Position, deadline: float) -> int:
        if not self.is_generator:
            with blamed("choose_move"):
                answer = self.choose_move(position, deadline)
            self.is_generator = inspect.isgenerator(answer)  # as from a function that wraps a generator
            if not self.is_generator:
                return checked(answer, "returned", position)
        return self.worker.last_move_in_time(position, deadline)


# ---- The player's mistakes ----

def fail(message: str) -> NoReturn:
    print(message, file=sys.stderr, flush=True)
    os._exit(1)  # sys.exit would wait for the player's threads


@contextlib.contextmanager
def blamed(culprit: str) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        own = [frame for frame in frames if frame.filename != __file__]
        lines = traceback.format_list(own) + traceback.format_exception_only(type(error), error)
        fail(f"{culprit} stopped with an error:\n" + "".join(lines).rstrip())


def checked(answer: Any, verb: str, position: Position) -> int:
    moves = position.legal_moves()
    if isinstance(answer, bool) or not isinstance(answer, numbers.Integral) or answer not in moves:
        fail(f"choose_move {verb} {answer!r:.80}, which is not one of the legal moves {moves}.\n"
             f"It had pits={position.pits}, stores={position.stores} and side={position.side}.")
    return int(answer)


# ---- Generators ----

class TimeIsUp(BaseException):
    """Ends a generator at its deadline. `except Exception` lets it through."""


class Worker:
    """A process that runs a generator for one game, and is replaced if it does not stop when told to.

    Only another process can answer while a generator is inside one long call, or catches every exception.
    """

    CAN_FORK = sys.platform == "linux"
    GRACE = 0.004 if CAN_FORK else 0.05  # seconds to stop in: more where a replacement is slow to start

    def __init__(self, choose_move: ChooseMove, new_game: NewGame) -> None:
        self.player = choose_move, new_game
        self.process: Any = None

    def restart(self) -> None:
        import multiprocessing  # slow to import, and a plain function does not need it
        self.stop()
        context: Any = multiprocessing.get_context("fork" if self.CAN_FORK else "spawn")
        self.pipe, far_end = context.Pipe()
        self.process = context.Process(target=work, args=(*self.player, vars(RULES), far_end, self.pipe))
        self.process.start()
        far_end.close()
        self.receive()

    def stop(self) -> None:
        if self.process:
            self.process.kill()
            self.process = None

    def receive(self) -> Any:
        try:
            return self.pipe.recv()
        except (EOFError, OSError):
            self.process.join()
            if self.process.exitcode == 1:  # fail() has said why
                os._exit(1)
            fail(f"choose_move ended its process, with the status {self.process.exitcode}.")

    def last_move_in_time(self, position: Position, deadline: float) -> int:
        if not self.process:
            self.restart()
        stop_at = deadline - 0.15 * max(0, deadline - time.monotonic())
        self.pipe.send((position, stop_at - time.monotonic()))
        move: int = self.receive()  # there is nothing to play without a first move, however late it is
        kill_at = max(deadline, max(stop_at, time.monotonic()) + self.GRACE)
        while self.pipe.poll(max(0, kill_at - time.monotonic())):
            better = self.receive()
            if better is None:
                return move
            move = better
        print("choose_move did not stop at its deadline. Its last move counts, and it starts afresh.", file=sys.stderr)
        self.stop()
        return move


def work(choose_move: ChooseMove, new_game: NewGame, rules: dict[str, Any], pipe: Any, far_end: Any) -> None:
    """The worker's side: it sends None when it is ready, and each new move before the next None."""
    far_end.close()
    vars(RULES).update(rules)
    sys.setswitchinterval(0.001)  # lets the timer in sooner
    with blamed("Before the game, the player"):
        new_game()
    with contextlib.suppress(EOFError, OSError):
        while True:
            pipe.send(None)
            position, seconds = pipe.recv()
            with blamed("choose_move"):
                send_moves(choose_move, position, time.monotonic() + seconds, pipe)


def send_moves(choose_move: ChooseMove, position: Position, deadline: float, pipe: Any) -> None:
    move, is_thinking = None, False

    def interrupt(*_: object) -> None:
        if is_thinking and move is not None:
            raise TimeIsUp
        if is_thinking:
            print("choose_move has yielded no move by its deadline. Yield one at once.", file=sys.stderr)

    signal.signal(signal.SIGINT, interrupt)
    timer = threading.Timer(deadline - time.monotonic(), _thread.interrupt_main)
    timer.start()
    moves = choose_move(position, deadline)
    with contextlib.suppress(TimeIsUp):
        while move is None or time.monotonic() < deadline:
            try:
                is_thinking = True
                answer, verb = next(moves), "yielded"
            except StopIteration as end:
                if end.value is None and move is None:
                    fail("choose_move ended, and had yielded no move.")
                if end.value is None:
                    break
                answer, verb = end.value, "returned"
            finally:
                is_thinking = False
            if checked(answer, verb, position) != move:
                move = int(answer)
                pipe.send(move)
    timer.cancel()
    timer.join()
