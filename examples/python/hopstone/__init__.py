"""The rules of Stern-Halma and draughts.

>>> import hopstone
>>> board = hopstone.Board("international")
>>> board.push("32-28")
Move('32-28')
>>> len(board.legal_moves)
9
"""

from typing import Final

from ._errors import AmbiguousMoveError, Error, IllegalMoveError
from ._examples import Examples, read_examples
from ._files import parse_records, read_records
from ._native import (
    Board,
    BoardView,
    EndgameTables,
    GameClock,
    GameTree,
    LegalMoves,
    Move,
    Record,
    TimeControl,
    Variant,
    __version__,
    load_tree,
    parse_clock,
    parse_time_control,
    save_tree,
    variants,
)
from ._values import (
    Choice,
    Countdown,
    Diagnostic,
    Event,
    Outcome,
    Piece,
    Playouts,
    RatedMove,
    RecordedOutcome,
    Refusal,
    RuleOption,
    Symmetry,
    TreeNode,
)
from ._vector_env import VectorEnv

WHITE: Final = 0
BLACK: Final = 1

__all__ = [
    "BLACK",
    "WHITE",
    "AmbiguousMoveError",
    "Board",
    "BoardView",
    "Choice",
    "Countdown",
    "Diagnostic",
    "EndgameTables",
    "Error",
    "Event",
    "Examples",
    "GameClock",
    "GameTree",
    "IllegalMoveError",
    "LegalMoves",
    "Move",
    "Outcome",
    "Piece",
    "Playouts",
    "RatedMove",
    "Record",
    "RecordedOutcome",
    "Refusal",
    "RuleOption",
    "Symmetry",
    "TimeControl",
    "TreeNode",
    "Variant",
    "VectorEnv",
    "__version__",
    "load_tree",
    "parse_clock",
    "parse_records",
    "parse_time_control",
    "read_examples",
    "read_records",
    "save_tree",
    "variants",
]

# Tracebacks and pickles then name the package, not its private modules.
for _name in __all__:
    if isinstance(globals()[_name], type):
        globals()[_name].__module__ = __name__
