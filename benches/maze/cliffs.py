"""Looks for cliffs: questions that pourpath loses to plain backtracking, or to itself.

`matrix` takes five kinds of board at three sizes, under every rule. Backtracking gets a second, and
so do `--by-length` and `--lengths`. Every question whose answer follows from theirs is then asked,
and must get that answer. It needs a release build, GNU time and g++.
"""

import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

import families
from run import HERE, Run, board, ours
from tables import Rows, expect, main

FREE = "--from any --to any"
# Each rule's flags, and how many waypoints it has.
RULES = (
    ("", 0),
    ("--to any", 0),
    (FREE, 0),
    (f"{FREE} --loop", 0),
    ("", 4),
    ("--to any", 4),
    (FREE, 4),
    (f"{FREE} --loop", 4),
    ("", 20),
    (FREE, 20),
    ("--cover", 0),
    ("--to any --cover", 0),
    (f"{FREE} --loop --cover", 0),
)
# A question's flags, and fields that its answer must have.
Question = tuple[str, dict[str, Any]]
YES, NO = {"answer": "yes"}, {"answer": "no"}


@dataclass
class Counts:
    """The walks of each length up to `most`, or of all lengths if that is None."""

    most: int | None
    by_length: dict[int, int]
    seconds: float


def backtrack(program: Path, rows: list[str], rule: str, first: int, seconds: float) -> Counts:
    text = "\n".join(rows)
    for mark, flag in (("S", "--from"), ("D", "--to"), (".", "--cover")):
        text = text.replace(mark, "*" if mark == "." else ".") if flag in rule else text
    given = f"{seconds} {first} {int('--loop' in rule)}\n{text}"
    done = subprocess.run([program], input=given, text=True, capture_output=True, check=True)
    most, took, *numbers = done.stdout.split()
    by_length = dict(zip(map(int, numbers[::2]), map(int, numbers[1::2]), strict=True))
    return Counts(None if most == "all" else int(most), by_length, float(took))


