import io
import pickle

import pytest

import variant_chess as vc
from variant_chess import BLACK, WHITE, Game


class Timer:
    now = 0.0

    def __call__(self):
        return self.now


def played(moves, *arguments, **keywords):
    game = Game(*arguments, **keywords)
    for move in moves.split():
        game.play(move)
    return game


def test_a_game_ends_and_is_undone():
    game = played("f3 e5 g2g4 Qh4#")
    outcome = game.outcome()
    assert (outcome.winner, outcome.termination, outcome.result()) == (BLACK, "checkmate", "0-1")
    assert str(outcome) == "Black wins (checkmate)" and outcome == game.position.outcome()
    assert game.pgn({"White": "Ada"}).endswith("1. f3 e5 2. g4 Qh4# 0-1\n")
    with pytest.raises(vc.GameError) as raised:
        game.play("e4")
    assert raised.value.kind == "game-over"
    game.undo()
    assert (game.outcome(), game.result(), game.moves) == (None, "*", ["f2f3", "e7e5", "g2g4"])


def test_claims():
    game = played("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1")
    assert (game.claims(), game.claims("Ng8")) == ([], ["threefold"])
    with pytest.raises(vc.GameError):
        game.claim()
    game.claim(move="Ng8")
    assert (game.outcome().termination, game.legal_moves()) == ("threefold", [])


def test_offers():
    game = played("e4 e5")
    game.offer_takeback("black")
    game.accept_takeback("white")
    game.offer_draw(WHITE)
    with pytest.raises(vc.GameError):
        game.accept_draw(WHITE)
    game.accept_draw(BLACK)
    assert (game.moves, game.result()) == (["e2e4"], "1/2-1/2")


def test_the_clock_reads_the_timer():
    timer = Timer()
    game = Game("sphere/atomic", clock="300+2", timer=timer)
    timer.now = 10.5
    game.play("e4")
    timer.now = 5  # The system's clock was set back.
    assert (game.time_left(WHITE), game.time_left(BLACK)) == (291.5, 300)
    assert "[%clk 0:04:51.5]" in game.pgn()
    timer.now = 311
    assert game.outcome().termination == "timeout"


def test_a_game_is_saved_whole():
    game = played("e4", start=587, clock="300+2")
    game.offer_draw(WHITE)
    for loaded in (pickle.loads(pickle.dumps(game)), Game.from_json(game.to_json())):
        assert loaded.position == game.position and 290 < loaded.time_left(BLACK) <= 300
        loaded.accept_draw(BLACK)
    assert '[Variant "Chess960"]' in pickle.loads(pickle.dumps(game)).pgn()
    for text in ("", "{}", game.to_json() + "x", game.to_json().replace("e2e4", "e2e5")):
        with pytest.raises(vc.GameError, match="cannot be loaded"):
            Game.from_json(text)


def test_fog_hides_the_opponent():
    game = played("e4", "fog-of-war")
    view = game.view_for(BLACK)
    assert view["moves"] == [None] and "P" not in view["fen"].split()[0]
    assert view["destinations"]["g8"] == ["f6", "h6"]
    with pytest.raises(vc.GameError) as raised:
        game.play("Qxe7", by=WHITE)
    assert raised.value.kind == "out-of-turn"


def test_a_refused_part_refuses_the_whole_turn():
    game = Game("duck")
    with pytest.raises(vc.IllegalMoveError):
        game.play("e2e4,e4e4")
    assert game.moves == []
    game.play("e2e4,e4d5")
    assert game.turn == BLACK


def test_in_ambiguous_chess_the_opponent_chooses():
    game = played("g1f3", "ambiguous")
    assert sorted(game.legal_moves()) == ["f2f3", "g1f3"]
    game.play("f3", by=BLACK)
    assert game.moves == ["f2f3"]


def test_a_tree_is_edited_and_read_back():
    tree = played("e4 e5").tree()
    first, reply = tree.mainline()
    sicilian = first.add_variation("c5")
    sicilian.add_comment("sharp } stuff")
    sicilian.add_nag(1)
    sicilian.promote()
    tree.set_tag("Result", "0-1")
    (record,) = vc.read_games(io.StringIO(str(tree)))
    node = record.tree().mainline()[-1]
    assert (node.san(), node.move, node.comments, node.nags) == ("c5", "c7c5", ["sharp } stuff"], [1])
    assert first.variations == [sicilian, reply] and record.result == "0-1"
    reply.remove()
    with pytest.raises(vc.GameError):
        reply.san()


@pytest.mark.parametrize(
    "call",
    [
        lambda: Game(clock="soon"),
        lambda: Game(laws="mine"),
        lambda: Game(clock="60", timer=lambda: float("nan")),
        lambda: Game(clock="60").add_time(WHITE, -1),
        lambda: Game().pause_clock(),
        lambda: Game().undo(),
        lambda: played("f3 e5 g4 Qh4#").pgn({"Result": "1-0"}),
        lambda: played("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8").claim(by=BLACK),
        lambda: Game().play("0000"),
        lambda: Game().claim("boredom"),
        lambda: Game().pgn({"a b": "c"}),
        lambda: Game().tree().export("kif"),
        lambda: Game().tree().root.add_nag(256),
    ],
)
def test_bad_input_raises_an_error_of_ours(call):
    with pytest.raises(vc.ChessError):
        call()
