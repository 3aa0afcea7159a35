//! Fairy-Stockfish, as a program that is kept running, so that its start is not timed.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use anyhow::{Context, Result};

use crate::contestant::Contestant;
use crate::trees::Tree;

/// Its own perft, which counts the last ply in bulk. `FAIRY_STOCKFISH` names the program, if it is not Debian's.
pub fn bulk(variant: &str, tree: Tree) -> Result<Contestant> {
    let program = std::env::var("FAIRY_STOCKFISH").unwrap_or("/usr/games/fairy-stockfish".into());
    // It ends when its input is closed.
    let mut engine =
        Command::new(&program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().with_context(|| {
            format!("cannot start {program}: install Debian's fairy-stockfish, or set FAIRY_STOCKFISH")
        })?;
    let (mut input, output) =
        engine.stdin.take().zip(engine.stdout.take()).context("the engine has no pipes")?;
    writeln!(input, "uci\nsetoption name UCI_Variant value {variant}\nposition fen {}", tree.fen)?;
    let mut lines = BufReader::new(output).lines().map_while(Result::ok);
    Ok(Contestant::counting("Fairy-Stockfish", move || {
        writeln!(input, "go perft {}", tree.depth).expect("the engine listens");
        lines
            .find_map(|line| line.strip_prefix("Nodes searched: ")?.parse().ok())
            .expect("the engine answers")
    }))
}
