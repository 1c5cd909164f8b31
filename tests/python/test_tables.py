"""Probing the frozen sample of English tables, which has two pieces."""

import shutil
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import permutations
from pathlib import Path

import pytest

import hopstone

SAMPLE = Path(__file__).resolve().parents[1] / "compat" / "tables-1" / "samples" / "english"


def test_king_against_king_has_the_published_results():
    tables = hopstone.EndgameTables(SAMPLE, "english")
    boards = [hopstone.Board("english", f"W:WK{white}:BK{black}") for white, black in permutations(range(1, 33), 2)]
    with ThreadPoolExecutor(4) as pool:
        assert Counter(pool.map(tables.probe, boards)) == {"win": 230, "draw": 654, "loss": 108}
    assert tables.pieces == 2


def test_the_first_move_wins_in_its_distance():
    tables = hopstone.EndgameTables(str(SAMPLE), hopstone.Variant("english"))
    # The king in the single corner has one move, to 8, where it is taken.
    board = hopstone.Board("english", "W:WK15:BK4")
    best, *others = tables.rate_moves(board)
    assert (str(best.move), best.result, best.distance) == ("15-11", "win", 2)
    assert len(others) == 3
    for _ in range(3):
        board.push(tables.rate_moves(board)[0].move)
    assert board.outcome().winners == (hopstone.WHITE,)
    assert tables.probe(board) == "loss"


@pytest.mark.parametrize("arguments", [("english",), ("star",), ("pool", "W:WK15:BK4")])
def test_other_positions_have_no_value(arguments):
    tables = hopstone.EndgameTables(SAMPLE, "english")
    assert tables.probe(hopstone.Board(*arguments)) is None
    assert tables.rate_moves(hopstone.Board(*arguments)) == []


def test_foreign_damaged_and_missing_tables_are_refused(tmp_path):
    with pytest.raises(hopstone.Error, match="for english, not russian"):
        hopstone.EndgameTables(SAMPLE, "russian")
    with pytest.raises(hopstone.Error, match="for english, not pool"):
        hopstone.Board("pool").think(tables=hopstone.EndgameTables(SAMPLE, "english"))
    with pytest.raises(hopstone.Error, match="no endgame tables"):
        hopstone.EndgameTables(tmp_path, "english")
    folder = shutil.copytree(SAMPLE, tmp_path / "Übung")
    (folder / "K-K.table").write_bytes((SAMPLE / "K-K.table").read_bytes()[:-1])
    with pytest.raises(hopstone.Error, match="is damaged or cut off"):
        hopstone.EndgameTables(folder, "english")


def test_a_bot_with_tables_converts_its_win():
    tables = hopstone.EndgameTables(SAMPLE, "english")
    board = hopstone.Board("english", "W:WK15:BK4")
    choice = board.think(level=1, tables=tables)
    assert (str(choice.move), choice.score, len(choice.line)) == ("15-11", 900_000, 2)
    assert {board.choose_move(level=1, tables=tables, seed=seed) for seed in range(20)} == {choice.move}
