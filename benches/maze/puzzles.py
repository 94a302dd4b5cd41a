"""Times `pourpath puzzle` beside OR-Tools CP-SAT, and its making of puzzles at each level.

The puzzles to solve, in puzzles.jsonl, have nearly as few clues as keep them unique.

Prints Markdown tables, and exits with 1 if the two disagree or a target is missed. Both use one
thread, and times are of the processor. It needs a release build and the packages of
requirements.txt.
"""

import json
import re
import resource
import subprocess
import time
from pathlib import Path
from typing import Any

import puzzle_peer
from tables import POURPATH, Rows, expect, main

SPARSE = Path(__file__).with_name("puzzles.jsonl")
LEVELS = ("easy", "medium", "hard")
PEER_SECONDS = 120


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def ours(*args: object, board: str = "") -> tuple[dict[str, Any], float]:
    """The answer, and the seconds that the whole process took."""
    command = [str(POURPATH), "puzzle", *map(str, args), "--json"]
    began = children_seconds()
    done = subprocess.run(command, input=board, text=True, capture_output=True, check=True)
    return json.loads(done.stdout), children_seconds() - began


def made(kind: str, side: int, seed: int, level: str) -> tuple[dict[str, Any], float]:
    return ours(kind, "--make", f"{side}x{side}", "--seed", seed, "--difficulty", level)


def thinned(board: str) -> str:
    """Without every third number. It then has many solutions, which are harder to find."""
    numbers = sorted(re.findall(r"\d+", board), key=int)
    dropped = numbers[1:-1:3]
    return re.sub(r"\d+", lambda it: ".".rjust(len(it[0])) if it[0] in dropped else it[0], board)


def make() -> Rows:
    yield ["Puzzle", *LEVELS]
    for kind, side, target in (
        ("zip", 7, 1),
        ("zip", 12, 10),
        ("numbrix", 9, 1),
        ("numbrix", 14, 10),
        ("fill", 10, 1),
        ("loop", 10, 1),
        ("loop", 16, 10),
    ):
        name, row = f"{kind} {side}x{side}", []
        for level in LEVELS:
            runs = [made(kind, side, seed, level) for seed in range(1, 11)]
            clues, slowest = [run[0]["clues"] for run in runs], max(run[1] for run in runs)
            expect(slowest < target, f"making {level} {name}")
            row.append(f"{min(clues)} to {max(clues)} clues, {slowest:.2f} s")
        yield [name, *row]


def solve() -> Rows:
    yield ["Puzzles", "pourpath", "CP-SAT", "Ratio"]
    stored = [json.loads(line) for line in SPARSE.read_text().splitlines()]
    for kind, side, is_thinned, target in (
        ("zip", 14, False, 10),
        ("zip", 14, True, 10),
        ("numbrix", 14, False, 10),
        ("fill", 14, False, 1),
        ("loop", 16, False, 1),
    ):
        name = f"{kind} {side}x{side}" + ", thinned" * is_thinned
        we, they, is_cut_short = 0.0, 0.0, False
        for number, board in enumerate(it["board"] for it in stored if it["kind"] == kind):
            board = thinned(board) if is_thinned else board
            answer, seconds = ours(kind, "-", board=board)
            began = time.process_time()
            count = puzzle_peer.solutions(kind, board, PEER_SECONDS)
            we, they = we + seconds, they + time.process_time() - began
            is_cut_short |= count is None
            expect(count in (None, len(answer["walks"])), f"{name}, puzzle {number + 1}")
        expect(they >= target * we, name)
        over = "over " * is_cut_short
        yield [name, f"{we:.3f} s", f"{over}{they:.2f} s", f"{over}{they / we:.0f}x"]


if __name__ == "__main__":
    main(__doc__, make, solve)
