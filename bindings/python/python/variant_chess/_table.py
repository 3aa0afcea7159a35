"""Games as Arrow batches."""

from collections.abc import Callable
from typing import Any

from ._native import Batches


class Table:
    """A table with a row for each game, which needs no other package.

    Polars, DuckDB and PyArrow take it as it is and copy nothing: `polars.DataFrame(table)`,
    `pyarrow.table(table)`, or its variable's name in DuckDB's SQL.
    """

    __module__ = "variant_chess"

    def __init__(self, batches: Batches) -> None:
        self._batches = batches

    @property
    def column_names(self) -> list[str]:
        """The names of its columns."""
        return self._batches.column_names()

    def to_arrow(self) -> Any:
        """It as a `pyarrow.Table`."""
        import pyarrow

        return pyarrow.table(self)

    def to_pandas(self) -> Any:
        """It as a `pandas.DataFrame`, whose columns keep their Arrow types. It needs PyArrow too."""
        import pandas

        return self.to_arrow().to_pandas(types_mapper=pandas.ArrowDtype)

    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        return self._batches.stream()

    def __len__(self) -> int:
        return self._batches.num_rows()

    def __repr__(self) -> str:
        return f"<Table of {len(self)} games: {', '.join(self.column_names)}>"

    def __reduce__(self) -> tuple[Callable[..., object], tuple[object, ...]]:
        raise TypeError("a Table cannot be pickled; pickle its to_arrow() or its to_pandas()")
