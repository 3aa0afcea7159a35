"""Checks that a book holds just the moves of some games, and writes its own book of them."""

import struct
import sys
from collections import Counter, defaultdict
from pathlib import Path

import chess
import chess.polyglot


def main(games: Path, ours: Path, theirs: Path) -> None:
    played: defaultdict[int, Counter[chess.Move]] = defaultdict(Counter)
    boards: dict[int, chess.Board] = {}
    for line in games.read_text().splitlines():
        fen, moves = line.split("\t")
        board = chess.Board(fen, chess960=True)
        for text in moves.split():
            key = chess.polyglot.zobrist_hash(board)
            boards.setdefault(key, board.copy(stack=False))
            played[key][board.push_uci(text)] += 1

    with chess.polyglot.open_reader(ours) as book:
        for key, board in boards.items():
            found = {entry.move: entry.weight for entry in book.find_all(board)}
            assert found == played[key], f"{board.fen()}: {found} against {played[key]}"

    with theirs.open("wb") as file:
        for key in sorted(played):
            for move, weight in played[key].items():
                bits = (move.promotion - 1 if move.promotion else 0) << 12 | move.from_square << 6 | move.to_square
                file.write(struct.pack(">QHHI", key, bits, weight, 0))


main(*map(Path, sys.argv[1:]))
