//! The built-in descriptions, in all that a variant can do.

use variant_core::prelude::*;
use variant_core::{BackRanks, IllegalMoveKind, SetupFaultKind, UciStyle, VariantErrorKind, rules};

use super::{described, random_game};
use crate::support::{after, hex, position, rows, sorted, start, variant};

fn every_variant() -> impl Iterator<Item = Variant> {
    let pairs =
        AnyRules::described().flat_map(|rules| AnyBoard::all().map(move |board| Variant::new(board, rules)));
    pairs.filter(|variant| variant.rules().check_board(variant.board()).is_ok())
}

/// The counts are Fairy-Stockfish's.
#[test]
fn each_has_its_start_and_its_tree() {
    let rows: Vec<[&str; 4]> = rows(include_str!("../../data/perft-described.tsv")).collect();
    assert_eq!(
        sorted(rows.iter().map(|row| row[0])),
        sorted(AnyRules::described().map(|rules| rules.name()))
    );
    for [name, first, later, count] in rows {
        assert_eq!(start(name), position(name, first));
        assert_eq!(position(name, later).perft(2).to_string(), count, "{name}");
    }
    assert_eq!(every_variant().count(), 41 * 3 - 3 * 2);
}

#[test]
fn each_passes_the_checker_on_every_board() {
    every_variant()
        .for_each(|variant| rules::check(&variant, 1).unwrap_or_else(|error| panic!("{variant}: {error}")));
}

#[test]
fn positions_and_games_come_back_from_every_stored_form() {
    for variant in every_variant() {
        let game = random_game(variant.start().unwrap(), 1, 160);
        assert_eq!(variant.to_string().parse(), Ok(variant));
        for (before, after) in game.positions().iter().zip(&game.positions()[1..]) {
            assert_eq!(variant.parse_fen(&after.fen()), Ok(*after));
            assert_eq!(variant.unpack(&after.pack()), Ok(*after));
            assert_eq!(variant.set_up(&after.to_setup()), Ok(*after));
            assert_eq!((after.key_from(before, before.key()), after.variant()), (after.key(), variant));
            let parts =
                [Selection::NOISY, Selection::QUIET].into_iter().flat_map(|part| after.select_moves(part));
            assert_eq!(
                (sorted(parts), after.count_moves()),
                (sorted(after.legal_moves()), after.legal_moves().len())
            );
        }
        #[cfg(feature = "serde")]
        assert_eq!(serde_json::from_str::<Game>(&serde_json::to_string(&game).unwrap()).unwrap(), game);
    }
}

/// Keys, packed bytes and moves' integers speak of roles, so these may never change.
#[test]
fn the_roles_of_the_men_are_a_stored_format() {
    for [name, armies, key, packed] in rows(include_str!("../../data/stored-described.tsv")) {
        let start = start(name);
        let letters = Color::ALL.map(|color| {
            Role::ALL.map(|role| start.armies().man(role.of(color)).map_or('-', |man| man.letter()))
        });
        assert_eq!(letters.concat().iter().collect::<String>(), armies, "{name}");
        assert_eq!((start.key().to_string(), hex(&start.pack())), (key.into(), packed.into()), "{name}");
    }
}

#[test]
fn a_smaller_board_is_flat_only() {
    let error = "cylinder/gardner".parse::<Variant>().unwrap_err();
    assert!(matches!(error.kind(), VariantErrorKind::Refused(words) if words.contains("flat only")));
    let error = variant("gardner").parse_fen(&start("chess").fen()).unwrap_err();
    assert_eq!(error.to_string(), "bad FEN at offset 0: expected a rank of five squares, found `rnbqkbnr`");
    let error = variant("losalamos").set_up(&start("chess").to_setup()).unwrap_err();
    let kinds: Vec<_> = error.faults().iter().map(|fault| fault.kind()).collect();
    assert!(kinds.starts_with(&[SetupFaultKind::UnknownMen, SetupFaultKind::OffTheBoard]), "{error}");
}

#[test]
fn fen_is_read_as_fairy_stockfish_writes_it() {
    for (name, written, ours) in [
        ("breakthrough", "p7/8/8/8/8/8/8/7P b 0 3", "p7/8/8/8/8/8/8/7P b - - 0 3"),
        ("berolina", "4k3/8/8/8/1pP5/8/8/4K3 b - b3c4 0 1", "4k3/8/8/8/1pP5/8/8/4K3 b - b3c4 0 1"),
        ("berolina", "4k3/8/8/8/2P5/8/8/4K3 b - b3c4 0 1", "4k3/8/8/8/2P5/8/8/4K3 b - - 0 1"),
        ("makruk", "4k3/8/8/8/8/8/M~7/R3K3 b - 32 9 40", "4k3/8/8/8/8/8/M7/R3K3 b - 32 9 40"),
        ("5check", "4k3/8/8/8/8/8/8/R3K3 b - - 0 1 +1+0", "4k3/8/8/8/8/8/8/R3K3 b - - 4+5 0 1"),
    ] {
        assert_eq!(position(name, written).fen(), ours);
    }
    assert!(variant("berolina").parse_fen("4k3/8/8/8/1pP5/8/8/4K3 b - c3 0 1").is_err());
}

