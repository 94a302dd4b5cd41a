"""Switches off each method of the maze engine in turn, to show what it is worth.

Every question is decided within seconds with all methods. It is asked again without each method
that had a turn in it. Times are CPU seconds on one thread. It needs a release build.
"""

import os
import subprocess
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

import families
from tables import POURPATH, Rows, expect, main

SECONDS = 5


@dataclass
class Run:
    is_decided: bool
    seconds: float
    methods: list[str]


def ask(rows: list[str], question: str) -> Run:
    flags = f"maze - --json --stats --threads 1 --time-limit {SECONDS} {question}".split()
    before = os.times().children_user
    done = subprocess.run(
        [POURPATH, *flags], input="\n".join(rows), text=True, capture_output=True, check=False
    )
    methods = [line.split()[0] for line in done.stderr.splitlines()[1:]]
    return Run(done.returncode == 0, os.times().children_user - before, methods)


def questions() -> Iterator[tuple[list[str], str]]:
    yield families.scattered(30, 0.2), "--longest"
    yield families.scattered(36, 0.2), "--longest --loop"
    yield families.scattered(24, 0.2), "--longest --to any"
    yield families.scattered(500, 0.2), "--steps 150000"
    yield families.scattered(500, 0.2), "--steps 178000"
    yield families.warehouse(2), "--longest"
    yield families.rooms(3, 27, 1), "--longest"
    yield families.floor_plan(100, 1, 0), "--longest --to any"
    yield families.rooms(20, 9, 0.7), "--steps 30000"
    yield families.rooms(8, 25, 0.7), "--steps 37000"
    yield families.rooms(24, 1, 0.2), "--lengths"
    yield families.rooms(24, 1, 0.2), "--lengths --to any"
    rng = Random(1)
    walls = {(row, column) for row in range(1, 8) for column in range(20_000) if rng.random() < 0.2}
    strip = families.drawn(
        8, 20_000, lambda r, c: r == 0 or c > 19_990 or (c % 9 < 8 and (r, c) not in walls)
    )
    yield strip, "--lengths"
    floor = enumerate(families.scattered(60, 0.1))
    yield [row[:40] + "*" + row[41:] if n % 20 == 10 else row for n, row in floor], "--shortest"


def methods() -> Rows:
    yield ["Method", "Questions that use it", "Unknown without it", "Seconds with it", "Without"]
    pairs = defaultdict(list)
    for rows, question in questions():
        whole = ask(rows, question)
        expect(whole.is_decided, f"{question} on {len(rows)} rows")
        for method in whole.methods:
            pairs[method].append((whole, ask(rows, f"{question} --without {method}")))
    for method, runs in pairs.items():
        decided = [pair for pair in runs if pair[1].is_decided]
        seconds = [f"{sum(pair[side].seconds for pair in decided):.2f}" for side in (0, 1)]
        yield [f"`{method}`", len(runs), len(runs) - len(decided), *seconds]


if __name__ == "__main__":
    main(__doc__, methods)
