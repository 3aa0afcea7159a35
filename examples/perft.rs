//! Counts the legal move sequences of a given length, with no hash table.

use std::io::{self, Write};
use std::process::ExitCode;

use variant_examples::cli::{self, PositionOptions, ThreadsOption};
use variant_examples::perft::{LastPly, perft};
use variant_notation::UciStyle;

/// Counts the legal move sequences of a given length.
#[derive(clap::Parser)]
struct Args {
    #[command(flatten)]
    from: PositionOptions,
    #[command(flatten)]
    threads: ThreadsOption,
    /// Play every move of the last ply too, rather than count them in bulk
    #[arg(long)]
    leaves: bool,
    /// First print the count after each first move
    #[arg(long)]
    divide: bool,
    /// The number of plies
    #[arg(value_parser = clap::value_parser!(u8).range(..=64))]
    depth: u8,
}

fn main() -> ExitCode {
    cli::run(|args: Args| {
        let (position, pool) = (args.from.position()?, args.threads.pool()?);
        let last_ply = if args.leaves { LastPly::Played } else { LastPly::Counted };
        let count = |position, depth| pool.install(|| perft(&position, depth, last_ply));

        let mut total = 0;
        if args.divide && args.depth > 0 {
            for mv in position.legal_moves() {
                let sequences = count(position.after(mv)?, args.depth - 1);
                writeln!(io::stdout(), "{}: {sequences}", position.uci(mv, UciStyle::Orthodox)?)?;
                total += sequences;
            }
        } else {
            total = count(position, args.depth);
        }
        Ok(writeln!(io::stdout(), "{total}")?)
    })
}
