"""A program that uses the Python package as the manual shows."""

import pickle
from pathlib import Path

import hopstone
from hopstone import BLACK, WHITE, Board

OF_1_0 = Path(__file__).parents[1] / "1.0/samples"
OF_1_1 = Path(__file__).parents[1] / "1.1/samples"
OF_1_2 = Path(__file__).parents[1] / "1.2/samples"


def rows(file):
    return [line.split("\t") for line in file.read_text().splitlines()[1:]]


def stored_texts():
    names = {variant.name for variant in hopstone.variants()}
    for game, position, depth, nodes in rows(OF_1_0 / "positions.tsv"):
        assert game in names
        assert Board(game, position).perft(int(depth)) == int(nodes)
    for game, position, move, reached in rows(OF_1_0 / "moves.tsv"):
        board = Board(game, fen=position)
        board.push(move)
        assert board.fen() == Board(game, reached).fen()


def stored_games():
    [record] = hopstone.read_records(OF_1_0 / "international.pdn", strict=True)
    assert (record.number, record.line, record.error, record.tags["White"]) == (1, 1, None, 'Zoë "Z" Example')
    assert "The usual exchange" in record.comments
    warnings = []
    board = record.replay(warnings=warnings)
    assert [str(move) for move in board.move_stack] == ["32-28", "19-23", "28x19", "14x23"]
    assert board.outcome().winner == WHITE
    assert warnings == record.warnings == []
    [damaged] = hopstone.parse_records("1. 32-28 {never closed")
    assert (damaged.error.game, damaged.error.line, damaged.error.code) == (1, 1, "syntax")

    pickled, move, variant = pickle.loads((OF_1_0 / "star.pickle").read_bytes())
    assert pickled == Board.from_pdn((OF_1_0 / "star.pdn").read_bytes())
    assert (pickled.house_rules, pickled.turn_limit, pickled.player_name(pickled.outcome().winner)) == (
        ("play-on", "fair-play"),
        300,
        "NE",
    )
    assert (str(move), variant.name) == ("116-105", "star")


def changed_rules():
    for text, name, depth, nodes in rows(OF_1_1 / "rule-texts.tsv"):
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
    ended, tree, clock, routed = pickle.loads((OF_1_1 / "objects.pickle").read_bytes())
    assert ended == Board.from_pdn((OF_1_1 / "ten-pegs.pdn").read_bytes())
    assert (ended.deadline, ended.why_left(1), ended.outcome().termination) == (30, "timeout", "absence")
    assert routed.peek().path == ("7", "14", "23", "16", "7")
    assert (clock.remaining_ms(0, now_ms=5_000), clock.turn, clock.flag_falls_at_ms()) == (57_000, 1, 65_000)
    assert clock.control == hopstone.parse_time_control("60+2") == hopstone.TimeControl(60_000, increment_ms=2_000)

    assert hopstone.save_tree(tree) == hopstone.save_tree(hopstone.load_tree((OF_1_1 / "tree.pdn").read_bytes()))
    node = tree.node(tree.cursor)
    assert (node.text, node.comment, node.clock_ms, tree.tags["Event"]) == ("11-15", "Usual", 299_500, "Sunday")
    other = tree.node(node.children[1])
    assert (other.comment_before, other.mark, other.nags) == ("Or", "!?", (1,))
    tree.set_comment(tree.play("24-20"), "New")
    assert (tree.size(), tree.game().ply()) == (7, 2)


def objects_of_1_2():
    stored = pickle.loads((OF_1_2 / "objects.pickle").read_bytes())
    clocked, three, tree, env = stored["clocked"], stored["three"], stored["tree"], stored["env"]
    assert (clocked.peek(), clocked.draw_offers, clocked.clock()) == (stored["move"], (WHITE,), stored["clock"])
    assert [stored["clock"].remaining_ms(player, now_ms=5_000) for player in (WHITE, BLACK)] == [59_000, 59_000]
    assert (three.why_left(1), len(three.piece_map()), three.turn) == ("resignation", 20, 2)
    assert "11-15 {Usual} 1... 23-19 (1... 23-18) 2. 8-17 22-18" in hopstone.save_tree(tree)
    assert stored["variant"] == hopstone.Variant("english:men-capture-backward=yes")
    # It was stored between the two jumps of a capture.
    assert env.fen(0) == "W:W28,50:B5,13,23"
    env.step(env.random_actions())
    assert env.fen(0) == "B:W8,50:B5"


def ten_pegs():
    board = Board("chinese-checkers", deadline=30)
    assert (board.turns_to_deadline(), board.blocking()) == (29, ())
    assert board.view_from(1).square_near(*board.view_from(0).centre(121)) == "1"
    board.lose_on_time()
    assert board.outcome().winners == (1,)


def batches():
    for game, position, observation, actions in rows(OF_1_1 / "observations.tsv"):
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
    for part in stored_texts, stored_games, changed_rules, refusals_and_hints, stored_objects, ten_pegs, batches:
        part()
    objects_of_1_2()
