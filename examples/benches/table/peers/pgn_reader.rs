use std::cell::Cell;
use std::hint::black_box;
use std::ops::ControlFlow;
use std::sync::Arc;

use pgn_reader::{RawTag, Reader, SanPlus, Visitor};
use shakmaty::fen::Fen;
use shakmaty::{CastlingMode, Chess, Move, Position};

use super::shakmaty::fen;
use crate::contestant::Contestant;

pub fn replay(pgn: Arc<[u8]>) -> Contestant {
    let (mut endings, plies) = (Vec::new(), Cell::new(0));
    play_games(
        &pgn,
        |_, _| plies.update(|plies| plies + 1),
        |end| endings.push(format!("{}\t{}", plies.take(), fen(end))),
    );
    let run = move || {
        let mut plies = 0;
        play_games(black_box(&pgn), |_, _| plies += 1, |end| _ = black_box(end));
        plies
    };
    Contestant { answers: endings, ..Contestant::counting("pgn-reader + shakmaty", run) }
}

/// Plays every game's main line. Shows each move with the position before it, and each final position.
pub fn play_games(pgn: &[u8], on_move: impl FnMut(&Chess, Move), on_end: impl FnMut(&Chess)) {
    Reader::new(pgn).visit_all_games(&mut Replay { on_move, on_end }).expect("pgn-reader reads the games");
}

struct Replay<M, E> {
    on_move: M,
    on_end: E,
}

impl<M: FnMut(&Chess, Move), E: FnMut(&Chess)> Visitor for Replay<M, E> {
    type Tags = Option<Chess>;
    type Movetext = Chess;
    type Output = ();

    fn begin_tags(&mut self) -> ControlFlow<(), Option<Chess>> {
        ControlFlow::Continue(None)
    }

    fn tag(&mut self, start: &mut Option<Chess>, name: &[u8], value: RawTag<'_>) -> ControlFlow<()> {
        if name == b"FEN" {
            let fen = Fen::from_ascii(value.as_bytes()).expect("shakmaty reads the FEN tag");
            *start = Some(fen.into_position(CastlingMode::Standard).expect("the start is valid"));
        }
        ControlFlow::Continue(())
    }

    fn begin_movetext(&mut self, start: Option<Chess>) -> ControlFlow<(), Chess> {
        ControlFlow::Continue(start.unwrap_or_default())
    }

    fn san(&mut self, position: &mut Chess, written: SanPlus) -> ControlFlow<()> {
        let mv = written.san.to_move(position).expect("shakmaty finds the move");
        (self.on_move)(position, mv);
        position.play_unchecked(mv);
        ControlFlow::Continue(())
    }

    fn end_game(&mut self, position: Chess) {
        (self.on_end)(&position);
    }
}
