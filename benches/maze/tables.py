"""Prints the tables that are asked for as Markdown, and exits with 1 if a target is missed."""

import argparse
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

POURPATH = Path(__file__).resolve().parents[2] / "target" / "release" / "pourpath"
Rows = Iterator[list[object]]
misses: list[str] = []


def expect(holds: bool, claim: str) -> None:
    if not holds:
        misses.append(claim)
        print("missed:", claim, file=sys.stderr)


def main(description: str | None, *makers: Callable[[], Rows]) -> None:
    """Each of `makers` gives a table's heading, and then its rows."""
    tables = {maker.__name__: maker for maker in makers}
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("tables", nargs="+", choices=tables)
    for name in parser.parse_args().tables:
        for number, row in enumerate(tables[name]()):
            print("|", " | ".join(map(str, row)), "|", flush=True)
            if number == 0:
                print("|---" * len(row) + "|")
        print()
    if misses:
        sys.exit(f"{len(misses)} missed")
