"""Puzzles in which one walk visits every cell."""

from __future__ import annotations

import random
from collections.abc import Iterable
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
        difficulty: answers.Difficulty | None = None,
        symmetric: bool = False,
        seed: int | None = None,
        **limits: Unpack[Limits],
    ) -> Puzzle:
        """A new puzzle that reasoning solves, and that so has exactly one solution.

        Args:
            difficulty: The level of the hardest technique that it needs. By default it is medium,
                or easy if the size is too small for that.
            symmetric: The cells with clues are the same after a half turn.
            seed: The same seed gives the same puzzle. `random` picks a missing one.

        Raises:
            ValueError: If the size is too small for the difficulty.
            UnknownError: If a limit runs out first.
        """
        seed = random.randrange(FRESH_SEEDS) if seed is None else seed
        size, allowed = f"{rows}x{columns}", budget(**limits)
        text = _native.Puzzle.make(kind, size, difficulty, bool(symmetric), seed, allowed)
        puzzle = cls(kind, text)
        puzzle.seed = seed
        return puzzle

    @staticmethod
    def booklet(puzzles: Iterable[Puzzle], **limits: Unpack[Limits]) -> str:
        """The puzzles laid out for printing, with their solutions, as the text of an HTML file.

        Raises:
            UnknownError: If a limit runs out. Each puzzle has the limits to itself.
        """
        seeded = [(puzzle._native, puzzle.seed) for puzzle in puzzles]
        return _native.Puzzle.booklet(seeded, budget(**limits))

    @property
    def address(self) -> str | None:
        """Its address on puzz.link, if it is a loop with no thin walls."""
        return self._native.address

    def solve(self, *, explain: bool = False, **limits: Unpack[Limits]) -> answers.Solutions:
        """The solution, whether it is the only one and how hard it is, or why there is none.

        With `explain`, printing the answer also shows the steps of reasoning.
        """
        report = self._native.solve(bool(explain), budget(**limits))
        return answers.Solutions(report, self, lambda: self.solve(explain=True, **limits))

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
