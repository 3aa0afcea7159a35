//! FEN, and which setups are valid.

use std::hash::{BuildHasher, RandomState};

use proptest::prelude::any;
use proptest::sample::{Index, select};
use variant_core::prelude::*;
use variant_core::{FenErrorKind, Setup, SetupFault, SetupFaultKind};

use crate::random::check;
use crate::support::{POSITIONS, after, position, start, variant};

#[test]
fn every_position_is_read_as_it_was_written() {
    let hasher = RandomState::new();
    for position in &*POSITIONS {
        let read = position.variant().parse_fen(&position.fen()).unwrap();
        assert_eq!((read, hasher.hash_one(read)), (*position, hasher.hash_one(position)));
        assert_eq!(read.legal_moves(), position.legal_moves(), "{position:?}");
        assert_eq!(position.fen().parse::<Setup>(), Ok(position.to_setup()));
    }
}

#[test]
fn equality_is_what_variant_and_fen_show() {
    let fens = ["w K - 0 1", "w - - 0 1", "b K - 0 1", "w K - 1 1", "w K - 0 2"];
    let positions: Vec<_> = ["flat", "sphere", "atomic"]
        .iter()
        .flat_map(|name| fens.map(|rest| position(name, &format!("8/8/4k3/8/8/8/8/4K2R {rest}"))))
        .collect();
    for (index, one) in positions.iter().enumerate() {
        assert_eq!(positions.iter().position(|other| other == one), Some(index));
    }
    assert_eq!(after(start("chess"), "e2e4 e7e5 d2d4"), after(start("chess"), "d2d4 e7e5 e2e4"));
}

#[test]
fn other_spellings_are_written_back_as_x_fen() {
    for (name, read, written) in [
        ("chess", "4k3/8/8/8/8/8/8/R3K2R w HA - 0 1", "4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1"),
        ("chess", "2k5/8/8/8/8/8/8/RR2K3 w B - 0 1", "2k5/8/8/8/8/8/8/RR2K3 w B - 0 1"),
        ("chess", "4k3/8/8/8/8/8/8/R3K3 w Q -", "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1"),
        ("chess", "4k3/8/8/8/8/8/8/R3K3 w - - 0 0", "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"),
        ("chess", "6k1/8/8/3p4/8/8/8/6K1 w - d6 0 2", "6k1/8/8/3p4/8/8/8/6K1 w - - 0 2"),
        ("chess", "6k1/8/8/K2pP2q/8/8/8/8 w - d6 0 2", "6k1/8/8/K2pP2q/8/8/8/8 w - - 0 2"),
        ("cylinder", "4k3/8/8/p6P/8/8/8/4K3 w - a6 0 2", "4k3/8/8/p6P/8/8/8/4K3 w - a6 0 2"),
        ("ambiguous", "4k3/8/8/8/8/8/8/R3K3 w KQkq - 0 1", "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"),
        ("crazyhouse", "7k/8/8/8/8/8/Q~7/6K1/pNQ w - - 0 1", "7k/8/8/8/8/8/Q~7/6K1[QNp] w - - 0 1"),
        ("crazyhouse", "7k/8/8/8/8/8/Q7/6K1 w - - 0 1", "7k/8/8/8/8/8/Q7/6K1[] w - - 0 1"),
        ("three-check", "7k/8/8/8/8/8/Q7/6K1 w - - 4 9 +2+0", "7k/8/8/8/8/8/Q7/6K1 w - - 1+3 4 9"),
        ("three-check", "7k/8/8/8/8/8/Q7/6K1 w - - 4 9", "7k/8/8/8/8/8/Q7/6K1 w - - 3+3 4 9"),
    ] {
        assert_eq!(position(name, read).fen(), written);
    }
}

#[test]
fn an_illegal_en_passant_capture_counts_where_it_makes_another_move_ambiguous() {
    for (name, men) in
        [("unambiguous", "k3r3/8/8/3pP3/2N5/8/8/4K3"), ("three-symbol", "k3r3/8/8/3pP3/1p6/P7/8/4K3")]
    {
        let fen = format!("{men} w - d6 0 2");
        assert_eq!(position(name, &fen).en_passant(), Some(Square::D6));
        assert!(position(name, &fen).parse_uci("e5d6").is_err());
        assert_eq!(position("chess", &fen).en_passant(), None);
    }
}

#[test]
fn counters_hold_32_bits_and_do_not_wrap() {
    let last = position("chess", "4k3/8/8/8/8/8/8/R3K3 b - - 4294967295 4294967295");
    assert_eq!(after(last, "e8e7").fen(), "8/4k3/8/8/8/8/8/R3K3 w - - 4294967295 4294967295");
}

