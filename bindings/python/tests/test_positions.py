import copy
import pickle
from xml.etree import ElementTree

import pytest

import variant_chess as vc
from variant_chess import BLACK, WHITE, Catalogue, Position

CAMELS = "[camels:chess]\ncustomPiece1 = n:C\npromotionPieceTypes = nbrq"


def test_a_position_is_a_value():
    start = Position("xiangqi")
    after = start.after("h3e3")
    assert start == Position("xiangqi") != after
    assert after == start.after("Che3") == start.after("炮二平五") == Position("xiangqi", after.fen())
    assert len({start, Position("xiangqi"), after}) == 2
    assert Position() != Position("atomic") and Position() != Position().fen()
    assert (start.turn, after.turn) == (WHITE, BLACK)
    assert eval(repr(after)) == after
    assert copy.deepcopy(after) is after
    with pytest.raises(AttributeError):
        start.turn = BLACK


def test_every_variant_plays_draws_itself_and_pickles():
    assert len(vc.variants()) == 118
    for name in vc.variants():
        position = Position(name)
        position = position.after(position.legal_moves()[0])
        assert position.variant == name
        assert pickle.loads(pickle.dumps(position)) == position
        assert ElementTree.fromstring(position._repr_svg_()).tag.endswith("svg")
        for move in position.legal_moves():
            assert position.parse_san(position.san(move)) == move


def test_chess960_castles_onto_the_rook():
    fen = "4k3/8/8/8/8/8/8/4K2R w K - 0 1"
    assert "e1g1" in Position("chess", fen).legal_moves()
    shuffled = pickle.loads(pickle.dumps(Position("chess960", fen)))
    assert shuffled.chess960 and shuffled.parse_san("O-O") == shuffled.parse_san("e1g1") == "e1h1"
    assert Position(start=587) == Position(start="QRNKBRNB")
    assert Position(start=587).fen().startswith("qrnkbrnb/")


def test_shogi_has_hands_sfen_and_its_own_notations():
    position = Position("shogi").after("7g7f").after("c7c6").after("b2g7+")
    assert position.pockets == {"P": 1}
    assert position.piece_at("g7") == "+B"
    assert Position("shogi", position.sfen()) == position
    assert Position("shogi").san("c3c4", notation="kif") == "７六歩(77)"


def test_a_long_turn_is_played_in_parts_or_at_once():
    start = Position("duck")
    assert start.after("e2e4,e4d5") == start.after("e4").after("d5d5")
    assert Position().after("0000").turn == BLACK
    assert not Position().is_legal("0000")


def test_other_languages():
    assert Position().san("g1f3", language="de") == "Sf3"
    assert Position().after("Sf3", language="German") == Position().after("Nf3")
    with pytest.raises(vc.IllegalMoveError, match="nicht erreichen"):
        Position().after("g1g3", language="de")


def test_a_described_variant_travels_with_its_positions():
    position = Position("camels", catalogue=Catalogue(CAMELS)).after("b1c4")
    assert pickle.loads(pickle.dumps(position)).after("g8f5").piece_at("f5") == "n"
    with pytest.raises(vc.VariantError):
        Position("camels")


def test_a_faulty_description_names_its_lines():
    text = CAMELS + "\n[odd:chess]\nmaxFile = z"
    with pytest.raises(vc.DescriptionError) as raised:
        Catalogue(text)
    assert [fault.line for fault in raised.value.faults] == [5]
    lenient = Catalogue(text, strict=False)
    assert (lenient.names, lenient.faults[0].line) == (["camels"], 5)


def test_an_illegal_move_has_its_facts_also_after_pickling():
    with pytest.raises(vc.IllegalMoveError, match="blocked on e2") as raised:
        Position().after("Bc4")
    error = pickle.loads(pickle.dumps(raised.value))
    assert (error.kind, error.from_square, error.to_square, error.culprits) == ("blocked", "f1", "c4", ["e2"])
    with pytest.raises(vc.AmbiguousMoveError) as ambiguous:
        Position("chess", "4k3/8/8/8/8/8/4K3/R6R w - - 0 1").after("Rd1")
    assert ambiguous.value.candidates == ["Rad1", "Rhd1"]


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: Position(Position().fen()), vc.VariantError, "`fen`"),
        (lambda: Position().svg(lastmove="a1j10"), vc.ChessError, "j10"),
        (lambda: Position("chss"), vc.VariantError, "chss"),
        (lambda: Position(fen="8/8 w"), vc.FenError, "rank"),
        (lambda: Position(start=961), vc.ChessError, "start: "),
        (lambda: Position(start=-1), vc.ChessError, "start: "),
        (lambda: Position(fen=Position().fen(), start=1), vc.ChessError, "not both"),
        (lambda: Position("shogi", start=1), vc.FenError, ""),
        (lambda: Position().after(""), vc.InvalidMoveError, ""),
        (lambda: Position().after("e4,"), vc.InvalidMoveError, ""),
        (lambda: Position().after("e4,e5"), vc.IllegalMoveError, "one turn"),
        (lambda: Position().after("j9j10"), vc.IllegalMoveError, "j9"),
        (lambda: Position().piece_at("j9"), vc.ChessError, "no j9"),
        (lambda: Position().perft(-1), vc.ChessError, "depth"),
        (lambda: Position().perft(10**30), vc.ChessError, "depth"),
        (lambda: Position().sfen(), vc.ChessError, "shogi"),
        (lambda: Position().svg(globe=True), vc.ChessError, "sphere"),
        (lambda: Position().san("e4", notation="morse"), vc.ChessError, "notation"),
        (lambda: Position().has_insufficient_material("red"), vc.ChessError, "color"),
    ],
)
def test_bad_input_raises_an_error_of_ours(call, error, words):
    with pytest.raises(error, match=words or None):
        call()


def test_a_caption_stays_text():
    svg = Position().svg(caption="<b>&", arrows=[("e2", "e4")], squares=["a1"], orientation=BLACK)
    assert "<b>&" in "".join(ElementTree.fromstring(svg).itertext())


def test_perft():
    assert (Position().perft(5), Position("shogi").perft(3)) == (4_865_609, 25_470)
