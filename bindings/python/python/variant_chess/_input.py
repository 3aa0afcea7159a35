"""The bytes of a path or of a file object, or of a part of one."""

import codecs
import io
import os
from contextlib import ExitStack
from operator import index
from typing import Any, Protocol, SupportsIndex, TypeAlias

from ._errors import ChessError
from ._native import Reader

# Each read takes the GIL, which may mean waiting for another thread, so it is a long one.
CHUNK = 1 << 20


WEB_NAMES = {
    "cp874": "windows-874",
    "cp932": "shift_jis",
    "cp949": "euc-kr",
    "cp950": "big5",
    "mac-cyrillic": "x-mac-cyrillic",
    "mac-roman": "macintosh",
    "utf-16-be": "utf-16be",
    "utf-16-le": "utf-16le",
    "utf-8-sig": "utf-8",
}


class Readable(Protocol):
    def read(self, size: int, /) -> bytes | str: ...


Source: TypeAlias = str | os.PathLike[str] | Readable


class Input:
    """It closes a file only if it has opened it."""

    def __init__(self, source: Source, byte_range: tuple[int, int] | None) -> None:
        self.bytes_read = 0
        self.bytes_total: int | None = None
        self._process = os.getpid()
        self._is_cut = byte_range is not None
        with ExitStack() as opened:
            self._file: Any = source
            if isinstance(source, str | os.PathLike):
                self._file = opened.enter_context(open(source, "rb", buffering=0))
                self.bytes_total = os.fstat(self._file.fileno()).st_size or None
            elif not hasattr(source, "read"):
                raise TypeError(f"games are read from a path or a file object, not {type(source).__name__}")
            self.name = str(getattr(self._file, "name", "the file"))
            if byte_range is not None:
                self._keep_to(byte_range)
            self._opened = opened.pop_all()

    def read(self) -> bytes:
        """The next bytes, or none at the end."""
        if os.getpid() != self._process:
            # The two would share the file's offset, and each would miss what the other has read.
            raise bad_argument("source", "a reader cannot go on after a fork; start one in each process")
        left = self.bytes_total - self.bytes_read if self._is_cut and self.bytes_total is not None else CHUNK
        chunk = self._file.read(min(CHUNK, left))
        data = chunk.encode(errors="surrogateescape") if isinstance(chunk, str) else bytes(chunk)
        self.bytes_read += len(data)
        return data

    def encoding(self, name: str | None) -> str | None:
        """The web's name for an encoding that may have Python's. A file in text mode is already decoded."""
        if name is None or isinstance(self._file, io.TextIOBase):
            return None
        try:
            known = codecs.lookup(name).name
        except LookupError:
            return name
        return WEB_NAMES.get(known, known.replace("_", "-"))

    def close(self) -> None:
        self._opened.close()

    def _keep_to(self, byte_range: object) -> None:
        """Moves both ends of a range on to where a game starts."""
        match byte_range:
            case [SupportsIndex() as one, SupportsIndex() as other] if 0 <= index(one) <= index(other):
                start, stop = index(one), index(other)
            case _:
                raise bad_argument(
                    "byte_range", "it must be a start and an end that follows it, as in (0, 1000)"
                )
        if type(self._file).__module__ in ("bz2", "gzip", "lzma"):
            raise bad_argument("byte_range", "a compressed file cannot be cut; unpack it into a file first")
        if not isinstance(self._file.read(0), bytes) or not self._file.seekable():
            raise bad_argument("byte_range", "the file must be opened in binary mode, and be seekable")
        size = self._file.seek(0, os.SEEK_END)
        first, end = (Reader.cut(self._read_at, min(offset, size)) for offset in (start, stop))
        first, end = (size if cut is None else cut for cut in (first, end))
        self._file.seek(first)
        self.bytes_total = end - first

    def _read_at(self, offset: int, size: int) -> bytes:
        self._file.seek(offset)
        return bytes(self._file.read(size))


def bad_argument(name: str, cause: str) -> ChessError:
    error = ChessError(f"{name}: {cause}")
    error.kind = "bad-argument"
    return error
