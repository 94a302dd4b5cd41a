"""Answers one question on one board with a peer, so that it can be timed as a process.

Usage: peer.py (steps T | longest | total | by-length) SECONDS, with the rows on standard input.
Prints one JSON object with pourpath's field names. Walks go to OR-Tools CP-SAT and counts to
Graphillion. Both get only the cells that lie on some walk, and all cores.
"""

import json
import os
import sys
import time
from typing import Any

import networkx as nx

Cell = tuple[int, int]
Json = dict[str, Any]
CORES = os.cpu_count() or 1


class Board:
    """The cells on some walk: the biconnected block of an added edge from start to door."""

    def __init__(self, rows: list[str]) -> None:
        cells = {(r, c): x for r, row in enumerate(rows) for c, x in enumerate(row) if x != "X"}
        (self.start,) = (cell for cell, x in cells.items() if x == "S")
        (self.door,) = (cell for cell, x in cells.items() if x == "D")
        edges = [((r, c), v) for r, c in cells for v in ((r, c + 1), (r + 1, c)) if v in cells]
        blocks = nx.biconnected_components(nx.Graph([*edges, (self.start, self.door)]))
        block = next(b for b in blocks if self.start in b and self.door in b)
        self.edges = [(u, v) for u, v in edges if u in block and v in block]
        self.graph = nx.Graph(self.edges)

    def colour(self, cell: Cell) -> int:
        """0 for the start's chessboard colour, 1 for the other."""
        return (sum(cell) + sum(self.start)) % 2


def walk_model(board: Board) -> tuple[Any, Any, int, int]:
    """A circuit model of the walks, its variable for half their length, and that one's range."""
    from ortools.sat.python import cp_model

    graph, start, door = board.graph, board.start, board.door
    model = cp_model.CpModel()
    index = {v: i for i, v in enumerate(graph)}
    used = {v: model.new_bool_var("") for v in graph}
    hops = [(u, v) for u in graph for v in graph[u] if u != door and v != start]
    arcs = {hop: model.new_bool_var("") for hop in hops}
    model.add_bool_and(used[start], used[door])
    model.add_circuit(
        [(index[u], index[v], arc) for (u, v), arc in arcs.items()]
        + [(index[v], index[v], ~used[v]) for v in graph if v not in (start, door)]
        + [(index[door], index[start], True)]
    )
    # Redundant, but they tighten the linear relaxation.
    for u, v in board.edges:
        if (u, v) in arcs and (v, u) in arcs:
            model.add_at_most_one(arcs[u, v], arcs[v, u], ~used[u])
            model.add_at_most_one(arcs[u, v], arcs[v, u], ~used[v])
    like, unlike = ([used[v] for v in graph if board.colour(v) == c] for c in (0, 1))
    least = nx.shortest_path_length(graph, start, door) // 2
    most = min(len(like) - 1, len(unlike) - board.colour(door))
    half = model.new_int_var(least, most, "half")
    model.add(sum(like) == half + 1)
    model.add(sum(unlike) == half + board.colour(door))
    return model, half, least, most


def cp_sat(board: Board, steps: int | None, deadline: float) -> Json:
    """Decides a length of the right parity or, with none, finds the longest."""
    from ortools.sat.python import cp_model

    model, half, least, most = walk_model(board)
    if steps is None:
        model.maximize(half)
    else:
        model.add(half == steps // 2)
    solver = cp_model.CpSolver()
    solver.parameters.max_time_in_seconds = max(deadline - time.monotonic(), 0.01)
    solver.parameters.num_workers = CORES
    # Search without the relaxation is far better at finding walks, and with it at ruling them out.
    solver.parameters.subsolvers.extend(["no_lp", "max_lp", "quick_restart_no_lp", "core"])
    status = solver.solve(model)
    if status in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        least, most = solver.value(half), min(most, round(solver.best_objective_bound))
    answer = "yes" if status == cp_model.OPTIMAL else "unknown"
    odd = board.colour(board.door)
    return {
        "answer": "no" if status == cp_model.INFEASIBLE else answer,
        "length": 2 * least + odd,
        "upper_bound": 2 * most + odd,
    }


def graphillion(board: Board, by_length: bool) -> Json:
    from graphillion import GraphSet, Universe

    GraphSet.omp_set_num_threads(CORES)
    Universe.set_universe(board.edges, traversal="as-is")
    walks = GraphSet.paths(board.start, board.door)
    total = walks.len()
    if not by_length:
        return {"answer": "yes", "total": str(total)}
    # One pass over the diagram, with each node's polynomial packed into an integer, is far
    # faster than asking for each length.
    bits = total.bit_length()
    nodes = [line.split() for line in walks.dumps().splitlines()[:-1]]
    last_parent = {kid: node for node, _, low, high in nodes for kid in (low, high)}
    packed = {"B": 0, "T": 1}
    for node, _, low, high in nodes:
        packed[node] = packed[low] + (packed[high] << bits)
        for kid in {low, high}:
            if last_parent[kid] == node:
                del packed[kid]
    root = packed[nodes[-1][0]]
    counts = ((n, root >> (n * bits) & ((1 << bits) - 1)) for n in range(len(board.graph)))
    table = {str(length): str(count) for length, count in counts if count}
    return {"answer": "yes", "total": str(total), "by_length": table}


def main() -> None:
    question, *steps, seconds = sys.argv[1:]
    deadline = time.monotonic() + float(seconds)
    board = Board(sys.stdin.read().split())
    if question in ("steps", "longest"):
        print(json.dumps(cp_sat(board, int(steps[0]) if steps else None, deadline)))
    else:
        print(json.dumps(graphillion(board, question == "by-length")))


if __name__ == "__main__":
    main()
