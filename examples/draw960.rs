//! Looks up a Chess960 start, or draws one: at random, or with a die or coins.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use variant_chess960::{Method, Procedure, Start, Throw};
use variant_core::Variant;
use variant_examples::cli;

/// Prints a Chess960 start as its number and letters, then as FEN. Given nothing, it draws one fairly.
#[derive(clap::Parser)]
struct Args {
    /// A number from 0 to 959, or eight letters such as QRNKBRNB
    #[arg(value_name = "N | LETTERS", conflicts_with = "method", allow_negative_numbers = true)]
    start: Option<String>,
    /// Draw by hand; asks for each throw unless --throws is given
    #[arg(long)]
    method: Option<Tool>,
    /// What came up, repeated throws included
    #[arg(long, value_name = "3,1,…", value_delimiter = ',', requires = "method", conflicts_with = "start")]
    throws: Option<Vec<String>>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Tool {
    /// A six-sided die: fair
    Die,
    /// A large and a small coin: not fair
    Coins,
    /// A four-sided die: not fair
    D4,
}

fn main() -> ExitCode {
    cli::run(|args: Args| {
        let start = match (args.start, args.method) {
            (Some(text), _) => text.parse()?,
            (None, Some(tool)) => by_hand(tool, args.throws)?,
            (None, None) => Start::random(rand::random)?,
        };
        Ok(writeln!(io::stdout(), "{} {start}\n{}", start.number(), Variant::CHESS.start_from(start)?.fen())?)
    })
}

fn by_hand(tool: Tool, throws: Option<Vec<String>>) -> Result<Start> {
    let method = match tool {
        Tool::Die => Method::Die,
        Tool::Coins => Method::Coins,
        Tool::D4 => Method::FourSidedDie,
    };
    if !method.is_fair() {
        cli::note("warning: this method is not fair: 384 starts have probability 1/768, and 576 have 1/1152");
    }
    let mut draw = Procedure::new(method);
    match throws {
        Some(throws) => {
            for (number, text) in (1..).zip(throws) {
                draw.record(value(&text)?).with_context(|| format!("throw {number}"))?;
            }
        }
        None => ask(&mut draw, method)?,
    }
    match draw.next_throw() {
        Some(throw) => bail!("the throws end too soon. The next would be: {throw}"),
        None => draw.start().context("the draw gave no start"),
    }
}

/// Asks for throws until the rank is full or the input ends.
fn ask(draw: &mut Procedure, method: Method) -> Result<()> {
    if method == Method::Coins {
        cli::note("Large coin first: tails-tails 1, tails-heads 2, heads-tails 3, heads-heads 4.");
        cli::note("The small coin alone: tails 1, heads 2.");
    }
    let mut lines = io::stdin().lines();
    while let Some(throw) = draw.next_throw() {
        cli::note(format_args!("{throw}:"));
        let Some(line) = lines.next().transpose()? else { break };
        cli::note(answer(draw, throw, &line).unwrap_or_else(|error| format!("  {error}")));
    }
    Ok(())
}

fn answer(draw: &mut Procedure, throw: Throw, line: &str) -> Result<String> {
    let Some(file) = draw.record(value(line)?)? else { return Ok("  too high: throw again".to_owned()) };
    let rank: String = draw.back_rank().iter().map(|role| role.map_or('.', |role| role.to_char())).collect();
    Ok(format!("  {rank}  {} on {}1", throw.role(), file.to_char()))
}

fn value(text: &str) -> Result<u8> {
    text.trim().parse().ok().with_context(|| format!("{text:?} is not a throw"))
}
