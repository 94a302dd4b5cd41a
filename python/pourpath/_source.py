"""Turns whatever holds a board into bytes for the command's reader."""

from __future__ import annotations

import json
import math
import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Protocol


class Array(Protocol):
    def __array__(self) -> Any: ...


Source = str | bytes | os.PathLike[str] | Iterable[Iterable[object]] | Array
Mark = str | float

# How a drawing begins, or what separates the cells of a table.
LAID_OUT = re.compile(r"^\s*[+\u2500-\u257f]|[\t,;]")
WALL_AND_FLOOR = bytes.maketrans(b"\0\1", b"X.")


def reading(source: Source, encoding: str, floor: Mark, wall: Mark) -> tuple[bytes, str, str, str]:
    """The reader's arguments. The `encoding` applies only if `source` has bytes itself."""
    floor, wall = str(floor), str(wall)
    if isinstance(source, os.PathLike):
        source = Path(source).read_bytes()
    if not isinstance(source, bytes):
        text = source if isinstance(source, str) else spell(source, floor + wall)
        source, encoding = text.encode(), "utf-8"
    return source, encoding, floor, wall


def spell(source: Iterable[Iterable[object]] | Array, letters: str) -> str:
    def is_blank(row: object) -> bool:
        return isinstance(row, str) and not row.strip() and set(letters).isdisjoint(row)

    rows = [spell_row(row) for row in plain(source)]
    if all(isinstance(row, str) for row in rows) and any(LAID_OUT.search(str(row)) for row in rows):
        return "\n".join(str(line).rstrip("\r\n") for line in rows)
    # Not as lines of text, where a faulty first row could pass for a title.
    return json.dumps([row for row in rows if not is_blank(row)], ensure_ascii=False, default=repr)


def spell_row(row: Any) -> object:
    row = plain(row)
    if isinstance(row, str):
        return row
    cells = list(row)
    kinds = set(map(type, cells))
    if not kinds <= {bool, int, str}:
        # pandas reads an empty cell as NaN.
        cells = [None if is_nan(cell) else cell for cell in map(plain, cells)]
        kinds = set(map(type, cells))
    return bytes(cells).translate(WALL_AND_FLOOR).decode() if kinds == {bool} else cells


def is_nan(cell: object) -> bool:
    return isinstance(cell, float) and math.isnan(cell)


def plain(value: Any) -> Any:
    """NumPy's arrays and scalars as Python's own, without importing it."""
    return value.__array__().tolist() if hasattr(value, "__array__") else value