#[test]
fn a_pawn_that_passed_sideways_is_taken_en_passant() {
    let taken = after(position("berolina", "4k3/8/8/8/1p6/8/P7/4K3 w - - 0 1"), "a2c4 b4b3");
    assert_eq!(taken.fen(), "4k3/8/8/8/8/1p6/8/4K3 w - - 0 2");
    let over_the_seam = after(position("cylinder/berolina", "4k3/8/8/8/7p/8/P7/4K3 w - - 0 1"), "a2g4 h4h3");
    assert_eq!(over_the_seam.fen(), "4k3/8/8/8/8/7p/8/4K3 w - - 0 2");
}

#[test]
fn a_refusal_calls_the_men_by_their_own_names() {
    for (name, fen, text, kind, words) in [
        (
            "shatranj",
            "4k3/p7/8/8/8/8/P7/2B1K3 w",
            "c1d2",
            IllegalMoveKind::Unreachable,
            "the alfil on c1 cannot reach d2",
        ),
        (
            "amazon",
            "4k3/4r3/8/8/8/8/4A3/4K3 w",
            "e2c3",
            IllegalMoveKind::Pinned,
            "the amazon on e2 is pinned from e7",
        ),
        (
            "minixiangqi",
            "2k4/7/7/7/7/1P5/1N1K3 w",
            "b1c3",
            IllegalMoveKind::Blocked,
            "the way of the horse from b1 to c3 is blocked on b2",
        ),
        (
            "minixiangqi",
            "2k4/7/7/7/7/7/3K3 w",
            "d1c1",
            IllegalMoveKind::Refused,
            "the kings may not face each other",
        ),
        (
            "makruk",
            "4k3/8/8/P7/8/8/8/4K3 w",
            "a5a6",
            IllegalMoveKind::PromotionMissing,
            "the pawn must promote on a6, and no piece is named",
        ),
        (
            "coregal",
            "3rk3/8/8/8/8/8/8/2Q1K3 w - -",
            "c1d2",
            IllegalMoveKind::Refused,
            "a royal man would be in check",
        ),
        (
            "losers",
            "4k3/p7/8/8/8/8/8/R3K3 w - -",
            "e1e2",
            IllegalMoveKind::Refused,
            "a capture is compulsory: the rook on a1 can go to a7",
        ),
        (
            "placement",
            "8/pppppppp/8/8/8/8/PPPPPPPP/B7[KBk] w",
            "B@c1",
            IllegalMoveKind::Refused,
            "the bishops must come to stand on squares of both colours",
        ),
    ] {
        let error = position(name, fen).parse_uci(text).unwrap_err();
        let illegal = error.illegal_move().unwrap();
        assert_eq!((illegal.kind(), illegal.to_string().as_str()), (kind, words));
    }
}

#[test]
fn castling_is_written_onto_the_rook_where_the_king_could_also_just_go_there() {
    let castle = |text: &str| {
        let position = described("flat", text).parse_fen("4k3/8/8/8/8/8/8/4K2R w K - 0 1").unwrap();
        let mv = position.find_castling(CastlingSide::H).unwrap();
        let written = position.uci(mv, UciStyle::Orthodox).unwrap();
        assert_eq!(position.parse_uci(&written), Ok(mv));
        written.to_string()
    };
    assert_eq!(castle("[leaping:chess]\nking = k:KN"), "e1g1");
    assert_eq!(castle("[leaping:chess]\nking = k:KD"), "e1h1");
    assert_eq!(castle("[shuffled:fischerandom]"), "e1h1");
}

#[test]
fn a_chess960_start_shuffles_the_variants_own_men() {
    use Role::*;
    let rank = [Bishop, Bishop, Queen, Knight, Knight, Rook, King, Rook];
    let shuffled = |name| variant(name).start_from(BackRanks::new(rank, rank)).map(|position| position.fen());
    assert_eq!(shuffled("knightmate").unwrap(), "bbqmmrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQMMRKR w KQkq - 0 1");
    assert_eq!(shuffled("makruk").unwrap(), "ssmnnrkr/8/pppppppp/8/8/PPPPPPPP/8/SSMNNRKR w - - 0 1");
    assert_eq!(shuffled("chigorin").unwrap(), "bbqbbrkr/pppppppp/8/8/8/8/PPPPPPPP/NNCNNRKR w KQkq - 0 1");
    assert!(shuffled("gardner").is_err() && shuffled("placement").is_err());
}

#[test]
fn en_passant_follows_no_promotion_and_only_the_squares_really_passed() {
    let early = described("flat", "[early:chess]\npromotionRegionWhite = *4");
    let promoted = after(early.parse_fen("4k3/8/8/8/3p4/8/4P3/4K3 w").unwrap(), "e2e4n");
    assert_eq!(promoted.fen(), "4k3/8/8/8/3pN3/8/8/4K3 b - - 0 1");

    let sideways = described("cylinder", "[sideways:chess]\ncustomPiece1 = p:fmWfcFismH\npawnTypes = p");
    let passed = after(sideways.parse_fen("4k3/8/8/8/8/1p1p4/6P1/4K3 w").unwrap(), "g2b2");
    assert_eq!(sorted(passed.legal_moves().into_iter().filter(|mv| mv.is_en_passant())), "b3a2");
    assert_eq!(sideways.parse_fen(&passed.fen()), Ok(passed));
}
