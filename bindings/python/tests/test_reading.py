import bz2
import gzip
import io
import itertools
import os
import signal
import threading
import zipfile

import pytest
import zstandard

import variant_chess as vc
from variant_chess import Game, read_games


def read(text, **options):
    return list(read_games(io.StringIO(text), **options))


def digest(records):
    return [(record.tags, record.moves, str(record.error)) for record in records]


def test_a_record_has_its_main_line_and_what_the_comments_say():
    (record,) = read(
        '[White "Ada"] 1. e4 {[%clk 0:01:00.5]} (1. d4 {[%clk 0:00:09]}) e5 {[%eval #-3]} 2. Nxf3 *'
    )
    assert (record.tags, record.moves, record.result) == ({"White": "Ada"}, ["e2e4", "e7e5", "g1f3"], "*")
    assert (record.clocks, record.evals, record.mates) == ([60.5, None, None], [None] * 3, [None, -3, None])
    assert [(warning.kind, warning.column) for warning in record.warnings] == [("slip", 85)]
    assert [node.san() for node in record.tree().root.variations] == ["e4", "d4"]
    assert record.game().positions[-1] == record.end() != record.start()


def test_a_bad_game_costs_no_other(dump):
    records = list(read_games(dump))
    assert [record.tags["Round"] for record in records] == [str(number) for number in range(3000)]
    assert [number for number, record in enumerate(records) if record.error] == [*range(99, 3000, 100)]
    error = records[199].error
    assert dump.read_text(encoding="utf-8").split("\n")[error.line - 1][error.column - 1 :].startswith("Ke5")
    assert (records[199].moves, error.to_square) == ([], "e5")
    with pytest.raises(vc.RecordError, match="Ke5"):
        records[199].tree()


@pytest.mark.parametrize(
    "save",
    [gzip.compress, bz2.compress, zstandard.compress, lambda data: data.decode().encode("utf-16")],
)
def test_a_file_reads_the_same_however_it_was_saved(dump, save):
    assert digest(read_games(io.BytesIO(save(dump.read_bytes())), threads=3)) == digest(
        read_games(dump, threads=1)
    )


def test_a_guessed_encoding_is_told():
    data = '[White "Алехин, Александр"]\n[Black "Капабланка"]\n\n1. e4 *'.encode("cp1251")
    with pytest.warns(vc.EncodingGuessWarning, match="windows-1251"):
        assert next(read_games(io.BytesIO(data))).tags["Black"] == "Капабланка"
    assert next(read_games(io.BytesIO(data), encoding="cp1251")).tags["Black"] == "Капабланка"


def test_the_language_belongs_to_the_file_whatever_the_threads():
    # Alone, the later games would be English, in which R is the rook.
    text = "1. Cf3 Cf6 2. e4 d5 3. Fb5+ Dd7 *\n\n" + "1. e3 e6 2. h4 h5 3. Re2 *\n\n" * 50
    for threads in (1, 4):
        last = read(text, threads=threads)[-1]
        assert (last.moves[-1], last.tree().mainline()[-1].san()) == ("e1e2", "Ke2")


def test_other_formats():
    game = Game("shogi")
    game.play("c3c4")
    for format in ("kif", "ki2", "csa"):
        data = game.tree().export(format).encode("shift_jis")
        (record,) = read_games(io.BytesIO(data), encoding="shift_jis")
        assert (record.variant, record.moves) == ("shogi", ["c3c4"])
    (match,) = read('[Variant "Bughouse"] 1A. e4 1a. d5 2A. exd5 1B. e4 1b. P@e5 *')
    assert match.moves[2:] == ["A:e4d5", "B:e2e4", "B:P@e5"]


def test_options():
    assert read("1. Nxf3 *", strict=True)[0].error
    assert read("1. Sf3 *", language="en")[0].error
    assert read("1. Ci3 *", variant="capablanca")[0].moves == ["h1i3"]
    catalogue = vc.Catalogue("[camels:chess]\ncustomPiece1 = n:C")
    assert read('[Variant "camels"] 1. Nc4 *', catalogue=catalogue)[0].moves == ["b1c4"]
    with pytest.raises(TypeError, match="thread"):
        read("", thread=2)
    for options in ({"threads": 0}, {"encoding": "runes"}, {"language": "elvish"}, {"variant": "go"}):
        with pytest.raises(vc.ChessError):
            list(read_games(io.BytesIO(), **options))


def test_an_archive_that_is_cut_short_gives_its_whole_games_and_then_an_error(dump):
    data, records = gzip.compress(dump.read_bytes()), []
    with pytest.raises(vc.ArchiveError, match="cut short"):
        records.extend(read_games(io.BytesIO(data[: len(data) // 2])))
    assert len(records) > 1000 and digest(records) == digest(itertools.islice(read_games(dump), len(records)))


def test_what_cannot_be_read_is_named(tmp_path):
    with zipfile.ZipFile(tmp_path / "games.zip", "w") as archive:
        archive.writestr("games.pgn", "1. e4 *")
    with pytest.raises(vc.ArchiveError, match="zip"):
        next(read_games(tmp_path / "games.zip"))
    with pytest.raises(FileNotFoundError):
        read_games(tmp_path / "missing.pgn")


def test_an_error_of_the_file_object_is_raised_as_it_is(dump):
    class Flaky(io.BytesIO):
        def read(self, size):
            if self.tell():
                raise ConnectionResetError
            return super().read(100_000)

    with pytest.raises(ConnectionResetError):
        list(read_games(Flaky(gzip.compress(dump.read_bytes()))))


def test_progress(dump, capsys):
    seen = []
    list(read_games(dump, progress=seen.append, threads=1))
    assert len(seen) > 2 and seen[-1] == (3000, dump.stat().st_size, dump.stat().st_size)
    vc.read_table(dump, progress=True)
    assert capsys.readouterr().err.endswith("(100%)\n")


class Endless:
    def read(self, size):
        return b"1. e4 e5 *\n\n" * 1000


@pytest.mark.parametrize("work", [lambda: vc.read_table(Endless()), lambda: vc.Position().perft(20)])
def test_another_thread_runs_meanwhile_and_ctrl_c_stops_the_work(work):
    threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        work()


@pytest.mark.parametrize("encoding", ["latin-1", "utf-8-sig", "utf-16-le", "mac_roman"])
def test_an_encoding_may_have_pythons_name(encoding):
    text = '[White "Müller"]\n\n1. e4 *'
    assert next(read_games(io.BytesIO(text.encode(encoding)), encoding=encoding)).tags["White"] == "Müller"
    assert read(text, encoding="cp932")[0].tags["White"] == "Müller"


def test_a_reader_does_not_share_its_file_with_a_fork(dump):
    records = read_games(dump, threads=1)
    next(records)
    if (child := os.fork()) == 0:
        try:
            list(records)
        except vc.ChessError:
            os._exit(0)
        os._exit(1)
    assert (os.waitpid(child, 0)[1], len(list(records))) == (0, 2999)


def test_junk_after_an_archive_costs_no_game():
    records = []
    with pytest.raises(vc.ArchiveError):
        records.extend(read_games(io.BytesIO(zstandard.compress(b"1. e4 *\n\n1. d4 1-0\n" * 99) + b"junk")))
    assert len(records) == 198


def test_chess960_is_named():
    for variant, name in [("chess", "chess960"), ("atomic", "atomic")]:
        game = Game(variant, start="RBBQNNKR")
        (record,) = read(game.pgn())
        assert (record.variant, record.start().chess960) == (name, True)
        assert Game.from_json(game.to_json()).position.chess960
