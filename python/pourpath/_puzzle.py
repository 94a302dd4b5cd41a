"""Puzzles in which one walk visits every cell."""

from __future__ import annotations

import random
from typing import TYPE_CHECKING, Any, Literal

from . import _native, answers
from ._grid import Grid
from ._limits import Limits, budget
from ._source import Mark, Source, reading

if TYPE_CHECKING:
    from typing_extensions import Unpack

Kind = Literal["zip", "numbrix", "fill", "loop"]

# A seed that nobody chose is below this, so that it is easy to pass on.
FRESH_SEEDS = 1_000_000


class Puzzle(Grid):
    """A puzzle in which one walk visits every cell that is no wall.

    Args:
        kind: "zip" meets the numbers in order; in "numbrix" the number n is the n-th cell; "fill"
            goes from S, and to D if there is one; "loop" is a closed loop.
        source: As for a Board, but cells may be numbers, and 0 is a blank. A loop may be given as
            its puzz.link address. `floor`, `wall` and `encoding` are as for a Board.

    Raises:
        ValueError: With the command's message, if that is no puzzle of this kind.
    """

    kind: Kind
    seed: int | None
    """What `make` made it from, or None if it was given."""

    def __init__(
        self,
        kind: Kind,
        source: Source,
        *,
        floor: Mark = "",
        wall: Mark = "",
        encoding: str = "utf-8",
    ) -> None:
        self.__setstate__((kind, reading(source, encoding, floor, wall), None))

    @classmethod
    def make(
        cls,
        kind: Kind,
        rows: int,
        columns: int,
        *,
        seed: int | None = None,
        **limits: Unpack[Limits],
    ) -> Puzzle:
        """A new puzzle with exactly one solution. `random` picks a missing seed.

        Raises:
            UnknownError: If a limit runs out first.
        """
        seed = random.randrange(FRESH_SEEDS) if seed is None else seed
        puzzle = cls(kind, _native.Puzzle.make(kind, f"{rows}x{columns}", seed, budget(**limits)))
        puzzle.seed = seed
        return puzzle

    def solve(self, **limits: Unpack[Limits]) -> answers.Solutions:
        """The solution and whether it is the only one, or the reason that there is none."""
        return answers.Solutions(self._native.solve(budget(**limits)), self)

    def svg(self) -> str:
        """The puzzle under its rule, ready to print, as the text of an SVG file."""
        return self._native.svg(self.seed)

    def __str__(self) -> str:
        return self._native.text().rstrip("\n")

    def __repr__(self) -> str:
        return "<Puzzle {} {}x{}>".format(self.kind, *self.shape)

    def _repr_svg_(self) -> str | None:
        return self._shown(self.svg)

    def __getstate__(self) -> Any:
        return self.kind, self._reading, self.seed

    def __setstate__(self, state: Any) -> None:
        self.kind, self._reading, self.seed = state
        self._native = _native.Puzzle(self.kind, _native.Sheet(self._reading))
        self._sheet = self._native.sheet
