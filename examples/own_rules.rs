//! A new rule set in a few lines, played on all three boards, saved as PGN and read back.

use std::io::{self, Write};
use std::process::ExitCode;

use rand::prelude::*;
use variant_examples::cli;
use variant_notation::prelude::*;
use variant_notation::rules::{Refusal, Settings};
use variant_notation::{MoveSet, Rank, View};

/// Forward March: no piece but the king may retreat, nobody castles, and the first pawn on the seventh rank wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct ForwardMarch;

impl Rules for ForwardMarch {
    fn name(&self) -> &'static str {
        "forward-march"
    }

    fn settings(&self) -> Settings {
        Settings::ORTHODOX.without_castling()
    }

    fn filter(&self, view: &View<impl Board>, moves: &mut MoveSet) {
        let advance = |square: Square| view.turn().rank(square.rank());
        moves.retain(|mv| {
            mv.role() == Role::King || mv.from().is_none_or(|from| advance(from) <= advance(mv.to()))
        });
    }

    fn refusal(&self, _: &View<impl Board>, _: Move) -> Option<Refusal> {
        Some(Refusal::new("only the king may retreat"))
    }

    fn decided(&self, view: &View<impl Board>) -> Option<Outcome> {
        let mover = !view.turn();
        let pawns = view.placement().by_piece(Role::Pawn.of(mover));
        let arrived = pawns.intersects(SquareSet::rank(mover.rank(Rank::Seventh)));
        arrived.then_some(Outcome::win(mover, Reason::Rule("a pawn reached the seventh rank")))
    }
}

/// Plays a random game of a rule set that the libraries do not know on each board, and prints it as PGN.
#[derive(clap::Parser)]
struct Args {}

fn main() -> ExitCode {
    cli::run(|Args {}| {
        let mut random = StdRng::seed_from_u64(1);
        // The Variant tag of each game names its board.
        let mut replay = Replay::new(Variant::new(AnyBoard::FLAT, ForwardMarch)).strict(true);
        for board in AnyBoard::all() {
            let mut game = Game::new(Variant::new(board, ForwardMarch).start()?);
            while let (None, Some(&mv)) = (game.outcome(), game.position().legal_moves().choose(&mut random))
            {
                game.play(mv)?;
            }
            let text = GameTree::from(&game).to_string();
            for record in pgn::games(text.as_bytes()) {
                anyhow::ensure!(replay.tree(&record)?.0.to_game() == game, "the game was read back wrong");
            }
            writeln!(io::stdout(), "{text}")?;
            game.outcome().inspect(|outcome| {
                cli::note(format_args!("{}: {outcome}; read back unchanged", board.name()))
            });
        }
        Ok(())
    })
}
