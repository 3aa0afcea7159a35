//! A Chess960 club's crosstable, ratings, pairings and playoff.
//!
//! `players` and `ledger` read the two files, `verdict` and `repeats` check each game,
//! `tournament` holds the rules, and the other modules print.

mod args;
mod commands;
mod crosstable;
mod fixtures;
mod ledger;
mod players;
mod repeats;
mod run;
mod table;
mod tournament;
mod verdict;

use std::io;
use std::process::ExitCode;

use variant_examples::cli;

fn main() -> ExitCode {
    cli::run(|command| run::run(command, &mut io::stdout().lock()))
}
