"""Plays the engine against random moves through python-chess's client, which refuses any illegal answer."""

import random
import sys
import tempfile
from pathlib import Path

import chess
import chess.engine
import chess.variant


class DescribedBoard(chess.variant.ThreeCheckBoard):
    """A variant that the engine knows only from `VariantPath`."""

    uci_variant = "own-checks"


def play(engine: chess.engine.SimpleEngine, board: chess.Board, color: chess.Color, dice: random.Random) -> None:
    while not board.is_game_over():
        if board.turn == color:
            answer = engine.play(board, chess.engine.Limit(depth=3), info=chess.engine.INFO_ALL)
            assert answer.move is not None and answer.info["pv"][0] == answer.move, board.fen()
            board.push(answer.move)
        else:
            board.push(dice.choice(list(board.legal_moves)))
    outcome = board.outcome()
    print(board.uci_variant, board.result(), len(board.move_stack))
    # The evaluation knows nothing of the race to the last rank.
    assert outcome is not None and (outcome.winner == color or board.uci_variant == "racingkings"), board.fen()


def main(program: str) -> None:
    names = "chess atomic antichess giveaway suicide crazyhouse horde kingofthehill racingkings 3check".split()
    boards = [chess.variant.find_variant(name)() for name in names] + [chess.Board.from_chess960_pos(7), DescribedBoard()]
    with chess.engine.SimpleEngine.popen_uci(program, timeout=120) as engine, tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "my variants.ini")
        path.write_text("[own-checks:3check]\n")
        engine.configure({"VariantPath": str(path)})
        # The client does not read options again.
        (engine.options["UCI_Variant"].var or []).append("own-checks")
        for number, board in enumerate(boards):
            play(engine, board, number % 2 == 1, random.Random(number))


main(sys.argv[1])
