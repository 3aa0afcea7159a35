"""Random descriptions: a parent, some new men, and a mix of mechanisms."""
from __future__ import annotations

import random

PARENTS = ["chess"] * 6 + "crazyhouse atomic giveaway extinction 3check gardner losalamos makruk shatranj spartan duck".split()
PREDEFINED = """fers alfil fersAlfil silver aiwok bers archbishop chancellor amazon knibis biskni kniroo rookni lance
shogiKnight gold dragonHorse clobber cannon horse elephant banner wazir centaur""".split()

STRAIGHT = ["", "", "f", "b", "s", "v", "l", "r", "fs", "bs", "fr"]
DIAGONAL = ["", "", "f", "b", "fl", "br"]
OBLIQUE = ["", "", "f", "b", "s", "v", "fs", "fh", "bh", "ff", "rf", "fr", "lh", "hr"]
MOVES = [
    *[(leap, STRAIGHT) for leap in "W D H R R2 R3 nD pR gR".split()],
    *[(leap, DIAGONAL) for leap in "F A G B B2 B4 nA pB gB".split()],
    *[(leap, OBLIQUE) for leap in "N C Z NN nN".split()],
    ("K", [""]),
    ("Q", [""]),
]
PAWNS = ["fmWfceFifmnD", "fmFfceWifmnA", "fsmWfceFifmnD", "fmWfcF", "fWifmnD", "fmWfceFifmR3", "mWcFifmnD"]

MECHANISMS = [
    "mustCapture = true",
    "checking = false",
    "stalemateValue = loss",
    "stalemateValue = win\nstalematePieceCount = true",
    "checkmateValue = win",
    "flyingGeneral = true",
    "checkCounting = true",
    "pieceDrops = true\ncapturesToHand = true",
    "pieceDrops = true\ncapturesToHand = true\ndropChecks = false\ndropLoop = true",
    "pieceDrops = true\ncapturesToHand = true\nmustDrop = true\ndropRegionWhite = *1 *2 *3\ndropRegionBlack = *4 *5",
    "pieceDrops = true\ncapturesToHand = true\nfirstRankPawnDrops = true\npromotionZonePawnDrops = true\nimmobilityIllegal = true",
    "flagPiece = k\nflagRegionWhite = *5\nflagRegionBlack = *2",
    "flagPiece = k\nflagRegionWhite = *3\nflagRegionBlack = *3 *4 *5 *6\nflagMove = true",
    "flagRegionWhite = *5\nflagRegionBlack = *1 *2\nflagPieceCount = 2",
    "flagRegionWhite = *5\nflagRegionBlack = *2\nflagPieceSafe = true",
    "flagRegionWhite = *5\nflagRegionBlack = *2\nflagPieceSafe = true\nflagMove = true",
    "extinctionValue = loss\nextinctionPieceTypes = r",
    "extinctionValue = win\nextinctionPieceTypes = *\nextinctionPieceCount = 4",
    "king = -\ncommoner = k\ncastlingKingPiece = k\nextinctionValue = loss\nextinctionPieceTypes = k\nextinctionPseudoRoyal = true",
    "king = -\ncommoner = k\ncastlingKingPiece = k\nextinctionValue = loss\nextinctionPieceTypes = k\nblastOnCapture = true",
    "mandatoryPawnPromotion = false\npromotionRegionWhite = *5 *6 *7 *8\npromotionRegionBlack = *1 *2",
    "promotionLimit = r:2",
    "doubleStepRegionWhite = *2 *3\ndoubleStepRegionBlack = *7 *6",
    "enPassantRegion = a* b* c*",
    "mobilityRegionWhiteRook = *1 *2 *3 *4",
    "nMoveRule = 5\nnFoldRule = 2",
]


def betza(dice: random.Random) -> str:
    """No two terms go along the same line: Fairy-Stockfish would keep the later one's range, and we keep the longer."""
    terms = {}
    for leap, directions in dice.sample(MOVES, dice.randint(1, 3)):
        line = leap.replace("nD", "W").replace("nA", "F").strip("npg234").translate(str.maketrans("RBKQ", "WFWW"))[0]
        terms[line] = dice.choice(["", "", "", "m", "c"]) + dice.choice(directions) + leap
    return next((term for term in terms.values() if term[-1] in "KQ"), "".join(terms.values()))


def invent(name: str, dice: random.Random) -> str:
    parent = dice.choice(PARENTS)
    lines = [f"[{name}:{parent}]"]
    if parent not in ("spartan", "makruk", "losalamos", "shatranj"):
        kinds = dice.sample(PREDEFINED, 3)
        for number, letter in enumerate(dice.sample("nbq", dice.randint(0, 3))):
            predefined = dice.random() < 0.3
            lines.append(f"{kinds[number]} = {letter}" if predefined else f"customPiece{number + 1} = {letter}:{betza(dice)}")
        lines.append("promotionPieceTypes = nbrq")
        if dice.random() < 0.3:
            lines.append(f"customPiece4 = p:{dice.choice(PAWNS)}\npawnTypes = p")
        if parent in ("atomic", "giveaway", "extinction") and dice.random() < 0.2:
            lines.append("wallingRule = duck\ncastling = false")
        if parent == "extinction":
            lines.append("extinctionPieceTypes = pnbrqk")
        if parent == "chess" and dice.random() < 0.2:
            lines.append(f"king = k:{dice.choice(['N', 'W', 'KN', 'FD', 'KA'])}")
    for mechanism in dice.sample(MECHANISMS, dice.randint(0, 2)):
        # Pockets would give each Spartan side more than six kinds of man.
        if parent != "spartan" or "pieceDrops" not in mechanism:
            lines.append(mechanism)
    return "\n".join(lines)