#[test]
fn bad_text_is_named_and_located() {
    use FenErrorKind::*;
    for (fen, kind, culprit) in [
        ("4k3/8/8/8/8/8/8/4X3 w - - 0 1", Character, "X"),
        ("4k3/8/8/8/8/8/8/4♔3 w - - 0 1", Character, "♔"),
        ("6k2/8/8/8/8/8/8/4K3 w - - 0 1", RankLength, "6k2"),
        ("4k3/8/7/8/8/8/8/4K3 w - - 0 1", RankLength, "7"),
        ("4k3/8/8/8/8/8/4K3 w - - 0 1", RankCount, "4k3/8/8/8/8/8/4K3"),
        ("4k3/8/8/8/8/8/8/4K3[Q w - - 0 1", Pockets, "[Q"),
        ("4k3/8/8/8/8/8/8/4K3 white - - 0 1", Turn, "white"),
        ("4k3/8/8/8/8/8/8/4K3 w KX - 0 1", Castling, "KX"),
        ("4k3/8/8/8/8/8/8/4K3 w - e9 0 1", EnPassant, "e9"),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 4294967296", Counter, "4294967296"),
    ] {
        let error = Variant::CHESS.parse_fen(fen).unwrap_err();
        assert_eq!((error.kind(), &fen[error.span()]), (kind, culprit));
        assert!(error.to_string().contains(culprit), "{error}");
    }
}

fn faults(name: &str, fen: &str) -> Vec<SetupFaultKind> {
    let error = variant(name).parse_fen(fen).unwrap_err();
    error.setup_error().unwrap().faults().iter().map(SetupFault::kind).collect()
}

#[test]
fn each_fault_of_a_setup_is_named() {
    use SetupFaultKind::*;
    for (name, fen, expected) in [
        ("chess", "8/8/8/8/8/8/8/4K3 w - -", &[MissingKing(Color::Black)][..]),
        ("chess", "4k3/8/8/8/8/8/8/K3K3 w - -", &[TooManyKings(Color::White)]),
        ("chess", "6k1/8/8/8/8/8/8/K5R1 w - -", &[WaitingSideInCheck]),
        ("chess", "4k3/8/8/8/8/8/4K3/7R w K -", &[CastlingRights]),
        ("chess", "6k1/8/8/3pP3/8/8/8/6K1 w - d5", &[EnPassant]),
        (
            "chess",
            "P7/8/8/8/8/8/8/4K3 w K e6",
            &[MissingKing(Color::Black), PawnsOnBackRank, CastlingRights, EnPassant],
        ),
        ("chess", "7k/8/8/8/8/8/Q~7/6K1[N] w - - 3+3 0 1", &[PromotedMarks, Pockets, ExtraFields]),
        ("cylinder", "8/8/8/K6k/8/8/8/8 w - -", &[WaitingSideInCheck]),
        ("horde", "4k3/8/8/8/8/8/8/P3K3 w - -", &[TooManyKings(Color::White)]),
        (
            "horde",
            "p3k3/8/8/8/8/8/8/P7 w - -",
            &[Rule("only the horde's pawns may stand on their first rank")],
        ),
        ("atomic", "8/8/8/8/8/8/8/R3K3 w - -", &[MissingKing(Color::Black)]),
        ("racing-kings", "8/8/8/8/8/8/P7/k6K w - -", &[Rule("Racing Kings has no pawns")]),
        ("crazyhouse", "7k/8/8/8/8/8/8/6K1[K] w - -", &[Rule("a pocket cannot hold a king")]),
    ] {
        assert_eq!(faults(name, fen), expected, "{name} {fen}");
    }
}

#[test]
fn men_and_checkers_are_never_counted() {
    assert_eq!(position("chess", "4k3/2N5/5N2/1B6/8/8/4R3/4K3 b - -").checkers().len(), 4);
    assert!(Variant::CHESS.parse_fen("k7/pp6/8/8/QQQQQQQQ/QQQQQQQQ/QQQQ4/7K w - -").is_ok());
}

#[test]
fn the_forgiving_way_repairs_what_it_safely_can_and_says_so() {
    let setup = "4k3/8/8/8/8/8/8/R3K3[] w KQ e6 0 1".parse().unwrap();
    let (position, repairs) = Variant::CHESS.repair(&setup).unwrap();
    assert_eq!(position.fen(), "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1");
    let kinds: Vec<_> = repairs.iter().map(SetupFault::kind).collect();
    assert_eq!(kinds, [SetupFaultKind::CastlingRights, SetupFaultKind::EnPassant, SetupFaultKind::Pockets]);
    for beyond_repair in ["8/8/8/8/8/8/8/R3K3 w KQ - 0 1", "4k3/8/8/8/8/8/8/R3K3[Q] w - - 0 1"] {
        assert!(Variant::CHESS.repair(&beyond_repair.parse().unwrap()).is_err());
    }
}

#[test]
fn a_mistyped_fen_is_refused_or_is_a_sound_position() {
    let symbols: Vec<_> = "KQRBNPkqrbnp0123456789/[]~+- wahAHé\u{a0}".chars().collect();
    let typo = (any::<Index>(), 0..2usize, proptest::option::of(select(symbols)));
    check("typos", 30_000, (select(&POSITIONS[..]), typo), |(position, (at, removed, inserted))| {
        let mut symbols: Vec<_> = position.fen().chars().collect();
        let at = at.index(symbols.len());
        symbols.splice(at..at + removed, inserted);
        let fen = String::from_iter(symbols);
        match position.variant().parse_fen(&fen) {
            Ok(read) => {
                assert_eq!(read.variant().parse_fen(&read.fen()), Ok(read), "{fen}");
                assert_eq!(read.count_moves(), read.legal_moves().len(), "{fen}");
            }
            Err(error) => assert!(fen.get(error.span()).is_some(), "{fen}: {error}"),
        }
    });
}
