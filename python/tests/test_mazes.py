import random
import sys
from collections import Counter
from functools import partial
from itertools import islice
from pathlib import Path

import numpy as np
import pytest

from pourpath import Board


def every_walk(floor, door, cells):
    """The slow twin: each way to extend `cells` to the door, or to anywhere."""
    if len(cells) > 1 and door in ("any", cells[-1]):
        yield cells
    row, column = cells[-1]
    for cell in [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]:
        if cell in floor and cell not in cells:
            yield from every_walk(floor, door, (*cells, cell))


@pytest.mark.parametrize("seed", range(40))
def test_every_question_agrees_with_plain_search(seed):
    dice = random.Random(seed)
    floor = dice.sample([(row, column) for row in range(3) for column in range(4)], 10)
    start, door, required = floor[0], dice.choice([floor[1], "any"]), floor[2 : 2 + seed % 2]
    mask = np.zeros((3, 4), bool)
    mask[tuple(np.transpose(floor))] = True
    board = Board(mask, start=start, door=door, required=required)
    walks = [cells for cells in every_walk(floor, door, (start,)) if set(required) <= set(cells)]
    counts = Counter(len(cells) - 1 for cells in walks)

    assert sorted(tuple(walk.cells) for walk in board.walks()) == sorted(walks)
    assert (board.count().total, bool(board.count())) == (len(walks), bool(walks))
    assert board.count(max_steps=5).total == sum(counts[steps] for steps in range(6))
    assert board.count_by_length().by_length == counts
    assert (board.lengths().feasible, board.lengths().undecided) == (sorted(counts), [])
    assert board.longest().upper_bound == max(counts, default=0)
    assert board.shortest().lower_bound == min(counts, default=0)
    assert sorted(tuple(walk.cells) for walk in board.walks(seed=seed)) == sorted(walks)
    extremes = {"shortest": min(counts, default=0), "longest": max(counts, default=0)}
    for steps in [*range(10), *extremes]:
        wanted = {cells for cells in walks if len(cells) - 1 == extremes.get(steps, steps)}
        answer = getattr(board, steps)() if steps in extremes else board.walk(steps)
        assert (bool(answer), answer.reason is None) == (bool(wanted), bool(wanted))
        assert tuple(answer.walk.cells) in wanted if wanted else answer.walk is None
        assert board.count(steps).total == len(wanted)
        assert {tuple(walk.cells) for walk in board.walks(steps)} == wanted
        drawn = [tuple(walk.cells) for walk in board.sample(3, steps, seed=seed).walks]
        assert len(drawn) == 3 * bool(wanted) and set(drawn) <= wanted


@pytest.mark.parametrize(
    ("rules", "flags"),
    [
        ({}, ""),
        ({"start": (2, 0), "door": "any"}, "--from 3,1 --to any"),
        ({"start": "any", "door": "any", "cover": True}, "--from any --to any --cover"),
        ({"loop": True}, "--loop"),
    ],
)
def test_text_and_pictures_are_the_commands(command, tmp_path, rules, flags):
    file, picture = Path("examples/drawing.txt"), tmp_path / "answer.svg"
    board = Board(file, **rules)
    for question, answer in {
        "--steps 3": board.walk(3),
        "--steps 9": board.walk(9),
        "--longest": board.longest(),
        "--lengths": board.lengths(),
        "--count": board.count(),
        "--by-length": board.count_by_length(),
        "--sample 2 --seed 7": board.sample(2, seed=7),
    }.items():
        done = command.run("maze", file, *f"{flags} {question} --force --svg".split(), picture)
        assert done.stdout == f"{answer}\n"
        assert picture.read_text(encoding="utf-8") == f"{answer._repr_svg_()}\n"


def test_a_count_may_have_more_digits_than_python_converts(request):
    request.addfinalizer(partial(sys.set_int_max_str_digits, sys.get_int_max_str_digits()))
    sys.set_int_max_str_digits(640)
    columns = 2200
    ladder = Board(np.ones((2, columns), bool), start=(0, 0), door=(1, columns - 1))
    assert ladder.count().total == 2 ** (columns - 1)


def test_walks_come_lazily_from_a_board_too_large_to_count():
    walks = Board(np.ones((60, 60), bool), start=(0, 0), door=(59, 59)).walks(200)
    first = set(islice(walks, 300))
    assert len(first) == 300 and next(walks) not in first


def test_a_sample_is_fresh_unless_it_is_seeded():
    board = Board(np.ones((7, 7), bool), start=(0, 0), door=(6, 6))
    first, second = board.sample(5), board.sample(5)
    assert first.walks != second.walks
    assert first.walks == board.sample(5, seed=first.seed).walks


def test_boards_and_walks_draw_themselves_unless_they_are_huge():
    board = Board(["S..", "..D"])
    answer = board.walk(5)
    assert "A board of 2x3 cells" in board._repr_svg_()
    assert answer.walk._repr_svg_() == answer.svg()
    assert answer.walk.svg(animate=True) == answer.svg(animate=True) != answer.svg()
    assert str(answer).endswith(str(answer.walk))
    huge = Board(np.ones((1025, 1024), bool), start=(0, 0), door=(0, 1))
    assert huge._repr_svg_() is None and huge.walk(0)._repr_svg_() is None


def test_an_undecided_length_has_the_nearest_walk_and_the_bounds():
    mask = np.random.default_rng(1).random((150, 150)) > 0.2
    mask[:5, :] = mask[:, -5:] = True
    board = Board(mask, start=(0, 0), door=(149, 149))
    longest = board.longest(time_limit=2)
    steps = (longest.so_far.walk.length + longest.upper_bound) // 4 * 2
    answer = board.walk(steps, time_limit=1)
    assert answer.status == "unknown" and answer.nearest.length < steps <= answer.bounds[1]
    assert (board.walk(298).nearest, board.walk(298).bounds) == (None, None)
