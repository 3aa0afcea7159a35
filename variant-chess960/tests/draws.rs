//! The probability of every start under every way of drawing one.

use std::collections::BTreeMap;

use variant_chess960::{DrawError, DrawErrorKind, Method, Procedure, Start};

/// Follows every sequence of throws. Each that ends in a start adds its `n`, for a probability of 1/n.
fn explore(draw: &Procedure, odds: usize, reached: &mut BTreeMap<Start, Vec<usize>>) {
    let Some(throw) = draw.next_throw() else {
        return reached.entry(draw.start().unwrap()).or_default().push(odds);
    };
    assert_eq!(draw.start(), None);
    let mut decisive = Vec::new();
    for value in 1..=throw.faces() {
        let mut after = draw.clone();
        match after.record(value).unwrap() {
            Some(file) => {
                assert_eq!(after.back_rank()[file.index()], Some(throw.role()));
                decisive.push(after);
            }
            // Such a throw changes nothing, so the decisive ones share its probability equally.
            None => assert_eq!(&after, draw),
        }
    }
    decisive.iter().for_each(|after| explore(after, odds * decisive.len(), reached));
}

/// Pairs of `n` and the number of starts with probability 1/n.
fn probabilities(method: Method) -> Vec<(usize, usize)> {
    let mut reached = BTreeMap::new();
    explore(&Procedure::new(method), 1, &mut reached);
    let mut counts = BTreeMap::new();
    for sequences in reached.values() {
        // A start comes up once, or twice where the knights can be placed in either order.
        assert!(sequences.iter().all(|&odds| odds == sequences[0] && odds % sequences.len() == 0));
        *counts.entry(sequences[0] / sequences.len()).or_default() += 1;
    }
    assert_eq!(method.is_fair(), counts.len() == 1);
    counts.into_iter().collect()
}

fn thrown(method: Method, values: &[u8]) -> Procedure {
    let mut draw = Procedure::new(method);
    for &value in values {
        draw.record(value).unwrap();
    }
    draw
}

#[test]
fn the_die_is_fair() {
    assert_eq!(probabilities(Method::Die), [(960, 960)]);
}

#[test]
fn coins_and_the_four_sided_die_favour_384_starts() {
    assert_eq!(probabilities(Method::Coins), [(768, 384), (1152, 576)]);
    assert_eq!(probabilities(Method::FourSidedDie), [(768, 384), (1152, 576)]);
}

#[test]
fn throws_count_empty_squares_from_the_a_file() {
    let letters = |method, values| thrown(method, values).start().unwrap().to_string();
    assert_eq!(letters(Method::Die, &[5, 2, 3, 3, 6, 2, 3]), "RNBQKBNR");
    assert_eq!(letters(Method::Coins, &[2, 3, 3, 4, 1, 2, 2]), "RNBQKBNR");
    assert_eq!(letters(Method::FourSidedDie, &[2, 3, 3, 1, 3, 4, 2, 2]), "RNBQKBNR");
    // A king with one empty square on a side has its rook there without a throw.
    assert_eq!(letters(Method::Coins, &[1, 1, 1, 4, 1]), "BBRKQNNR");
    assert_eq!(letters(Method::Coins, &[1, 1, 4, 2, 3]), "BBNRNQKR");
}

#[test]
fn an_impossible_throw_changes_nothing() {
    let small_coin = thrown(Method::Coins, &[2, 3, 3, 1]);
    assert_eq!(small_coin.next_throw().unwrap().to_string(), "Toss the small coin for the other rook (1-2)");
    for (draw, value, kind) in [
        (small_coin, 3, DrawErrorKind::ImpossibleThrow),
        (thrown(Method::Die, &[]), 0, DrawErrorKind::ImpossibleThrow),
        (thrown(Method::Die, &[]), 7, DrawErrorKind::ImpossibleThrow),
        (thrown(Method::Die, &[1; 5]), 1, DrawErrorKind::Finished),
    ] {
        let mut after = draw.clone();
        assert_eq!(after.record(value).unwrap_err().kind(), kind);
        assert_eq!(after, draw);
    }
}

/// Checks that runs of consecutive numbers give each start once, and that only the incomplete run is refused.
fn assert_uniform(draw: impl Fn(u32) -> Result<Start, DrawError>, starts: &[Start]) {
    let count = starts.len() as u32;
    let end = ((1u64 << 32) / u64::from(count) * u64::from(count)) as u32;
    for first in [0, 123_456_789, end - count] {
        let mut drawn: Vec<_> = (first..first + count).map(|number| draw(number).unwrap()).collect();
        drawn.sort();
        assert_eq!(drawn, starts);
    }
    for number in end..=u32::MAX {
        assert_eq!(draw(number).unwrap_err().kind(), DrawErrorKind::StuckSource);
    }
}

#[test]
fn random_numbers_favour_no_start() {
    let mut starts: Vec<_> = Start::all().collect();
    assert_uniform(|number| Start::random(|| number), &starts);
    starts.retain(|&start| start != Start::ORTHODOX);
    assert_uniform(|number| Start::random_unorthodox(|| number), &starts);
}

#[test]
fn an_unusable_number_is_drawn_again() {
    let mut numbers = [u32::MAX, 587].into_iter();
    assert_eq!(Start::random(|| numbers.next().unwrap()).unwrap().number(), 587);
}
