"""Runs a generator whose clocks and seeds depend only on the number that it is run with."""

import itertools
import os
import random
import sys
import time
import types
from typing import Any


def stand_ins(number: int) -> list[tuple[Any, str, Any]]:
    """Each source of chance, as its owner and its name, with what takes its place."""
    import datetime

    chance = random.Random(number)
    # A clock moves on each time that it is read, so that a loop which waits for it ends.
    nanoseconds = itertools.count(chance.getrandbits(60), 1_000_003)
    plain_seed = random.Random.seed

    def seed(self: random.Random, a: Any = None, version: int = 2) -> None:
        plain_seed(self, chance.getrandbits(64) if a is None else a, version)

    def entropy(size: int) -> bytes:
        return bytes(chance.getrandbits(8) for _ in range(size))

    def now(cls: type[datetime.datetime], tz: Any = None) -> datetime.datetime:
        return cls.fromtimestamp(next(nanoseconds) / 1e9, tz)

    clocks = ["time", "perf_counter", "monotonic", "process_time"]
    return [
        (random.Random, "seed", seed),
        (random, "seed", types.MethodType(seed, vars(random)["_inst"])),
        (random, "_urandom", entropy),
        (os, "urandom", entropy),
        (os, "getpid", lambda: number),
        (datetime, "datetime", type("datetime", (datetime.datetime,), {"now": classmethod(now)})),
        *((time, clock, lambda: next(nanoseconds) / 1e9) for clock in clocks),
        *((time, f"{clock}_ns", lambda: next(nanoseconds)) for clock in clocks),
    ]


def main(name: str, source: str) -> None:
    changes = stand_ins(int(os.environ["POURPATH_NUMBER"]))
    before = [(owner, field, getattr(owner, field)) for owner, field, _ in changes]
    for change in changes:
        setattr(*change)
    random.seed()
    try:
        exec(compile(source, name, "exec"), vars(sys.modules["__main__"]))  # noqa: S102
    finally:
        # In a browser, the same Python goes on to run other programs.
        for change in before:
            setattr(*change)
