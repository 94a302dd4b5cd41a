import pickle
from pathlib import Path

import numpy as np
import pytest

from pourpath import Board, Puzzle, Vessels

ROWS = ["S.X", "..D"]
FLOOR = np.array([[True, True, False], [True, True, True]])
ENDS = {"start": (0, 0), "door": (1, 2)}


@pytest.mark.parametrize(
    ("source", "keywords"),
    [
        ("S.X\n..D", {}),
        ("\ufeff\r\n  s . #\r\n  。 ． ｄ\r\n", {}),
        ('["S.X", "..D"]', {}),
        ("Ｓ．Ｘ\n．．Ｄ".encode("gbk"), {"encoding": "gbk"}),
        ("Ｓ．Ｘ\n．．Ｄ", {"encoding": "gbk"}),
        ("S.X\n..D".encode("utf-16"), {}),
        (ROWS, {}),
        (["S.X\r\n", "．．Ｄ\r\n"], {}),
        (iter(ROWS), {}),
        (["", "  S.X", "  ..D", "  "], {}),
        (["S X", "   "], {"floor": " ", "door": (1, 2)}),
        ([("S", None, "X"), ["", ".", "D"]], {}),
        (["+-+-+-+\n", "|S   X|\n", "+ + + +\n", "|    D|\n", "+-+-+-+\n"], {}),
        (np.array(ROWS), {}),
        (np.array([list(row) for row in ROWS]), {}),
        (FLOOR, ENDS),
        (np.asfortranarray(FLOOR), {"start": np.array([0, 0]), "door": (np.int8(1), np.int64(2))}),
        (FLOOR.tolist(), ENDS),
        (list(FLOOR), ENDS),
        ([list(row) for row in FLOOR], ENDS),
        (1 - FLOOR.astype(np.uint8), {"floor": "0", "wall": "1", **ENDS}),
        (FLOOR.astype(float), {"floor": 1, "wall": 0, **ENDS}),
        (
            np.array([[1, 0, -1], [0, 0, 2]]),
            {"floor": 0, "wall": -1, "start": 1, "door": np.int8(2)},
        ),
        ("S.#\n..E", {"door": "E"}),
        ("S\t\tX\n\t\tD", {}),
        (["S\t\tX\n", "\t\tD\n"], {}),
        (["2 3", "S,,X", ",,D"], {}),
        (["┌─┬─┬─┐", "│S│ │X│", "├─┼─┼─┤", "│ │ │D│", "└─┴─┴─┘"], {}),
    ],
)
def test_every_form_gives_the_same_board(source, keywords):
    board = Board(source, **keywords)
    assert (str(board), board.shape) == ("S.X\n..D", (2, 3))


@pytest.mark.parametrize(
    "source",
    [
        np.array([[0, 0], [1, 3]]),
        np.array([[np.nan, np.nan], [1, 3]]),
        ["\t", "1\t3"],
        "2\n- -\n1 3",
    ],
)
def test_every_form_gives_the_same_puzzle(source):
    assert str(Puzzle("zip", source)) == ". .\n1 3"


def test_a_loop_is_read_from_its_address():
    assert str(Puzzle("loop", "https://puzz.link/p?simpleloop/4/3/0o0")) == "....\n.XX.\n...."


def test_a_path_is_read():
    assert Board(Path("examples/ring.txt")).count().total == 2
    with pytest.raises(FileNotFoundError):
        Board(Path("examples/missing.txt"))


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("text", ["", "S..\n.D", "S.S\n..D", "S.D\n..D"])
def test_a_bad_board_gets_the_commands_message(command, monkeypatch, text, language):
    monkeypatch.setenv("POURPATH_LANG", language)
    with pytest.raises(ValueError) as raised:
        Board(text)
    said = command.run("maze", "-", "--count", text=text).stderr
    assert said == {"en": "error: ", "zh": "错误："}[language] + f"{raised.value}\n"


@pytest.mark.parametrize(
    ("text", "name"), [("S..", 'door="any"'), ("S.\n?D", "`wall`"), ("S.\n\0D", "`encoding`")]
)
def test_a_message_names_arguments_and_no_flags(text, name):
    with pytest.raises(ValueError, match=name) as raised:
        Board(text)
    assert "--" not in str(raised.value)


