//! A Chess960 club's crosstable, ratings, pairings and playoff.
//!
//! `players` and `ledger` read the two files, `tournament` holds the rules, and the other modules print.

mod args;
mod commands;
mod crosstable;
mod fixtures;
mod ledger;
mod players;
mod table;
#[cfg(test)]
mod tests;
mod tournament;

use std::io::{self, Read, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::error::ErrorKind;
use variant_examples::cli;
use variant_examples::input::Source;
use variant_notation::pgn::Replay;

use args::{Command, Files, System};
use commands::Club;
use ledger::Ledger;

fn main() -> ExitCode {
    cli::run(|command| run(command, &mut io::stdout().lock()))
}

fn run(command: Command, out: &mut impl Write) -> Result<()> {
    match command {
        Command::Standings { files, format } => open(&files)?.standings(format.system, out),
        Command::Ratings { files, k } => open(&files)?.ratings(&k, out),
        Command::Pair { format, absent, .. } if !absent.is_empty() && format.system != System::Swiss => {
            clap::Error::raw(ErrorKind::ArgumentConflict, "--absent needs --system swiss\n").exit()
        }
        Command::Pair { files, format, absent, draw } => {
            open(&files)?.pair(format.system, &absent, &draw, out)
        }
        Command::Playoff { files, format, draw } => open(&files)?.playoff(format.system, &draw, out),
    }
}

fn open(files: &Files) -> Result<Club> {
    let variant = files.variant.variant()?;
    let results = Source::open(&files.results)?;
    let list = files.players.clone().unwrap_or_else(|| files.results.with_file_name("players.csv"));
    let bytes = read(&list).with_context(|| format!("cannot read the list of players {}", list.display()))?;
    let roster = players::read(&bytes).with_context(|| list.display().to_string())?;
    let ledger = Ledger::read(results, &roster, Replay::new(variant).detect_language())?;
    Ok(Club { roster, ledger, variant })
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    if path != "-" {
        return std::fs::read(path);
    }
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    Ok(bytes)
}
