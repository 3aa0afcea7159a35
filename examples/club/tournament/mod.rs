//! Ratings, standings and pairings. Nothing here knows of files or of chess moves.

pub mod elo;
pub mod playoff;
mod results;
mod roster;
pub mod round_robin;
pub mod standings;
pub mod swiss;

pub use results::{Bye, Game, Pairing, Points, Results, Round, RoundPlan, Score};
pub use roster::{PlayerId, Rating, Roster, is_bye};

/// Players `p0`, `p1`, … with these ratings.
#[cfg(test)]
pub fn rated(ratings: impl IntoIterator<Item = u16>) -> Roster {
    let mut roster = Roster::default();
    for (index, rating) in ratings.into_iter().enumerate() {
        roster.add(&format!("p{index}"), Rating(rating)).unwrap();
    }
    roster
}

/// Results from rows of (round, White's index, Black's index, result).
#[cfg(test)]
pub fn played(games: &[(&str, usize, usize, &str)]) -> Results {
    let game = |&(round, white, black, result): &(&str, usize, usize, &str)| Game {
        round: Round::from_tag(round).unwrap(),
        pairing: Pairing { white: PlayerId(white), black: PlayerId(black) },
        score: match result {
            "1-0" => Some(Score::WhiteWins),
            "0-1" => Some(Score::BlackWins),
            "1/2-1/2" => Some(Score::Draw),
            _ => None,
        },
    };
    Results { games: games.iter().map(game).collect(), byes: Vec::new() }
}
