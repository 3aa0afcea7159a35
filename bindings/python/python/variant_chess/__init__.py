"""Chess, shogi, xiangqi and over a hundred variants: legal moves, games, PGN and tables.

>>> game = Game("atomic")
>>> game.play("Nf3")
>>> game.moves
['g1f3']

The module `variant_chess.ml` turns positions and moves into NumPy arrays.
"""

from typing import Final

from ._errors import (
    AmbiguousMoveError,
    ArchiveError,
    ChessError,
    DescriptionError,
    EncodingGuessWarning,
    FenError,
    GameError,
    IllegalMoveError,
    InvalidMoveError,
    MoveError,
    RecordError,
    VariantError,
)
from ._native import Catalogue, Game, GameTree, Node, Position, Record, variants
from ._outcome import Outcome
from ._reading import Progress, ReadOptions, read_batches, read_games, read_table
from ._table import Table

WHITE: Final = True
BLACK: Final = False

__all__ = [
    "BLACK",
    "WHITE",
    "AmbiguousMoveError",
    "ArchiveError",
    "Catalogue",
    "ChessError",
    "DescriptionError",
    "EncodingGuessWarning",
    "FenError",
    "Game",
    "GameError",
    "GameTree",
    "IllegalMoveError",
    "InvalidMoveError",
    "MoveError",
    "Node",
    "Outcome",
    "Position",
    "Progress",
    "ReadOptions",
    "Record",
    "RecordError",
    "Table",
    "VariantError",
    "read_batches",
    "read_games",
    "read_table",
    "variants",
]
