"""A program on what Hopstone 1.1 added to the Python package."""

import pickle
from pathlib import Path

import hopstone
from hopstone import BLACK, WHITE, Board

SAMPLES = Path(__file__).parent / "samples"


def rows(name):
    return [line.split("\t") for line in (SAMPLES / name).read_text().splitlines()[1:]]


def changed_rules():
    for text, name, depth, nodes in rows("rule-texts.tsv"):
        assert Board(text).variant == hopstone.Variant(name)
        assert Board(text).perft(int(depth)) == int(nodes)
    [option] = [one for one in hopstone.Variant("russian:rows=2").rule_options if one.value != one.default]
    assert (option.name, option.kind, option.value, option.least) == ("rows", "number", "2", 0)


def refusals_and_hints():
    board = Board("international", "W:W28,50:B23,13", work_limit=1000)
    try:
        board.push("50-45")
    except hopstone.IllegalMoveError as error:
        why = error.refusal
    assert (why.reason, why.squares, why.count, why.piece, why.example) == ("must_capture", (), 2, "man", "28x8")
    board.push(board.choose_move("search", depth=2, seconds=10, seed=1))
    assert (board.outcome().player, board.outcome().count) == (BLACK, 0)
    [record] = hopstone.parse_records("1. 43-37 25-31 *")
    assert "canadian" in record.fitting_games()


def stored_objects():
    ended, tree, clock, routed = pickle.loads((SAMPLES / "objects.pickle").read_bytes())
    assert ended == Board.from_pdn((SAMPLES / "ten-pegs.pdn").read_bytes())
    assert (ended.deadline, ended.why_left(1), ended.outcome().termination) == (30, "timeout", "absence")
    assert routed.peek().path == ("7", "14", "23", "16", "7")
    assert (clock.remaining_ms(0, now_ms=5_000), clock.turn, clock.flag_falls_at_ms()) == (57_000, 1, 65_000)
    assert clock.control == hopstone.parse_time_control("60+2") == hopstone.TimeControl(60_000, increment_ms=2_000)

    assert hopstone.save_tree(tree) == hopstone.save_tree(hopstone.load_tree((SAMPLES / "tree.pdn").read_bytes()))
    node = tree.node(tree.cursor)
    assert (node.text, node.comment, node.clock_ms, tree.tags["Event"]) == ("11-15", "Usual", 299_500, "Sunday")
    other = tree.node(node.children[1])
    assert (other.comment_before, other.mark, other.nags) == ("Or", "!?", (1,))
    tree.set_comment(tree.play("24-20"), "New")
    assert (tree.size(), tree.game().ply()) == (7, 2)


def ten_pegs():
    board = Board("chinese-checkers", deadline=30)
    assert (board.turns_to_deadline(), board.blocking()) == (29, ())
    assert board.view_from(1).square_near(*board.view_from(0).centre(121)) == "1"
    board.lose_on_time()
    assert board.outcome().winners == (1,)


def batches():
    for game, position, observation, actions in rows("observations.tsv"):
        env = hopstone.VectorEnv(Board(game, position), 2, seed=1, version=1)
        observations, info = env.reset()
        assert observations[1].tobytes().hex() == observation
        assert info["action_mask"][1].nonzero()[0].tolist() == [int(action) for action in actions.split(",")]
        _, rewards, terminated, truncated, info = env.step(env.random_actions())
        assert info["player"].tolist() == [WHITE] * 2
        assert not (rewards.any() or terminated.any() or truncated.any())
        env.copy_games([0], [1])
        assert env.fen(0) == env.fen(1)


if __name__ == "__main__":
    for part in changed_rules, refusals_and_hints, stored_objects, ten_pegs, batches:
        part()
