"""Boards like those that people use: warehouses, floor plans, corridors and scattered walls.

Each leads from its top left corner to its bottom right one, and is the same on every run.
"""

from collections.abc import Callable
from random import Random
from typing import Any

Cell = tuple[int, int]


def drawn(rows: int, columns: int, is_open: Callable[[int, int], bool]) -> list[str]:
    cells = "".join(".X"[not is_open(r, c)] for r in range(rows) for c in range(columns))
    marked = f"S{cells[1:-1]}D"
    return [marked[row * columns :][:columns] for row in range(rows)]


def warehouse(aisle: int) -> list[str]:
    """Twenty rows of ten shelves, each 2 by 10, between two open bays."""
    bay, height, width = 25, 2 + aisle, 10 + aisle

    def is_open(row: int, column: int) -> bool:
        along = column - bay
        is_shelf = row % height >= aisle and 0 <= along < 10 * width and along % width < 10
        return not is_shelf

    return drawn(20 * height + aisle, 2 * bay + 10 * width - aisle, is_open)


def connected(side: int, more: float, rng: Random) -> list[tuple[Cell, Cell]]:
    """The edges of a random spanning tree of a square grid, and that share of the others."""
    nodes = [(row, column) for row in range(side) for column in range(side)]
    edges = [((r, c), far) for r, c in nodes for far in ((r + 1, c), (r, c + 1)) if max(far) < side]
    rng.shuffle(edges)
    leaders = {node: node for node in nodes}

    def leader(node: Cell) -> Cell:
        while leaders[node] != node:
            leaders[node] = leaders[leaders[node]]
            node = leaders[node]
        return node

    kept = []
    for near, far in edges:
        if leader(near) != leader(far) or rng.random() < more:
            leaders[leader(near)] = leader(far)
            kept.append((near, far))
    return kept


def rooms(count: int, size: int, more: float) -> list[str]:
    """`count` by `count` square rooms with one-cell doors. Rooms of size 1 make corridors."""
    rng, pitch, doors = Random(f"{count} {size}"), size + 1, set()
    for (row, column), far in connected(count, more, rng):
        along = rng.randrange(size)
        down, right = (size, along) if far[0] > row else (along, size)
        doors.add((row * pitch + down, column * pitch + right))
    side = count * pitch - 1
    return drawn(side, side, lambda r, c: max(r % pitch, c % pitch) < size or (r, c) in doors)


def scattered(side: int, walls: float) -> list[str]:
    """The corners are kept clear, so that neither end is walled in."""
    rng, clear = Random(side), range(10, 2 * side - 10)
    return drawn(side, side, lambda row, column: row + column not in clear or rng.random() >= walls)


def floor_plan(side: int, widest: int, seed: int) -> list[str]:
    """A square that walls divide again and again, each with doors of up to `widest` cells."""
    rng, walls, doors = Random(f"{side} {widest} {seed}"), set[Cell](), set[Cell]()
    parts, narrowest = [(range(side), range(side))], max(2, side // 9)
    while parts:
        rows, columns = parts.pop()
        is_tall = len(rows) > len(columns)
        across, along = (rows, columns) if is_tall else (columns, rows)
        if len(across) <= 3 * narrowest:
            continue
        at = rng.choice(across[narrowest:-narrowest])
        wall = [(at, place) if is_tall else (place, at) for place in along]
        walls.update(wall)
        for _ in range(rng.randint(1, 3)):
            doors.update(wall[rng.randrange(len(wall)) :][: rng.randint(1, widest)])
        halves = range(across.start, at), range(at + 1, across.stop)
        parts += [(half, along) if is_tall else (along, half) for half in halves]
    shut = walls - doors
    plan = drawn(side, side, lambda row, column: (row, column) not in shut)
    # A later wall may end on a door.
    return plan if (side - 1, side - 1) in in_reach(plan) else floor_plan(side, widest, seed + 1000)


def in_reach(rows: list[str]) -> list[Cell]:
    floor = {(r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark != "X"}
    floor.remove((0, 0))
    reached = [(0, 0)]
    for row, column in reached:
        around = [(row + 1, column), (row, column + 1), (row - 1, column), (row, column - 1)]
        reached += [cell for cell in around if cell in floor]
        floor.difference_update(around)
    return reached


def with_waypoints(rows: list[str], cells: list[Cell]) -> list[str]:
    marks = [list(row) for row in rows]
    for row, column in cells:
        marks[row][column] = marks[row][column].replace(".", "*")
    return ["".join(row) for row in marks]


def cells_of(walk: dict[str, Any]) -> list[Cell]:
    """The cells of a walk in the command's JSON, counted from 0."""
    cells = [(walk["start"][0] - 1, walk["start"][1] - 1)]
    for step in walk["path"]:
        row, column = cells[-1]
        cells.append((row + (step == "D") - (step == "U"), column + (step == "R") - (step == "L")))
    return cells