@pytest.mark.parametrize(
    ("attempt", "words"),
    [
        (lambda: Board([]), "no board"),
        (lambda: Board("examples/ring.txt"), "give pathlib.Path"),
        (lambda: Board(["a title?", "S.D"]), "row 1"),
        (lambda: Board(np.ones((2, 2), int), **ENDS), "floor=0, wall=1"),
        (lambda: Board(np.ones((2, 2)), **ENDS), "row 1"),
        (lambda: Board(np.ones((2, 2, 2), bool)), "row 1"),
        (lambda: Board([[True, True], [True]]), "row 2"),
        (lambda: Board(FLOOR, start=(-1, 0), door="any"), "start: .* counted from 0"),
        (lambda: Board(ROWS, door="1,2"), "door: .* counted from 0"),
        (lambda: Board(ROWS, door="E"), "no cell is marked"),
        (lambda: Board(ROWS, door=(2, 0)), "off the board"),
        (lambda: Board(ROWS, door=(0, 2)), "not floor"),
        (lambda: Board(ROWS, required=[(0, 2)]), "not floor"),
        (lambda: Board(ROWS, required=(0, 1)), "required: "),
        (lambda: Board(b"SD", encoding="klingon"), "encoding"),
        (lambda: Board(ROWS).walk(-1), "steps: give a whole number"),
        (lambda: Board(ROWS).walk(10**30), "steps: give a whole number"),
        (lambda: Board(ROWS).walk(None), "steps: give a whole number"),
        (lambda: Board(ROWS).walks(2.5), "steps: give a whole number"),
        (lambda: Board(ROWS).count(3, max_steps=5), "not both"),
        (lambda: Board(ROWS).sample(0), "draws: "),
        (lambda: Board(ROWS).sample(1, seed=2**53), "seed: "),
        (lambda: Board(ROWS).count(time_limit=float("nan")), "time_limit: "),
        (lambda: Board(ROWS).count(time_limit=-1), "time_limit: "),
        (lambda: Board(ROWS).count(memory_limit=0), "memory_limit: "),
        (lambda: Board(ROWS).count(threads=0), "threads: "),
        (lambda: Puzzle("sudoku", ROWS), "give zip, numbrix"),
        (lambda: Puzzle("zip", "1 1\n. 2"), "twice"),
        (lambda: Puzzle.make("zip", 1, 500), "give rows and columns"),
        (lambda: Vessels([]), "vessel"),
        (lambda: Vessels([3, -5]), "capacities: .*negative"),
        (lambda: Vessels([2.5, 5]), "capacities: .*whole"),
        (lambda: Vessels([10**18 + 1]), "10\\^18"),
        (lambda: Vessels([3, 5], start=[4, 0]), "vessel 1"),
        (lambda: Vessels([3, 5]).split(0), "shares"),
        (lambda: Vessels([3, 5]).reach([1]), "one entry for each vessel"),
        (lambda: Vessels([3, 5]).measure(1, cost="time"), "cost: "),
    ],
)
def test_bad_input_names_its_cause(attempt, words):
    with pytest.raises(ValueError, match=words):
        attempt()


@pytest.mark.parametrize(
    "attempt",
    [
        lambda: Board(7),
        lambda: Board(np.ones(3, bool)),
        lambda: Vessels("853"),
        lambda: Board(ROWS).count(timeout=1),
    ],
)
def test_a_wrong_type_or_keyword_is_refused(attempt):
    with pytest.raises(TypeError):
        attempt()


@pytest.mark.parametrize(
    ("attempt", "words"),
    [
        (lambda: Board("Maze 1\nS.D"), "line 1"),
        (lambda: Vessels([3, 5], tap=True).split(2), "start empty"),
    ],
)
def test_a_warning_blames_the_caller(attempt, words):
    with pytest.warns(UserWarning, match=words) as caught:
        attempt()
    assert [warning.filename for warning in caught] == [__file__]


def test_questions_and_walks_survive_pickling():
    def copied(value):
        return pickle.loads(pickle.dumps(value))

    board = Board(np.ones((4, 4), bool), loop=True, cover=True)
    assert copied(board).count().total == 6
    walk = board.shortest().walk
    assert (copied(walk), copied(walk).svg()) == (walk, walk.svg())
    puzzle = Puzzle.make("zip", 4, 4)
    assert copied(puzzle).svg() == puzzle.svg()
    assert copied(Vessels([3, 5], tap=True, drain=True)).measure(4).moves == 6
