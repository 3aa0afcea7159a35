"""Reading files of games."""

import sys
import warnings
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import ExitStack, closing
from typing import TYPE_CHECKING, NamedTuple, TypedDict, TypeVar

from ._errors import EncodingGuessWarning
from ._input import Input, Source, bad_argument
from ._native import Batches, Catalogue, Reader, Record
from ._table import Table

if sys.version_info >= (3, 11):
    from typing import Unpack
elif TYPE_CHECKING:
    from typing_extensions import Unpack

Run = TypeVar("Run")


class Progress(NamedTuple):
    """How far a reader has come. The bytes are those of the file, before it is unpacked."""

    games: int
    bytes_read: int
    bytes_total: int | None


class ReadOptions(TypedDict, total=False):
    """The keywords that read_games, read_table and read_batches take."""

    variant: str
    """The variant of a game that has no Variant tag. The default is chess."""
    catalogue: Catalogue | None
    """Further variants that a Variant tag may name."""
    language: str | None
    """The language of the moves, such as "de". By default it is detected."""
    encoding: str | None
    """The encoding of text that is not UTF-8. By default it is guessed, with a warning."""
    strict: bool
    """Whether to take only PGN's own SAN, and to make errors of warnings."""
    recover: bool
    """Whether to accept an ambiguous move, if only one reading fits the rest of the game."""
    threads: int | None
    """How many threads check the games. By default there is one for each core."""
    progress: bool | Callable[[Progress], object]
    """True shows progress on standard error. A function is called with it instead."""
    byte_range: tuple[int, int] | None
    """Reads only a part of a file that is not compressed. Ranges that tile it give each game once."""


def read_games(source: Source, **options: "Unpack[ReadOptions]") -> Generator[Record, None, None]:
    """Each game of a file, in order, with every move checked. A bad game has an `error`, and costs no other.

    `source` is a path or a file object. It may be PGN, BPGN, KIF, KI2 or CSA, in any common encoding, and
    plain or compressed with zstd, gzip or bzip2. Memory does not grow with the file. ReadOptions lists the
    keywords.
    """
    return (record for records in _runs(source, options, Reader.records, len) for record in records)


def read_batches(
    source: Source, *, tags: Sequence[str] = (), **options: "Unpack[ReadOptions]"
) -> Generator[Table, None, None]:
    """As read_table, but it gives the rows some thousands at a time, so memory does not grow."""
    return (Table(rows) for rows in _rows(source, tags, options))


def read_table(source: Source, *, tags: Sequence[str] = (), **options: "Unpack[ReadOptions]") -> Table:
    """A table with a row for each game, for Polars, pandas and DuckDB. It reads as read_games does.

    The usual tags have columns, and `tags` names others that should, such as ["UTCTime"].
    """
    return Table(Batches(list(_rows(source, tags, options)), tags))


def _rows(source: Source, tags: Sequence[str], options: ReadOptions) -> Iterator[Batches]:
    if isinstance(tags, str):
        raise bad_argument("tags", f"they must be a list, such as [{tags!r}]")
    Batches([], tags)
    return _runs(source, options, lambda reader: reader.rows(tags), Batches.num_rows)


def _runs(
    source: Source, options: ReadOptions, take: Callable[[Reader], Run | None], count: Callable[[Run], int]
) -> Iterator[Run]:
    """It opens the file at once, so that a mistake shows where it was made."""
    runs = _opened_runs(source, options, take, count)
    next(runs)
    return (run for run in runs if run is not None)


def _opened_runs(
    source: Source, options: ReadOptions, take: Callable[[Reader], Run | None], count: Callable[[Run], int]
) -> Iterator[Run | None]:
    """The native part works a short while at a time. Ctrl-C, warnings and progress come in between."""
    for name in options.keys() - ReadOptions.__optional_keys__:
        raise TypeError(
            f"there is no option {name!r}; the options are {', '.join(ReadOptions.__annotations__)}"
        )
    with ExitStack() as stack:
        file = stack.enter_context(closing(Input(source, options.get("byte_range"))))
        reader = Reader(
            file.read,
            variant=options.get("variant"),
            catalogue=options.get("catalogue"),
            language=options.get("language"),
            encoding=file.encoding(options.get("encoding")),
            strict=options.get("strict", False),
            recover=options.get("recover", False),
            threads=options.get("threads"),
        )
        report = options.get("progress", False)
        if report is True:
            report = _show
            stack.callback(print, file=sys.stderr)
        yield None
        games, warned = 0, set[str]()
        while (run := take(reader)) is not None:
            for doubt in _doubts(reader) - warned:
                warned.add(doubt)
                warnings.warn(f"{file.name}: {doubt}", EncodingGuessWarning, stacklevel=4)
            games += count(run)
            if report:
                report(Progress(games, file.bytes_read, file.bytes_total))
            yield run


def _doubts(reader: Reader) -> set[str]:
    guessed, misfit = reader.encoding_doubts()
    doubts = [
        guessed and f"text that is not UTF-8 is read as {guessed}; if that is wrong, name the encoding",
        misfit and f"some bytes are not {misfit}, and are read as U+FFFD",
    ]
    return {doubt for doubt in doubts if doubt}


def _show(progress: Progress) -> None:
    share = f" ({progress.bytes_read / progress.bytes_total:.0%})" if progress.bytes_total else ""
    line = f"\r{progress.games:,} games, {progress.bytes_read / 1e6:,.1f} MB{share}"
    print(line, end="", file=sys.stderr, flush=True)
