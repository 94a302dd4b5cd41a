"""The answer to each question. These classes are for annotations; questions make them."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import Any, Literal, NamedTuple

from ._answer import Answer
from ._grid import Grid
from ._native import Report
from ._plan import Plan
from ._walk import Walk

__all__ = [
    "ByLength",
    "Check",
    "Count",
    "Deduction",
    "Difficulty",
    "Exact",
    "Exploration",
    "Found",
    "Lengths",
    "Longest",
    "Pouring",
    "Sample",
    "Shortest",
    "Solutions",
]

Difficulty = Literal["easy", "medium", "hard"]

# However it is set up, Python converts this many digits at once.
_MOST_DIGITS = 640


class _Drawn(Answer):
    def svg(self, *, animate: bool = False) -> str:
        """The picture, as the text of an SVG file. With `animate`, it plays the walk or plan."""
        return self._report.svg(animate)

    def _repr_svg_(self) -> str | None:
        return self.svg()


class _OnGrid(_Drawn):
    def __init__(self, report: Report, grid: Grid) -> None:
        super().__init__(report)
        self._grid = grid

    def _walk(self, fields: dict[str, Any]) -> Walk:
        row, column = fields["start"]
        return Walk((row - 1, column - 1), fields["path"], self._grid)

    def _repr_svg_(self) -> str | None:
        return self._grid._shown(self.svg)


class Found(_OnGrid):
    """Whether there is such a walk."""

    @property
    def walk(self) -> Walk | None:
        """The walk, or None for a no."""
        return self._walk(self._fields) if self._finding("path") else None


class Exact(Found):
    """Whether there is a walk of one length."""

    @property
    def nearest(self) -> Walk | None:
        """If that is unknown, the walk found whose length is nearest, or None."""
        fields = self._fields.get("nearest")
        return self._walk(fields) if fields else None

    @property
    def bounds(self) -> tuple[int, int] | None:
        """If that is unknown, the fewest and the most steps that any walk can have, or None."""
        fields = self._fields
        return (fields["lower_bound"], fields["upper_bound"]) if "nearest" in fields else None


class Shortest(Found):
    """The shortest walk. If that is unknown, `so_far.walk` is the best found, or None."""

    @property
    def lower_bound(self) -> int:
        """No walk has fewer steps. This is proved even if the answer is unknown."""
        return int(self.so_far._finding("lower_bound", 0))


class Longest(Found):
    """The longest walk. If that is unknown, `so_far.walk` is the best found, or None."""

    @property
    def upper_bound(self) -> int:
        """No walk has more steps. This is proved even if the answer is unknown."""
        return int(self.so_far._finding("upper_bound", 0))


class Lengths(_OnGrid):
    """The lengths that walks have. If that is unknown, `so_far.feasible` has those found."""

    @cached_property
    def feasible(self) -> list[int]:
        """Each length that some walk has, in ascending order."""
        return _in_twos(self._finding("feasible"))

    @cached_property
    def undecided(self) -> list[int]:
        """The lengths that a limit left open. No walk has a length that is in neither list."""
        return _in_twos(self.so_far._finding("undecided"))


class Count(_OnGrid):
    """How many walks there are. It is a no if there are none."""

    @property
    def total(self) -> int:
        """Their exact number."""
        return _integer(self._finding("total"))


class ByLength(Count):
    """How many walks have each length."""

    @cached_property
    def by_length(self) -> dict[int, int]:
        """The count for each length that has any."""
        return {int(steps): _integer(count) for steps, count in self._finding("by_length").items()}


class _Several(_OnGrid):
    @cached_property
    def walks(self) -> list[Walk]:
        """The walks; none for a no."""
        return [self._walk(fields) for fields in self._finding("walks", [])]


class Sample(_Several):
    """Independent draws, in which each walk is exactly as likely as any other."""

    def __init__(self, report: Report, grid: Grid, seed: int) -> None:
        super().__init__(report, grid)
        self.seed = seed
        """What repeats the draws."""


class Deduction(NamedTuple):
    """One step of reasoning about a puzzle. Rows and columns count from 0."""

    text: str
    technique: str
    """A name for programs, such as "bridge"."""
    difficulty: Difficulty
    cells: list[tuple[int, int]]
    """The cells that it rests on."""
    joins: list[list[tuple[int, int]]]
    """Pairs of cells that the walk steps between."""
    parts: list[list[tuple[int, int]]]
    """Pairs of cells that it does not step between."""
    numbers: dict[tuple[int, int], int]


def _cells(places: list[list[int]]) -> list[tuple[int, int]]:
    return [(row - 1, column - 1) for row, column in places]


def _deduction(step: dict[str, Any]) -> Deduction:
    joins, parts = ([_cells(pair) for pair in step.get(name, [])] for name in ("joins", "parts"))
    numbers = {(row - 1, column - 1): it for row, column, it in step.get("numbers", [])}
    cells = _cells(step["cells"])
    return Deduction(
        step["text"], step["technique"], step["difficulty"], cells, joins, parts, numbers
    )


class Solutions(_Several):
    """A puzzle's solution, or two if it is ambiguous."""

    def __init__(self, report: Report, grid: Grid, explain: Callable[[], Solutions]) -> None:
        super().__init__(report, grid)
        self._explain = explain

    @property
    def unique(self) -> bool:
        """Whether there is exactly one. A limit can leave this unknown even in a yes."""
        unique: bool | None = self._finding("unique", False)
        if unique is None:
            raise self._unknown()
        return unique

    @property
    def difficulty(self) -> Difficulty | None:
        """The level of the hardest technique that it needs, or None if they do not solve it."""
        difficulty: Difficulty | None = self._reasoned("difficulty")
        return difficulty

    @cached_property
    def steps(self) -> list[Deduction]:
        """The steps of reasoning, as far as it gets."""
        return [_deduction(step) for step in self._reasoned("steps") or []]

    def _reasoned(self, name: str) -> Any:
        """A field that comes of reasoning. If the question left that out, it is done now."""
        if name in self._fields:
            return self._fields[name]
        if self.limit:
            raise self._unknown()
        return self._explain()._reasoned(name) if self.status == "yes" else None


