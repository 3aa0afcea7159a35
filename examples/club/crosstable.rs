//! The standings, with each player's games beside them.

use std::collections::{BTreeSet, HashMap};

use crate::table::{Align, Table};
use crate::tournament::standings::{Standing, TieBreak, standings};
use crate::tournament::{Game, PlayerId, Points, Results, Roster, Round};

/// A round robin gets a column for each opponent. A Swiss is too large for that, and gets one for each round.
pub fn crosstable(roster: &Roster, results: &Results, tie_break: TieBreak) -> Table {
    let rows = standings(roster, results, tie_break);
    let (tie_break, games) = match tie_break {
        TieBreak::SonnebornBerger => ("S-B", by_opponent(&rows, results)),
        TieBreak::Buchholz => ("Buchholz", by_round(&rows, results)),
    };
    let before = [("No", Align::Right), ("Player", Align::Left), ("Rating", Align::Right)];
    let after = ["Points", tie_break, "Place"].map(|heading| (heading, Align::Right));
    let between = games.headings.iter().map(|heading| (heading.as_str(), Align::Right));
    let mut table = Table::new(before.into_iter().chain(between).chain(after));
    for (index, row) in rows.iter().enumerate() {
        let player = &roster[row.player];
        let shared = if rows.iter().filter(|other| other.place == row.place).count() > 1 { "=" } else { "" };
        let before = [(index + 1).to_string(), player.name.clone(), player.rating.0.to_string()];
        let between = (0..games.headings.len()).map(|column| games.cell(row.player, column));
        let after = [
            format!("{:.1}", row.points.value()),
            format!("{:.2}", row.tie_break()),
            format!("{shared}{}", row.place),
        ];
        table.push(before.into_iter().chain(between).chain(after));
    }
    table
}

/// The columns that show the games.
struct Grid {
    headings: Vec<String>,
    cells: HashMap<(PlayerId, usize), Vec<String>>,
}

impl Grid {
    fn new(headings: impl Iterator<Item = String>) -> Self {
        Self { headings: headings.collect(), cells: HashMap::new() }
    }

    fn add(&mut self, player: PlayerId, column: usize, text: String) {
        self.cells.entry((player, column)).or_default().push(text);
    }

    fn cell(&self, player: PlayerId, column: usize) -> String {
        self.cells.get(&(player, column)).map_or_else(|| ".".to_owned(), |texts| texts.join(","))
    }
}

fn by_opponent(rows: &[Standing], results: &Results) -> Grid {
    let index = indices(rows);
    let mut grid = Grid::new((1..=rows.len()).map(|number| number.to_string()));
    for (player, opponent, _, points) in results.league().flat_map(sides) {
        grid.add(player, index[&opponent], symbol(points).to_owned());
    }
    for row in rows {
        grid.add(row.player, index[&row.player], "x".to_owned());
    }
    grid
}

fn by_round(rows: &[Standing], results: &Results) -> Grid {
    let index = indices(rows);
    let number = |round| if let Round::Number(number) = round { Some(number) } else { None };
    let rounds = results.league().map(|game| game.round).chain(results.byes.iter().map(|bye| bye.round));
    let rounds: BTreeSet<_> = rounds.map(number).collect();
    let column = |round| rounds.range(..number(round)).count();
    let mut grid =
        Grid::new(rounds.iter().map(|round| round.map_or("R?".to_owned(), |number| format!("R{number}"))));
    for game in results.league() {
        for (player, opponent, colour, points) in sides(game) {
            grid.add(
                player,
                column(game.round),
                format!("{}{colour}{}", index[&opponent] + 1, symbol(points)),
            );
        }
    }
    for bye in &results.byes {
        grid.add(bye.player, column(bye.round), format!("bye{}", symbol(Some(bye.points))));
    }
    grid
}

fn indices(rows: &[Standing]) -> HashMap<PlayerId, usize> {
    rows.iter().enumerate().map(|(index, row)| (row.player, index)).collect()
}

/// A game as each player saw it: the player, the opponent, the colour, the points.
fn sides(game: &Game) -> [(PlayerId, PlayerId, char, Option<Points>); 2] {
    let [white, black] = game.pairing.players();
    let points = |side: usize| game.score.map(|score| score.points()[side]);
    [(white, black, 'w', points(0)), (black, white, 'b', points(1))]
}

fn symbol(points: Option<Points>) -> &'static str {
    match points {
        Some(Points::WIN) => "1",
        Some(Points::DRAW) => "½",
        Some(_) => "0",
        None => "*",
    }
}
