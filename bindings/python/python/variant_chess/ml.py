"""Positions and moves as NumPy arrays, for machine learning. It needs NumPy."""

from collections.abc import Iterable
from typing import SupportsIndex

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._native import Catalogue, Position

__all__ = ["Encoder"]


class Encoder:
    """Numbers the moves of one variant, and lays out its positions as planes.

    With `mirror`, each position is seen as the mover sees it: if Black is to move, the board is turned upside
    down and the colours are exchanged, in the planes, the masks and the indices alike.

    The indices and the planes stay the same in later releases, so a trained model keeps working.
    """

    moves: tuple[str, ...]
    """The UCI of each index. Castling is the king's move onto its rook."""
    mirrored: NDArray[np.intp]
    """For each index, that of the same move on a board that is upside down."""
    plane_names: tuple[str, ...]
    """What each plane shows."""
    shape: tuple[int, int, int]
    """The planes, the ranks and the files of one position. The square a1 is at rank 0 and file 0."""

    def __init__(
        self, variant: str = "chess", catalogue: Catalogue | None = None, mirror: bool = False
    ) -> None:
        self._arguments = (variant, catalogue, mirror)
        self._native = _native.Encoder(*self._arguments)
        self.moves = tuple(self._native.moves())
        self.mirrored = np.array(self._native.mirrored(), dtype=np.intp)
        self.plane_names = tuple(self._native.plane_names())
        self.shape = self._native.shape()

    def index(self, position: Position, move: str) -> int:
        """The index of a legal move, which may be in any notation."""
        return self._native.index(position, move)

    def move(self, position: Position, index: SupportsIndex) -> str:
        """The UCI of the legal move that has an index."""
        return self._native.move(position, index)

    def legal_mask(self, positions: Position | Iterable[Position]) -> NDArray[np.bool_]:
        """Which indices are legal moves. For several positions, there is a row for each."""
        batch, rows = _batch(positions)
        return np.frombuffer(self._native.masks(batch), np.bool_).reshape(*rows, len(self.moves))

    def planes(self, positions: Position | Iterable[Position]) -> NDArray[np.uint8]:
        """An array of the encoder's `shape`. For several positions, it has a further axis in front."""
        batch, rows = _batch(positions)
        return np.frombuffer(self._native.planes(batch), np.uint8).reshape(*rows, *self.shape)

    def __reduce__(self) -> tuple[type["Encoder"], tuple[str, Catalogue | None, bool]]:
        return type(self), self._arguments


def _batch(positions: Position | Iterable[Position]) -> tuple[list[Position], tuple[int, ...]]:
    """The positions, and the shape that they add to an array."""
    if isinstance(positions, Position):
        return [positions], ()
    batch = list(positions)
    return batch, (len(batch),)
