"""What a table of people needs: house rules, leaving, routes, views, hints and clocks."""

import pytest

import hopstone
from hopstone import Board, GameClock, TimeControl

ROUND_ABOUT = "S:N1-10:S41,50-52,60,61,118-121"


def test_the_house_rules_have_their_names():
    assert Board("chinese-checkers").house_rules == ("no-blocking", "leavers-come-off")
    assert Board("star-strict", house_rules=["fair_play"]).house_rules == ("fair-play", "leavers-come-off")
    assert len(Board("star", "S:N1:S121", house_rules=["fewer_pegs"]).piece_map()) == 2


def test_a_blocker_sees_the_deadline_coming():
    board = Board("chinese-checkers", "N:N1,76-84:S26-35", deadline=3)
    blocker = board.turn
    assert (board.deadline, board.blocking(), Board("star-strict").deadline) == (3, ("1",), None)
    for move in "1-2", "26-25", "2-1", "25-26", "1-2":
        is_last = board.turn == blocker and board.turns_to_deadline() == 0
        board.push(move)
        assert board.is_game_over() == is_last
        if is_last:
            break
    assert (board.outcome().termination, board.why_left(blocker)) == ("blocking", "blocking")
    assert Board.from_pdn(board.pdn()) == board
    with pytest.raises(hopstone.Error, match="no deadline"):
        Board("russian", deadline=30)


def test_a_player_leaves_in_other_ways_and_the_pegs_come_off():
    board = Board("chinese-checkers", players=3)
    board.lose_by_absence(1)
    assert len(board.piece_map()) == 20
    with pytest.raises(hopstone.Error, match="no longer playing"):
        board.lose_on_time(1)
    board.lose_on_time(2)
    assert [board.why_left(player) for player in range(3)] == [None, "absence", "timeout"]
    assert (board.outcome().termination, board.outcome().winner) == ("timeout", 0)


@pytest.mark.parametrize("ask", [Board.why_left, Board.blocking, Board.turns_to_deadline, Board.view_from])
def test_a_question_about_nobody_is_refused(ask):
    with pytest.raises(hopstone.Error, match="no player 2"):
        ask(Board("chinese-checkers"), 2)


@pytest.mark.parametrize("work_limit", [None, 0])
@pytest.mark.parametrize(
    ("variant", "fen", "text", "path"),
    [
        ("star", ROUND_ABOUT, "61-59-40", ("61", "59", "40")),
        ("star", ROUND_ABOUT, "61-40", ("61", "40")),
        ("international", "W:WK2:B7,13,32,34", "2x16x43x30x2", ("2", "16", "43", "30", "2")),
        ("international", "W:WK2:B7,13,32,34", "2x30x43x16x2", ("2", "30", "43", "16", "2")),
    ],
)
def test_a_move_keeps_its_route(variant, fen, text, path, work_limit):
    board = Board(variant, fen, work_limit=work_limit)
    assert board.push(board.parse_move(text)).path == path
    board.undo()
    board.redo()
    assert Board.from_pdn(board.pdn()).peek().path == board.pop().path == path


def test_the_same_move_played_again_forgets_the_old_route():
    board = Board("star", ROUND_ABOUT)
    board.push("61-59-40")
    board.push_action(board.pop().action)
    assert str(board.peek()) == "61-40"


def test_each_seat_is_at_the_bottom_of_its_view():
    board = Board("chinese-checkers", players=6)
    for square, peg in board.piece_map().items():
        view = board.view_from(peg.player)
        x, y = view.centre(square)
        assert y > 0.75 * view.height
        assert 0.3 * view.width < x < 0.7 * view.width
        assert view.square_near(x + 0.1, y) == square
    assert board.view_from(0).square_near(float("nan"), 1) is None
    assert Board().svg(seat=hopstone.BLACK) == Board().svg(flipped=True)
    with pytest.raises(hopstone.Error, match="no player 6"):
        board.svg(seat=6)


def test_a_hint_finds_the_win():
    board = Board("breakthrough", "W:W7,46-50:B20")
    assert board.choose_move(depth=4).from_square == "7"
    assert len({Board().choose_move("random", seed=5) for _ in range(9)}) == 1
    with pytest.raises(hopstone.Error, match='no bot "oracle"'):
        board.choose_move("oracle")
    with pytest.raises(hopstone.Error, match="time to think"):
        board.choose_move(seconds=float("nan"))
    board.resign()
    with pytest.raises(hopstone.IllegalMoveError, match="over"):
        board.choose_move()


def test_a_clock_runs_and_falls():
    control = hopstone.parse_time_control("60+2d1")
    assert (control, str(control)) == (TimeControl(60_000, 2000, 1000), "60+2d1")
    clock = GameClock(control, players=3)
    assert (clock.turn, clock.is_running(), clock.flag_falls_at_ms()) == (None, False, None)
    clock.start(0, 0)
    clock.press(2, 5000)
    assert (clock.remaining_ms(0, 5000), clock.delay_left_ms(5400)) == (58_000, 600)
    assert (clock.flagged(65_999), clock.flagged(66_000)) == (None, 2)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda clock: clock.press(1, 61_000), "run out of time"),
        (lambda clock: clock.pause(99), "cannot go back"),
        (lambda clock: clock.remaining_ms(2, 100), "no player 2"),
        (lambda clock: clock.set_remaining_ms(0, -1, 100), "cannot be -1"),
        (lambda _: GameClock("40/7200"), "periods"),
        (lambda _: TimeControl(1000, -1), "increment"),
    ],
)
def test_a_bad_call_leaves_a_clock_alone(call, cause):
    clock = GameClock("60")
    clock.start(0, 100)
    before = clock.copy()
    with pytest.raises(hopstone.Error, match=cause):
        call(clock)
    assert clock == before


def test_a_level_gives_a_score_and_a_line_that_can_be_played():
    board = Board("international", "W:W27,28,33,39,46:B17,18")
    choice = board.think(level=10)
    assert (str(choice.move), choice.score, len(choice.line)) == ("28-22", 1_000_000 - 3, 2)
    assert board.think("search:level=2", seed=3) == board.think(level=2, seed=3)
    for level in (0, 11):
        with pytest.raises(hopstone.Error, match="from 1 to 10"):
            board.choose_move(level=level)
    for move in (choice.move, *choice.line):
        board.push(move)
    assert board.outcome().winner == hopstone.WHITE
