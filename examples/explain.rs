//! Names the tactics and the pawn structure of a position.

use std::io::{self, Write};
use std::process::ExitCode;

use variant_examples::cli::{self, PositionOptions};
use variant_notation::motifs;
use variant_notation::prelude::*;

/// Plays some moves, and prints the terms that apply to the last one and to the position, with their squares.
#[derive(clap::Parser)]
struct Args {
    #[command(flatten)]
    from: PositionOptions,
    /// The language in which the moves are given, by code or name
    #[arg(long, value_name = "L", default_value = "en")]
    lang: Language,
    /// Moves in any notation
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
}

fn main() -> ExitCode {
    cli::run(|args: Args| {
        let game = args.from.game(args.lang, &args.moves)?;

        let mut found = Vec::new();
        if let ([.., before, _], &[.., last]) = (game.positions(), game.moves())
            && !last.is_null()
        {
            found.extend(motifs::of_move(before, last)?);
        }
        let just_completed =
            motifs::of_game(&game).into_iter().filter(|&(index, _)| index + 1 == game.moves().len());
        found.extend(just_completed.map(|(_, motif)| motif));
        found.extend(motifs::of_position(game.position()));

        Ok(found.iter().try_for_each(|motif| writeln!(io::stdout(), "{motif}"))?)
    })
}
