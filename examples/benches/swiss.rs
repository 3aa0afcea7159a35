//! How long the `club` example takes to pair a Swiss round.

// The example's other commands, and its tests, are not used here.
#[allow(dead_code, unused_imports)]
#[path = "../club/tournament/mod.rs"]
mod tournament;

use criterion::{Criterion, criterion_group, criterion_main};
use rand::prelude::*;
use tournament::{Bye, Game, Points, Rating, Results, Roster, Round, Score, swiss};

/// A field with random ratings, after some rounds with random results.
fn event(players: usize, rounds: u16) -> (Roster, Results) {
    let mut random = StdRng::seed_from_u64(960);
    let mut roster = Roster::default();
    for number in 0..players {
        roster.add(&format!("player {number}"), Rating(random.random_range(1000..2500))).unwrap();
    }
    let mut results = Results::default();
    for _ in 0..rounds {
        let plan = swiss::next_round(&roster, &results, &[]).unwrap();
        let round = Round::Number(plan.number);
        for pairing in plan.pairings {
            let score = [Score::WhiteWins, Score::Draw, Score::BlackWins].choose(&mut random).copied();
            results.games.push(Game { round, pairing, score });
        }
        results.byes.extend(plan.bye.map(|player| Bye { round, player, points: Points::WIN }));
    }
    (roster, results)
}

fn pair(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("swiss");
    group.sample_size(10);
    for (players, round) in [(200, 1), (200, 9), (201, 9), (200, 40)] {
        let (roster, results) = event(players, round - 1);
        group.bench_function(format!("{players} players, round {round}"), |bencher| {
            bencher.iter(|| swiss::next_round(&roster, &results, &[]).unwrap());
        });
    }
}

criterion_group!(benches, pair);
criterion_main!(benches);
