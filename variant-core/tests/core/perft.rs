//! Counts of move sequences from two other implementations, which hold the library and the model alike.

use variant_core::prelude::*;
use variant_core::rules::Extinction;

use crate::model;
use crate::support::{position, rows};

/// The other implementations do not know the Lichess variants. Those counts are the model's.
const LICHESS: &str = include_str!("../data/perft-lichess.tsv");

/// Variant, FEN, depth and count, for each count of a file.
fn counts(file: &'static str) -> impl Iterator<Item = (&'static str, &'static str, u8, u64)> {
    rows(file).flat_map(|[name, fen, counts]| {
        counts.split(' ').zip(1..).map(move |(count, depth)| (name, fen, depth, count.parse().unwrap()))
    })
}

/// The counts of the other implementations up to `limit`, and all those of the model.
fn vectors(limit: u64) -> impl Iterator<Item = (&'static str, &'static str, u8, u64)> {
    counts(include_str!("../data/perft.tsv"))
        .filter(move |&(.., count)| count <= limit)
        .chain(counts(LICHESS))
}

#[test]
fn the_model_counts_right() {
    for (name, fen, depth, count) in vectors(3_000) {
        let position = model::Position::from_fen(model::Variant::named(name), fen);
        assert_eq!(position.perft(depth.into()), count, "{name} {fen} at depth {depth}");
    }
}

#[test]
fn run_time_variants_count_right() {
    for (name, fen, depth, count) in vectors(1_000_000) {
        assert_eq!(position(name, fen).perft(depth), count, "{name} {fen} at depth {depth}");
    }
}

fn assert_counts_right<B: Board, R: Rules>() {
    let own_name = Variant::<B, R>::default().to_string();
    let own: Vec<_> = vectors(1_000_000).filter(|&(name, ..)| name == own_name).collect();
    assert!(!own.is_empty());
    for (name, fen, depth, count) in own {
        let typed = Position::<B, R>::from_fen(fen).unwrap();
        assert_eq!(position(name, fen).downcast(), Some(typed));
        assert_eq!(typed.perft(depth), count, "{name} {fen} at depth {depth}");
    }
}

#[test]
fn compile_time_variants_count_right() {
    assert_counts_right::<Flat, variant_core::rules::Orthodox>();
    assert_counts_right::<Sphere, Extinction>();
}

#[test]
fn a_list_holds_more_than_256_moves() {
    for (name, fen, count) in [
        ("chess", "KQQQQQQQ/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/Q5pp/QQQQQQnk w - - 0 1", 259),
        ("crazyhouse", "7k/8/8/8/8/8/8/K7[QRBNP] w - - 0 1", 299),
    ] {
        let position = position(name, fen);
        let distinct: std::collections::BTreeSet<_> = position.legal_moves().into_iter().collect();
        assert_eq!(
            (position.count_moves(), position.legal_moves().len(), distinct.len()),
            (count, count, count)
        );
    }
}
