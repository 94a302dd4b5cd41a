import numpy as np
import pytest

from pourpath import Move, Vessels


@pytest.mark.parametrize(
    ("ask", "words"),
    [
        (lambda: Vessels(np.array([8, 5, 3])).split(2), "8 5 3 --split 2"),
        (lambda: Vessels([10, 7, 6]).measure(5), "10 7 6 --measure 5"),
        (lambda: Vessels([3, 5.0], tap=True).measure(0), "3 5 --tap --measure 0"),
        (
            lambda: Vessels([7, 11, 4], tap=True, drain=True).measure(6, cost="volume"),
            "7 11 4 --tap --drain --measure 6 --cost volume",
        ),
        (
            lambda: Vessels([10, 10, 5, 4], start=[10, 10, 0, 0]).reach([None, None, 3, 3]),
            "10 10 5 4 --start 10,10,0,0 --reach _,_,3,3",
        ),
        (lambda: Vessels([24, 13, 11, 5]).explore(), "24 13 11 5 --explore"),
    ],
)
def test_text_and_pictures_are_the_commands(command, tmp_path, ask, words):
    answer, picture = ask(), tmp_path / "answer.svg"
    assert f"{answer}\n" == command.run("pour", *words.split(), "--svg", picture).stdout
    assert f"{answer._repr_svg_()}\n" == picture.read_text(encoding="utf-8")


def test_a_long_plan_replays():
    capacities, levels = [5000, 5001], [0, 0]
    answer = Vessels(capacities, tap=True, drain=True).measure(2500)
    moves = list(answer.plan)
    for source, target, amount, after in moves:
        held = amount if source == "tap" else levels[source]
        room = amount if target == "drain" else capacities[target] - levels[target]
        assert amount == min(held, room)
        for vessel in (0, 1):
            levels[vessel] += amount * ((vessel == target) - (vessel == source))
        assert tuple(levels) == after
    assert 2500 in levels and answer.optimal
    assert len(moves) == len(answer.plan) == answer.moves > 5000
    assert answer.volume == sum(move.amount for move in moves)
    assert answer.plan[-3000::700] == moves[-3000::700]
    with pytest.raises(IndexError):
        answer.plan[len(moves)]


def test_a_plan_too_long_to_list_is_read_anywhere():
    answer = Vessels([1e18, 10**18 - 1, 1]).split(2)
    assert next(iter(answer.plan)) == Move(0, 1, 10**18 - 1, (1, 10**18 - 1, 0))
    assert answer.plan[2 * 10**17].after == (10**17 + 1, 9 * 10**17 - 1, 0)
    assert f"<{answer}>" == repr(answer)


def test_a_no_has_a_reason_and_no_plan():
    answer = Vessels([4, 6], tap=True, drain=True).measure(3)
    assert not answer and answer.reason.text in str(answer)
    assert (answer.plan, answer.moves, answer.volume, answer.optimal) == (None, None, None, False)


def test_exploring_finds_the_fewest_moves_for_each_amount():
    vessels = Vessels([8, 5, 3])
    found = vessels.explore()
    assert found.amounts == {amount: vessels.measure(amount).moves for amount in range(9)}
    assert (found.states, found.depth) == (16, 7)


def test_an_amount_in_all_vessels_together():
    jugs = Vessels([3, 5], tap=True, drain=True)
    assert sum(jugs.total(7).plan[-1].after) == 7 and jugs.total(7).moves == 5
    assert jugs.total(9).reason.kind == "too-little-room"
