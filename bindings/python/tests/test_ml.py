import pickle
import random

import numpy as np
import pytest

import variant_chess as vc
from variant_chess import Position
from variant_chess.ml import Encoder


def some_positions(name):
    dice, positions = random.Random(name), [Position(name)]
    while len(positions) < 60 and (moves := positions[-1].legal_moves()):
        positions.append(positions[-1].after(dice.choice(moves)))
    return positions


@pytest.mark.parametrize("name", vc.variants())
def test_the_mask_has_each_legal_move_and_the_planes_each_piece(name):
    positions, encoder, mirroring = some_positions(name), Encoder(name), Encoder(name, mirror=True)
    files = "abcdefghikl" if len(Position(name).fen().split("/")) == 11 else "abcdefghijkl"
    for position, mask, planes in zip(
        positions, mirroring.legal_mask(positions), encoder.planes(positions), strict=True
    ):
        assert sorted(mirroring.move(position, index) for index in np.flatnonzero(mask)) == sorted(
            position.legal_moves()
        )
        assert all(mask[mirroring.index(position, move)] for move in position.legal_moves())
        pieces = {
            f"{files[file]}{rank + 1}": encoder.plane_names[plane]
            for plane, rank, file in np.argwhere(planes)
            if len(encoder.plane_names[plane]) <= 2
        }
        assert pieces == position.piece_map()


@pytest.mark.parametrize("name", ["chess", "crazyhouse", "3check", "shogi", "xiangqi", "seirawan", "glinski"])
def test_mirroring_shows_black_the_mirrored_position(name):
    plain, mirroring = Encoder(name), pickle.loads(pickle.dumps(Encoder(name, mirror=True)))
    same = [name != "black to move" for name in plain.plane_names]
    for position in some_positions(name)[1::2]:
        assert (mirroring.planes(position)[same] == plain.planes(position.mirror())[same]).all()
        assert (mirroring.legal_mask(position) == plain.legal_mask(position.mirror())).all()
        assert (mirroring.legal_mask(position) == plain.legal_mask(position)[plain.mirrored]).all()


def test_the_layout_of_chess_and_shogi_is_stored():
    rest = ("obstacles", "castling rooks", "en passant", "black to move", "halfmove clock")
    chess, shogi = Encoder(), Encoder("shogi")
    assert (chess.plane_names, chess.shape, len(chess.moves)) == ((*"PNBRQKpnbrqk", *rest), (17, 8, 8), 1968)
    white = [*"PNBRKDGHLS", "+P", "+N", "+B", "+R", "+L", "+S"]
    hands = [f"{letter} in hand" for letter in "PNBRKDGHLSpnbrkdghls"]
    assert shogi.plane_names == (*white, *map(str.lower, white), *hands, "promoted", *rest)

    planes = dict(
        zip(chess.plane_names, chess.planes(Position(fen="4k2r/8/8/3pP3/8/8/8/4K3 w k d6 0 1")), strict=True)
    )
    assert np.argwhere(planes["en passant"]).tolist() == [[5, 3]]
    assert np.argwhere(planes["castling rooks"]).tolist() == [[7, 7]]


def test_bad_input():
    encoder = Encoder()
    assert encoder.planes([]).shape == (0, 17, 8, 8)
    for call in (
        lambda: encoder.planes(Position("shogi")),
        lambda: encoder.move(Position(), 1968),
        lambda: encoder.move(Position(), -1),
        lambda: encoder.move(Position(), encoder.moves.index("e2e5")),
        lambda: encoder.index(Position(), "0000"),
        lambda: Encoder("go"),
    ):
        with pytest.raises(vc.ChessError):
            call()
