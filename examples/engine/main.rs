//! A small engine that speaks UCI, and plays every variant of one board with no hidden men.

mod evaluation;
mod go;
mod search;

use std::io::{self, BufRead, Read, Write};
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};

use anyhow::{Context, bail, ensure};
use go::Limits;
use variant_core::Catalogue;
use variant_core::prelude::*;
use variant_core::rules::Bughouse;
use variant_examples::{cli, descriptions};

/// Room for a game of 100,000 moves.
const LONGEST_LINE: u64 = 1 << 20;

/// Plays chess and its variants over UCI, with the options UCI_Variant, UCI_Chess960 and VariantPath.
#[derive(clap::Parser)]
struct Args {}

fn main() -> ExitCode {
    cli::run(|Args {}| {
        let (mut engine, mut input, mut line) = (Engine::new(), io::stdin().lock(), Vec::new());
        while input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? > 0 {
            ensure!(
                (line.len() as u64) < LONGEST_LINE,
                "a command is longer than the limit of {LONGEST_LINE} bytes"
            );
            let command = String::from_utf8_lossy(&line);
            match command.trim_start_matches('\u{feff}').trim() {
                "quit" => return engine.finish(true),
                command => engine
                    .obey(command)
                    .or_else(|error| writeln!(io::stdout(), "info string error: {error:#}"))?,
            }
            line.clear();
        }
        engine.finish(false)
    })
}

struct Engine {
    catalogue: Catalogue,
    /// `None` after a name or a position that was refused, so that no other is played in its place.
    variant: Option<Variant>,
    game: Option<Game>,
    style: UciStyle,
    thinking: Option<(JoinHandle<anyhow::Result<()>>, Limits, Arc<AtomicBool>)>,
}

impl Engine {
    fn new() -> Self {
        let (variant, game) = (Some(Variant::CHESS), Some(Game::new(Chess::new().into_any())));
        Self { catalogue: Catalogue::new(), variant, game, style: UciStyle::Orthodox, thinking: None }
    }

    fn obey(&mut self, command: &str) -> anyhow::Result<()> {
        match *command.split_whitespace().collect::<Vec<_>>() {
            [] | ["ucinewgame"] | ["debug", _] => {}
            ["uci"] => {
                writeln!(io::stdout(), "id name variant\nid author the authors of the variant crates")?;
                writeln!(io::stdout(), "option name UCI_Chess960 type check default false")?;
                writeln!(io::stdout(), "option name VariantPath type string default <empty>")?;
                writeln!(io::stdout(), "{}\nuciok", self.variant_option())?;
            }
            ["isready"] => writeln!(io::stdout(), "readyok")?,
            ["setoption", "name", name, ..] => {
                self.set_option(name, command.split_once(" value").map_or("", |(_, value)| value.trim()))?
            }
            ["position", ref words @ ..] => {
                self.game = None;
                self.game = Some(self.read_game(words)?);
            }
            ["go", ref words @ ..] => {
                self.finish(false)?;
                if let Err(error) = self.go(words) {
                    writeln!(io::stdout(), "info string error: {error:#}\nbestmove (none)")?;
                }
            }
            ["stop"] => self.finish(true)?,
            [word, ..] => bail!("unknown command `{}`", word.escape_debug()),
        }
        Ok(())
    }

    fn variant_option(&self) -> String {
        let rule_sets = AnyRules::built_in().chain(self.catalogue.rule_sets());
        let variants =
            rule_sets.flat_map(|rules| AnyBoard::all().map(move |board| Variant::new(board, rules)));
        let name = |variant: Variant| {
            format!(" var {}", variant.uci_name().map_or_else(|| variant.to_string(), String::from))
        };
        let names: String = variants.filter(is_playable).map(name).collect();
        format!("option name UCI_Variant type combo default chess{names}")
    }

    fn set_option(&mut self, name: &str, value: &str) -> anyhow::Result<()> {
        match &*name.to_ascii_lowercase() {
            "uci_chess960" => {
                let is_chess960 = value.to_ascii_lowercase().parse().context("UCI_Chess960")?;
                self.style = if is_chess960 { UciStyle::KingTakesRook } else { UciStyle::Orthodox };
            }
            "uci_variant" => {
                (self.variant, self.game) = (None, None);
                let variant = self.catalogue.variant(value)?;
                ensure!(is_playable(&variant), "{variant} has hidden men or a second board");
                (self.variant, self.game) = (Some(variant), Some(Game::new(variant.start()?)));
            }
            "variantpath" if ["", "<empty>"].contains(&value) => self.catalogue = Catalogue::new(),
            "variantpath" => {
                self.catalogue = descriptions::load(&[value.into()], "chess")?;
                writeln!(io::stdout(), "{}", self.variant_option())?;
            }
            _ => bail!("unknown option `{}`", name.escape_debug()),
        }
        Ok(())
    }

    fn read_game(&self, words: &[&str]) -> anyhow::Result<Game> {
        let variant = self.variant.context("no variant is set")?;
        let (start, moves) =
            words.split_at(words.iter().position(|&word| word == "moves").unwrap_or(words.len()));
        let mut game = Game::new(match start {
            ["startpos"] => variant.start()?,
            ["fen", fields @ ..] => variant.parse_fen(&fields.join(" "))?,
            _ => bail!("a position is `startpos`, or `fen` and a FEN"),
        });
        // A GUI may play on after a draw, which `record` allows.
        for mv in game.start().parse_uci_line(&moves.get(1..).unwrap_or_default().join(" "))? {
            game.record(mv)?;
        }
        Ok(game)
    }

    fn go(&mut self, words: &[&str]) -> anyhow::Result<()> {
        let game = self.game.clone().context("no position is set")?;
        let (limits, style, stop) =
            (Limits::parse(words, game.position().turn())?, self.style, Arc::<AtomicBool>::default());
        let flag = stop.clone();
        self.thinking = Some((thread::spawn(move || go::think(game, limits, style, &flag)), limits, stop));
        Ok(())
    }

    /// Waits for any search to print its move. One that would never end is stopped.
    fn finish(&mut self, at_once: bool) -> anyhow::Result<()> {
        let Some((thread, limits, stop)) = self.thinking.take() else { return Ok(()) };
        stop.store(at_once || limits.is_infinite, Ordering::Relaxed);
        thread.thread().unpark();
        thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

fn is_playable(variant: &Variant) -> bool {
    let rules = variant.rules();
    rules.check_board(variant.board()).is_ok()
        && !rules.settings().has_fog()
        && rules.downcast::<Bughouse>().is_none()
}