def on_lengths(feasible: list[int], most: int | None) -> Iterator[Question]:
    """What follows if `feasible` has all the lengths up to `most`."""
    yield from (("--shortest", YES | {"length": least}) for least in feasible[:1])
    for steps in sorted({*feasible[len(feasible) // 2 :][:1], *feasible[-1:]}):
        yield f"--steps {steps}", YES
    gaps = sorted({steps + by for steps in feasible for by in (-2, 2)} - {*feasible, -1, 0})
    yield from ((f"--steps {steps}", NO) for steps in gaps[:2] if most is None or steps <= most)
    if most is None:
        yield "--longest", YES | {"length": feasible[-1]} if feasible else NO
        yield "--lengths", YES if feasible else NO


def on_counts(counts: Counts, can_draw: bool) -> Iterator[Question]:
    feasible, total = sorted(counts.by_length), sum(counts.by_length.values())
    yield from on_lengths(feasible, counts.most)
    for flags in [f"--max-steps {counts.most}"] if counts.most else ["--count", "--by-length"]:
        yield flags, {"total": str(total)}
    for steps in sorted({*feasible[:1], *feasible[-1:]}):
        count = counts.by_length[steps]
        yield f"--count --steps {steps}", {"total": str(count)}
        yield f"--list 50 --steps {steps}", YES | {"more": count > 50}
        yield from [(f"--sample 5 --steps {steps}", YES)] * can_draw


def questions(program: Path, rows: list[str], rule: str) -> dict[str, dict[str, Any]]:
    counts = backtrack(program, rows, rule, 1, 1)
    asked = dict(on_counts(counts, True)) if counts.most != 0 else {}
    table = ours(rows, "--by-length", *rule.split(), seconds=1)
    if table.is_decided():
        by_length = {int(steps): int(count) for steps, count in table.fields["by_length"].items()}
        return dict(on_counts(Counts(None, by_length, table.seconds), False)) | asked
    lengths = ours(rows, "--lengths", *rule.split(), seconds=1)
    feasible = [n for first, last in lengths.fields["feasible"] for n in range(first, last + 1, 2)]
    most = min((first - 1 for first, _ in lengths.fields["undecided"]), default=None)
    decided = sorted(steps for steps in feasible if most is None or steps <= most)
    return dict(on_lengths(decided, most)) | asked


def boards() -> Iterator[tuple[str, list[str]]]:
    for side in (10, 31, 101):
        yield "Open", board(side, 0)
        yield "Rooms", families.floor_plan(side, 2, 0)
        yield "Corridors", families.rooms((side + 1) // 2, 1, 0.1)
        yield "Perfect maze", families.rooms((side + 1) // 2, 1, 0)
        yield "20% walls", families.scattered(side, 0.2) if side > 10 else board(side, 20)


def marked(rows: list[str], rule: str, waypoints: int) -> list[str]:
    """The waypoints lie on some walk, and near its start if that is long."""
    walks = ours(rows, "--list", 1, "--seed", 1, *rule.split()).fields["walks"] if waypoints else []
    cells = families.cells_of(walks[0])[:60] if walks else []
    return families.with_waypoints(rows, Random(0).sample(cells, min(waypoints, len(cells))))


def compiled(folder: str) -> Path:
    program = Path(folder, "backtrack")
    subprocess.run(["g++", "-O2", HERE / "backtrack.cpp", "-o", program], check=True)
    return program


def matrix() -> Rows:
    yield ["Board", "Size", "Questions", "Lost", "Slowest", "Seconds"]
    with tempfile.TemporaryDirectory() as folder:
        program = compiled(folder)
        for name, plain in boards():
            runs: list[tuple[str, Run, bool]] = []
            for rule, waypoints in RULES:
                rows = marked(plain, rule, waypoints)
                for flags, fields in questions(program, rows, rule).items():
                    run = ours(rows, *flags.split(), *rule.split())
                    words = f"`{flags} {rule}".strip() + f"`, {waypoints} waypoints"
                    runs.append((words, run, not fields.items() <= run.fields.items()))
                    expect(not runs[-1][2], f"{name} of {len(rows)}: {words}")
            words, run, _ = max(runs, key=lambda it: it[1].seconds)
            lost = sum(is_lost for *_, is_lost in runs)
            yield [name, len(plain), len(runs), lost, words, f"{run.seconds:.2f}"]


def counts() -> Rows:
    """Walks from the middle of a board to any cell, on one thread, and loops on open squares."""
    yield ["Count", "pourpath", "Beside", "Ratio"]
    with tempfile.TemporaryDirectory() as folder:
        program = compiled(folder)
        for walls, steps in ((0, 14), (0, 20), (15, 22), (30, 32)):
            rng = Random(walls)
            rows = families.drawn(71, 71, lambda r, c: r == 35 or rng.randrange(100) >= walls)  # noqa: B023
            rows[0], rows[35] = "." + rows[0][1:], "." * 35 + "S" + "." * 35
            we = ours(rows, *f"--to any --count --steps {steps} --threads 1".split(), seconds=60)
            they = backtrack(program, rows, "--to any", steps, 0)
            ratio, name = they.seconds / we.seconds, f"{steps} steps, {walls}% walls"
            agree = we.fields["total"] == str(they.by_length[steps])
            expect(agree and (ratio >= 5 or we.seconds < 0.05), name)
            yield [name, we.cost(), f"Backtracking: {they.seconds:.2f} s", f"{ratio:.0f}x"]
    for side in (16, 18, 20):
        we = ours(board(side, 0), "--count", "--loop", "--cover", seconds=600)
        paths = ours(board(side, 0), "--count", seconds=600)
        expect(we.is_decided() and we.seconds <= 1.5 * paths.seconds, f"loops on {side}x{side}")
        beside, ratio = f"Corner to corner: {paths.seconds:.1f} s", paths.seconds / we.seconds
        yield [f"Loops that cover {side}x{side}", we.cost(), beside, f"{ratio:.1f}x"]


if __name__ == "__main__":
    main(__doc__, matrix, counts)
