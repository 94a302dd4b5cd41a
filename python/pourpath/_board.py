"""Boards, and the questions on their walks."""

from __future__ import annotations

import random
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, Literal

from . import _native, answers
from ._grid import Grid
from ._limits import Limits, budget
from ._source import Mark, Source, reading
from ._walk import Cell, Walk

if TYPE_CHECKING:
    from typing_extensions import Unpack

End = Cell | Mark | None
Steps = int | Literal["shortest", "longest"] | None


class Board(Grid):
    """A maze under its rules. A walk steps up, down, left or right, and enters no cell twice.

    Args:
        source: Text in any format that `pourpath maze` reads; bytes or a `Path` with such text;
            or rows, as in a list or a NumPy array. A row of booleans is True for floor.
        start: Sets or moves the start, as (row, column) from 0 or as a cell's mark, such as "A"
            or 1. "any" lets it be any cell.
        door: The same for the other end.
        loop: Walks are closed loops, and the start and the door must lie on them.
        cover: Walks visit every cell that is no wall.
        required: Cells that walks must visit, as if marked `*`.
        floor: What else stands for floor: letters, a word or a number. Commas separate several.
        wall: The same for walls.
        encoding: That of the bytes or the file, such as "gbk".

    Raises:
        ValueError: With the command's message, if that is no board.
    """

    def __init__(
        self,
        source: Source,
        *,
        start: End = None,
        door: End = None,
        loop: bool = False,
        cover: bool = False,
        required: Iterable[Cell] = (),
        floor: Mark = "",
        wall: Mark = "",
        encoding: str = "utf-8",
    ) -> None:
        rules = (start, door, bool(loop), bool(cover), list(required))
        self.__setstate__((reading(source, encoding, floor, wall), rules))

    def walk(self, steps: int, *, certify: bool = False, **limits: Unpack[Limits]) -> answers.Exact:
        """A walk of exactly this many steps, or the reason that there is none.

        With `certify`, a no has a `certificate`.
        """
        return answers.Exact(self._native.walk(steps, certify, budget(**limits)), self)

    def shortest(self, **limits: Unpack[Limits]) -> answers.Shortest:
        """A shortest walk or, at a limit, the best found and a proven lower bound."""
        return answers.Shortest(self._native.walk("shortest", False, budget(**limits)), self)

    def longest(self, *, certify: bool = False, **limits: Unpack[Limits]) -> answers.Longest:
        """A longest walk or, at a limit, the best found and a proven upper bound.

        With `certify`, the answer has a `certificate` of that bound.
        """
        return answers.Longest(self._native.walk("longest", certify, budget(**limits)), self)

    def lengths(self, **limits: Unpack[Limits]) -> answers.Lengths:
        """Every length that some walk has."""
        return answers.Lengths(self._native.lengths(budget(**limits)), self)

    def count(
        self, steps: Steps = None, *, max_steps: int | None = None, **limits: Unpack[Limits]
    ) -> answers.Count:
        """Counts all walks, those of exactly `steps`, or those of at most `max_steps`."""
        return answers.Count(self._native.count(steps, max_steps, budget(**limits)), self)

    def count_by_length(self, **limits: Unpack[Limits]) -> answers.ByLength:
        """Counts the walks of each length."""
        return answers.ByLength(self._native.count_by_length(budget(**limits)), self)

    def sample(
        self, draws: int, steps: Steps = None, *, seed: int | None = None, **limits: Unpack[Limits]
    ) -> answers.Sample:
        """Draws uniformly from all walks, or those of `steps`. `random` picks a missing seed."""
        seed = random.getrandbits(53) if seed is None else seed
        return answers.Sample(self._native.sample(draws, steps, seed, budget(**limits)), self, seed)

    def walks(
        self, steps: Steps = None, *, seed: int | None = None, **limits: Unpack[Limits]
    ) -> Iterator[Walk]:
        """All walks, or those of `steps`, each once and found as they are asked for.

        With a `seed` they differ widely from each other, though they are no uniform sample.

        The time limit is for each walk. If a limit runs out, the iterator raises UnknownError, so
        it ends quietly only if there are no more.
        """
        if steps in ("shortest", "longest"):
            walk = (self.shortest(**limits) if steps == "shortest" else self.longest(**limits)).walk
            if walk is None:
                return iter(())
            steps = walk.length
        return map(self._walk, self._native.walks(steps, seed, budget(**limits)))

    def svg(self) -> str:
        """The board, as the text of an SVG file."""
        return self._sheet.svg(None, False)

    def _walk(self, spelled: tuple[Cell, str]) -> Walk:
        return Walk(*spelled, self)

    def __str__(self) -> str:
        return self._sheet.text(None).rstrip("\n")

    def __repr__(self) -> str:
        return "<Board {}x{}>".format(*self.shape)

    def _repr_svg_(self) -> str | None:
        return self._shown(self.svg)

    def __getstate__(self) -> Any:
        return self._state

    def __setstate__(self, state: Any) -> None:
        self._state = text, rules = state
        self._native = _native.Board(text, *rules)
        self._sheet = self._native.sheet
