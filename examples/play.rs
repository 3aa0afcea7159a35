//! Two people play any variant at one terminal.

use std::io::{self, BufRead, Read, Write};
use std::process::ExitCode;

use anyhow::{Context, bail, ensure};
use variant_examples::cli::{self, VariantOption};
use variant_notation::TextDiagram;
use variant_notation::prelude::*;

const HELP: &str = "\
Type a move in any notation. Where the opponent chooses, point by typing a square; the chooser then types a number or a move.
  moves         list the legal moves
  undo          take back the last step
  draw          offer a draw, or accept the opponent's offer
  claim [MOVE]  claim a draw by repetition, fifty moves or counting, now or with that move
  resign        give up
  quit          stop, and print the game so far";

/// The bytes of a line of input, at most.
const LONGEST_LINE: usize = 4096;

/// Two people play at a terminal. The game is printed as PGN at the end.
#[derive(clap::Parser)]
#[command(after_help = HELP)]
struct Args {
    #[command(flatten)]
    variant: VariantOption,
    /// A Chess960 start, by number or letters
    #[arg(long, value_name = "N", default_value = "518")]
    start: String,
    /// The language of the moves, by code or name
    #[arg(long, value_name = "L", default_value = "en")]
    lang: Language,
}

fn main() -> ExitCode {
    cli::run(|args: Args| {
        let start = args.variant.variant()?.start_from(args.start.parse::<Start>().context("--start")?)?;
        if let Some(letter) = args.lang.clash(start.armies()) {
            bail!("--lang: {} writes {letter} for one man, and this variant for another", args.lang);
        }
        let mut table = Table {
            game: Game::new(start),
            reader: MoveReader::new(args.lang.clone()),
            style: Style::new(args.lang),
        };
        let (mut out, mut input, mut line) = (io::stdout(), io::stdin().lock(), Vec::new());
        let is_too_long = |line: &[u8]| line.len() > LONGEST_LINE && !line.ends_with(b"\n");

        writeln!(out, "{}. Type `help` for the commands.\n\n{}", start.variant(), table.board())?;
        while let Some(actor) = table.game.actor() {
            write!(out, "{}", table.prompt(actor)?)?;
            out.flush()?;
            line.clear();
            input.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line)?;
            if line.is_empty() || is_too_long(&line) {
                break;
            }
            match String::from_utf8_lossy(&line).trim() {
                "" => {}
                "quit" => break,
                line => {
                    writeln!(out, "{}", table.obey(actor, line).unwrap_or_else(|error| format!("{error:#}")))?
                }
            }
        }
        let ending = table.game.outcome().map(|outcome| format!("The game is over: {outcome}."));
        writeln!(out, "{}\n", ending.unwrap_or_default())?;
        write!(out, "{}", GameTree::from(&table.game))?;
        ensure!(!is_too_long(&line), "a line of input is longer than the limit of {LONGEST_LINE} bytes");
        Ok(())
    })
}

struct Table {
    game: Game,
    reader: MoveReader,
    style: Style,
}

impl Table {
    /// Carries out one line, and returns what to show.
    fn obey(&mut self, actor: Color, line: &str) -> anyhow::Result<String> {
        let position = *self.game.position();
        match line.split_once(' ').unwrap_or((line, "")) {
            ("help", _) => return Ok(HELP.into()),
            ("moves", _) => return Ok(self.texts(&position.legal_moves())?.join(" ")),
            ("undo", _) => self.game.undo()?,
            ("resign", _) => self.game.resign(actor)?,
            ("draw", _) => {
                self.game.offer_draw(actor)?;
                return Ok(self
                    .game
                    .draw_offer()
                    .map_or("Agreed.", |_| "The offer stands until it is answered; go on.")
                    .into());
            }
            ("claim", "") => {
                self.game.claim(self.game.claims().next().context("there is no draw to claim")?)?
            }
            ("claim", text) => {
                let mv = self.reader.read(&position, text)?.mv();
                self.game.claim_with(
                    self.game.claims_with(mv).next().context("that move gives no draw to claim")?,
                    mv,
                )?;
            }
            _ => self.play(&position, line)?,
        }
        Ok(format!("\n{}", self.board()))
    }

    fn play(&mut self, position: &Position, text: &str) -> anyhow::Result<()> {
        let read = || self.reader.read(position, text).map(|reading| reading.mv());
        if let Some(target) = self.game.pointed() {
            let choices = position.choices(target);
            match text.parse::<usize>().map(|number| choices.get(number.wrapping_sub(1))) {
                Ok(Some(&mv)) => self.game.choose(mv)?,
                Ok(None) => bail!("the choices are numbered 1 to {}", choices.len()),
                Err(_) => self.game.choose(read()?)?,
            }
        } else if position.chooser() != position.turn() {
            self.game.point(text.parse().or_else(|_| read().map(Move::to))?)?;
        } else {
            self.game.play(read()?)?;
        }
        Ok(())
    }

    fn prompt(&self, actor: Color) -> anyhow::Result<String> {
        let position = self.game.position();
        let task = match self.game.pointed() {
            Some(target) => {
                let choices = position
                    .choices(target)
                    .iter()
                    .zip(1..)
                    .map(|(&mv, n)| Ok(format!("{n}) {}", self.style.write(position, mv)?)))
                    .collect::<anyhow::Result<Vec<_>>>()?;
                format!("chooses {}'s move: {}", !actor, choices.join("  "))
            }
            None if position.chooser() != actor => "points at a square".into(),
            None if position.is_check() => "moves, in check".into(),
            None => "moves".into(),
        };
        let offer = if self.game.draw_offer() == Some(!actor) { " (`draw` accepts the offer)" } else { "" };
        let claim = if self.game.claims().next().is_some() { " (or may `claim` a draw)" } else { "" };
        Ok(format!("{}. {actor} {task}{offer}{claim} > ", position.move_number()))
    }

    fn texts(&self, moves: &[Move]) -> anyhow::Result<Vec<String>> {
        let mut texts = moves
            .iter()
            .map(|&mv| Ok(self.style.write(self.game.position(), mv)?.to_string()))
            .collect::<anyhow::Result<Vec<_>>>()?;
        texts.sort();
        Ok(texts)
    }

    fn board(&self) -> String {
        let diagram = TextDiagram::new(self.game.position());
        self.game.moves().last().into_iter().fold(diagram, |diagram, &mv| diagram.last_move(mv)).to_string()
    }
}
