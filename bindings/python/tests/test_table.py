import gzip
import io
import itertools
import random

import duckdb
import polars
import pyarrow
import pytest
from dask.distributed import Client, LocalCluster
from dask_dump import read_dump

import variant_chess as vc
from variant_chess import read_batches, read_games, read_table


def test_a_row_says_what_the_record_says(dump):
    rows = read_table(dump, tags=["WhiteElo"]).to_arrow()
    rows.validate(full=True)
    for row, record in zip(rows.to_pylist(), read_games(dump), strict=True):
        assert (row["white"], row["white_elo"]) == ("Dvořák", int(row["WhiteElo"]))
        assert (row["moves"] or [], row["variant"], row["result"]) == (
            record.moves,
            record.variant,
            record.result,
        )
        if record.error:
            assert row["error"].endswith(record.error.args[0])
        else:
            assert (row["plies"], row["final_fen"]) == (len(record.moves), record.end().fen())


def test_clocks_evaluations_and_warnings():
    text = '[WhiteElo "high"][BlackElo "?"]\n\n1. e4 {[%eval 0.2] [%clk 0:01:00]} e5 2. Nxf3 *'
    (row,) = read_table(io.StringIO(text)).to_arrow().to_pylist()
    assert (row["clocks"], row["evals"], row["white_elo"]) == ([60, None, None], [20, None, None], None)
    assert [warning.split(":")[0] for warning in row["warnings"]] == ["WhiteElo", "line 3 of the game"]


def test_pandas_polars_and_duckdb_take_it(dump):
    table = read_table(dump)
    total = sum(len(record.moves) for record in read_games(dump))
    assert polars.DataFrame(table)["plies"].sum() == table.to_pandas()["plies"].sum() == total
    assert duckdb.sql('select sum(len(moves)) from "table"').fetchall() == [(total,)]
    assert pyarrow.concat_tables(map(pyarrow.table, read_batches(dump, threads=1))) == table.to_arrow()


def test_an_empty_file_has_the_columns():
    table = read_table(io.BytesIO(), tags=["UTCTime"])
    assert (len(table), polars.DataFrame(table).columns[-1]) == (0, "UTCTime")
    with pytest.raises(vc.ChessError, match="already has"):
        read_table(io.BytesIO(), tags=["white"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_ranges_that_tile_a_file_give_each_game_once(dump, encoding):
    data = dump.read_text(encoding="utf-8")[:200_000].encode(encoding)
    cuts = sorted([0, 1, 2, len(data) - 1, len(data) + 9, *random.Random(2).choices(range(len(data)), k=30)])
    parts = [read_table(io.BytesIO(data), byte_range=pair).to_arrow() for pair in itertools.pairwise(cuts)]
    assert pyarrow.concat_tables(parts) == read_table(io.BytesIO(data)).to_arrow()


def test_bad_ranges():
    for file, byte_range in [
        (io.BytesIO(gzip.compress(b"1. e4 *")), (0, 5)),
        (io.StringIO("1. e4 *"), (0, 5)),
        (io.BytesIO(b"1. e4 *"), (5, 0)),
        (io.BytesIO(b"1. e4 *"), (0, None)),
        (gzip.open(io.BytesIO(gzip.compress(b"1. e4 *"))), (0, 5)),  # noqa: SIM115
    ]:
        with pytest.raises(vc.ChessError, match="byte_range"):
            read_table(file, byte_range=byte_range)


def test_a_cluster_of_two_reads_what_one_reader_does(dump):
    local = {
        "host": "127.0.0.1",
        "dashboard_address": None,
        "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"},
    }
    with LocalCluster(n_workers=2, threads_per_worker=1, **local) as cluster, Client(cluster):
        frame = read_dump(dump, part_bytes=300_000)
        assert frame.npartitions > 4
        shared = frame.compute()
    assert pyarrow.table(shared.reset_index(drop=True)).to_pylist() == read_table(dump).to_arrow().to_pylist()
