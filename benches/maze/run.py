"""Times `pourpath maze` beside OR-Tools CP-SAT and Graphillion, on generated boards.

Prints Markdown tables, and exits with 1 if the two disagree or a target is missed. Times are of
whole processes. It needs a release build, GNU time, and the packages of requirements.txt.
"""

import itertools
import json
import math
import random
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import families
from tables import POURPATH, Rows, expect, main

HERE = Path(__file__).resolve().parent
SECONDS = 10
WALLS = (10, 20, 30)
ENDS = ("", "--to any", "--from any --to any", "--loop --from any --to any")


@dataclass
class Run:
    fields: dict[str, Any]
    seconds: float
    megabytes: float

    def is_decided(self) -> bool:
        return self.fields.get("answer") in ("yes", "no")

    def gap(self) -> float:
        return float(1 - self.fields.get("length", 0) / self.fields.get("upper_bound", 1))

    def cost(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB" if self.is_decided() else "unknown"

    def bounds(self) -> str:
        if self.is_decided():
            return f"{self.fields['length']}, proved in {self.seconds:.1f} s"
        if "length" not in self.fields:
            return "unknown"
        return f"{self.fields['length']} to {self.fields['upper_bound']} ({self.gap():.2%})"


def timed(rows: list[str], patience: float, *command: object) -> Run:
    # A direct child's peak memory would include this process's own.
    wrapped = ["time", "-f", "%M", "timeout", str(patience), *map(str, command)]
    began = time.perf_counter()
    done = subprocess.run(
        wrapped, input="\n".join(rows), text=True, capture_output=True, check=False
    )
    seconds = time.perf_counter() - began
    if done.returncode not in (0, 3, 124):
        sys.exit(done.stderr)
    return Run(json.loads(done.stdout or "{}"), seconds, int(done.stderr.split()[-1]) / 1024)


def ours(rows: list[str], *flags: object, seconds: int = SECONDS) -> Run:
    return timed(
        rows, 2 * seconds, POURPATH, "maze", "-", "--json", "--time-limit", seconds, *flags
    )


def theirs(rows: list[str], *question: object, seconds: int = SECONDS) -> Run:
    return timed(rows, 2 * seconds, sys.executable, HERE / "peer.py", *question, seconds)


def board(side: int, walls: int) -> list[str]:
    """The first seeded square, with `walls` percent walls, whose corners are connected."""
    rng = random.Random(f"{side} {walls}")
    while True:
        cells = "".join("X" if rng.randrange(100) < walls else "." for _ in range(side * side - 2))
        rows = [f"S{cells}D"[row * side :][:side] for row in range(side)]
        if ours(rows, "--steps", 0).fields["reason"]["kind"] != "unreachable":
            return rows


def steps() -> Rows:
    yield ["Board", "Walls", "Steps", "pourpath", "CP-SAT"]
    for side in (10, 20, 30, 100, 1000):
        for walls, share in zip(WALLS, (80, 60, 30), strict=True):
            rows, length = board(side, walls), side * side * share // 200 * 2
            we, they = ours(rows, "--steps", length), theirs(rows, "steps", length)
            name = f"{length} steps on {side}x{side}"
            expect(not they.is_decided() or we.fields["answer"] == they.fields["answer"], name)
            expect(we.is_decided() and we.seconds < 3 and we.megabytes < 300, name)
            yield [f"{side}x{side}", f"{walls}%", length, we.cost(), they.cost()]


def longest() -> Rows:
    yield ["Board", "Walls", "pourpath", "CP-SAT"]
    for side in (10, 20, 30, 50, 100, 1000):
        for walls in WALLS:
            rows, name = board(side, walls), f"longest on {side}x{side}, {walls}% walls"
            we, they = ours(rows, "--longest"), theirs(rows, "longest")
            for finder, prover in ((we, they), (they, we)):
                found = finder.fields.get("length", 0)
                expect(found <= prover.fields.get("upper_bound", found), name)
            target = 0.01 if side <= 30 else 0.02 if walls <= 20 else 0.05
            expect(side > 100 or we.gap() <= target, name)
            yield [f"{side}x{side}", f"{walls}%", we.bounds(), they.bounds()]


def maps() -> Rows:
    """The longest walk on larger boards of several kinds, and under other rules."""
    yield ["Board", "Rule", "Open cells", "pourpath"]
    wide, random_100 = families.warehouse(2), families.scattered(100, 0.2)
    for name, rows, rule, target in (
        ("Warehouse, aisles of 1", families.warehouse(1), "", 0.01),
        ("Warehouse, aisles of 2", wide, "", 0),
        ("The same, transposed", ["".join(column) for column in zip(*wide, strict=True)], "", 0),
        ("64 rooms of 7x7", families.rooms(8, 7, 0.7), "", 0.005),
        ("64 rooms of 15x15", families.rooms(8, 15, 0.7), "", 0.005),
        ("576 rooms of 7x7", families.rooms(24, 7, 0.7), "", 0.01),
        ("256 rooms, few doors", families.rooms(16, 7, 0.3), "--from any --to any", 0.005),
        ("576 rooms, few doors", families.rooms(24, 7, 0.3), "", 0.15),
        ("Corridors, 201x201", families.rooms(101, 1, 0.2), "", 0.01),
        ("The same, few loops", families.rooms(101, 1, 0.01), "--to any", 0),
        ("Corridors, 1001x1001", families.rooms(501, 1, 0.2), "", 0.08),
        ("20% walls, 300x300", families.scattered(300, 0.2), "", 0.015),
        ("20% walls, 1000x1000", families.scattered(1000, 0.2), "", 0.03),
        ("20% walls, 100x100", random_100, "--to any", 0.02),
        ("20% walls, 100x100", random_100, "--from any --to any", 0.02),
        ("20% walls, 100x100", random_100, "--loop", 0.02),
    ):
        we, cells = ours(rows, "--longest", *rule.split()), "".join(rows).replace("X", "")
        expect(we.gap() <= target, f"{name} {rule}")
        yield [name, f"`{rule}`" if rule else "", len(cells), we.bounds()]


def plans() -> Rows:
    """The longest walk on five floor plans of each kind, under each rule for the ends."""
    yield ["Floor plans", "Doors", "Proved", "Slowest proof", "Largest gap"]
    for side, widest in itertools.product((40, 100), (1, 2, 4)):
        boards = [families.floor_plan(side, widest, seed) for seed in range(5)]
        runs = [ours(rows, "--longest", *rule.split()) for rows in boards for rule in ENDS]
        gap = max(run.gap() for run in runs if run.fields["answer"] != "no")
        expect(gap <= 0.005, f"floor plans of {side} with doors of {widest}")
        yield [f"{side}x{side}", f"Up to {widest}", *proofs(runs), f"{gap:.2%}"]


def tours() -> Rows:
    """The shortest walk through waypoints that lie on some walk, under each rule for the ends."""
    yield ["Board", "Waypoints", "Proved", "Slowest proof", "Largest gap"]
    for name, rows in (
        ("Open, 50x50", board(50, 0)),
        ("20% walls, 100x100", families.scattered(100, 0.2)),
        ("Floor plan, doors of 1", families.floor_plan(100, 1, 0)),
        ("Floor plan, doors of up to 4", families.floor_plan(100, 4, 0)),
    ):
        longest = [ours(rows, "--longest", *rule.split(), seconds=1).fields for rule in ENDS]
        for count, target in ((5, 0.02), (12, 0.02), (30, 0.05), (100, 1)):
            rng, runs = random.Random(count), []
            for rule, walk in zip(ENDS, longest, strict=True):
                marked = families.with_waypoints(rows, rng.sample(families.cells_of(walk), count))
                runs.append(ours(marked, "--shortest", *rule.split()))
            bounds = [(run.fields["lower_bound"], run.fields["length"] or math.inf) for run in runs]
            gap = max(1 - least / found for least, found in bounds)
            expect(gap <= target, f"{count} waypoints on {name}")
            yield [name, count, *proofs(runs), f"{gap:.2%}"]


def proofs(runs: list[Run]) -> list[str]:
    seconds = [run.seconds for run in runs if run.is_decided()]
    return [f"{len(seconds)} of {len(runs)}", f"{max(seconds):.2f} s" if seconds else ""]


def certificates() -> Rows:
    yield ["Question", "Without", "With `--certificate`", "Size", "`verify`"]
    longest = "maze - --longest"
    for name, rows, question in (
        ("Longest on 30x30, 20% walls", board(30, 20), longest),
        ("Longest on 50x50, 30% walls", board(50, 30), longest),
        ("Longest on 100x100, 20% walls", board(100, 20), longest),
        ("Longest on corridors of 201x201", families.rooms(101, 1, 0.2), longest),
        ("Longest on 1000x1000, 20% walls", families.scattered(1000, 0.2), longest),
        ("Two vessels, 99,998 moves", [], "pour 999983 1000003 --tap --drain --measure 500000"),
        ("Four vessels, 83 moves", [], "pour 2300 1033 727 547 --reach 1150,575,575,0"),
    ):
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "certificate.json")
            words = [POURPATH, *question.split(), "--json", "--time-limit", SECONDS // 2]
            plain, backed = timed(rows, 60, *words), timed(rows, 60, *words, "--certificate", file)
            checked = timed([], 600, POURPATH, "verify", file, "--json", "--time-limit", 600)
            megabytes = file.stat().st_size / 1e6
        expect(
            checked.fields["answer"] == "yes" and checked.seconds < 1 + 10 * backed.seconds, name
        )
        times = [f"{run.seconds:.2f} s" for run in (plain, backed, checked)]
        yield [name, *times[:2], f"{megabytes:.2f} MB", times[2]]


def counts() -> Rows:
    yield ["Board", "Walls", "Question", "pourpath", "Graphillion", "Ratio"]
    for side, walls, question, target in (
        (13, 0, "total", 45),
        (11, 0, "by-length", 30),
        (12, 0, "by-length", 30),
        (14, 10, "total", 1),
        (16, 20, "by-length", 1),
    ):
        rows, name = board(side, walls), f"{question} on {side}x{side}"
        flags = ["--count", "--by-length"][: 1 if question == "total" else 2]
        we = min((ours(rows, *flags) for _ in range(3)), key=lambda run: run.seconds)
        they = theirs(rows, question, seconds=60)
        ratio = they.seconds / we.seconds
        agree = they.fields.items() <= we.fields.items() or not they.is_decided()
        expect(ratio >= target and agree, name)
        yield [f"{side}x{side}", f"{walls}%", question, we.cost(), they.cost(), f"{ratio:.0f}x"]


def detours() -> Rows:
    """Counts of walks that are some steps longer than the distance between the corners."""
    yield ["Board", "Walls", "Steps over the distance", "pourpath"]
    for side, walls, extra, target in (
        (1000, 0, 0, 3),
        (100, 0, 8, 3),
        (100, 10, 10, 3),
        (30, 0, 12, 3),
        (19, 0, 10, 1),
        (14, 0, 26, 2),
        (17, 0, 32, 60),
    ):
        rows, name = board(side, walls), f"{extra} steps over on {side}x{side}"
        we = ours(rows, "--count", "--steps", 2 * (side - 1) + extra, seconds=2 * target)
        expect(we.is_decided() and we.seconds < target, name)
        yield [f"{side}x{side}", f"{walls}%", extra, we.cost()]


def largest() -> Rows:
    """Open squares, up to the last that takes under ten minutes and 20 GB."""
    yield ["Board", "Question", "pourpath"]
    for question, first in (("--count", 16), ("--count --by-length", 14)):
        for side in range(first, 25):
            we = ours(board(side, 0), *question.split(), "--memory-limit", 20_000, seconds=600)
            expect(side > first or we.megabytes < (53 if side == 16 else 4096), question)
            yield [f"{side}x{side}", f"`{question}`", we.cost()]
            # The next takes at least three times as long.
            if not we.is_decided() or we.seconds > 200:
                break


if __name__ == "__main__":
    main(__doc__, steps, longest, maps, plans, tours, certificates, counts, detours, largest)