class Pouring(_Drawn):
    """Whether the goal can be met."""

    @property
    def plan(self) -> Plan | None:
        """The moves, or None for a no."""
        return None if self.moves is None else Plan(self._report, self.moves)

    @property
    def moves(self) -> int | None:
        """The number of moves, or None for a no."""
        return int(self._finding("moves")) if self else None

    @property
    def volume(self) -> int | None:
        """All the water moved, fills and drains included, or None for a no."""
        return int(self._finding("volume")) if self else None

    @property
    def optimal(self) -> bool:
        """Whether it is proved that no plan costs less."""
        return bool(self._finding("optimal"))


class Exploration(_Drawn):
    """All that can be reached. If that is unknown, `so_far` has what was reached."""

    @property
    def states(self) -> int:
        """How many states there are, the start included."""
        return int(self._finding("states"))

    @property
    def depth(self) -> int:
        """The most moves that any of them needs."""
        return int(self._finding("depth"))

    @cached_property
    def amounts(self) -> dict[int, int]:
        """The fewest moves for each amount that some vessel can hold."""
        self._finding("measurable")
        return dict(self._report.amounts())

    def __repr__(self) -> str:
        return f"<{' '.join(self._report.text(False).splitlines())}>"


class Check(Answer):
    """Whether a certificate proves its claim. After a no, the claim may still be true."""

    @property
    def claim(self) -> dict[str, int | None] | None:
        """What is proved, such as {"most": 41}, or None for a no."""
        if not self:
            return None
        claim = self._finding("claim")
        return {name: None if number is None else int(number) for name, number in claim.items()}


def _in_twos(ranges: list[list[int]]) -> list[int]:
    return sorted(length for first, last in ranges for length in range(first, last + 1, 2))


def _integer(digits: str) -> int:
    if len(digits) <= _MOST_DIGITS:
        return int(digits)
    half = len(digits) // 2
    shift: int = 10**half
    return _integer(digits[:-half]) * shift + _integer(digits[-half:])
