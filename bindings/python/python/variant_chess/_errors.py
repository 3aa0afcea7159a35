"""The exceptions. Each says in words what is wrong, and has the facts as attributes."""

import json
from collections.abc import Sequence
from typing import Any


class ChessError(ValueError):
    """Bad input of any sort. `kind` is a name for programs, such as "pinned" or "out-of-turn"."""

    kind: str = ""


class VariantError(ChessError):
    """A name is not that of a variant."""


class DescriptionError(ChessError):
    """A text that describes variants has `faults`, each of which has its `line`."""

    line: int | None = None
    faults: Sequence["DescriptionError"] = ()


class FenError(ChessError):
    """A FEN or a start is not that of a valid position."""


class _AboutMove(ChessError):
    from_square: str | None = None
    to_square: str | None = None
    culprits: Sequence[str] = ()
    """The squares of the pieces that block, pin or attack."""
    candidates: Sequence[str] = ()
    """The moves that an ambiguous text fits."""


class MoveError(_AboutMove):
    """A text is not one legal move."""


class InvalidMoveError(MoveError):
    """A text does not have the form of a move."""


class IllegalMoveError(MoveError):
    """A move is not legal. `from_square`, `to_square` and `culprits` say where the trouble is."""


class AmbiguousMoveError(MoveError):
    """A text fits several moves, which are the `candidates`."""


class GameError(ChessError):
    """A game or a tree refuses an action, or a saved game cannot be loaded."""


class RecordError(_AboutMove):
    """Something is wrong in a file of games, at a `line` and a `column` that count from 1."""

    line: int = 0
    column: int = 0

    def __str__(self) -> str:
        return f"line {self.line}, column {self.column}: {super().__str__()}"


class ArchiveError(ChessError):
    """A compressed file is damaged, or is of a kind that is not unpacked."""


class EncodingGuessWarning(UserWarning):
    """A file is not in UTF-8, and its encoding was guessed or does not fit all of it."""


def from_json(text: str) -> ChessError:
    """The exception that the native part describes."""
    return _from_facts(json.loads(text))


def _from_facts(facts: dict[str, Any]) -> ChessError:
    error: ChessError = globals()[facts.pop("class") + "Error"](facts.pop("message"))
    facts["faults"] = [_from_facts(fault) for fault in facts["faults"]]
    vars(error).update((name, value) for name, value in facts.items() if hasattr(error, name))
    return error


for _class in [*globals().values()]:
    if isinstance(_class, type) and _class.__module__ == __name__ and not _class.__name__.startswith("_"):
        # Tracebacks and pickles then show the name that users import.
        _class.__module__ = "variant_chess"
