"""The bytes of a path or of a file object, or of a part of one."""

import os
from contextlib import ExitStack
from typing import Any, Protocol, TypeAlias

from ._errors import ChessError
from ._native import Reader

# Each read takes the GIL, which may mean waiting for another thread, so it is a long one.
CHUNK = 1 << 20


class Readable(Protocol):
    def read(self, size: int, /) -> bytes | str: ...


Source: TypeAlias = str | os.PathLike[str] | Readable


class Input:
    """It closes a file only if it has opened it."""

    def __init__(self, source: Source, byte_range: tuple[int, int] | None) -> None:
        self.bytes_read = 0
        self.bytes_total: int | None = None
        self._is_cut = byte_range is not None
        with ExitStack() as opened:
            self._file: Any = source
            if isinstance(source, str | os.PathLike):
                self._file = opened.enter_context(open(source, "rb"))
                self.bytes_total = os.fstat(self._file.fileno()).st_size or None
            elif not hasattr(source, "read"):
                raise TypeError(f"games are read from a path or a file object, not {type(source).__name__}")
            self.name = str(getattr(self._file, "name", "the file"))
            if byte_range is not None:
                self._keep_to(*byte_range)
            self._opened = opened.pop_all()

    def read(self) -> bytes:
        """The next bytes, or none at the end."""
        left = self.bytes_total - self.bytes_read if self._is_cut and self.bytes_total is not None else CHUNK
        chunk = self._file.read(min(CHUNK, left))
        data = chunk.encode(errors="surrogateescape") if isinstance(chunk, str) else bytes(chunk)
        self.bytes_read += len(data)
        return data

    def close(self) -> None:
        self._opened.close()

    def _keep_to(self, start: int, stop: int) -> None:
        """Moves both ends of a range on to where a game starts."""
        if not 0 <= start <= stop:
            raise _bad_range(f"({start}, {stop}) is not a start and an end that follows it")
        if not isinstance(self._file.read(0), bytes) or not self._file.seekable():
            raise _bad_range("the file must be opened in binary mode, and be seekable")
        size = self._file.seek(0, os.SEEK_END)
        first, end = (Reader.cut(self._read_at, min(offset, size)) for offset in (start, stop))
        first, end = (size if cut is None else cut for cut in (first, end))
        self._file.seek(first)
        self.bytes_total = end - first

    def _read_at(self, offset: int, size: int) -> bytes:
        self._file.seek(offset)
        return bytes(self._file.read(size))


def _bad_range(cause: str) -> ChessError:
    error = ChessError(f"byte_range: {cause}")
    error.kind = "bad-argument"
    return error
