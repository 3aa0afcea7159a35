import random

import pytest

from variant_chess import Game


@pytest.fixture(scope="session")
def dump(tmp_path_factory):
    """3,000 games of several variants in over two megabytes, of which each hundredth has an illegal move."""
    dice, texts = random.Random(1), []
    for number in range(3000):
        game = Game(dice.choice(["chess", "chess", "crazyhouse", "capablanca"]))
        while not game.is_game_over() and len(game.moves) < 100:
            game.play(dice.choice(game.legal_moves()))
        text = game.pgn({"Round": str(number), "White": "Dvořák", "WhiteElo": str(1000 + number)})
        texts.append(text.replace("\n1. ", "\n1. Ke5 ") if number % 100 == 99 else text)
    path = tmp_path_factory.mktemp("games") / "dump.pgn"
    path.write_text("\n".join(texts), encoding="utf-8")
    return path
