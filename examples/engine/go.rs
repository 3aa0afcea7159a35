//! The `go` command: its limits, and the search for a whole turn.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, bail};
use variant_core::prelude::*;

use crate::search::{DEEPEST, Finding, WIN, search};

#[derive(Clone, Copy)]
pub struct Limits {
    depth: u8,
    nodes: u64,
    time: Duration,
    pub is_infinite: bool,
}

impl Limits {
    pub fn parse(words: &[&str], mover: Color) -> anyhow::Result<Self> {
        let mut limits = Self { depth: DEEPEST, nodes: u64::MAX, time: Duration::MAX, is_infinite: false };
        let (mut clock, mut increment, mut moves_to_go) = (None, Duration::ZERO, 30);
        let mut words = words.iter();
        while let Some(&word) = words.next() {
            // A GUI may report a clock that has gone below zero.
            let mut number = || {
                let number = words.next().and_then(|text| text.parse::<i64>().ok());
                number.map(|number| number.max(0) as u64).with_context(|| format!("{word} needs a number"))
            };
            match (word, mover) {
                ("infinite", _) => limits.is_infinite = true,
                ("depth", _) => limits.depth = number()?.min(DEEPEST.into()) as u8,
                ("mate", _) => limits.depth = number()?.saturating_mul(2).min(DEEPEST.into()) as u8,
                ("nodes", _) => limits.nodes = number()?,
                ("movetime", _) => limits.time = Duration::from_millis(number()?),
                ("movestogo", _) => moves_to_go = number()?.clamp(2, 30) as u32,
                ("wtime", Color::White) | ("btime", Color::Black) => {
                    clock = Some(Duration::from_millis(number()?))
                }
                ("winc", Color::White) | ("binc", Color::Black) => {
                    increment = Duration::from_millis(number()?)
                }
                ("wtime" | "btime" | "winc" | "binc", _) => _ = number()?,
                _ => bail!("this engine has no `go {}`", word.escape_debug()),
            }
        }
        let share = clock.map(|clock| (clock / moves_to_go + increment / 2).min(clock / 2));
        limits.time = limits.time.min(share.unwrap_or(Duration::MAX));
        limits.is_infinite |= (limits.depth, limits.nodes, limits.time) == (DEEPEST, u64::MAX, Duration::MAX);
        Ok(limits)
    }
}

/// Searches each part of the turn, and prints them all as `bestmove`.
pub fn think(mut game: Game, limits: Limits, style: UciStyle, stop: &AtomicBool) -> anyhow::Result<()> {
    let (start, first, began) = (*game.position(), game.moves().len(), Instant::now());
    loop {
        let position = *game.position();
        let left = limits.time.saturating_sub(began.elapsed());
        let deadline = began.elapsed().saturating_add(if position.rules().settings().has_long_turns() {
            left / 2
        } else {
            left
        });
        let mut is_over =
            |nodes| nodes >= limits.nodes || began.elapsed() >= deadline || stop.load(Ordering::Relaxed);
        let mut report = |finding| {
            if position == start {
                let _ = writeln!(io::stdout(), "{}", info(&position, finding, style, began.elapsed()));
            }
        };
        let Some(mv) = search(&game, limits.depth, &mut is_over, &mut report) else { break };
        game.record(mv)?;
        if !game.position().is_mid_turn() {
            break;
        }
    }
    while limits.is_infinite && !stop.load(Ordering::Relaxed) {
        thread::park();
    }
    // Not `{mv}`, which would print castling as e1h1 in plain chess too.
    let turn = start.uci_line(&game.moves()[first..], style)?;
    Ok(writeln!(io::stdout(), "bestmove {}", if turn.is_empty() { "(none)" } else { &turn })?)
}

fn info(
    position: &Position,
    Finding { mv, score, depth, nodes }: Finding,
    style: UciStyle,
    time: Duration,
) -> String {
    let score = match WIN - score.abs() {
        plies @ ..1000 => format!("mate {}", score.signum() * (plies + 1) / 2),
        _ => format!("cp {score}"),
    };
    let line = position.uci(mv, style).map(|text| format!(" pv {text}")).unwrap_or_default();
    format!("info depth {depth} score {score} nodes {nodes} time {}{line}", time.as_millis())
}
