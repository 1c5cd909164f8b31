"""A program on the Python package of Hopstone 1.0."""

import copy
import pickle
from pathlib import Path

import hopstone
from hopstone import BLACK, WHITE, Board

SAMPLES = Path(__file__).parent / "samples"


def rows(name):
    return [line.split("\t") for line in (SAMPLES / name).read_text().splitlines()[1:]]


def refusal(call, *arguments, **options):
    try:
        call(*arguments, **options)
    except hopstone.Error as error:
        return error
    raise AssertionError(f"{arguments} was not refused")


def perft(board, depth):
    if depth == 1:
        return len(board.legal_moves)
    nodes = 0
    for move in board.legal_moves:
        board.push(move)
        nodes += perft(board, depth - 1)
        assert board.pop() == move
    return nodes


def stored_texts():
    names = {variant.name for variant in hopstone.variants()}
    for game, position, depth, nodes in rows("positions.tsv"):
        assert game in names
        assert Board(game, position).perft(int(depth)) == int(nodes)
    for game, position, move, reached in rows("moves.tsv"):
        board = Board(game, fen=position)
        board.push(move)
        assert board.fen() == Board(game, reached).fen()


def a_game_of_draughts():
    board = Board()
    assert (board.variant.name, board.variant.family, board.players, board.turn) == (
        "international",
        "draughts",
        2,
        WHITE,
    )
    assert board.zobrist_hash() == 13702018849068574047
    assert perft(board, 4) == 4265
    first = board.parse_move("32-28")
    assert first in board.legal_moves
    assert board.legal_moves.count() == 9
    assert str(sorted(board.legal_moves)[0]) == "31-26"

    board.push(first)
    board.push("19-23")
    error = refusal(board.push, "31-27")
    assert isinstance(error, hopstone.IllegalMoveError)
    assert isinstance(error, ValueError)
    assert error.code == "must_capture"
    [move] = board.legal_moves
    assert (move.from_square, move.to_square, move.captured, move.path) == ("28", "19", ("23",), ("28", "19"))
    assert move.is_capture()
    assert not move.is_pass()
    assert (board.ply(), board.fullmove_number, str(board.peek()), board.move_stack[0]) == (2, 2, "19-23", first)
    piece = board.piece_at(23)
    assert (piece.player, piece.colour, piece.king) == (BLACK, BLACK, False)
    assert board.piece_at("19") is None
    assert len(board.piece_map()) == 40
    assert board.root() == Board()
    assert board.player_name(WHITE) == "White"

    kept = board.copy()
    board.resign()
    outcome = board.outcome()
    assert (outcome.termination, outcome.rule, outcome.winner, outcome.ranks) == ("resignation", None, BLACK, (2, 1))
    assert board.is_game_over()
    assert not board.legal_moves
    assert board.result() == "0-2"
    assert board.status()
    board.undo()
    assert board == kept == copy.deepcopy(board) == Board.from_pdn(board.pdn({"White": "Ann"}), strict=True)
    board.redo()
    assert board.is_game_over()
    kept.agree_draw()
    assert kept.outcome().winners == ()
    assert "</svg>" in board.svg(flipped=True, marked=[28])
    assert board.diagram(numbers=False)
    assert refusal(Board, "international", "W:W51:B1").offset == 3


def draws():
    board = Board("international", "W:WK1,36:BK50:H9", enforce_draws=False)
    countdown = board.draw_countdown()
    assert (countdown.rule, countdown.plies_left) == ("lone_king_against_two", 1)
    board.push("1-7")
    assert board.can_claim_draw()
    assert not board.enforce_draws
    board.claim_draw()
    assert (board.outcome().termination, board.outcome().rule) == ("claimed_draw", "lone_king_against_two")


def halma():
    assert Board("star", players=3).perft(3) == 2744
    board = Board(hopstone.Variant("star"), players=2, colours_each=2, house_rules=["stay-in-goal"], turn_limit=1)
    assert (board.player_name(board.turn), board.house_rules, board.turn_limit) == ("S+SW", ("stay-in-goal",), 1)
    board.push("116-105")
    assert board.outcome().termination == "turn_limit"
    assert Board("star", seats="NW,SE").piece_at(11).colour == 5
    star = board.variant
    assert len(star.squares) == 121
    assert star.plane_index(61) == (8, 12)
    assert star.plane_shape == (9, 17, 25)
    assert abs(star.centre(62)[0] - star.centre("61")[0] - 1) < 1e-6


def learning():
    board = Board("international", "W:WK4:B13,20,32,37")
    assert isinstance(refusal(board.push, "4x15"), hopstone.AmbiguousMoveError)
    assert board.legal_actions() == board.legal_action_mask().nonzero()[0].tolist() == [3 * 50 + 14, 50 * 50]
    assert board.variant.action_count == 50 * 50 + 512
    assert board.planes().sum(axis=(1, 2)).tolist() == [0, 1, 4, 0, 50, 1, 0]
    assert board.move_of_action(164).action == 164
    assert str(board.push_action(2500)) == "4x31x42x15"

    playouts = Board("international", "W:W28:B23").playouts(3, seed=1, max_plies=10)
    assert playouts.wins.tolist() == [[True, False]] * 3
    assert (playouts.ranks.tolist(), playouts.plies.tolist()) == ([[1, 2]] * 3, [1] * 3)


def stored_games():
    [record] = hopstone.read_records(SAMPLES / "international.pdn", strict=True)
    assert (record.number, record.line, record.error, record.tags["White"]) == (1, 1, None, 'Zoë "Z" Example')
    assert "The usual exchange" in record.comments
    warnings = []
    board = record.replay(warnings=warnings)
    assert [str(move) for move in board.move_stack] == ["32-28", "19-23", "28x19", "14x23"]
    assert board.outcome().winner == WHITE
    assert warnings == record.warnings == []
    [damaged] = hopstone.parse_records("1. 32-28 {never closed")
    assert (damaged.error.game, damaged.error.line, damaged.error.code) == (1, 1, "syntax")

    pickled, move, variant = pickle.loads((SAMPLES / "star.pickle").read_bytes())
    assert pickled == Board.from_pdn((SAMPLES / "star.pdn").read_bytes())
    assert (pickled.house_rules, pickled.turn_limit, pickled.player_name(pickled.outcome().winner)) == (
        ("play-on",),
        300,
        "NE",
    )
    assert (str(move), variant.name) == ("116-105", "star")


if __name__ == "__main__":
    for part in stored_texts, a_game_of_draughts, draws, halma, learning, stored_games:
        part()
