from pathlib import Path

import numpy as np
import pytest

from pourpath import Puzzle


@pytest.mark.parametrize("kind", ["zip", "numbrix", "fill", "loop"])
def test_a_made_puzzle_is_the_commands_and_has_one_solution(command, tmp_path, kind):
    puzzle, picture = Puzzle.make(kind, 5, 6, seed=3), tmp_path / "puzzle.svg"
    made = command.json("puzzle", kind, "--make", "5x6", "--seed", 3, "--svg", picture)
    assert (f"{puzzle}\n", puzzle.shape, puzzle.seed) == (made["board"], (5, 6), 3)
    assert f"{puzzle._repr_svg_()}\n" == picture.read_text(encoding="utf-8")
    answer = puzzle.solve()
    (walk,) = answer.walks
    assert answer.unique and len(set(walk.cells)) == 30 - str(puzzle).count("X")
    assert f"exactly {walk.length} steps" in walk.svg()


def test_a_solution_reads_as_the_commands(command):
    answer = Puzzle("zip", Path("examples/zip.txt")).solve()
    assert f"{answer}\n" == command.run("puzzle", "zip", "examples/zip.txt").stdout


def test_an_ambiguous_puzzle_has_two_walks_and_a_broken_one_a_reason():
    ambiguous = Puzzle("numbrix", np.array([[1, 0], [0, 0]]), floor="0").solve()
    assert {walk.path for walk in ambiguous.walks} == {"RDL", "DRU"}
    assert ambiguous and not ambiguous.unique
    broken = Puzzle("loop", np.ones((3, 3), bool)).solve()
    assert (bool(broken), broken.walks, broken.unique) == (False, [], False)
    assert broken.reason.kind == "colours"


def test_a_puzzle_of_a_level_is_graded_and_explained(command):
    puzzle = Puzzle.make("numbrix", 7, 7, difficulty="hard", symmetric=True, seed=2)
    flags = ["--difficulty", "hard", "--symmetric", "--seed", 2]
    assert f"{puzzle}\n" == command.json("puzzle", "numbrix", "--make", "7x7", *flags)["board"]
    answer = puzzle.solve(explain=True)
    places = {cell: place for place, cell in enumerate(answer.walks[0].cells, 1)}
    assert answer.difficulty == "hard" and "trial" in {step.technique for step in answer.steps}
    assert all(step.numbers and step.numbers.items() <= places.items() for step in answer.steps)
    with pytest.raises(ValueError, match="larger size"):
        Puzzle.make("loop", 3, 3, difficulty="hard")


def test_a_large_puzzle_is_graded_and_explained_when_that_is_asked_for():
    answer = Puzzle("loop", np.ones((2, 1300), bool)).solve()
    assert answer.difficulty == "easy" and sum(len(step.joins) for step in answer.steps) == 2600
    broken = Puzzle("loop", np.ones((3, 3), bool)).solve()
    assert (broken.difficulty, broken.steps) == (None, [])


def test_a_booklet_and_an_address_are_the_commands(command, tmp_path):
    puzzles, page = [Puzzle.make("loop", 7, 7, seed=seed) for seed in (1, 2)], tmp_path / "b.html"
    flags = ["--seed", 1, "--count", 2, "--booklet", page]
    made = command.json("puzzle", "loop", "--make", "7x7", *flags)["puzzles"]
    assert f"{Puzzle.booklet(puzzles)}\n" == page.read_text(encoding="utf-8")
    assert [puzzle.address for puzzle in puzzles] == [it["address"] for it in made]
