"""Pouring puzzles."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Literal

from . import _native, answers
from ._limits import Limits, budget

if TYPE_CHECKING:
    from typing_extensions import Unpack

Cost = Literal["moves", "volume"]


class Vessels:
    """Unmarked vessels. A pour ends when its source is empty or its target is full.

    Each goal is met in the fewest moves or, with `cost="volume"`, with the least water moved.
    With `certify`, the answer has a `certificate` that no plan costs less, or that there is none.

    Args:
        capacities: How much each holds: up to 16 whole numbers, each up to 10**18.
        start: What each holds at first. By default the first is full or, with a tap, all are empty.
        tap: A vessel may be filled from a tap.
        drain: A vessel may be emptied into a drain.

    Raises:
        ValueError: With the command's message, if those are no such vessels.
    """

    def __init__(
        self,
        capacities: Iterable[int],
        *,
        start: Iterable[int] | None = None,
        tap: bool = False,
        drain: bool = False,
    ) -> None:
        levels = None if start is None else entries(start)
        self.__setstate__((entries(capacities), levels, bool(tap), bool(drain)))

    def measure(
        self, amount: int, *, cost: Cost = "moves", certify: bool = False, **limits: Unpack[Limits]
    ) -> answers.Pouring:
        """Gets this amount into some vessel."""
        return answers.Pouring(self._native.measure(amount, (cost, certify, budget(**limits))))

    def total(
        self, amount: int, *, cost: Cost = "moves", certify: bool = False, **limits: Unpack[Limits]
    ) -> answers.Pouring:
        """Gets this amount into all vessels together."""
        return answers.Pouring(self._native.total(amount, (cost, certify, budget(**limits))))

    def split(
        self, shares: int, *, cost: Cost = "moves", certify: bool = False, **limits: Unpack[Limits]
    ) -> answers.Pouring:
        """Divides the starting water equally among this many vessels."""
        return answers.Pouring(self._native.split(shares, (cost, certify, budget(**limits))))

    def reach(
        self,
        amounts: Iterable[int | None],
        *,
        cost: Cost = "moves",
        certify: bool = False,
        **limits: Unpack[Limits],
    ) -> answers.Pouring:
        """Gets these amounts into the vessels, in order. None is any amount."""
        return answers.Pouring(
            self._native.reach(entries(amounts), (cost, certify, budget(**limits)))
        )

    def explore(self, **limits: Unpack[Limits]) -> answers.Exploration:
        """Counts the reachable states, and finds the fewest moves for every amount."""
        return answers.Exploration(self._native.explore(budget(**limits)))

    def __repr__(self) -> str:
        return "Vessels({}, start={}, tap={}, drain={})".format(*self._state)

    def __getstate__(self) -> Any:
        return self._state

    def __setstate__(self, state: Any) -> None:
        self._state = state
        self._native = _native.Vessels(*state)


def entries(amounts: Iterable[int | None]) -> list[int | None]:
    # "853" would pass for three vessels.
    if isinstance(amounts, str | bytes):
        raise TypeError(f"expected a list of numbers, not {type(amounts).__name__}")
    return list(amounts)
