//! A club Swiss.
//!
//! The rules say who *may* meet, and a cost says who *should*. A round is then the cheapest perfect
//! matching, which the blossom algorithm finds in cubic time whenever one exists.

mod cost;
mod entrant;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::convert::Infallible;

use anyhow::{Context, Result, ensure};
use rustworkx_core::max_weight_matching::max_weight_matching;
use rustworkx_core::petgraph::graph::UnGraph;

use super::{PlayerId, Results, Roster, RoundPlan};
use cost::Costs;
use entrant::Entrant;

/// The matching weighs every pair of players, so its memory grows with the square of the field.
const LARGEST_FIELD: usize = 1000;

/// Pairs the round after the last one in the results, leaving out the `absent`.
pub fn next_round(roster: &Roster, results: &Results, absent: &[PlayerId]) -> Result<RoundPlan> {
    let games = results.by_round(roster)?;
    let last = games.last().map_or(0, |&(number, _)| number);
    let number = last.checked_add(1).context("there are too many rounds")?;

    let mut field = entrant::all(roster, results, &games);
    // A bye that is already on record for this round was asked for.
    let excused = |player| results.byes.iter().any(|bye| bye.is_for(player, number));
    field.retain(|entrant| !absent.contains(&entrant.player) && !excused(entrant.player));
    field.sort_by_key(|entrant| Reverse((entrant.points, roster[entrant.player].rating)));
    ensure!(field.len() >= 2, "round {number} needs at least two players");
    ensure!(
        field.len() <= LARGEST_FIELD,
        "round {number} has {} players, and a Swiss has a limit of {LARGEST_FIELD}: play in sections",
        field.len()
    );

    pair(number, field.clone())
        .with_context(|| format!("round {number} cannot be paired: {}", obstacle(roster, &field)))
}

/// Pairs a field that is ranked best first.
fn pair(number: u16, mut field: Vec<Entrant>) -> Option<RoundPlan> {
    let bye = if field.len() % 2 == 1 { Some(field.remove(rank_for_bye(&field)?).player) } else { None };
    let costs = Costs::new(&field);
    let pairs = cheapest_matching(field.len(), |a, b| field[a].may_meet(&field[b]).then(|| costs.of(a, b)))?;
    let seat = |(board, &(a, b)): (usize, &(usize, usize))| field[a].seat(&field[b], board);
    Some(RoundPlan { number, pairings: pairs.iter().enumerate().map(seat).collect(), bye })
}

/// The lowest player who has had no bye, and without whom the rest can be paired.
fn rank_for_bye(field: &[Entrant]) -> Option<usize> {
    let bye = field.len();
    let pairs = cheapest_matching(bye + 1, |a, b| match field.get(b) {
        Some(opponent) => field[a].may_meet(opponent).then_some(0),
        None => (!field[a].had_bye).then_some((bye - a) as i128),
    })?;
    pairs.iter().find(|&&(_, b)| b == bye).map(|&(a, _)| a)
}

/// Splits `0..count` into sorted pairs at the least total cost. `cost(a, b)` is asked with `a < b`, and is
/// `None` for a forbidden pair.
fn cheapest_matching(
    count: usize,
    cost: impl Fn(usize, usize) -> Option<i128>,
) -> Option<Vec<(usize, usize)>> {
    let pairs = (0..count).flat_map(|a| (a + 1..count).map(move |b| (a, b)));
    let edges: Vec<_> = pairs.filter_map(|(a, b)| Some((a, b, cost(a, b)?))).collect();
    let dearest = edges.iter().map(|&(.., cost)| cost).max()?;
    let graph = UnGraph::<(), i128, usize>::from_edges(edges);
    let Ok(matching) =
        max_weight_matching(&graph, true, |edge| Ok::<_, Infallible>(dearest + 1 - edge.weight()), false);
    let mut pairs: Vec<_> = matching.into_iter().map(|(a, b)| (a.min(b), a.max(b))).collect();
    pairs.sort_unstable();
    (pairs.len() * 2 == count).then_some(pairs)
}

/// Why a field has no pairing, as exactly as can be said.
fn obstacle(roster: &Roster, field: &[Entrant]) -> String {
    let odd = field.len() % 2 == 1;
    let stranded = |entrant: &&Entrant| {
        (!odd || entrant.had_bye) && !field.iter().any(|opponent| entrant.may_meet(opponent))
    };
    if odd && field.iter().all(|entrant| entrant.had_bye) {
        "the field is odd, and everyone has had a bye".to_owned()
    } else if let Some(entrant) = field.iter().find(stranded) {
        format!("{} has met everyone whose colours would fit", roster[entrant.player].name)
    } else {
        "every way repeats a game, breaks a colour limit or gives someone a second bye".to_owned()
    }
}
