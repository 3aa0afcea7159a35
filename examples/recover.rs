//! Finds every consistent reading of a carelessly written score.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use variant_examples::cli::{self, LanguageOption, VariantOption};
use variant_examples::input::Source;
use variant_examples::report;
use variant_notation::prelude::*;

/// Prints every consistent reading of an ambiguous score, one a line. A blank line parts the games of a file.
#[derive(clap::Parser)]
struct Args {
    #[command(flatten)]
    variant: VariantOption,
    #[command(flatten)]
    language: LanguageOption,
    /// A PGN file or a bare score; `-` is standard input
    file: PathBuf,
}

fn main() -> ExitCode {
    cli::run(|args: Args| {
        let replay = args.language.replay(args.variant.variant()?);
        let (mut out, mut games, mut faults) = (BufWriter::new(io::stdout().lock()), 0, 0);
        Source::open(&args.file)?.for_each_game(|file, game| {
            games += 1;
            if games > 1 {
                writeln!(out)?;
            }
            match replay.recover(game) {
                Ok(readings) => {
                    readings.iter().try_for_each(|moves| write_line(&mut out, *readings.start(), &moves))?
                }
                Err(fault) => {
                    faults += 1;
                    cli::note(report::fault(file, game, &fault));
                }
            }
            Ok(())
        })?;
        out.flush()?;
        anyhow::ensure!(games > 0, "the file holds no score");
        anyhow::ensure!(faults == 0, "{faults} of {games} scores could not be recovered");
        Ok(())
    })
}

fn write_line(out: &mut impl Write, mut position: Position, moves: &[Move]) -> anyhow::Result<()> {
    for (ply, &mv) in moves.iter().enumerate() {
        write!(out, "{}{}", if ply == 0 { "" } else { " " }, position.san(mv)?)?;
        position.play_unchecked(mv);
    }
    Ok(writeln!(out)?)
}
