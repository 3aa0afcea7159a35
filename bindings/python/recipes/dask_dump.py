"""Shares a dump of games among the workers of a Dask cluster."""

import os

import dask.dataframe

from variant_chess import read_table


def read_dump(path: str, part_bytes: int = 64 << 20) -> dask.dataframe.DataFrame:
    """A frame with a row for each game. Every worker must see the file under the same path."""

    def read_part(start: int, stop: int) -> object:
        return read_table(path, byte_range=(start, stop), threads=1).to_pandas()

    starts = range(0, os.path.getsize(path) + 1, part_bytes)
    stops = [start + part_bytes for start in starts]
    frame: dask.dataframe.DataFrame = dask.dataframe.from_map(read_part, starts, stops, meta=read_part(0, 0))
    return frame
