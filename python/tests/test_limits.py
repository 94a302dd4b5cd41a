import _thread
import pickle
import signal
import threading
import time
from pathlib import Path

import numpy as np
import pytest

from pourpath import Board, Puzzle, UnknownError, Vessels

# Its longest walk stays open for far longer than any test runs.
ROUGH = np.random.RandomState(1).rand(150, 150) > 0.1
ROUGH[:3, :3] = ROUGH[-3:, -3:] = True
HARD = Board(ROUGH, start=(0, 0), door=(149, 149))
NEAR_LONGEST = 19_964
MANY = Vessels([10**6, 611_953, 388_111, 250_007, 99_991])
NO_TIME = {"time_limit": 0}


@pytest.mark.parametrize(
    ("ask", "findings"),
    [
        (lambda: HARD.walk(NEAR_LONGEST, **NO_TIME), ["walk"]),
        (lambda: HARD.longest(**NO_TIME), ["walk"]),
        (lambda: HARD.lengths(**NO_TIME), ["feasible"]),
        (lambda: HARD.count("longest", **NO_TIME), ["total"]),
        (lambda: HARD.count_by_length(memory_limit=50), ["total", "by_length"]),
        (lambda: HARD.sample(1, memory_limit=1), ["walks"]),
        (lambda: Puzzle("loop", np.ones((40, 40), bool)).solve(**NO_TIME), ["walks", "unique"]),
        (lambda: MANY.reach([None, 2, 3, 4, 0], **NO_TIME), ["plan", "moves", "volume"]),
        (lambda: MANY.explore(memory_limit=1), ["states", "depth", "amounts"]),
    ],
)
def test_unknown_cannot_pass_for_no(ask, findings):
    answer = ask()
    assert (answer.status, answer.reason) == ("unknown", None)
    assert "Unknown." in repr(answer) and "<svg" in answer.svg()
    for finding in findings:
        with pytest.raises(UnknownError) as raised:
            getattr(answer, finding)
        assert raised.value.limit == answer.limit and str(raised.value) in str(answer)
    for doubted in (answer, answer.so_far):
        with pytest.raises(UnknownError):
            bool(doubted)


def test_what_was_found_before_a_limit_is_kept_apart():
    shortest = HARD.shortest().walk.length
    longest, lengths = HARD.longest(**NO_TIME), HARD.lengths(**NO_TIME)
    best = longest.so_far.walk
    assert (best.length if best else shortest) < longest.upper_bound < ROUGH.sum()
    assert shortest in lengths.so_far.feasible + lengths.undecided
    explored = MANY.explore(memory_limit=1)
    assert explored.so_far.states > 1 and explored.so_far.amounts[611_953] == 1
    with pytest.raises(UnknownError):
        _ = explored.amounts
    with pytest.raises(UnknownError, match="memory"):
        _ = HARD.count(memory_limit=1).so_far.total


def test_work_that_has_no_answer_raises_at_a_limit():
    for attempt in (
        lambda: list(Board(np.ones((30, 30), bool), loop=True).walks(memory_limit=1)),
        lambda: HARD.walks("longest", **NO_TIME),
        lambda: Puzzle.make("zip", 20, 20, **NO_TIME),
    ):
        with pytest.raises(UnknownError, match="(time|memory)_limit") as raised:
            attempt()
        assert pickle.loads(pickle.dumps(raised.value)).limit == raised.value.limit


def threads():
    """How many there are, where the system tells."""
    return len(list(Path("/proc/self/task").glob("*")))


def interrupt(work, threads_before):
    """Presses Ctrl-C from another thread, and waits for the work's own threads to end."""
    # Python leaves Ctrl-C ignored if a shell started it in the background.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    timer = threading.Timer(0.3, _thread.interrupt_main)
    with pytest.raises(KeyboardInterrupt):
        timer.start()
        try:
            work()
        finally:
            timer.cancel()
    while threads() > threads_before:
        time.sleep(0.01)


def test_other_threads_run_and_ctrl_c_ends_the_work():
    interrupt(lambda: HARD.longest(time_limit=None), threads())


def test_walks_that_were_cut_short_never_seem_to_end():
    before, interrupted = threads(), HARD.walks(NEAR_LONGEST, time_limit=None)
    interrupt(lambda: next(interrupted), before)
    late = HARD.walks(NEAR_LONGEST, **NO_TIME)
    for walks, limit in [(interrupted, "interrupt"), (late, "time")] * 2:
        with pytest.raises(UnknownError) as raised:
            next(walks)
        assert raised.value.limit == limit
