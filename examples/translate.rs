//! Writes games again in another language or style.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use variant_examples::cli::{self, LanguageOption};
use variant_examples::input::Source;
use variant_examples::report;
use variant_notation::prelude::*;

/// Writes the same games as PGN in another language or style, with every tag, comment, glyph and variation.
///
/// A game that cannot be read is reported, and copied as it is.
#[derive(clap::Parser)]
struct Args {
    #[command(flatten)]
    language: LanguageOption,
    /// The language to write, by code or name
    #[arg(long, value_name = "L", default_value = "en")]
    to: Language,
    /// san, long, fide, figurine or uci
    #[arg(long, value_name = "S", default_value = "san")]
    style: Form,
    /// PGN files or bare scores; `-` is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

fn main() -> ExitCode {
    cli::run(|args: Args| {
        let (mut replay, style) =
            (args.language.replay(Variant::CHESS), Style::new(args.to).form(args.style));
        let (mut out, mut faults) = (BufWriter::new(io::stdout().lock()), 0);
        for path in &args.files {
            Source::open(path)?.for_each_game(|file, game| {
                match replay.tree(game) {
                    Ok((tree, summary)) => {
                        summary
                            .warnings()
                            .iter()
                            .for_each(|warning| cli::note(report::warning(file, warning)));
                        writeln!(out, "{}", tree.export().style(style.clone()))?;
                    }
                    Err(fault) => {
                        faults += 1;
                        cli::note(report::fault(file, game, &fault));
                        out.write_all(game.bytes().trim_ascii())?;
                        out.write_all(b"\n\n")?;
                    }
                }
                Ok(())
            })?;
        }
        out.flush()?;
        anyhow::ensure!(faults == 0, "{faults} of the games could not be translated");
        Ok(())
    })
}
