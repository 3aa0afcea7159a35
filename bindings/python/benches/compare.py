"""Times the package against its peers in one run, and prints a table.

Usage: python benches/compare.py FOLDER, where the folder has master-*.pgn and lichess-clock-eval.pgn.
"""

import io
import random
import re
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import chess
import chess.pgn
import pyarrow
import pyffish
import rust_pgn_reader_python_binding as rust_pgn_reader

from variant_chess import Game, read_games, read_table

Work = Callable[[], int]
"""It returns the number of plies."""

LONGEST = 200


def play_ours(variant: str, games: int) -> int:
    dice, plies = random.Random(0), 0
    for _ in range(games):
        game = Game(variant)
        for _ in range(LONGEST):
            if not (moves := game.legal_moves()):
                break
            game.play(dice.choice(moves))
            plies += 1
    return plies


def play_python_chess(games: int) -> int:
    """It does not look for draws, which ours does."""
    dice, plies = random.Random(0), 0
    for _ in range(games):
        board = chess.Board()
        for _ in range(LONGEST):
            if not (moves := list(board.legal_moves)):
                break
            board.push(dice.choice(moves))
            plies += 1
    return plies


def play_pyffish(variant: str) -> int:
    """It goes from FEN to FEN, which is faster than passing all the moves."""
    dice, fen = random.Random(0), pyffish.start_fen(variant)
    for plies in range(LONGEST):
        if not (moves := pyffish.legal_moves(variant, fen, [])):
            return plies
        fen = pyffish.get_fen(variant, fen, [dice.choice(moves)])
    return LONGEST


def read_ours(data: bytes, threads: int | None) -> int:
    records = read_games(io.BytesIO(data), threads=threads, encoding="latin1")
    return sum(len(record.moves) for record in records if record.tags)


def read_python_chess(data: bytes) -> int:
    file, plies = io.StringIO(data.decode("latin1")), 0
    while game := chess.pgn.read_game(file):
        plies += len(list(game.mainline_moves()))
    return plies


def tables(data: bytes) -> tuple[Work, Work]:
    """The peer takes games that are already split and in Arrow, and that is not timed."""
    games = pyarrow.chunked_array([re.split(r"(?m)^(?=\[Event )", data.decode("latin1"))[1:]])
    plies = read_ours(data, None)

    def ours() -> int:
        assert len(read_table(io.BytesIO(data), encoding="latin1")) == len(games)
        return plies

    def peer() -> int:
        assert rust_pgn_reader.parse_games(games).num_moves == plies
        return plies

    return ours, peer


def row(name: str, ours: Work, peer_name: str, peer: Work) -> None:
    """The two take turns, and each keeps its best run."""
    rates = [0.0, 0.0]
    for _ in range(5):
        for index, work in enumerate((ours, peer)):
            start = time.perf_counter()
            rates[index] = max(rates[index], work() / (time.perf_counter() - start) / 1000)
    print(
        f"| {name} | {rates[0]:,.0f} | {peer_name} | {rates[1]:,.2f} | {rates[0] / rates[1]:,.2f}× |",
        flush=True,
    )


def main(folder: Path) -> None:
    masters = b"\n".join(
        path.read_bytes().removeprefix(b"\xef\xbb\xbf") for path in sorted(folder.glob("master-*.pgn"))
    )
    lichess = (folder / "lichess-clock-eval.pgn").read_bytes()
    print("| Work | Thousand plies a second | Against | Its rate | Ratio |\n|---|--:|---|--:|--:|")
    row(
        "random play, chess", partial(play_ours, "chess", 200), "python-chess", partial(play_python_chess, 20)
    )
    for variant in ("chess", "xiangqi", "shogi"):
        row(
            f"random play, {variant}",
            partial(play_ours, variant, 100),
            "pyffish",
            partial(play_pyffish, variant),
        )
    for name, data in (("master games", masters), ("games with clocks", lichess * 8)):
        sample = partial(read_python_chess, data[: data.index(b"[Event ", 400_000)])
        row(f"`read_games`, {name}", partial(read_ours, data, None), "python-chess", sample)
        row(f"`read_games` on one thread, {name}", partial(read_ours, data, 1), "python-chess", sample)
        ours, peer = tables(data)
        row(f"`read_table`, {name}", ours, "rust_pgn_reader_python_binding", peer)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
