"""Random games against python-chess and pyffish."""

import io
import random

import chess
import chess.pgn
import chess.variant
import pyffish
import pytest

from variant_chess import Game, Position, read_games

LICHESS = ["chess", "antichess", "atomic", "crazyhouse", "horde", "kingofthehill", "racingkings", "3check"]
FAIRY = ["shogi", "minishogi", "xiangqi", "capablanca", "grand", "seirawan", "makruk", "shatranj", "spartan"]


def assert_same(position, board, move):
    assert position.piece_map() == {
        chess.square_name(at): it.symbol() for at, it in board.piece_map().items()
    }
    assert (position.turn, position.fullmove_number) == (board.turn, board.fullmove_number)
    for question in ("is_capture", "is_castling", "is_en_passant"):
        assert getattr(position, question)(move.uci()) == getattr(board, question)(move)
    assert position.parse_san(board.san(move)) == move.uci()
    if type(board) is chess.Board:
        assert (position.fen(), position.san(move.uci())) == (board.fen(), board.san(move))
        assert (position.is_check(), position.gives_check(move.uci())) == (
            board.is_check(),
            board.gives_check(move),
        )
        assert position.checkers() == [chess.square_name(square) for square in board.checkers()]


@pytest.mark.parametrize("name", [*LICHESS, "chess960"])
def test_against_python_chess(name):
    dice = random.Random(name)
    for _ in range(12):
        if name == "chess960":
            number = dice.randrange(960)
            game, board = Game(start=number), chess.Board.from_chess960_pos(number)
        else:
            game, board = Game(name), chess.variant.find_variant(name)()
        while not (game.is_game_over() or board.is_game_over()) and len(board.move_stack) < 200:
            moves = sorted(move.uci() for move in board.legal_moves)
            assert sorted(game.legal_moves()) == moves, board.fen()
            move = chess.Move.from_uci(dice.choice(moves))
            assert_same(game.position, board, move)
            game.play(move.uci())
            board.push(move)
        assert game.result() == board.result(), board.fen()
        assert list(chess.pgn.read_game(io.StringIO(game.pgn())).mainline_moves()) == board.move_stack
        (record,) = read_games(io.StringIO(str(chess.pgn.Game.from_board(board))))
        assert (record.moves, record.end()) == (game.moves, game.position)


@pytest.mark.parametrize("name", FAIRY)
def test_against_pyffish(name):
    dice = random.Random(name)
    position, fen = Position(name), pyffish.start_fen(name)
    for _ in range(80):
        moves = sorted(pyffish.legal_moves(name, fen, []))
        assert sorted(position.legal_moves()) == moves, fen
        if not moves:
            break
        move = dice.choice(moves)
        position, fen = position.after(move), pyffish.get_fen(name, fen, [move])
        assert position.fen().split()[:2] == Position(name, fen).fen().split()[:2]
