"""The plain values that the library returns."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, TypedDict

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from ._native import Move


@dataclass(frozen=True)
class Piece:
    """What stands on a square."""

    player: int
    colour: int
    """The player in draughts. In Halma, the home corner, clockwise from N (from NW on a grid)."""
    king: bool


class Event(TypedDict):
    """What a player did, with all that came of it. JSON leaves it as it is, and `Board.apply` reads the first four."""

    index: int
    """How many events came before it."""
    kind: Literal[
        "move", "resignation", "agreed_draw", "claimed_draw", "timeout", "absence", "draw_offer", "draw_refusal"
    ]
    """To accept a draw is to join the offer."""
    player: int
    """For an agreed or claimed draw, who was to move."""
    text: str
    """The move, with its whole route unless that is the canonical one. Empty for what is no move."""
    path: list[str]
    """The squares that the piece stood on, from its origin on."""
    jumped: list[str]
    """`jumped[i]` lies between `path[i]` and `path[i + 1]`."""
    captured: list[str]
    crowns: bool
    swaps: bool
    """The peg that stood on the last square of the path went to the first."""
    left: list[int]
    """Who left the game: a player who gave up or was put out for blocking, and a partner."""
    came_off: list[str]
    """The holes from which their pegs came off, after the move if there was one."""


@dataclass(frozen=True)
class Outcome:
    """How a game ended."""

    termination: str
    """Such as "no_pieces", "blocked", "home", "resignation", "blocking", "no_progress" or "drawn_by_rule"."""
    rule: str | None
    """The rule behind "drawn_by_rule" or "claimed_draw", such as "repetition"."""
    winners: tuple[int, ...]
    """Empty in a draw."""
    ranks: tuple[int, ...]
    """By player: 1 is first, and partners and ties share a rank."""
    player: int | None = field(default=None, compare=False, repr=False)
    """Who has no piece or no move, crowned, got home, left last or claimed the draw."""
    count: int = field(default=0, compare=False, repr=False)
    """The turns of the limit, the rounds without progress, the plies that the draw rule counts, or 3 for repetition.

    For "home", the blockers that were counted, so 0 is a full finish.
    """

    @property
    def winner(self) -> int | None:
        """The winner, if there is just one."""
        return self.winners[0] if len(self.winners) == 1 else None


@dataclass(frozen=True)
class Refusal:
    """Why a move was refused, with all that it takes to say so in any language."""

    reason: str
    """Such as "more_pieces". It says what the squares and the count are."""
    squares: tuple[str, ...]
    count: int
    piece: str
    """What was to be moved: "man", "king", "peg" or "piece"."""
    owner: str | None
    """The colour of that piece, such as "Black" or "NE"."""
    example: str | None
    """The text of a legal move."""


@dataclass(frozen=True)
class RuleOption:
    """One thing that can be changed in a game, as in `Board("english:NAME=VALUE")`."""

    name: str
    kind: Literal["flag", "number", "choice", "criteria", "size"]
    group: str
    """One of "board", "start", "play" and "draws"."""
    values: tuple[str, ...]
    """The words that it takes. Criteria are the first alone, or others joined with "+"."""
    least: int | None
    most: int | None
    """With `least`, the range of a number or of each side of a size."""
    value: str
    default: str
    """The value in the named game that this one is changed from."""
    help: str


@dataclass(frozen=True)
class Countdown:
    """The draw rule that fires first if nothing restarts its count."""

    rule: str
    plies_left: int
    """Zero if the rule has fired or can be claimed."""


@dataclass(frozen=True)
class RecordedOutcome:
    """How the game of a record ended."""

    reason: str
    """As `Outcome.termination`, or "stated" if only the Result tag tells of it."""
    winners: tuple[int, ...]
    """Empty in a draw."""


@dataclass(frozen=True)
class Diagnostic:
    """A fault in a file, or something that was mended. Games and lines count from 1."""

    game: int
    line: int
    code: str
    message: str

    def __str__(self) -> str:
        return f"game {self.game}, line {self.line}: {self.message}"


@dataclass(frozen=True)
class TreeNode:
    """A copy of all that a `GameTree` holds about one node."""

    id: int
    parent: int | None
    next: int | None
    """The child that carries this line on."""
    children: tuple[int, ...]
    """All but `next` begin variations."""
    kind: str
    """Such as "start", "move", "setup", "resignation" or "timeout"."""
    player: int
    """Who moved or left, and else who was to move."""
    text: str
    """A move in the record's notation, or the position of a set-up."""
    number: int
    mid_turn: bool
    """The number is written with three dots."""
    is_legal: bool
    """False from an illegal move in a variation on. Such a node is only text."""
    comment: str
    comment_before: str
    mark: str
    nags: tuple[int, ...]
    clock_ms: int | None
    """The player's time left."""


@dataclass(frozen=True, eq=False)
class Playouts:
    """Random games, one in each row."""

    ranks: NDArray[np.int8]
    """A column for each player, as in `Outcome.ranks`. All zero if the game was cut short."""
    wins: NDArray[np.bool_]
    """A column for each player, as in `Outcome.winners`."""
    plies: NDArray[np.int32]
    """The moves that each playout made."""


@dataclass(frozen=True)
class Choice:
    """A bot's move, and what the search behind it found."""

    move: Move
    score: int
    """For the mover, in hundredths of a man or of a step. A win in n plies is 1_000_000 - n, and a loss is negative."""
    depth: int
    """Zero if the move has no score."""
    nodes: int
    line: tuple[Move, ...]
    """The moves that it expects after this one."""


@dataclass(frozen=True)
class RatedMove:
    """What `EndgameTables` say of a move."""

    move: Move
    result: Literal["win", "draw", "loss"]
    """For the player who makes it."""
    distance: int | None
    """The plies before the next capture, the next advance of a man, or the end. Only the best moves have one."""


@dataclass(frozen=True, eq=False)
class Symmetry:
    """A symmetry of the game, as two permutations for a `VectorEnv`."""

    observations: NDArray[np.int32]
    """The image of some observations is `observations[:, symmetry.observations]`."""
    actions: NDArray[np.int32]
    """The image of masks or policies is `masks[:, symmetry.actions]`. Its action `a` is `symmetry.actions[a]` here."""
