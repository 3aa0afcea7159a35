"""The end of a game."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Outcome:
    """Who won, and why. str() gives both in words."""

    __module__ = "variant_chess"

    winner: bool | None
    """WHITE or BLACK, or None for a draw or an aborted game."""
    termination: str
    """The reason, such as "checkmate", "timeout" or "fifty-moves"."""
    _result: str = field(repr=False)
    _text: str = field(repr=False)

    def result(self) -> str:
        """The result as PGN writes it, such as "1-0"."""
        return self._result

    def __str__(self) -> str:
        return self._text
